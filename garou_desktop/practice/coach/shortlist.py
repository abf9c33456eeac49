"""The best few choices at a decision, at once, each with its reason."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.core.draft import view
from garou_desktop.core.events import Declared
from garou_desktop.core.fight import Phase, Tactic
from garou_desktop.core.journal import Journal
from garou_desktop.core.messages import Message, say
from garou_desktop.core.moves import (
    BuyRageAction,
    ChangeForm,
    Move,
    SplitPool,
    Strike,
    target_of,
)
from garou_desktop.core.state import Question, State
from garou_desktop.core.terms import ShiftBy
from garou_desktop.practice import fight, tactics
from garou_desktop.practice.fight import Choice, Choose, Prompt
from garou_desktop.practice.setup import with_tactic
from garou_desktop.practice.strategy import playing
from garou_desktop.practice.strategy.options import Option
from garou_desktop.rules.beast.frenzy import BERSERK_FORMS
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.play.questions import Answer, choices

MOST_CARDS = 4


class Card(Struct, frozen=True):
    choice: Choice
    why: Message


def _answers(state: State, question: Question) -> list[Card]:
    actor = view(state, question.who)
    best = playing.answer(FightDraft(actor.draft), question)
    ids = sorted((each.id for each in choices(actor, question)), key=lambda id: id != best)
    return [Card(Answer(question.number, id), say(f"why.{question.ask}.{id}")) for id in ids]


def _allowed(prompt: Prompt) -> Iterator[Option]:
    """The coach's wishes, and then what habit would do."""
    actor, step = prompt.actor, prompt.step
    if playing.has_a_free_hand(actor):
        wishes = playing.wishes(FightDraft(actor.draft), step)
        yield from (wish for wish in wishes if not choosing.why_not(actor, step, wish.move))
    yield Option(0.0, tactics.decide(actor, step), say("why.little_choice"))


def _plans(
    prompt: Prompt, first: tuple[Move, ...] = (), barred: tuple[type[Move], ...] = ()
) -> Iterator[Card]:
    """After these free moves and any more that the coach would add, each action that it would consider."""
    for move in first:
        if choosing.why_not(prompt.actor, prompt.step, move) or not choosing.is_free(prompt.actor, move):
            return
        prompt = fight.after_free_move(prompt, move)
    while wishes := [wish for wish in _allowed(prompt) if not isinstance(wish.move, barred)]:
        if not choosing.is_free(prompt.actor, wishes[0].move) or prompt.actor.draft.table.question:
            break
        first, prompt = (*first, wishes[0].move), fight.after_free_move(prompt, wishes[0].move)
    for wish in wishes:
        if not choosing.is_free(prompt.actor, wish.move):
            yield Card(Choose(wish.move, first), wish.why)


def _other_forms(prompt: Prompt, best: Choose) -> Iterator[Card]:
    shifts = (move.form for move in best.first if isinstance(move, ChangeForm))
    planned = next(shifts, prompt.actor.status.form)
    for form in BERSERK_FORMS:
        shift = () if form is prompt.actor.status.form else (ChangeForm(form, ShiftBy.RAGE),)
        if form is not planned and (card := next(_plans(prompt, shift, (ChangeForm,)), None)):
            yield Card(card.choice, say(f"why.form.{form}"))


def _other_pace(prompt: Prompt, best: Choose) -> Iterator[Card]:
    """With a Rage action fewer, or else with one more."""
    kept = list(best.first)
    if BuyRageAction() in kept:
        kept.remove(BuyRageAction())
        first, why = tuple(kept), say("why.keep_rage")
    else:
        first, why = (*kept, BuyRageAction()), say("why.rage_action")
    barred = (BuyRageAction,) if isinstance(best.move, ChangeForm) else (BuyRageAction, ChangeForm)
    if card := next(_plans(prompt, first, barred), None):
        yield Card(card.choice, why)


def _idea(choice: Choice) -> object:
    """What plans have in common that differ only in detail."""
    if not isinstance(choice, Choose):
        return choice
    second = type(choice.move.second) if isinstance(choice.move, SplitPool) else None
    return choice.first, type(choice.move), second, target_of(choice.move)


def _plain_moves(prompt: Prompt, first: tuple[Move, ...]) -> Iterator[Card]:
    """For a frenzy and the like, where the coach weighs nothing but play-outs still can."""
    for move in first:
        prompt = fight.after_free_move(prompt, move)
    for move in choosing.offers(prompt.actor, prompt.step):
        if not choosing.is_free(prompt.actor, move) and not choosing.why_not(prompt.actor, prompt.step, move):
            yield Card(Choose(move, first), say("why.also_possible"))


def shortlist(state: State) -> list[Card]:
    """The coach's own choice is first. Empty if the player has nothing to decide."""
    state = with_tactic(state, Tactic.COACH)
    if question := state.table.question:
        return _answers(state, question)
    prompt = fight.prompt(state)
    if prompt is None:
        return []
    plans = list(_plans(prompt)) or list(_plain_moves(prompt, ()))
    best = plans[0].choice
    assert isinstance(best, Choose)
    found = plans[:2]
    if prompt.step.phase is Phase.INTENT:
        found += [*_other_pace(prompt, best), *_other_forms(prompt, best)]
    found += plans[2:-1] if playing.has_a_free_hand(prompt.actor) else _plain_moves(prompt, best.first)
    ideas: dict[object, Card] = {}
    for card in found:
        ideas.setdefault(_idea(card.choice), card)
    return [card for card in ideas.values() if not fight.why_not(state, card.choice)][:MOST_CARDS]


def follow_up(journal: Journal) -> Choose | None:
    """The Rage action that goes on with the turn's plan: a plain blow at the same target, if it stands."""
    prompt = fight.prompt(journal.state)
    if prompt is None or prompt.step.phase is not Phase.RAGE_ACTION:
        return None
    past = (each for entry in reversed(journal.entries[: journal.cursor]) for each in entry.all_of(Declared))
    declared = next((each.move for each in past if each.who == prompt.actor.who), None)
    if declared is None or isinstance(first := choosing.first_half(declared), ChangeForm):
        return None
    if isinstance(first, Strike):
        blows: list[Move] = [replace(first, focus=0, willpower=False, share=0)]
    else:
        blows = [wish.move for wish in _allowed(prompt) if isinstance(wish.move, Strike)]
        blows = [
            Strike(m.target, m.attack, m.fire)
            for m in blows
            if isinstance(m, Strike) and m.target == target_of(first)
        ]
    return next(
        (Choose(move) for move in blows if not choosing.why_not(prompt.actor, prompt.step, move)), None
    )
