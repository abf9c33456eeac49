"""A combatant's best plain blow."""

from collections.abc import Iterable, Iterator

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Step
from garou_desktop.core.moves import FireMode, Move, Strike
from garou_desktop.practice import sparring
from garou_desktop.practice.forecast import forecast
from garou_desktop.rules.character import attacks, shooting
from garou_desktop.rules.character.attacks import Attack
from garou_desktop.rules.combat import board
from garou_desktop.rules.combat.blows import BoardBlow
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.combat.moves.striking import must_reload


def first_allowed(actor: Actor, step: Step, moves: Iterable[Move]) -> Move | None:
    for move in moves:
        if not choosing.why_not(actor, step, move):
            return move
    return None


def is_taken(actor: Actor, move: Move) -> bool:
    """Whether an ally has declared it already."""
    return any(move in ally.status.fighter.plan for ally in board.allies(actor))


def _strike_with(actor: Actor, attack: Attack, target: Actor) -> Strike:
    if attack.weapon.automatic and not shooting.why_not_fire(actor, attack, FireMode.BURST):
        return Strike(target.who, attack.id, FireMode.BURST)
    return Strike(target.who, attack.id, reloading=must_reload(actor, attack, FireMode.SINGLE))


def _best_first(actor: Actor, target: Actor) -> Iterator[tuple[Strike, Attack]]:
    """Close blows are compared as in sparring, which is quick. Only a shot depends on the board."""
    is_near = board.reaches(actor, target)
    if attacks.can_shoot(actor):
        usable = (each for each in sparring.worth_trying(actor) if is_near or each.ranged)
        tried = [(_strike_with(actor, each, target), each) for each in usable]
        yield from sorted(tried, key=lambda each: -forecast(BoardBlow(actor, *each)).damage)
    elif is_near:
        for move, _ in sparring.strikes(sparring.body_of(actor), sparring.body_of(target)):
            if attack := attacks.find(actor, move.attack):
                yield Strike(target.who, attack.id), attack


def best_strike(actor: Actor, step: Step, target: Actor) -> tuple[Strike, Attack] | None:
    """Of those that are allowed."""
    for move, attack in _best_first(actor, target):
        if not choosing.why_not(actor, step, move):
            return move, attack
    return None
