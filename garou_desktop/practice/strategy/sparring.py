"""What one body does to another at arm's length, worked out once and kept.

The coach weighs dozens of blows at each decision of each play-out. These forecasts leave out the rest of the
board, so the same few serve a thousand fights.
"""

from functools import lru_cache

from msgspec.structs import replace

from garou_desktop.core.draft import Actor, view
from garou_desktop.core.fight import Fighter, Side
from garou_desktop.core.moves import Attacking, Defend, FireMode, Strike
from garou_desktop.core.state import Character, State, Status, Table
from garou_desktop.core.terms import Damage, Form
from garou_desktop.practice.forecast import Forecast, forecast
from garou_desktop.rules.character import attacks, health
from garou_desktop.rules.combat import board_pools
from garou_desktop.rules.combat.blows import BoardBlow
from garou_desktop.rules.combat.manoeuvres import blow_of
from garou_desktop.rules.engine.remembering import remembered

TARGET = 1  # whom the moves here are aimed at
NOTHING = Forecast(0.0, 0.0, (1.0,))


class Body:
    """A combatant as far as their own dice go. It is compared by identity, which makes it a quick key."""

    def __init__(self, character: Character, table: Table) -> None:
        self.character, self.table = character, table


@remembered
def _body(actor: Actor, of_the_wyrm: bool, exposed: bool, soak_tokens: int) -> Body:
    status = actor.status
    kept = Status(
        rage=int(status.rage > status.willpower),  # all that a modifier can ask of the two
        willpower=0,
        form=status.form,
        frenzy=status.frenzy,
        effects=status.effects,
        situations=status.situations,
        lethal=health.marked(actor),
        standing=True,
        pain_ignored=status.pain_ignored,
        extra_actions=status.extra_actions,
        soak_tokens=soak_tokens,
        fighter=Fighter(fallen_to_the_wyrm=of_the_wyrm, prone=exposed),
    )
    return Body(Character(actor.sheet, kept), Table(moon=actor.draft.table.moon))


def body_of(actor: Actor) -> Body:
    status, fighter = actor.status, actor.status.fighter
    exposed = fighter.prone or status.stunned_turns > 0 or fighter.held_by >= 0
    return _body(actor, fighter.fallen_to_the_wyrm, exposed, status.soak_tokens)


def changed(actor: Actor, **values: object) -> Actor:
    """The combatant as they would be with another status. The draft is left as it is."""
    return Actor(actor.draft, actor.who, Character(actor.sheet, replace(actor.status, **values)))


def in_form(actor: Actor, form: Form) -> Actor:
    return actor if form is actor.status.form else changed(actor, form=form, soak_tokens=0)


def _facing(attacker: Body, target: Body) -> Actor:
    status = target.character.status
    opposite = replace(
        target.character, status=replace(status, fighter=replace(status.fighter, side=Side.FOES))
    )
    return view(State((attacker.character, opposite), attacker.table))


@lru_cache(maxsize=65536)
def blow(attacker: Body, target: Body, move: Attacking, defence: Defend | None = None) -> Forecast:
    made = blow_of(_facing(attacker, target), move)
    if made is None or attacks.why_not_make(made.actor, made.attack) or made.pool().dice <= 0:
        return NOTHING
    if defence and board_pools.why_no_defence(made.target, defence.defence, made.attack):
        return forecast(made)
    return forecast(made, defence)


@lru_cache(maxsize=16384)
def strikes(attacker: Body, target: Body) -> tuple[tuple[Strike, Forecast], ...]:
    """Every plain attack, the most harmful first."""
    moves = [
        Strike(TARGET, attack.id, FireMode.BURST if attack.weapon.automatic else FireMode.SINGLE)
        for attack in attacks.attacks(_facing(attacker, target))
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


@lru_cache(maxsize=16384)
def kind_of_wound(attacker: Body, target: Body, move: Strike) -> Damage:
    made: BoardBlow | None = blow_of(_facing(attacker, target), move)
    return made.harm.as_it_lands(made.target).kind if made else Damage.BASHING
