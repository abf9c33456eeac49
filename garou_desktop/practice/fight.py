"""Plays a fight: a beat at a time for the player, or straight through for the lab."""

from collections.abc import Iterator
from datetime import datetime

from msgspec import Struct

from garou_desktop.core.dice import Dice, GivenDice
from garou_desktop.core.draft import Actor, Draft
from garou_desktop.core.events import Entry, Note, Rolled
from garou_desktop.core.fight import Move, Phase, Step
from garou_desktop.core.state import State
from garou_desktop.practice import tactics
from garou_desktop.rules.action import Action, Refused
from garou_desktop.rules.combat import board, moves, turn
from garou_desktop.rules.combat.board import Bout
from garou_desktop.rules.questions import Answer

PLAYER = 0


class Proceed(Action, frozen=True):
    """Lets the Storyteller play the next beat."""

    id = "proceed"


class Choose(Action, frozen=True):
    id = "choose"
    move: Move


class Prompt(Struct, frozen=True):
    """A decision that waits for the player."""

    garou: Actor
    step: Step


def _is_players(bout: Bout, step: Step) -> bool:
    return step.who == PLAYER and turn.is_decision(bout, step) and not turn.is_storytellers(bout, step)


def _prompt(bout: Bout) -> Prompt | None:
    step = None if bout.draft.table.question else turn.next_step(bout)
    return Prompt(bout.cast[PLAYER], step) if step and _is_players(bout, step) else None


def prompt(state: State) -> Prompt | None:
    """None while a question is open, the Storyteller has the next beat, or the fight is over."""
    return _prompt(Bout(Draft(state, GivenDice())))


def _why_not(bout: Bout, action: Action) -> str | None:
    if isinstance(action, Answer):
        return action.why_not(bout.cast[PLAYER])
    if not isinstance(action, Proceed | Choose):
        return "In a practice fight, choose from the moves on offer."
    if bout.result or not bout.agenda:
        return "The fight is over."
    if bout.draft.table.question:
        return "Answer the open question first."
    waiting = _prompt(bout)
    if isinstance(action, Proceed):
        return "It is your move." if waiting else None
    return moves.why_not(waiting.garou, waiting.step, action.move) if waiting else "It isn't your move yet."


def why_not(state: State, action: Action) -> str | None:
    return _why_not(Bout(Draft(state, GivenDice())), action)


def _decide(bout: Bout, step: Step, move: Move) -> str:
    actor = bout.cast[step.who]
    declaring = step.phase is Phase.INTENT and not moves.is_free(actor, move)
    label = "Intent" if declaring else f"{board.name(actor)}: {moves.label(actor, move)}"
    moves.choose(bout, step, move)
    return label


def _play_step(bout: Bout) -> str:
    step = bout.agenda.pop()
    if turn.is_decision(bout, step):
        return _decide(bout, step, tactics.decide(bout.cast[step.who], step))
    return turn.run(bout, step)


def _settle(bout: Bout, *, player: int | None) -> None:
    """Everyone but the player answers at once."""
    turn.settle(bout)
    while (question := bout.draft.table.question) and question.who != player:
        actor = bout.cast[question.who]
        Answer(question.number, tactics.answer(actor, question)).run(actor)
        turn.settle(bout)


def _declares(bout: Bout, step: Step) -> bool:
    actor = bout.cast[step.who]
    return step.phase is Phase.INTENT and not moves.is_free(actor, tactics.decide(actor, step))


def _has_told(bout: Bout, label: str, before: State, coming: Step) -> bool:
    """Declarations are gathered into one beat. Any other dice, words or change of Rage make their own."""
    if label == "Intent" and _declares(bout, coming):
        return False
    stirred = any(now.status.rage != was.status.rage for now, was in zip(bout.cast, before.cast, strict=True))
    return stirred or any(isinstance(event, Rolled | Note) for event in bout.draft.events)


def perform(state: State, action: Action, dice: Dice, time: datetime) -> Entry:
    """One beat of a fight, which opens with the player's action. Raises `Refused`."""
    bout = Bout(Draft(state, dice, time.date()))
    if reason := _why_not(bout, action):
        raise Refused(reason)
    label, hero = "", bout.cast[PLAYER]
    if isinstance(action, Answer):
        label = f"{board.name(hero)}: {action.label(hero)}"
        action.run(hero)
    elif isinstance(action, Choose):
        label = _decide(bout, bout.agenda.pop(), action.move)
    _settle(bout, player=PLAYER)
    while not bout.draft.table.question and (step := turn.next_step(bout)):
        if _is_players(bout, step) or isinstance(action, Answer) or _has_told(bout, label, state, step):
            break
        label = _play_step(bout) or label
        _settle(bout, player=PLAYER)
    bout.write_back()
    label = label or ("The fight is over" if bout.result else "The fight goes on")
    return Entry(time, label, tuple(bout.draft.events))


def suggestion(state: State) -> Action:
    """What the player's own tactic would do next."""
    if question := state.table.question:
        return Answer(question.number, tactics.answer(Draft(state, GivenDice()).cast[PLAYER], question))
    waiting = prompt(state)
    return Choose(tactics.decide(waiting.garou, waiting.step)) if waiting else Proceed()


def play_out(state: State, dice: Dice) -> Iterator[Bout]:
    """Plays every side by its tactic, yielding after each step. The last has the result."""
    bout = Bout(Draft(state, dice))
    _settle(bout, player=None)
    yield bout
    while turn.next_step(bout):
        bout.draft.events.clear()
        _play_step(bout)
        _settle(bout, player=None)
        yield bout
