"""What each manoeuvre and called shot does to a target who is really there."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.moves import Manoeuvre, Move, Strike
from garou_desktop.rules.character import attacks
from garou_desktop.rules.combat.blows import BoardBlow
from garou_desktop.rules.combat.manoeuvres import dirty, of_the_pack, single
from garou_desktop.rules.combat.manoeuvres.called_shots import CalledShot

_BLOWS = {each.manoeuvre.id: each for each in (*single.BLOWS, *dirty.BLOWS, *of_the_pack.BLOWS)}


def blow_of(actor: Actor, move: Move) -> BoardBlow | None:
    """The blow behind a move. None if it is no attack, or this body and these weapons can't make it."""
    if isinstance(move, Strike):
        attack = attacks.find(actor, move.attack)
        return (CalledShot if move.spot else BoardBlow)(actor, move, attack) if attack else None
    if isinstance(move, Manoeuvre) and (blow := _BLOWS.get(move.manoeuvre)):
        attack = blow.manoeuvre.attack_of(actor, move.weapon)
        return blow(actor, move, attack) if attack else None
    return None
