"""The words in and beside a form's fields, for the page that prints them and the report that reads them."""

from garou_desktop.core.language import marked, tr
from garou_desktop.core.sheet import ARCHETYPE_FIELDS, Sheet
from garou_desktop.rules.character import lineage, totem, traits
from garou_desktop.text.names import archetype_name
from garou_desktop.text.wording import words

CAPTIONS = {
    "name": marked("Name"),
    "breed": marked("Breed"),
    "pack": marked("Pack"),
    "player": marked("Player"),
    "auspice": marked("Auspice"),
    "totem": marked("Totem"),
    "chronicle": marked("Chronicle"),
    "tribe": marked("Tribe"),
    "nature": marked("Nature"),
    "concept": marked("Concept"),
    "rank": marked("Rank"),
    "demeanor": marked("Demeanor"),
    "experience": marked("Experience"),
    "primal_instinct": marked("Primal Instinct"),
    "form": marked("Form"),
    "description": marked("Appearance"),
    "history": marked("History"),
    "notes": marked("Notes"),
    "personal_triggers": marked("Personal Triggers"),
}


def caption(key: str) -> str:
    return tr(CAPTIONS[key])


def shown(sheet: Sheet, key: str) -> str:
    """What a line at the top of the sheet says."""
    if key in ARCHETYPE_FIELDS:
        return words(archetype_name(getattr(sheet, key)))
    if key == "totem":
        return words(totem.name_of(sheet))
    if key == "tribe":
        return words(lineage.tribe_name(sheet.tribe))
    return words(traits.rank_name(sheet.rank) if key == "rank" else getattr(sheet, key))


def unspent(points: int | str) -> str:
    # Translators: of experience. A form that is read back is understood by these words.
    return tr("{points} unspent", points=points)


def specialty_in(trait: str) -> str:
    return tr("Specialty in {trait}", trait=trait)
