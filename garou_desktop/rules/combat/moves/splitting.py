"""Sharing one pool between two attacks or defences."""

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
    """A move with a defence or, given none, with itself again. Willpower goes on the first half alone."""
    return SplitPool(first, Defend(defence) if defence else replace(first, willpower=False), first_share)


def _whole_pool(actor: Actor, half: Attacking | Defend) -> int:
    if isinstance(half, Defend):
        return board_pools.defence_pool(actor, half).dice
    blow = blow_of(actor, half)
    return blow.pool().dice if blow else 0


def dice_to_share(actor: Actor, move: SplitPool) -> int:
    """The smaller of the two pools."""
    return min(_whole_pool(actor, move.first), _whole_pool(actor, move.second))


def halves(actor: Actor, move: Move) -> tuple[Move, ...]:
    """A declared move as the one or two that will be made."""
    if not isinstance(move, SplitPool):
        return (move,)
    dice = dice_to_share(actor, move)
    first = move.first_share or even_shares(dice, 2)[0]
    return replace(move.first, share=first), replace(move.second, share=dice - first)


def why_not_split(actor: Actor, move: SplitPool) -> Message | None:
    """Besides whatever bars either half."""
    first, second = blow_of(actor, move.first), blow_of(actor, move.second)
    if any(blow and blow.actions > 1 for blow in (first, second)):
        return say("already_two_actions")
    fires_twice = first and second and first.attack == second.attack and first.attack.ranged
    return (
        why_no_split(actor)
        or unless(not (move.first.focus or move.second.focus), say("no_focus_in_a_split"))
        or unless(not (first and fires_twice and first.attack.weapon.rate < 2), say("fires_once_a_turn"))
        or unless(all(share_of_dice(half) > 0 for half in halves(actor, move)), say("each_half_needs_a_die"))
    )
