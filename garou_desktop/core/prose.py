"""The sheet's long texts. A journal keeps only what was typed into them, so that it grows no faster."""

from msgspec.structs import replace

from garou_desktop.core.events import EveningSet, Event, ItemSet, PersonSet, Prose, Retyped, SheetSet
from garou_desktop.core.limits import MAX_LIST
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.splices import splices_between

_SHORT = 200  # characters: so short a text is recorded whole


def prose_in(sheet: Sheet, of: Prose, id: str = "") -> str:
    match of:
        case Prose.ITEM:
            return sheet.items[id].text
        case Prose.EVENING:
            return sheet.evenings[id].notes
        case Prose.PERSON:
            return sheet.people[id].notes
        case Prose.TRIBAL_TRAIT:
            return sheet.tribal_trait.text
    text: str = getattr(sheet, of)
    return text


def with_prose(sheet: Sheet, text: str, of: Prose, id: str = "") -> Sheet:
    match of:
        case Prose.ITEM:
            return replace(sheet, items={**sheet.items, id: replace(sheet.items[id], text=text)})
        case Prose.EVENING:
            return replace(sheet, evenings={**sheet.evenings, id: replace(sheet.evenings[id], notes=text)})
        case Prose.PERSON:
            return replace(sheet, people={**sheet.people, id: replace(sheet.people[id], notes=text)})
        case Prose.TRIBAL_TRAIT:
            return replace(sheet, tribal_trait=replace(sheet.tribal_trait, text=text))
    return replace(sheet, **{of.value: text})


def as_retyping(event: SheetSet | ItemSet | EveningSet | PersonSet, before: Sheet, after: Sheet) -> Event:
    """A `Retyped` with the same effect, if all that the event changes is one long text. Otherwise itself."""
    if isinstance(event, ItemSet):
        touched, id = [Prose.ITEM] if event.item and event.id in before.items else [], event.id
    elif isinstance(event, EveningSet):
        touched, id = [Prose.EVENING] if event.values and event.id in before.evenings else [], event.id
    elif isinstance(event, PersonSet):
        touched, id = [Prose.PERSON] if event.values and event.id in before.people else [], event.id
    else:
        touched, id = [each for each in Prose if each in event.values], ""
    for of in touched:
        old, new = prose_in(before, of, id), prose_in(after, of, id)
        if len(new) > _SHORT and with_prose(before, new, of, id) == after:
            splices = tuple(splices_between(old, new))
            return Retyped(of, splices, id, event.who) if len(splices) <= MAX_LIST else event
    return event
