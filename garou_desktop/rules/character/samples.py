"""Characters to start from: a blank one, and a sample of each breed."""

from msgspec.structs import replace

from garou_desktop.content.samples import sample_sheet
from garou_desktop.content.translated import in_any
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.state import Character, State, Status
from garou_desktop.core.terms import Breed, RageSystem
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


def samples(rage_rules: RageSystem = RageSystem.RED_DICE) -> dict[str, State]:
    """By breed id."""
    return {breed.value: sample(breed, rage_rules) for breed in Breed}


def sample(breed: Breed, rage_rules: RageSystem = RageSystem.RED_DICE) -> State:
    return rested(replace(sample_sheet(breed), rage_rules=rage_rules))


def is_sample(state: State) -> bool:
    """Whether it is one as it comes, under either Rage rules and in any language."""
    sheet = state.hero.sheet
    if _dots(sheet) != _dots(sample_sheet(sheet.breed)):  # which spares a start the other languages
        return False
    return bool(in_any(lambda: state == sample(sheet.breed, sheet.rage_rules) or None))


def _dots(sheet: Sheet) -> dict[str, int]:
    return {id: trait.dots for id, trait in sheet.traits.items()}
