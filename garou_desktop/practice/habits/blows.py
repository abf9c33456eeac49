"""A combatant's best plain blow."""

from collections.abc import Iterable

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Step
from garou_desktop.core.moves import FireMode, Move, Strike
from garou_desktop.core.terms import Damage
from garou_desktop.practice.forecast import forecast
from garou_desktop.rules.character import attacks, shooting
from garou_desktop.rules.character.attacks import Attack
from garou_desktop.rules.combat import board
from garou_desktop.rules.combat.blows import BoardBlow
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.combat.moves.striking import must_reload
from garou_desktop.rules.engine.remembering import remembered


def first_allowed(actor: Actor, step: Step, moves: Iterable[Move]) -> Move | None:
    for move in moves:
        if not choosing.why_not(actor, step, move):
            return move
    return None


def is_taken(actor: Actor, move: Move) -> bool:
    """Whether an ally has declared it already."""
    return any(move in ally.status.fighter.plan for ally in board.allies(actor))


@remembered
def worth_trying(actor: Actor) -> list[Attack]:
    """The attacks that this body may make, less fists and feet if it has teeth or claws."""
    found = attacks.attacks(actor)
    blunt = ("punch", "kick")
    has_teeth = any(a.bodily and a.id not in blunt and a.weapon.kind is not Damage.BASHING for a in found)
    keen = [attack for attack in found if not (has_teeth and attack.id in blunt)]
    return [attack for attack in keen if not attacks.why_not_make(actor, attack)]


def _strike_with(actor: Actor, attack: Attack, target: Actor) -> Strike:
    if attack.weapon.automatic and not shooting.why_not_fire(actor, attack, FireMode.BURST):
        return Strike(target.who, attack.id, FireMode.BURST)
    return Strike(target.who, attack.id, reloading=must_reload(actor, attack, FireMode.SINGLE))


def best_strike(actor: Actor, step: Step, target: Actor) -> tuple[Strike, Attack] | None:
    """Of those that are allowed."""
    is_near = board.reaches(actor, target)
    tried = [
        (_strike_with(actor, each, target), each) for each in worth_trying(actor) if is_near or each.ranged
    ]
    if len(tried) > 1:
        tried.sort(key=lambda each: -forecast(BoardBlow(actor, *each)).damage)
    for move, attack in tried:
        if not choosing.why_not(actor, step, move):
            return move, attack
    return None
