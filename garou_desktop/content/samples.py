"""The sheets of the sample characters."""

from pathlib import Path

from msgspec.structs import replace

from garou_desktop.content import catalogue, packs
from garou_desktop.content.lists import tribes
from garou_desktop.content.translated import translated
from garou_desktop.content.validating import convert
from garou_desktop.core.items import Item
from garou_desktop.core.messages import named
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Breed

_FREE_TEXT = ("name", "notes", "chronicle", "pack", "concept", "description", "history")


def _filled_in(item: Item) -> Item:
    """A sample gives the id of a catalogue entry, and may give it a level and text of its own."""
    if not item.entry:
        return item
    entry = catalogue.bundled_entry(item.kind, item.entry)
    return replace(entry, level=item.level or entry.level, text=item.text, attuned=entry.gnosis > 0)


def _read(path: Path) -> dict[str, Sheet]:
    values = packs.values_in(path)
    values["items"] = {str(number): item for number, item in enumerate(values["items"], 1)}
    sheet = convert(values, Sheet)
    items = {key: _filled_in(item) for key, item in sheet.items.items()}
    return {path.stem: replace(sheet, items=items, tribal_trait=tribes()[sheet.tribe].trait)}


def sample_sheet(breed: Breed) -> Sheet:
    """Its free text is in the player's language, and is their own from then on."""
    sheet = packs.load(f"samples/{breed}.toml", _read).entries[breed]

    def own(text: str) -> str:
        return text and translated(named("sample", breed, text))

    return replace(
        sheet,
        **{field: own(getattr(sheet, field)) for field in _FREE_TEXT},
        personal_triggers=tuple(map(own, sheet.personal_triggers)),
        traits={id: replace(trait, specialty=own(trait.specialty)) for id, trait in sheet.traits.items()},
        items={
            key: replace(item, name=item.name if item.entry else own(item.name), text=own(item.text))
            for key, item in sheet.items.items()
        },
    )
