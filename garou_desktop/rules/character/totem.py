"""The character's totem: the one among their Advantages, or else a name that the player wrote."""

from garou_desktop.core.items import Kind
from garou_desktop.core.sheet import Sheet


def _listed(sheet: Sheet) -> list[str]:
    return [item.name for item in sheet.items.values() if item.kind is Kind.TOTEM]


def is_listed(sheet: Sheet) -> bool:
    """Whether the Advantages name the totem, and the player has no other words for it."""
    names = _listed(sheet)
    return bool(names) and sheet.totem in ("", *names)


def name_of(sheet: Sheet) -> str:
    return ", ".join(_listed(sheet)) if is_listed(sheet) else sheet.totem
