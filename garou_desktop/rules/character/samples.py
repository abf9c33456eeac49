"""Characters to start from: a blank one, and a sample of each breed."""

from garou_desktop.content.samples import sample_sheet
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.state import Character, State, Status
from garou_desktop.core.terms import Breed
from garou_desktop.rules.character.forms import BREED_FORM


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
    return rested(sample_sheet(breed))
