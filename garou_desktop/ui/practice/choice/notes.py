"""The two lines under the cards: a refusal, what is at stake, how the last plan compared, the small print."""

from garou_desktop.core.language import tr
from garou_desktop.practice.coach.outlook import advise_plan
from garou_desktop.text.advice import plan_extras, plan_name, risk_text
from garou_desktop.text.rolls import working
from garou_desktop.text.wording import sentence
from garou_desktop.ui.kit.paragraphs import Paragraph, Paragraphs
from garou_desktop.ui.kit.widgets import announce
from garou_desktop.ui.practice.choice.decision import CoachMode, Decision

_LINES = 2


def _small_print(decision: Decision) -> Paragraph:
    """The plan's pool, and what it risks in Rage."""
    if not (decision.prompt and decision.plan):
        return Paragraph("")
    advice = advise_plan(decision.prompt, decision.plan)
    pool, risk = advice.pool, risk_text(advice.risk) if advice.risk else ""
    if pool is None:
        return Paragraph(risk, "rage", 13)
    difficulty, parts = pool.scoring.difficulty, working(pool)
    dice = (
        sentence("pool_with_working", count=pool.dice, working=parts)
        if pool.difficulty_parts
        else sentence("pool_at_difficulty", count=pool.dice, working=parts, difficulty=difficulty)
    )
    return Paragraph(dice, "muted", 13, tail=risk, tail_ink="rage")


def _comparison(decision: Decision) -> str:
    """How the latest choice compared with the best, for a coach that speaks only afterwards."""
    session = decision.session
    if decision.mode is not CoachMode.AFTER or session.puzzle or session.is_drilling:
        return ""
    last = next((each for each in reversed(decision.coaching.reckoning().choices) if each.made), None)
    if last is None or last.made is None:
        return ""
    name = plan_name(last.state, last.made)
    if last.after is None or last.chance is None or last.best is None:
        return sentence("weighing_your_choice", plan=name) if decision.coaching.busy else ""
    if not last.cost:
        return sentence("choice_was_good", plan=name, chance=last.after)
    best, extras = plan_name(last.state, last.best), plan_extras(last.state, last.best)
    better = sentence("plan_with_extras", plan=best, extras=extras) if extras else best
    return sentence("choice_fell_short", plan=name, chance=last.after, better=better, best=last.chance)


class Notes(Paragraphs):
    """It shows the two that matter most."""

    def __init__(self, decision: Decision) -> None:
        super().__init__(tr("About the plan"), 37)  # two lines, and an accent over a capital
        self._decision = decision
        self._refusal = self._stakes = self._why = self._heard = ""
        self._small_print = _small_print(decision)
        decision.session.refused.connect(self._refuse)
        decision.changed.connect(self._follow_the_plan)
        decision.weighed.connect(self._show)
        decision.settled.connect(self._announce)

    def tell(self, stakes: str, why: str) -> None:
        """`why` is the selected card's reason, if the card has no room for it, or the keys of a split."""
        self._stakes, self._why = stakes, why
        self._show()

    def _follow_the_plan(self) -> None:
        self._refusal, self._small_print = "", _small_print(self._decision)
        self._show()

    def _refuse(self, reason: str) -> None:
        self._refusal = reason
        self._show()
        announce(self, reason)

    def _show(self) -> None:
        lines = (
            Paragraph(self._refusal, "rage", bold=True),
            Paragraph(self._stakes),
            Paragraph(_comparison(self._decision), "gold"),
            Paragraph(self._why),
            self._small_print,
        )
        self.show_text(*[line for line in lines if line.whole][:_LINES] or [self._hint()])

    def _hint(self) -> Paragraph:
        if not self._decision.prompt:
            return Paragraph("")
        how = sentence("how_to_choose_a_card") if self._decision.cards else sentence("how_to_choose_a_move")
        return Paragraph(how, "muted", 13, italic=True)

    def _announce(self) -> None:
        if (told := _comparison(self._decision)) != self._heard:
            self._heard = told
            announce(self, told)
