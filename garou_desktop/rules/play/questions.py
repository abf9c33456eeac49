"""The answers that each question takes, and how play goes on from them."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from garou_desktop.core.draft import Actor
from garou_desktop.core.state import Question
from garou_desktop.core.terms import Ask, Damage
from garou_desktop.rules.beast import frenzy, rage_rolls
from garou_desktop.rules.body import damage
from garou_desktop.rules.character import costs
from garou_desktop.rules.character.forms import become
from garou_desktop.rules.engine import wording
from garou_desktop.rules.engine.action import Action, Refused


class Choice(Struct, frozen=True):
    id: str
    label: str
    run: Callable[[Actor], None]


def choices(actor: Actor, question: Question) -> tuple[Choice, ...]:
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
                Choice("no", "Stay stunned", lambda actor: None),
            )
        case Ask.STAY_STANDING:
            return (
                Choice("yes", f"Stay standing ({costs.STAY_STANDING})", damage.stay_standing),
                Choice("no", "Fall", partial(damage.fall, kind=Damage.AGGRAVATED, stuns=question.stuns)),
            )
        case Ask.REMAIN_ACTIVE:
            chance = wording.percent(damage.remain_active_pool(actor).odds.at_least(1))
            dying = actor.status.fallen_to is Damage.AGGRAVATED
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

    def why_not(self, actor: Actor) -> str | None:
        question = actor.draft.table.question
        return None if question and question.number == self.question else "That question is no longer open."


class Answer(_Reply, frozen=True):
    id = "answer"
    choice: str

    def _chosen(self, actor: Actor) -> Choice | None:
        question = actor.draft.table.question
        offered = choices(actor, question) if question else ()
        return next((choice for choice in offered if choice.id == self.choice), None)

    def label(self, actor: Actor) -> str:
        chosen = self._chosen(actor)
        return chosen.label.partition(" (")[0] if chosen else "Answer"

    def why_not(self, actor: Actor) -> str | None:
        return super().why_not(actor) or (None if self._chosen(actor) else "That is not one of the answers.")

    def run(self, actor: Actor) -> None:
        chosen = self._chosen(actor)
        if chosen is None:
            raise Refused(self.why_not(actor))
        actor.draft.set(question=None)
        chosen.run(actor)


class Dismiss(_Reply, frozen=True):
    """T5: closes a question and leaves things as they stand."""

    id = "dismiss"

    def label(self, actor: Actor) -> str:
        return "Storyteller's call"

    def run(self, actor: Actor) -> None:
        if question := actor.draft.table.question:
            actor.note(f"Set aside as the Storyteller's call: {question.text}", "T5")
        actor.draft.set(question=None)
