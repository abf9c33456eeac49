"""Values that today's rules forbid. Edits refuse them; a file that holds one loads with a warning."""

from collections.abc import Iterator

from garou_desktop.content.validating import FORMULAS, can_be_on
from garou_desktop.core import formulas
from garou_desktop.core.draft import Actor
from garou_desktop.core.items import Item
from garou_desktop.core.limits import MAX_DOTS
from garou_desktop.core.messages import Message, say
from garou_desktop.core.modifiers import Change
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Track
from garou_desktop.rules.character import health, tracks, traits
from garou_desktop.rules.engine.action import out_of_range

RANGES = {
    "rank": (0, traits.HIGHEST_RANK),
    "primal_instinct": (1, 5),  # R6
    **{f"permanent_{track}": (0, tracks.MAX_PERMANENT) for track in Track},
}


def field_name(field: str) -> Message:
    """Of a field of the sheet."""
    return say(f"field.{field}")


def why_not_value(field: str, value: object) -> Message | None:
    if field in RANGES and isinstance(value, int):
        return out_of_range(field_name(field), value, *RANGES[field])
    return None


def warnings(actor: Actor) -> list[Message]:
    sheet = actor.sheet
    found = [why_not_value(field, getattr(sheet, field)) for field in RANGES]
    found += [out_of_range(t.message, tracks.current(actor, t), 0, tracks.highest(actor, t)) for t in Track]
    found += [
        out_of_range(traits.name_of(sheet, id), trait.dots, 0, MAX_DOTS) for id, trait in sheet.traits.items()
    ]
    found.append(out_of_range(say("damage"), health.marked(actor), 0, len(health.boxes(actor))))
    found += [fault for item in sheet.items.values() for fault in bad_formulas(sheet, item)]
    return [*filter(None, found), *_unknown_targets(sheet)]


def _unknown_targets(sheet: Sheet) -> Iterator[Message]:
    """A modifier that is on nothing known would do nothing, and nobody would be told."""
    owners = [(item.title, item.all_modifiers) for item in sheet.items.values()]
    trait = sheet.tribal_trait
    owners.append((sheet.trait_wording(trait.name) or field_name("tribal_trait"), trait.modifiers))
    valid = {change: can_be_on(change, sheet.traits) for change in Change}
    for owner, modifiers in owners:
        for on in dict.fromkeys(each.on for each in modifiers if each.on not in valid[each.change]):
            yield say("unknown_on", owner=owner, on=on[:60])


def bad_formulas(sheet: Sheet, item: Item) -> Iterator[Message]:
    written = [getattr(use, field) for use in item.uses for field in FORMULAS]
    written += [m.times for m in item.all_modifiers if m.times]
    for fault in dict.fromkeys(
        each for formula in written for each in formulas.faults(formula, sheet.traits)
    ):
        yield say("bad_formula", owner=item.title, fault=fault[:60])
