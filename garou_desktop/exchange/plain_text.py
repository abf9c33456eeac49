"""A character, or their log, as plain text that reads well in any font."""

import json
import re
from collections.abc import Iterable, Iterator

from garou_desktop.core.items import CARRIED, Item, Kind, SavedRoll
from garou_desktop.core.journal import Journal
from garou_desktop.core.limits import MAX_DOTS
from garou_desktop.core.progress import counted
from garou_desktop.core.sheet import Sheet, Trait
from garou_desktop.core.spelling import one_line
from garou_desktop.core.state import State, Status
from garou_desktop.core.terms import Damage, Group, Renown, Track
from garou_desktop.core.trait_ids import ABILITY_GROUPS, ATTRIBUTE_GROUPS, ATTRIBUTES, STANDARD_TRAITS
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
# Names that would be read back as something else are quoted: one with a comma, or that ends in a number.
_WORDS = r"[^\W_][\w'’&/. -]*"
_CLEAR_NAME = re.compile(rf"{_WORDS}(?: \((?!put away|\d+ left)[\w'’&/., -]+\))?(?<![\d .-])")
_CLEAR_ABILITY = re.compile(r"[^\W\d_]+(?:[ '’-][^\W\d_]+){0,5}")
_CLEAR_SPECIALTY = re.compile(r'[^()"\s][^()]*(?<!\s)')
WITH_NUMBERS = (Kind.WEAPON, Kind.ARMOUR, Kind.ROLL)
USUALLY_RATED = (Kind.BACKGROUND, Kind.MERIT, Kind.FLAW, Kind.GIFT)


def _quoted(name: str) -> str:
    return json.dumps(one_line(name), ensure_ascii=False)


def _clear(name: str, pattern: re.Pattern[str]) -> str:
    return name if pattern.fullmatch(name) else _quoted(name)


def _rating(sheet: Sheet, id: str) -> str:
    trait, name = traits.trait(sheet, id), trait_name(sheet, id)
    name = name if id in STANDARD_TRAITS else _clear(name, _CLEAR_ABILITY)
    return f"{name} {trait.dots}" + (
        f" ({_clear(trait.specialty, _CLEAR_SPECIALTY)})" if trait.specialty else ""
    )


def _dots(sheet: Sheet, groups: Iterable[Group]) -> Iterator[str]:
    for group in groups:
        rated = [
            _rating(sheet, id)
            for id in traits.ids_in(sheet, group)
            if traits.trait(sheet, id) != Trait() or id in ATTRIBUTES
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
    if sheet.primal_instinct != lineage.STARTING_PRIMAL_INSTINCT[sheet.breed]:
        yield f"Primal Instinct {sheet.primal_instinct}"
    if sheet.ledger:
        totals = advancement.totals(sheet)
        yield f"Experience: {totals.earned} earned, {totals.spent} spent, {totals.left} left"


def _pool(sheet: Sheet, roll: SavedRoll) -> str:
    parts = [
        *(trait_name(sheet, id) for id in roll.pool),
        *([str(roll.extra_dice)] if roll.extra_dice else []),
    ]
    return f"{' + '.join(parts)}, difficulty {roll.difficulty}"


def _line(sheet: Sheet, item: Item) -> str:
    name = item.name or words(item.kind)
    may_run_on = item.kind in USUALLY_RATED and not (item.level or item.entry)
    may_run_on |= item.kind in CARRIED and item.level > MAX_DOTS  # as "Colt 45" would
    name = _quoted(name) if may_run_on else _clear(name, _CLEAR_NAME)
    name += f" {item.level}" if item.level else ""
    name += f" ({item.count} left)" if item.kind is Kind.TALEN else ""
    mechanics = describe_item(sheet, item) if item.kind in (Kind.WEAPON, Kind.ARMOUR) else ""
    if mechanics and item.weapon and not item.entry:
        mechanics += f". Rolled with {trait_name(sheet, item.weapon.ability)}"
    mechanics = _pool(sheet, item.roll) if item.roll else mechanics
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


def ratings(sheet: Sheet) -> dict[str, list[str]]:
    """Lines by heading."""
    return {
        "Attributes": list(_dots(sheet, ATTRIBUTE_GROUPS)),
        "Abilities": list(_dots(sheet, ABILITY_GROUPS)),
    }


def lists(sheet: Sheet) -> dict[str, list[str]]:
    """Lines by heading. Whatever has numbers to give has a line to itself."""
    found = {}
    for kind, key in LISTS.items():
        lines = [_line(sheet, item) for item in in_order(sheet, kind).values()]
        found[key.capitalize()] = lines if kind in WITH_NUMBERS else [", ".join(lines)]
    return found


def sections(state: State) -> dict[str, list[str]]:
    """Lines by heading, with no empty section. The Story's loose notes are not among them."""
    sheet = state.hero.sheet
    found = {
        "Profile": [f"{key.capitalize()}: {text}" for key in _PROFILE if (text := getattr(sheet, key))],
        **ratings(sheet),
        "Standing": list(_standing(sheet, state.hero.status)),
        **lists(sheet),
    }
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
