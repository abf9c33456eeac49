"""Plans in words: what each card shows, the small print of the selected one, and how the last compared."""

from msgspec.structs import replace

from garou_desktop.core.events import Part
from garou_desktop.core.uses import Takes
from garou_desktop.practice.coach.outlook import advise_plan
from garou_desktop.practice.coach.weighing import Weighing
from garou_desktop.practice.fight import Choice, Choose, Prompt
from garou_desktop.rules.dice.pool import Pool
from garou_desktop.rules.play import questions
from garou_desktop.text.advice import outlook_text, plan_extras, plan_name, risk_text
from garou_desktop.text.wording import sentence, signed, sum_of, words
from garou_desktop.ui.kit.paragraphs import Paragraph
from garou_desktop.ui.practice.choice import plans
from garou_desktop.ui.practice.choice.card import Face
from garou_desktop.ui.practice.choice.decision import CoachMode, Decision


def _figures(decision: Decision, choice: Choice) -> str:
    prompt, question = decision.prompt, decision.question
    if prompt and isinstance(choice, Choose):
        advice = advise_plan(prompt, choice)
        figures = outlook_text(plans.before_the_action(prompt, choice).actor, choice.move, advice)
        long = sentence("takes_the_whole_turn") if advice.takes is Takes.THE_TURN else ""
        return " · ".join(filter(None, (figures, long)))
    if question and isinstance(choice, questions.Answer):
        answers = questions.choices(decision.session.actor, question)
        return next((words(each.terms) for each in answers if each.id == choice.choice and each.terms), "")
    return ""


def faces(decision: Decision) -> list[Face]:
    """Of every choice on show, without chances."""
    state, reasons = decision.session.state, dict(enumerate(decision.reasons))
    own = sentence("your_own_plan") if decision.cards else ""
    return [
        Face(
            choice,
            str(number + 1),
            plan_name(state, choice),
            _figures(decision, choice),
            plan_extras(state, choice),
            own if choice is decision.own else reasons.get(number, ""),
            weighed=decision.shows_chances,
        )
        for number, choice in enumerate(decision.choices)
    ]


def with_chance(face: Face, weighing: Weighing | None) -> Face:
    chance = weighing.chance(face.choice) if weighing else None
    if not (weighing and chance):
        return face
    good = weighing.is_as_good(face.choice)
    if face.choice == weighing.best:
        verdict = sentence("best_plan")
    else:
        verdict = (
            sentence("as_good_a_plan") if good else signed(-round(100 * weighing.shortfall(face.choice)))
        )
    return replace(face, chance=chance, verdict=verdict, good=good)


def _pool_text(pool: Pool) -> str:
    difficulty, moved = pool.scoring.difficulty, sum(part.amount for part in pool.difficulty_parts)
    dice = sentence("dice_with_parts", count=pool.dice, parts=sum_of(pool.parts))
    if not pool.difficulty_parts:
        return sentence("pool_at_difficulty", dice=dice, difficulty=difficulty)
    parts = sum_of((Part("", difficulty - moved), *pool.difficulty_parts)).strip()
    return sentence("pool_at_moved_difficulty", dice=dice, difficulty=difficulty, parts=parts)


def small_print(prompt: Prompt, plan: Choose) -> list[Paragraph]:
    """The plan's pool, and what it risks in Rage."""
    advice = advise_plan(prompt, plan)
    return [
        Paragraph(_pool_text(advice.pool) if advice.pool else "", "muted", 13),
        Paragraph(risk_text(advice.risk) if advice.risk else "", "rage", 13),
    ]


def comparison(decision: Decision) -> str:
    """How the latest choice compared with the best, for a coach that speaks only afterwards."""
    session = decision.session
    if decision.mode is not CoachMode.AFTER or session.is_puzzling or session.is_drilling:
        return ""
    made = [
        each for each in decision.coaching.reckoning().choices if each.made and each.cursor < session.shown
    ]
    if not made or not (last := made[-1]).made:
        return ""
    name = plan_name(last.state, last.made)
    if last.after is None or last.chance is None or last.best is None:
        return sentence("weighing_your_choice", plan=name) if decision.coaching.busy else ""
    if not last.cost:
        return sentence("choice_was_good", plan=name, chance=last.after)
    best, extras = plan_name(last.state, last.best), plan_extras(last.state, last.best)
    better = sentence("plan_with_extras", plan=best, extras=extras) if extras else best
    return sentence("choice_fell_short", plan=name, chance=last.after, better=better, best=last.chance)
