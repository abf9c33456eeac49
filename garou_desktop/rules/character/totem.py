"""The character's totem: the one among their Advantages, or else a name that the player wrote."""

from garou_desktop.content.translated import translated
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.sheet import Sheet


def _listed(sheet: Sheet) -> list[Item]:
    return [item for item in sheet.items.values() if item.kind is Kind.TOTEM]


def is_listed(sheet: Sheet) -> bool:
    """Whether the Advantages name the totem, and the player has no other words for it."""
    names = [item.name for item in _listed(sheet)]
    return bool(names) and sheet.totem in ("", *names)


def name_of(sheet: Sheet) -> str:
    """To be shown, and not stored: the catalogue's names are translated."""
    if not is_listed(sheet):
        return sheet.totem
    return ", ".join(translated(item.wording(item.name)) for item in _listed(sheet))
