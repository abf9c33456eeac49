"""Plays a fight: a beat at a time for the player, or straight through for the lab."""

from collections.abc import Iterator
from datetime import datetime

from msgspec import Struct

from garou_desktop.core.dice import Dice, GivenDice, SteadyDice
from garou_desktop.core.draft import Actor, Draft
from garou_desktop.core.events import Chose, Declared, Entry, Note, Rolled
from garou_desktop.core.fight import Fight, Phase, Step
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.moves import Move
from garou_desktop.core.state import State
from garou_desktop.practice.strategy import playing
from garou_desktop.rules.combat import settling, turn
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.engine.action import Action, Refused
from garou_desktop.rules.play.performing import QUESTION_FIRST
from garou_desktop.rules.play.questions import Answer


class Proceed(Action, frozen=True):
    """Lets the Storyteller play the next beat."""

    id = "proceed"


class Choose(Action, frozen=True):
    """A plan, committed whole. If the dice of a free move rule out the rest, the decision stays open."""

    id = "choose"
    move: Move
    first: tuple[Move, ...] = ()  # free moves, such as a shift paid in Rage or the buying of a Rage action


Choice = Choose | Answer


class Prompt(Struct, frozen=True):
    """A decision that waits for the player."""

    actor: Actor
    step: Step


def _hands(fight: Fight | None) -> tuple[int, ...]:
    if fight is None:
        return (0,)
    return (fight.player,) if fight.by_hand is None else fight.by_hand


def played_by_hand(state: State) -> tuple[int, ...]:
    """Everyone whose choices the player makes. Until the reins are taken, that is their own character."""
    return _hands(state.table.fight)


def _is_players(fight: FightDraft, step: Step) -> bool:
    return (
        step.who in _hands(fight.draft.table.fight)
        and turn.is_decision(fight, step)
        and not turn.is_storytellers(fight, step)
    )


def _prompt(fight: FightDraft) -> Prompt | None:
    step = None if fight.draft.table.question else turn.next_step(fight)
    return Prompt(fight.cast[step.who], step) if step and _is_players(fight, step) else None


def prompt(state: State) -> Prompt | None:
    """None while a question is open, the Storyteller has the next beat, or the fight is over."""
    return _prompt(FightDraft(Draft(state, GivenDice())))


def to_decide(state: State) -> int | None:
    """The combatant whose decision or answer the fight waits for, if it does."""
    if question := state.table.question:
        return question.who
    waiting = prompt(state)
    return waiting.actor.who if waiting else None


def is_friend(state: State, who: int) -> bool:
    """Whether they are on the player's side."""
    return state.cast[who].status.fighter.side is state.hero.status.fighter.side


def is_for_the_players_side(state: State) -> bool:
    """Whether the fight waits for the player's own character, or for one of their side."""
    who = to_decide(state)
    return who is not None and is_friend(state, who)


def is_a_ruling(entry: Entry) -> bool:
    """Whether it is the Storyteller's word, and no beat. Any decision that was open was not made in it."""
    return isinstance(entry.label, Message) and entry.label.id.startswith("ruling.")


def coming(state: State) -> Words:
    """The label of the next step, unless it is a decision."""
    fight = FightDraft(Draft(state, GivenDice()))
    step = turn.next_step(fight)
    return turn.label_of(fight, step) if step and not turn.is_decision(fight, step) else ""


def after_free_move(waiting: Prompt, move: Move) -> Prompt:
    """The decision as it would stand after a free move that is allowed, if its dice sprang no surprise."""
    fight = FightDraft(Draft(waiting.actor.draft.state, SteadyDice()))
    choosing.choose(fight, waiting.step, move)
    return Prompt(fight.cast[waiting.step.who], waiting.step)


def why_not_plan(waiting: Prompt, plan: Choose) -> Message | None:
    for move in plan.first:
        if reason := choosing.why_not(waiting.actor, waiting.step, move):
            return reason
        if not choosing.is_free(waiting.actor, move):
            return say("one_action_in_a_plan")
        waiting = after_free_move(waiting, move)
    return choosing.why_not(waiting.actor, waiting.step, plan.move)


def _asked(fight: FightDraft) -> Actor:
    question = fight.draft.table.question
    return fight.cast[question.who if question else fight.player]


def _why_not(fight: FightDraft, action: Action) -> Message | None:
    if isinstance(action, Answer):
        return action.why_not(_asked(fight))
    if not isinstance(action, Proceed | Choose):
        return say("not_in_a_fight")
    if fight.result or not fight.agenda:
        return say("fight_over")
    if fight.draft.table.question:
        return QUESTION_FIRST
    waiting = _prompt(fight)
    if isinstance(action, Proceed):
        return say("it_is_your_move") if waiting else None
    return why_not_plan(waiting, action) if waiting else say("not_your_move")


def why_not(state: State, action: Action) -> Message | None:
    return _why_not(FightDraft(Draft(state, GivenDice())), action)


def _decide(fight: FightDraft, step: Step, move: Move) -> Words:
    actor = fight.cast[step.who]
    label: Words = ""
    if fight.draft.keeps_events:
        declaring = step.phase is Phase.INTENT and not choosing.is_free(actor, move)
        label = say("intent") if declaring else turn.deed(actor, choosing.label(actor, move))
    choosing.choose(fight, step, move)
    return label


def _play_step(fight: FightDraft) -> Words:
    """Returns a label for the log, if one is kept."""
    step = fight.agenda.pop()
    if turn.is_decision(fight, step):
        return _decide(fight, step, playing.decide(fight, step))
    label = turn.label_of(fight, step) if fight.draft.keeps_events else ""
    turn.run(fight, step)
    return label


def settle(fight: FightDraft, hands: tuple[int, ...]) -> None:
    """Whoever is not played by hand answers at once."""
    settling.settle(fight)
    while (question := fight.draft.table.question) and question.who not in hands:
        actor = fight.cast[question.who]
        Answer(question.number, playing.answer(fight, question)).run(actor)
        settling.settle(fight)


def _follow(fight: FightDraft, plan: Choose, hands: tuple[int, ...]) -> Words:
    """Makes the player's moves in turn, for as long as the decision stands and the next is allowed."""
    step = fight.agenda[-1]
    actor = fight.cast[step.who]
    actor.tell(Chose(plan.move, plan.first))
    label: Words = ""
    for move in (*plan.first, plan.move):
        if fight.draft.table.question or turn.next_step(fight) is not step:
            break
        if reason := choosing.why_not(actor, step, move):
            actor.note(say("plan_cut_short", reason=reason))
            break
        label = _decide(fight, fight.agenda.pop(), move)
        settle(fight, hands)
    return label


def _make(fight: FightDraft, choice: Choice, hands: tuple[int, ...]) -> Words:
    if isinstance(choice, Choose):
        return _follow(fight, choice, hands)
    actor = _asked(fight)
    actor.tell(Chose(answer=choice.choice))
    label = turn.deed(actor, choice.label(actor))
    choice.run(actor)
    return label


def _declares(fight: FightDraft, step: Step) -> bool:
    actor = fight.cast[step.who]
    return step.phase is Phase.INTENT and not choosing.is_free(actor, playing.decide(fight, step))


def _has_told(fight: FightDraft, before: State, coming: Step) -> bool:
    """Declarations are gathered into one beat. Any other dice, words or change of Rage make their own."""
    told = [event for event in fight.draft.events if isinstance(event, Rolled | Note | Declared)]
    if told and all(isinstance(event, Declared) for event in told) and _declares(fight, coming):
        return False
    stirred = any(
        now.status.rage != was.status.rage for now, was in zip(fight.cast, before.cast, strict=True)
    )
    return stirred or bool(told)


def perform(state: State, action: Action, dice: Dice, time: datetime) -> Entry:
    """One beat of a fight, which opens with the player's action. Raises `Refused`."""
    fight = FightDraft(Draft(state, dice, time.date()))
    if reason := _why_not(fight, action):
        raise Refused(reason)
    hands = played_by_hand(state)
    label = _make(fight, action, hands) if isinstance(action, Choice) else ""
    settle(fight, hands)
    while not fight.draft.table.question and (step := turn.next_step(fight)):
        if _is_players(fight, step) or isinstance(action, Answer) or _has_told(fight, state, step):
            break
        label = _play_step(fight) or label
        settle(fight, hands)
    fight.write_back()
    label = label or (say("fight_ends") if fight.result else say("fight_goes_on"))
    return Entry(time, label, tuple(fight.draft.events))


def play_out(
    state: State, dice: Dice, choice: Choice | None = None, *, keeps_events: bool = False
) -> Iterator[FightDraft]:
    """Plays every side by its tactic, after the player's `choice`, yielding after each step.

    The last has the result. Where it `keeps_events`, which is slower, the draft holds those of that step.
    """
    fight = FightDraft(Draft(state, dice, keeps_events=keeps_events))
    if choice:
        _prompt(fight)  # drops the idle steps before the decision
        _make(fight, choice, ())
    settle(fight, ())
    yield fight
    while turn.next_step(fight):
        fight.draft.events.clear()
        _play_step(fight)
        settle(fight, ())
        yield fight
