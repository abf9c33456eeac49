"""The answers that each question takes, and how play goes on from them."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from garou_desktop.core.draft import Actor
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.modifiers import Effect
from garou_desktop.core.state import Question
from garou_desktop.core.terms import Ask, Damage, Frenzy
from garou_desktop.rules.beast import frenzy, rage_rolls
from garou_desktop.rules.body import damage
from garou_desktop.rules.character import costs
from garou_desktop.rules.character.forms import become
from garou_desktop.rules.engine.action import Action, Refused, unless
from garou_desktop.rules.engine.remembering import remembered
from garou_desktop.rules.play import moments

_NO_SUCH_ANSWER = say("no_such_answer")


class Choice(Struct, frozen=True):
    id: str
    name: Message
    run: Callable[[Actor], None]
    terms: Message | None = None  # its price or its odds

    @property
    def label(self) -> Message:
        return say("answer_with_terms", answer=self.name, terms=self.terms) if self.terms else self.name


def choices(actor: Actor, question: Question) -> tuple[Choice, ...]:
    return _choices(actor, question.ask, question.frenzy, question.stuns, question.effect)


@remembered
def _choices(
    actor: Actor, ask: Ask, kind: Frenzy, stuns: bool, at_stake: Effect | None
) -> tuple[Choice, ...]:
    match ask:
        case Ask.HALT_FRENZY:
            return (
                Choice(
                    "yes",
                    say("halt_it"),
                    rage_rolls.halt_frenzy,
                    say("halting_terms", cost=costs.HALT_FRENZY),
                ),
                Choice("no", say("let_it_come"), partial(frenzy.enter, frenzy=kind)),
            )
        case Ask.FRENZY_FORM:
            return tuple(
                Choice(form, form.message, partial(become, form=form)) for form in frenzy.BERSERK_FORMS
            )
        case Ask.SHRUG_STUN:
            return (
                Choice("yes", say("shrug_it_off"), damage.shrug_stun, costs.SHRUG_STUN.message),
                Choice("no", say("stay_stunned"), lambda actor: actor.note(say("stays_stunned"))),
            )
        case Ask.STAY_STANDING:
            return (
                Choice("yes", say("stay_standing"), damage.stay_standing, costs.STAY_STANDING.message),
                Choice("no", say("fall"), partial(damage.fall, kind=Damage.AGGRAVATED, stuns=stuns)),
            )
        case Ask.AVOID:
            effect = at_stake or Effect("", "")
            return (
                Choice("yes", say("hold_it_off"), partial(moments.avoid, effect=effect), costs.AVOID.message),
                Choice("no", say("let_it_come"), partial(moments.undergo, effect=effect)),
            )
        case Ask.REMAIN_ACTIVE:
            chance = say("chance_to_succeed", chance=damage.remain_active_pool(actor).odds.at_least(1))
            dying = actor.status.fallen_to is Damage.AGGRAVATED
            return (
                Choice("yes", say("roll_rage"), damage.remain_active, chance),
                Choice("no", say("die") if dying else say("stay_down"), damage.stay_down),
            )


class _Reply(Action, frozen=True):
    bookkeeping = True
    question: int  # the number of the question that this is meant for

    @property
    def waits(self) -> bool:
        return False

    def why_not(self, actor: Actor) -> Message | None:
        question = actor.draft.table.question
        return None if question and question.number == self.question else say("question_no_longer_open")


class Answer(_Reply, frozen=True):
    id = "answer"
    choice: str

    def _chosen(self, actor: Actor) -> Choice | None:
        question = actor.draft.table.question
        offered = choices(actor, question) if question else ()
        return next((choice for choice in offered if choice.id == self.choice), None)

    def label(self, actor: Actor) -> Words:
        chosen = self._chosen(actor)
        return chosen.name if chosen else super().label(actor)

    def why_not(self, actor: Actor) -> Message | None:
        return super().why_not(actor) or unless(self._chosen(actor), _NO_SUCH_ANSWER)

    def run(self, actor: Actor) -> None:
        chosen = self._chosen(actor)
        if chosen is None:
            raise Refused(_NO_SUCH_ANSWER)
        actor.draft.set(question=None)
        chosen.run(actor)


class Dismiss(_Reply, frozen=True):
    """Closes a question and leaves things as they stand (T5)."""

    id = "dismiss"

    def run(self, actor: Actor) -> None:
        if question := actor.draft.table.question:
            actor.note(say("set_aside", question=question.text), "T5")
        actor.draft.set(question=None)
