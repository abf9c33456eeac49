"""A character, or their log, as plain text that reads well in any font."""

from collections.abc import Iterable, Iterator

from garou_desktop.core.items import Item, Kind
from garou_desktop.core.journal import Journal
from garou_desktop.core.progress import counted
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.spelling import one_line
from garou_desktop.core.state import State, Status
from garou_desktop.core.terms import Damage, Group, Renown, Track
from garou_desktop.core.trait_ids import ABILITY_GROUPS, ATTRIBUTE_GROUPS, ATTRIBUTES
from garou_desktop.exchange.summary import LISTS
from garou_desktop.rules.character import lineage, traits
from garou_desktop.rules.growth import advancement
from garou_desktop.rules.rage import RAGE_RULES
from garou_desktop.rules.sheet.possessions import in_order
from garou_desktop.text import chronicle, log
from garou_desktop.text.describing import describe_item
from garou_desktop.text.names import name_of_character, trait_name
from garou_desktop.text.wording import words

_PROFILE = ("player", "chronicle", "concept", "nature", "demeanor", "pack", "totem")


def _dots(sheet: Sheet, groups: Iterable[Group]) -> Iterator[str]:
    for group in groups:
        rated = [
            f"{trait_name(sheet, id)} {trait.dots}" + (f" ({trait.specialty})" if trait.specialty else "")
            for id in traits.ids_in(sheet, group)
            if (trait := traits.trait(sheet, id)).dots or id in ATTRIBUTES
        ]
        if rated:
            yield f"{words(group)}: {', '.join(rated)}"


def _standing(sheet: Sheet, status: Status) -> Iterator[str]:
    yield ", ".join(f"{words(t)} {getattr(status, t)}/{getattr(sheet, f'permanent_{t}')}" for t in Track)
    yield ", ".join(
        f"{words(kind)} {getattr(sheet, f'permanent_{kind}')}"
        + (f" (+{points} temporary)" if (points := getattr(status, kind)) else "")
        for kind in Renown
    )
    wounds = ", ".join(f"{count} {kind}" for kind in Damage if (count := getattr(status, kind)))
    yield f"Form: {words(status.form)}. Damage: {wounds or 'none'}"
    yield f"Rage rules: {words(RAGE_RULES[sheet.rage_rules].name)}"
    if sheet.ledger:
        totals = advancement.totals(sheet)
        yield f"Experience: {totals.earned} earned, {totals.spent} spent, {totals.left} left"


def _line(sheet: Sheet, item: Item) -> str:
    name = (item.name or words(item.kind)) + (f" {item.level}" if item.level else "")
    name += f" ({item.count} left)" if item.kind is Kind.TALEN else ""
    mechanics = describe_item(sheet, item) if item.kind in (Kind.WEAPON, Kind.ARMOUR) else ""
    return name + ("" if item.active else " (put away)") + (f": {mechanics}" if mechanics else "")


def _chronicle(sheet: Sheet) -> dict[str, list[str]]:
    evenings, people = [], []
    for key, evening in chronicle.by_date(sheet.evenings).items():
        awards = "; ".join(chronicle.awards(sheet, key)) if evening.closed else ""
        told = (f"{evening.day}  {chronicle.evening_title(evening)}", evening.notes.strip(), awards)
        evenings.append("\n".join(filter(None, told)))
    for person in chronicle.by_name(sheet.people).values():
        notes = f": {person.notes.strip()}" if person.notes.strip() else ""
        people.append(f"{chronicle.person_name(person)} (met {person.day}){notes}")
    deeds = [f"{row.day}  {chronicle.deed_line(row)}" for row in chronicle.by_date(sheet.deeds).values()]
    return {"Evenings": ["\n\n".join(evenings)], "People met": people, "Deeds of Renown": deeds}


def sections(state: State) -> dict[str, list[str]]:
    """Lines by heading, with no empty section. The Story's loose notes are not among them."""
    sheet = state.hero.sheet
    found = {
        "Profile": [f"{key.capitalize()}: {text}" for key in _PROFILE if (text := getattr(sheet, key))],
        "Attributes": list(_dots(sheet, ATTRIBUTE_GROUPS)),
        "Abilities": list(_dots(sheet, ABILITY_GROUPS)),
        "Standing": list(_standing(sheet, state.hero.status)),
    }
    for kind, key in LISTS.items():
        lines = [_line(sheet, item) for item in in_order(sheet, kind).values()]
        found[key.capitalize()] = lines if kind in (Kind.WEAPON, Kind.ARMOUR) else [", ".join(lines)]
    found = {heading: [one_line(line) for line in lines] for heading, lines in found.items()}
    found |= {"Appearance": [sheet.description], "History": [sheet.history]} | _chronicle(sheet)
    return {heading: lines for heading, lines in found.items() if any(lines)}


def character(state: State) -> str:
    sheet = state.hero.sheet
    parts = ["\n".join((heading.upper(), *lines)) for heading, lines in sections(state).items()]
    return "\n\n".join((f"{name_of_character(sheet)}\n{words(lineage.describe(sheet))}", *parts)) + "\n"


def whole_log(journal: Journal) -> str:
    """Oldest first, without the steps that were undone."""
    told, heading = [f"The log of {name_of_character(journal.state.hero.sheet)}"], ""
    for number, entry in enumerate(counted(journal.entries[: journal.cursor])):
        if (turn := log.heading(journal.states[number + 1].table)) != heading:
            told += ["", heading := turn]
        label, *rest = log.lines(entry, journal.states[number])
        told += [f"{entry.time:%Y-%m-%d %H:%M}  {label.text}", *(f"    {line.text}" for line in rest)]
    return "\n".join(told) + "\n"
