"""What one body does to another at arm's length, worked out once and kept.

The coach weighs dozens of blows at each decision of each play-out. These forecasts leave out the rest of the
board, so the same few serve a thousand fights.
"""

from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from garou_desktop.core.draft import Actor, view
from garou_desktop.core.fight import Fighter
from garou_desktop.core.ground import Side
from garou_desktop.core.moves import Attacking, Defend, FireMode, Strike
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.state import Character, State, Status
from garou_desktop.core.terms import Damage, Form
from garou_desktop.practice.forecast import Forecast, forecast
from garou_desktop.rules.character import attacks, health
from garou_desktop.rules.character.attacks import Attack
from garou_desktop.rules.character.pool_building import haste
from garou_desktop.rules.combat import board, board_pools
from garou_desktop.rules.combat.manoeuvres import blow_of
from garou_desktop.rules.engine.remembering import remembered

TARGET = 1  # whom the moves here are aimed at
NOTHING = Forecast(0.0, 0.0, (1.0,))


class Body:
    """A combatant as far as their own dice go. It is compared by identity, which makes it a quick key."""

    def __init__(self, character: Character) -> None:
        self.character = character


class _ByIdentity:
    """A sheet as a key."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet

    def __hash__(self) -> int:
        return id(self.sheet)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ByIdentity) and self.sheet is other.sheet


@lru_cache(maxsize=4096)
def _one_body(key: _ByIdentity, of_the_wyrm: bool, exposed: bool, stripped: int, **status: Any) -> Body:
    fighter = Fighter(fallen_to_the_wyrm=of_the_wyrm, prone=exposed, stripped=stripped)
    return Body(Character(key.sheet, Status(rage=0, standing=True, fighter=fighter, **status)))


@remembered
def _body(actor: Actor, of_the_wyrm: bool, exposed: bool, stripped: int, soak_tokens: int) -> Body:
    """States that roll the same dice share a body."""
    status, penalty = actor.status, health.wound_penalty(actor)
    levels = enumerate(health.boxes(actor), 1)
    return _one_body(
        _ByIdentity(actor.sheet),
        of_the_wyrm,
        exposed,
        stripped,
        form=status.form,
        frenzy=status.frenzy,
        effects=status.effects,
        situations=status.situations,
        lethal=next((wounds for wounds, level in levels if level.penalty == penalty), 0) if penalty else 0,
        extra_actions=status.extra_actions if haste(actor) else 0,
        soak_tokens=soak_tokens,
    )


def body_of(actor: Actor) -> Body:
    status, fighter = actor.status, actor.status.fighter
    return _body(
        actor, fighter.fallen_to_the_wyrm, board.is_off_balance(actor), fighter.stripped, status.soak_tokens
    )


def placed(actor: Actor, **values: object) -> Actor:
    """The combatant as they would be with another place or posture."""
    return changed(actor, fighter=replace(actor.status.fighter, **values))


def changed(actor: Actor, **values: object) -> Actor:
    """The combatant as they would be with another status. The draft is left as it is."""
    return Actor(actor.draft, actor.who, Character(actor.sheet, replace(actor.status, **values)))


def in_form(actor: Actor, form: Form) -> Actor:
    return actor if form is actor.status.form else changed(actor, form=form, soak_tokens=0)


@lru_cache(maxsize=256)
def _facing(attacker: Body, target: Body) -> Actor:
    status = target.character.status
    opposite = replace(status, fighter=replace(status.fighter, side=Side.FOES))
    return view(State((attacker.character, Character(target.character.sheet, opposite))))


@lru_cache(maxsize=65536)
def blow(attacker: Body, target: Body, move: Attacking, defence: Defend | None = None) -> Forecast:
    made = blow_of(_facing(attacker, target), move)
    if made is None or attacks.why_not_make(made.actor, made.attack) or made.pool().dice <= 0:
        return NOTHING
    if defence and board_pools.why_no_defence(made.target, defence.defence, made.attack):
        return forecast(made)
    return forecast(made, defence)


@remembered
def worth_trying(actor: Actor) -> list[Attack]:
    """The attacks that this body may make, less fists and feet if it has teeth or claws."""
    found = attacks.attacks(actor)
    blunt = ("punch", "kick")
    has_teeth = any(a.bodily and a.id not in blunt and a.weapon.kind is not Damage.BASHING for a in found)
    keen = [attack for attack in found if not (has_teeth and attack.id in blunt)]
    return [attack for attack in keen if not attacks.why_not_make(actor, attack)]


@lru_cache(maxsize=16384)
def strikes(attacker: Body, target: Body) -> tuple[tuple[Strike, Forecast], ...]:
    """Every plain attack, the most harmful first."""
    moves = [
        Strike(TARGET, attack.id, FireMode.BURST if attack.weapon.automatic else FireMode.SINGLE)
        for attack in worth_trying(_facing(attacker, target))
    ]
    return tuple(sorted(((move, blow(attacker, target, move)) for move in moves), key=lambda s: -s[1].damage))


@lru_cache(maxsize=16384)
def dice_for(attacker: Body, target: Body, move: Attacking | Defend) -> int:
    """The attacker's whole pool for a move, to be split."""
    actor = _facing(attacker, target)
    if isinstance(move, Defend):
        return board_pools.defence_pool(actor, move).dice
    made = blow_of(actor, move)
    return made.pool().dice if made else 0


@lru_cache(maxsize=4096)
def successes(attacker: Body, target: Body, move: Attacking) -> float:
    """Those expected on the roll to hit."""
    made = blow_of(_facing(attacker, target), move)
    return made.pool().odds.mean if made else 0.0
