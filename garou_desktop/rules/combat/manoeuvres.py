"""The basic and special manoeuvres, each as an attack."""

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Move
from garou_desktop.core.items import Weapon
from garou_desktop.core.terms import Creature, Damage, Form
from garou_desktop.rules.character import attacks
from garou_desktop.rules.character.attacks import WITH_HANDS, Attack

_WITH_FANGS = (Form.CRINOS, Form.HISPO, Form.LUPUS)
_BLADE_HAMSTRING = 9


class Manoeuvre(Struct, frozen=True):
    name: str
    forms: tuple[Form, ...]
    difficulty: int
    effect: str
    wounds: bool = True
    actions: int = 1
    armed: bool = False  # may be made with a close weapon


MANOEUVRES = {
    "grapple": Manoeuvre("Grapple", WITH_HANDS, 6, "Holds the target, to crush them later", wounds=False),
    "tackle": Manoeuvre("Tackle", tuple(Form), 7, "Either of you may fall"),
    "sweep": Manoeuvre("Sweep", tuple(Form), 8, "Knocks the target down", wounds=False),
    "disarm": Manoeuvre(
        "Disarm", WITH_HANDS, 8, "More successes than their Strength take the weapon", armed=True
    ),
    "hamstring": Manoeuvre("Hamstring", _WITH_FANGS, 8, "A wound lames the target", armed=True),
    "jaw_lock": Manoeuvre("Jaw lock", _WITH_FANGS, 6, "Pins the target, or is a plain bite"),
    "leaping_rake": Manoeuvre("Leaping rake", WITH_HANDS, 8, "Lands out of reach", actions=2, armed=True),
    "wishbone": Manoeuvre("Wishbone", (Form.GLABRO, *_WITH_FANGS), 6, "Packmates pull together", actions=2),
}


def _armed(id: str, held: Attack) -> Attack:
    manoeuvre, weapon = MANOEUVRES[id], held.weapon
    if id == "disarm":
        weapon = replace(weapon, difficulty=weapon.difficulty + 1)
    elif id == "hamstring":
        weapon = replace(weapon, difficulty=_BLADE_HAMSTRING, damage=0, kind=Damage.LETHAL)
    else:
        weapon = replace(weapon, difficulty=manoeuvre.difficulty, damage=1)
    return replace(held, name=f"{manoeuvre.name} with {held.name}", weapon=weapon)


def _unarmed(actor: Actor, id: str) -> Attack | None:
    manoeuvre, form = MANOEUVRES[id], actor.status.form
    like = {"disarm": "punch", "jaw_lock": "bite", "leaping_rake": "claw"}.get(id)
    if id == "leaping_rake" and form is not Form.CRINOS:
        return None
    if like:
        base = attacks.find(actor, like)
        tags = (*base.tags, "grapple") if base and id == "jaw_lock" else base.tags if base else ()
        weapon = base and replace(base.weapon, difficulty=manoeuvre.difficulty)
        return Attack(id, manoeuvre.name, weapon, tags=tags) if weapon else None
    if id == "wishbone":
        kind = Damage.LETHAL if form in WITH_HANDS else Damage.AGGRAVATED
    else:
        kind = Damage.AGGRAVATED if id == "hamstring" else Damage.BASHING
    attack = Attack(id, manoeuvre.name, Weapon(ability="brawl", difficulty=manoeuvre.difficulty, kind=kind))
    if id == "grapple":
        return replace(attack, pool=("strength", "brawl"), tags=("attack", "grapple"))
    return attacks.softened(actor, attack)


def attack_of(actor: Actor, move: Move) -> Attack | None:
    """The attack behind a striking move, or None if this body and these weapons can't make it."""
    manoeuvre = MANOEUVRES.get(move.kind)
    if manoeuvre is None:
        return attacks.find(actor, move.using)
    if move.using:
        held = attacks.find(actor, move.using)
        fits = held and manoeuvre.armed and not held.bodily and not held.ranged
        blunt = held and move.kind == "hamstring" and held.weapon.kind is Damage.BASHING
        return _armed(move.kind, held) if held and fits and not blunt else None
    if actor.sheet.creature is Creature.BEAST and move.kind != "tackle":
        return None
    return _unarmed(actor, move.kind) if actor.status.form in manoeuvre.forms else None
