"""The answers that each question takes, and how play goes on from them."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from garou_desktop.core.draft import Actor
from garou_desktop.core.state import Question
from garou_desktop.core.terms import Ask, Damage
from garou_desktop.rules import costs, frenzy, rage_rolls, wording
from garou_desktop.rules.action import Action, Refused
from garou_desktop.rules.body import damage
from garou_desktop.rules.body.forms import become


class Choice(Struct, frozen=True):
    id: str
    label: str
    run: Callable[[Actor], None]


def choices(garou: Actor, question: Question) -> tuple[Choice, ...]:
    match question.ask:
        case Ask.HALT_FRENZY:
            return (
                Choice("yes", f"Halt it ({costs.HALT_FRENZY}, turn lost)", rage_rolls.halt_frenzy),
                Choice("no", "Let it come", partial(frenzy.enter, frenzy=question.frenzy)),
            )
        case Ask.FRENZY_FORM:
            return tuple(
                Choice(form, form.label, partial(become, form=form)) for form in frenzy.BERSERK_FORMS
            )
        case Ask.SHRUG_STUN:
            return (
                Choice("yes", f"Shrug it off ({costs.SHRUG_STUN})", damage.shrug_stun),
                Choice("no", "Stay stunned", lambda garou: None),
            )
        case Ask.STAY_STANDING:
            return (
                Choice("yes", f"Stay standing ({costs.STAY_STANDING})", damage.stay_standing),
                Choice("no", "Fall", partial(damage.fall, kind=Damage.AGGRAVATED, stuns=question.stuns)),
            )
        case Ask.REMAIN_ACTIVE:
            chance = wording.percent(damage.remain_active_pool(garou).odds.at_least(1))
            dying = garou.status.fallen_to is Damage.AGGRAVATED
            return (
                Choice("yes", f"Roll Rage ({chance})", damage.remain_active),
                Choice("no", "Die" if dying else "Stay down", damage.stay_down),
            )


class _Reply(Action, frozen=True):
    bookkeeping = True
    question: int  # the number of the question that this is meant for

    @property
    def waits(self) -> bool:
        return False

    def why_not(self, garou: Actor) -> str | None:
        question = garou.draft.table.question
        return None if question and question.number == self.question else "That question is no longer open."


class Answer(_Reply, frozen=True):
    id = "answer"
    choice: str

    def _chosen(self, garou: Actor) -> Choice | None:
        question = garou.draft.table.question
        offered = choices(garou, question) if question else ()
        return next((choice for choice in offered if choice.id == self.choice), None)

    def label(self, garou: Actor) -> str:
        chosen = self._chosen(garou)
        return chosen.label.partition(" (")[0] if chosen else "Answer"

    def why_not(self, garou: Actor) -> str | None:
        return super().why_not(garou) or (None if self._chosen(garou) else "That is not one of the answers.")

    def run(self, garou: Actor) -> None:
        chosen = self._chosen(garou)
        if chosen is None:
            raise Refused(self.why_not(garou))
        garou.draft.set(question=None)
        chosen.run(garou)


class Dismiss(_Reply, frozen=True):
    """T5: closes a question and leaves things as they stand."""

    id = "dismiss"

    def label(self, garou: Actor) -> str:
        return "Storyteller's call"

    def run(self, garou: Actor) -> None:
        if question := garou.draft.table.question:
            garou.note(f"Set aside as the Storyteller's call: {question.text}", "T5")
        garou.draft.set(question=None)
