"""What the board and the turn's plan add to a pool, and the pools of the defences."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.modifiers import Change, Quality, RollTag
from garou_desktop.core.moves import (
    NOBODY,
    Abort,
    BreakFree,
    CloseIn,
    Defend,
    HoldAction,
    Move,
    RolledMove,
    StandUp,
    share_of_dice,
)
from garou_desktop.core.terms import Damage, Defence, Purpose
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character import health, modifiers, traits
from garou_desktop.rules.character.attacks import Attack, why_no_parry
from garou_desktop.rules.character.modifiers import has_quality
from garou_desktop.rules.character.pool_building import specialties_of, trait_pool
from garou_desktop.rules.combat import board, ground
from garou_desktop.rules.dice.pool import Pool, share_of
from garou_desktop.rules.dice.scoring import DEFAULT_DIFFICULTY, MAX_DICE
from garou_desktop.rules.engine.remembering import remembered
from garou_desktop.rules.play import defences, paying
from garou_desktop.rules.play.defences import DEFENCE_DIFFICULTY, DEFENCE_POOLS
from garou_desktop.rules.play.paying import focus_part, why_not_buy_success, why_not_focus

_STUNNED, _HELD = Part(say("target_stunned"), -2), Part(say("target_held"), -2)
_DOWN, _PRONE = Part(say("target_down"), -2), Part(say("target_prone"), 1)
_RUNNING, _EVADED = Part(say("target_running"), 1), Part(say("evaded_them"), -1)
_FROM_BEHIND, _FLANK = Part(say("from_behind"), -2), Part(say("flank"), -1)
_M = TypeVar("_M", bound=RolledMove)
_NO_LOSS_TO_CHANGE = (CloseIn, StandUp, BreakFree, HoldAction)


def rage_actions_left(actor: Actor) -> int:
    fighter = actor.status.fighter
    return actor.status.extra_actions + fighter.free_actions - fighter.rage_actions_used


def declared(actor: Actor) -> Move | None:
    """The next declared move that isn't a defence."""
    for move in actor.status.fighter.plan:
        if not isinstance(move, Defend):
            return move
    return None


def declared_share(actor: Actor) -> int:
    """The dice that a move inherits by replacing half of a split pool, or 0 for all of its own."""
    move = declared(actor)
    return share_of_dice(move) if move else 0


def pays_for_changing(actor: Actor) -> bool:
    """There is no penalty when a frenzy makes the change, or when the move was only a way to get there."""
    if not actor.status.fighter.changed_plan or actor.status.frenzy in frenzy.UNCONTROLLED:
        return False
    given_up = declared(actor)
    return not isinstance(given_up, _NO_LOSS_TO_CHANGE)


def has_second_action(actor: Actor) -> bool:
    """A Rage action can be drawn forward to join the turn's own action, but not another Rage action."""
    return rage_actions_left(actor) > 0 and not actor.status.fighter.in_rage_round


@remembered
def when_attacked(target: Actor) -> tuple[tuple[Part, ...], tuple[Part, ...]]:
    """What the target's own modifiers add to the dice of an attack on them, and to its difficulty."""
    on = RollTag.ATTACKED
    return tuple(modifiers.parts(target, Change.DICE, on)), tuple(
        modifiers.parts(target, Change.DIFFICULTY, on)
    )


def exposure(actor: Actor, target: Actor, *, ranged: bool) -> tuple[Part, ...]:
    """What the target's state and place do to the difficulty of an attack."""
    fighter = target.status.fighter
    parts = []
    at_a_distance = ranged and board.distance(actor, target) > board.CLOSE
    if target.status.stunned_turns:
        parts.append(_STUNNED)
    elif fighter.held_by != NOBODY:
        parts.append(_HELD)
    elif fighter.prone and not at_a_distance:
        parts.append(_DOWN)
    if at_a_distance:
        if fighter.cover:
            parts.append(ground.TO_HIT[fighter.cover])
        elif fighter.prone or fighter.ran:
            parts.append(_PRONE if fighter.prone else _RUNNING)
    elif not ranged:
        others = len(fighter.set_upon_by) - fighter.set_upon_by.count(actor.who)
        if fighter.fleeing or others > 1:
            parts.append(_FROM_BEHIND)
        elif others:
            parts.append(_FLANK)
    if actor.status.fighter.evaded == target.who and not target.status.acted:
        parts.append(_EVADED)
    return tuple(parts)


class Recipe(Struct, frozen=True, gc=False):
    """All that a pool is built from, besides the character and the move."""

    purpose: Purpose
    label: Words
    ids: tuple[str, ...]
    difficulty: int
    tags: tuple[str, ...]
    dice: tuple[Part, ...] = ()
    harder: tuple[Part, ...] = ()


def pool_for(actor: Actor, move: RolledMove, roll: Recipe) -> Pool:
    pool = trait_pool(
        actor,
        roll.ids,
        roll.difficulty,
        purpose=roll.purpose,
        label=roll.label,
        tags=roll.tags,
        extra=[part for part in (*roll.dice, focus_part(move.focus)) if part.amount],
        harder=roll.harder,
        specialty=move.specialty,
        willpower=move.willpower,
    )
    return share_of(pool, move.share) if 0 < move.share < pool.dice else pool


def why_no_defence(actor: Actor, kind: Defence, against: Attack | None = None) -> Message | None:
    if barred := defences.why_no_defence(actor):
        return barred
    if actor.status.fighter.held_by != NOBODY:
        return board.WHILE_HELD
    if kind is Defence.PARRY and (unarmed := why_no_parry(actor)):
        return unarmed
    if kind in (Defence.BLOCK, Defence.PARRY) and against and against.ranged:
        return say("only_dodge_a_shot")
    return health.why_no_action(actor)


def _defence_difficulty(actor: Actor, kind: Defence, attacker: Actor, attack: Attack) -> tuple[int, Words]:
    """With the name of its cause."""
    if attack.weapon.ability == "firearms":
        return 10 if board.distance(actor, attacker) <= board.CLOSE else 9, say("against_a_gun")
    if kind is Defence.EVASIVE or attack.ranged:
        return DEFAULT_DIFFICULTY, say("against_a_missile")
    blunt = attack.weapon.kind is Damage.BASHING
    if kind is Defence.DODGE or (attack.bodily and blunt):
        return DEFENCE_DIFFICULTY, ""
    if attack.bodily:
        return 6, say("against_a_deadly_blow")
    return 6 if blunt else 8, say("against_a_weapon")


def defence_pool(actor: Actor, move: Defend | Abort, against: tuple[Actor, Attack] | None = None) -> Pool:
    """With no attack to meet, at the difficulty against a fist."""
    kind = move.defence
    usual = defences.defence_difficulty(kind)
    difficulty, cause = _defence_difficulty(actor, kind, *against) if against else (usual, "")
    if isinstance(move, Abort) and (given_up := declared(actor)):  # it has only the dice of what it replaces
        move = replace(move, share=share_of_dice(given_up))
    return _defence_pool(actor, move, difficulty - usual, cause)


@remembered
def _defence_pool(actor: Actor, move: Defend | Abort, added: int, cause: Words) -> Pool:
    kind = move.defence
    harder = (Part(cause, added),) if added else ()
    usual, tags = defences.defence_difficulty(kind), defences.defence_tags(kind)
    return pool_for(
        actor, move, Recipe(Purpose.DEFENCE, kind.message, DEFENCE_POOLS[kind], usual, tags, harder=harder)
    )


@remembered
def _has_a_free_dodge(actor: Actor) -> bool:
    return has_quality(actor, Quality.FREE_DODGE)


def ready_defence(actor: Actor, against: Attack) -> Defend | None:
    """The defence that will meet this attack: one declared, or else a Gift's free dodge."""
    for move in actor.status.fighter.plan:
        if isinstance(move, Defend) and not why_no_defence(actor, move.defence, against):
            return move
    dodges_freely = _has_a_free_dodge(actor) and not why_no_defence(actor, Defence.DODGE, against)
    return Defend(Defence.DODGE) if dodges_freely else None


def give_up(actor: Actor, move: Move) -> None:
    """Takes a move out of the plan."""
    plan = list(actor.status.fighter.plan)
    plan.remove(move)
    board.mark(actor, plan=tuple(plan))


def why_not_add(actor: Actor, move: RolledMove, ids: Sequence[str]) -> Message | None:
    """As at the table, but only a specialty that is written on the sheet can be claimed."""
    if not (move.focus or move.willpower or move.specialty):
        return None
    reason = paying.why_not_add(
        actor, ids, focus=move.focus, willpower=move.willpower, specialty=move.specialty
    )
    if not reason and move.specialty and not specialties_of(actor, ids):
        return say("no_specialty_for_it", traits=[traits.name_of(actor.sheet, id) for id in ids])
    return reason


def affordable(actor: Actor, move: _M) -> _M:
    """A declared move, less the Rage or Willpower that can no longer be paid."""
    if move.focus and why_not_focus(actor, move.focus):
        move = replace(move, focus=0)
    return replace(move, willpower=False) if move.willpower and why_not_buy_success(actor) else move


def chance_to_win(ours: Pool, theirs: Pool) -> float:
    """That the first pool scores more than the second."""
    return sum(chance * ours.odds.at_least(score + 1) for score, chance in enumerate(theirs.odds.successes))


def held_to_the_limit(pool: Pool) -> Pool:
    """The table refuses a pool that is too large, but a fight must go on."""
    return pool if pool.dice <= MAX_DICE else replace(pool, parts=(Part(say("most_dice"), MAX_DICE),))
