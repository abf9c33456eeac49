"""Sharing one pool among two or three attacks and defences."""

from collections import Counter

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.messages import Message, say
from garou_desktop.core.moves import Attacking, Defend, Move, SplitPool, share_of_dice
from garou_desktop.core.terms import Defence
from garou_desktop.rules.combat import board_pools
from garou_desktop.rules.combat.manoeuvres import blow_of
from garou_desktop.rules.engine.action import unless
from garou_desktop.rules.play.special_rolls import even_shares, why_no_split


def split(first: Attacking | Defend, defence: Defence | None = None, first_share: int = 0) -> SplitPool:
    """A move with a defence or, given none, with itself again. Willpower goes on the first part alone."""
    return SplitPool(first, Defend(defence) if defence else replace(first, willpower=False), first_share)


def _whole_pool(actor: Actor, part: Attacking | Defend) -> int:
    if isinstance(part, Defend):
        return board_pools.defence_pool(actor, part).dice
    blow = blow_of(actor, part)
    return blow.pool().dice if blow else 0


def dice_to_share(actor: Actor, move: SplitPool) -> int:
    """The smallest of the pools."""
    return min(_whole_pool(actor, part) for part in move.parts)


def shares_of(actor: Actor, move: SplitPool) -> tuple[int, ...]:
    """The dice of each part."""
    dice = dice_to_share(actor, move)
    first = move.first_share or even_shares(dice, len(move.parts))[0]
    if move.third is None:
        return first, dice - first
    second = move.second_share or even_shares(dice - first, 2)[0]
    return first, second, dice - first - second


def parts_of(actor: Actor, move: Move) -> tuple[Move, ...]:
    """A declared move as the one, two or three that will be made."""
    if not isinstance(move, SplitPool):
        return (move,)
    shares = shares_of(actor, move)
    return tuple(replace(part, share=dice) for part, dice in zip(move.parts, shares, strict=True))


def why_not_split(actor: Actor, move: SplitPool) -> Message | None:
    """Besides whatever bars any one part."""
    blows = [blow for part in move.parts if (blow := blow_of(actor, part))]
    if any(blow.actions > 1 for blow in blows):
        return say("already_two_actions")
    if any(blow.reloading for blow in blows):
        return say("no_reloading_in_a_split")
    shots = Counter(blow.attack.weapon for blow in blows if blow.attack.ranged)
    for weapon, count in shots.items():
        if count > (rate := max(1, weapon.rate)):
            return say("rate_of_fire", count=rate)
    return (
        why_no_split(actor)
        or unless(not any(part.focus for part in move.parts), say("no_focus_in_a_split"))
        or unless(
            all(share_of_dice(part) > 0 for part in parts_of(actor, move)), say("each_part_needs_a_die")
        )
    )
