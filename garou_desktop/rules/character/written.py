"""The numbers that a formula can name, as the sheet has them in ink."""

from garou_desktop.core import formulas
from garou_desktop.core.items import Kind
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Renown, Track
from garou_desktop.core.trait_ids import ATTRIBUTES

_PERMANENT = frozenset({*Track, *Renown})


def background_dots(sheet: Sheet, entry: str) -> int:
    copies = (item for item in sheet.items.values() if item.kind is Kind.BACKGROUND and item.entry == entry)
    return next((item.level for item in copies), 0)


def as_written(sheet: Sheet, name: str) -> int:
    """A name that the sheet has no number for counts as 0."""
    if name in sheet.traits:
        return sheet.traits[name].dots
    if name in _PERMANENT:
        return int(getattr(sheet, f"permanent_{name}"))
    if name == formulas.RANK:
        return sheet.rank
    return 1 if name in ATTRIBUTES else background_dots(sheet, name)
