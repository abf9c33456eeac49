"""Characters to start from: a blank one, and a sample of each breed."""

import msgspec
from msgspec.structs import replace

from garou_desktop.bundled import RESOURCES
from garou_desktop.core.items import Item
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.state import Character, State, Status
from garou_desktop.core.terms import Breed
from garou_desktop.rules.character import catalogue
from garou_desktop.rules.character.forms import BREED_FORM
from garou_desktop.rules.character.lineage import suggested_trait


def rested(sheet: Sheet) -> State:
    """A character with full tracks and no wounds, in breed form."""
    status = Status(
        rage=sheet.permanent_rage,
        willpower=sheet.permanent_willpower,
        gnosis=sheet.permanent_gnosis,
        form=BREED_FORM[sheet.breed],
    )
    return State((Character(sheet, status),))


def blank_character() -> State:
    """An unnamed homid Ahroun, whose starting values are the sheet's defaults."""
    return rested(Sheet())


def samples() -> dict[str, State]:
    """By breed id."""
    return {breed.value: sample(breed) for breed in Breed}


def sample(breed: Breed) -> State:
    values = msgspec.toml.decode((RESOURCES / "samples" / f"{breed}.toml").read_bytes())
    named = msgspec.convert(values.pop("items"), list[Item])
    sheet = msgspec.convert(values, Sheet)
    items = {str(number): _filled_in(item) for number, item in enumerate(named, 1)}
    return rested(replace(sheet, items=items, tribal_trait=suggested_trait(sheet.tribe)))


def _filled_in(item: Item) -> Item:
    """A sample names a catalogue entry, and may give it a level and text of its own."""
    entry = catalogue.entry(item.kind, item.name) or item
    return replace(entry, level=item.level or entry.level, text=item.text or entry.text)
