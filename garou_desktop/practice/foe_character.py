"""A foe's file, made into a character who is ready to fight."""

from msgspec.structs import replace

from garou_desktop.content import foe_file
from garou_desktop.content.foe_file import Foe
from garou_desktop.core.fight import Fighter
from garou_desktop.core.ground import Side
from garou_desktop.core.house_rules import HouseRules
from garou_desktop.core.items import Item
from garou_desktop.core.sheet import Sheet, Trait
from garou_desktop.core.state import Character
from garou_desktop.core.terms import Form, Fuel
from garou_desktop.rules.character.anatomy import anatomy_of
from garou_desktop.rules.character.item_uses import needs_attuning
from garou_desktop.rules.character.samples import rested
from garou_desktop.rules.sheet.possessions import with_items


def _fuel(foe: Foe) -> int:
    stores = {Fuel.ESSENCE: foe.essence or foe.willpower + foe.rage + foe.gnosis, Fuel.BLOOD: foe.blood}
    burns = anatomy_of(foe.creature).burns
    return stores[burns] if burns else 0


def _attuned(item: Item) -> Item:
    return replace(item, attuned=True) if needs_attuning(item) else item


def foe_character(foe: Foe, at: int = 0) -> Character:
    """Ready to fight, so many yards from the pack."""
    shifts = anatomy_of(foe.creature).shifts
    sheet = Sheet(
        name=foe.name,
        description=foe.text,
        creature=foe.creature,
        fuel=_fuel(foe),
        breed=foe.breed,
        auspice=foe.auspice,
        rank=foe.rank if shifts else 0,
        primal_instinct=foe.primal_instinct,
        permanent_rage=foe.rage,
        permanent_willpower=foe.willpower,
        permanent_gnosis=foe.gnosis,
        traits={id: Trait(dots) for id, dots in foe.traits.items()},
        house_rules=HouseRules(health_boxes=foe.health),
    )
    ready = rested(with_items(sheet, *map(_attuned, foe_file.items(foe)))).hero
    fighter = Fighter(
        side=Side.FOES,
        tactic=foe.tactic,
        style=foe.style,
        look=foe.look,
        flees_at=foe.flees_at,
        fallen_to_the_wyrm=foe.fallen_to_the_wyrm,
        at=at,
    )
    form = (foe.form or ready.status.form) if shifts else Form.HOMID
    return Character(ready.sheet, replace(ready.status, fighter=fighter, form=form))
