"""Which of a character's things are kept at hand: on the Combat page, and on the fight sheet."""

from msgspec.structs import replace

from garou_desktop.core.items import Item
from garou_desktop.rules.character import item_uses
from garou_desktop.rules.combat.powers import matters_in_a_fight
from garou_desktop.rules.sheet.possessions import EditItem


def can_be_pinned(item: Item) -> bool:
    return item_uses.can_be_used(item)


def is_pinned(item: Item) -> bool:
    """Until the player says otherwise, whatever a practice fight would offer."""
    if item.pinned is None:
        return any(matters_in_a_fight(item, use) for use in item.uses)
    return item.pinned and can_be_pinned(item)


def toggle(key: str, item: Item) -> EditItem:
    return EditItem(key, replace(item, pinned=not is_pinned(item)))
