"""What a PDF's backup must leave out when some of its pages are."""

from msgspec.structs import replace

from garou_desktop.core.sheet import Sheet
from garou_desktop.core.state import Character, State
from garou_desktop.printing.options import CONTENTS, Section


def as_printed(state: State, sections: frozenset[Section]) -> State:
    """The cast without the words, and the rows of lists, that only other sections print."""
    return replace(state, cast=tuple(_character(each, sections) for each in state.cast))


def _withheld(part: str, sections: frozenset[Section]) -> set[str]:
    anywhere = {each for contents in CONTENTS.values() for each in getattr(contents, part)}
    return anywhere.difference(*(getattr(CONTENTS[section], part) for section in sections))


def _sheet(sheet: Sheet, sections: frozenset[Section]) -> Sheet:
    kinds, texts, blank = _withheld("kinds", sections), _withheld("texts", sections), Sheet()
    items = {
        id: replace(item, text="") if item.kind in texts else item
        for id, item in sheet.items.items()
        if item.kind not in kinds
    }
    sheet = replace(sheet, items=items, **{id: getattr(blank, id) for id in _withheld("fields", sections)})
    if Section.FRONT not in sections:
        traits = {id: replace(each, specialty="") for id, each in sheet.traits.items()}
        sheet = replace(sheet, traits=traits, creation=sheet.creation and replace(sheet.creation, drawn=()))
    if Section.RAGE_CARD not in sections:
        sheet = replace(sheet, house_rules=replace(sheet.house_rules, triggers=None))
    return sheet


def _situations(sheet: Sheet) -> set[str]:
    items = sheet.items.values()
    holders = [sheet.tribal_trait.modifiers, *(item.all_modifiers for item in items)]
    return {modifier.when for modifiers in holders for modifier in modifiers}


def _character(whole: Character, sections: frozenset[Section]) -> Character:
    """What is in force goes with the item that it came from."""
    sheet, status = _sheet(whole.sheet, sections), whole.status
    gone, unsaid = (
        whole.sheet.items.keys() - sheet.items.keys(),
        _situations(whole.sheet) - _situations(sheet),
    )
    effects = tuple(each for each in status.effects if each.item not in gone)
    situations = tuple(each for each in status.situations if each not in unsaid)
    return Character(sheet, replace(status, effects=effects, due=(), situations=situations))
