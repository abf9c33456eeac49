"""A character, or their log, as plain text that reads well in any font."""

import json
import re
from collections.abc import Iterable, Iterator

from garou_desktop.content.abilities import is_standard
from garou_desktop.core.items import CARRIED, Item, Kind, SavedRoll
from garou_desktop.core.journal import Journal
from garou_desktop.core.language import in_both, tr, tr_as, tr_count
from garou_desktop.core.limits import MAX_DOTS
from garou_desktop.core.progress import counted
from garou_desktop.core.sheet import ARCHETYPE_FIELDS, Sheet, Trait
from garou_desktop.core.spelling import folded, one_line
from garou_desktop.core.state import State, Status
from garou_desktop.core.terms import Damage, Group, Renown, Track
from garou_desktop.core.trait_ids import ABILITY_GROUPS, ATTRIBUTE_GROUPS, ATTRIBUTES, STANDARD_TRAITS
from garou_desktop.exchange import captions
from garou_desktop.exchange.transcript import PROFILE
from garou_desktop.rules.character import lineage, traits
from garou_desktop.rules.growth import advancement
from garou_desktop.rules.rage import RAGE_RULES
from garou_desktop.rules.sheet.possessions import in_order
from garou_desktop.text import chronicle, log
from garou_desktop.text.describing import describe_item
from garou_desktop.text.names import archetype_name, name_of_character, trait_name, traits_in_order
from garou_desktop.text.wording import sentence, words

# Names that would be read back as something else are quoted: one with a comma, or that ends in a number.
_WORDS = r"[^\W_][\w'’&/. -]*"
_CLEAR_NAME = re.compile(rf"{_WORDS}(?: \([\w'’&/., -]+\))?(?<![\d .-])")
_CLEAR_ABILITY = re.compile(r"[^\W\d_]+(?:[ '’-][^\W\d_]+){0,5}")
_CLEAR_SPECIALTY = re.compile(r'[^()"\s\d][^()]*(?<!\s)')
WITH_NUMBERS = (Kind.WEAPON, Kind.ARMOUR, Kind.ROLL)
USUALLY_RATED = (Kind.BACKGROUND, Kind.MERIT, Kind.FLAW, Kind.GIFT)


def _quoted(name: str) -> str:
    return json.dumps(one_line(name), ensure_ascii=False)


def _clear(name: str, pattern: re.Pattern[str]) -> str:
    return name if pattern.fullmatch(name) else _quoted(name)


def _left(count: int) -> str:
    # Translators: of talens. Its word must be among the spellings of "left, unspent…".
    return tr_count("({count} left)", "({count} left)", count)


def _has_a_mark(name: str) -> bool:
    """As "Maps (put away)" seems to. English marks are understood in any language."""
    aside = re.sub("[0-9]+", "2", folded(name.partition("(")[2]))
    marks = in_both(lambda: (captions.put_away(), _left(2), _left(1).replace("1", "2")))
    return aside.startswith(tuple(folded(mark) for each in marks for mark in each))


def _own_name(name: str) -> str:
    """A player's own Ability may have what is a standard one's name in their language."""
    return _quoted(name) if is_standard(name) else _clear(name, _CLEAR_ABILITY)


def _rating(sheet: Sheet, id: str) -> str:
    trait, name = traits.trait(sheet, id), trait_name(sheet, id)
    name = name if id in STANDARD_TRAITS else _own_name(name)
    return f"{name} {trait.dots}" + (
        f" ({_clear(trait.specialty, _CLEAR_SPECIALTY)})" if trait.specialty else ""
    )


def _dots(sheet: Sheet, groups: Iterable[Group]) -> Iterator[str]:
    for group in groups:
        rated = [
            _rating(sheet, id)
            for id in traits_in_order(sheet, group)
            if traits.trait(sheet, id) != Trait() or id in ATTRIBUTES
        ]
        if rated:
            yield f"{words(group)}: {', '.join(rated)}"


def _renown(sheet: Sheet, status: Status, kind: Renown) -> str:
    rating = f"{words(kind)} {getattr(sheet, f'permanent_{kind}')}"
    if not (points := getattr(status, kind)):
        return rating
    return f"{rating} " + tr_count("(+{count} temporary)", "(+{count} temporary)", points)


def _wounds(kind: Damage, count: int) -> str:
    return {
        Damage.BASHING: tr_count("{count} bashing", "{count} bashing", count),
        Damage.LETHAL: tr_count("{count} lethal", "{count} lethal", count),
        Damage.AGGRAVATED: tr_count("{count} aggravated", "{count} aggravated", count),
    }[kind]


def _standing(sheet: Sheet, status: Status) -> Iterator[str]:
    yield ", ".join(f"{words(t)} {getattr(status, t)}/{getattr(sheet, f'permanent_{t}')}" for t in Track)
    yield ", ".join(_renown(sheet, status, kind) for kind in Renown)
    fields, tallies = captions.fields(), captions.tallies()
    wounds = ", ".join(_wounds(kind, count) for kind in Damage if (count := getattr(status, kind)))
    wounds = wounds or tr_as("damage", "none")
    yield f"{fields['form']}: {words(status.form)}. {tallies['wounds']}: {wounds}"
    yield f"{fields['rage_rules']}: {words(RAGE_RULES[sheet.rage_rules].name)}"
    if sheet.primal_instinct != lineage.STARTING_PRIMAL_INSTINCT[sheet.breed]:
        yield f"{tallies['primal_instinct']} {sheet.primal_instinct}"
    if sheet.ledger:
        totals = advancement.totals(sheet)
        # Translators: experience. Its words must be among the spellings of "earned", "spent" and "left".
        sums = tr_as(
            "text sheet",
            "{earned} earned, {spent} spent, {left} left",
            earned=totals.earned,
            spent=totals.spent,
            left=totals.left,
        )
        yield f"{tallies['experience']}: {sums}"


def _pool(sheet: Sheet, roll: SavedRoll) -> str:
    parts = [
        *(trait_name(sheet, id) for id in roll.pool),
        *([str(roll.extra_dice)] if roll.extra_dice else []),
    ]
    return sentence("pool_and_difficulty", pool=" + ".join(parts), difficulty=roll.difficulty)


def _line(sheet: Sheet, item: Item) -> str:
    name = words(item.title)
    may_run_on = item.kind in USUALLY_RATED and not (item.level or item.entry)
    may_run_on |= item.kind in CARRIED and item.level > MAX_DOTS  # as "Colt 45" would
    name = _quoted(name) if may_run_on or _has_a_mark(name) else _clear(name, _CLEAR_NAME)
    name += f" {item.level}" if item.level else ""
    name += f" {_left(item.count)}" if item.kind is Kind.TALEN else ""
    mechanics = describe_item(sheet, item) if item.kind in (Kind.WEAPON, Kind.ARMOUR) else ""
    if mechanics and item.weapon and not item.entry:
        mechanics += ". " + tr("Rolled with {ability}", ability=trait_name(sheet, item.weapon.ability))
    mechanics = _pool(sheet, item.roll) if item.roll else mechanics
    return (
        name + ("" if item.active else f" ({captions.put_away()})") + (f": {mechanics}" if mechanics else "")
    )


def _chronicle(sheet: Sheet) -> dict[str, list[str]]:
    evenings, people = [], []
    for key, evening in chronicle.by_date(sheet.evenings).items():
        awards = "; ".join(chronicle.awards(sheet, key)) if evening.closed else ""
        told = (f"{evening.day}  {chronicle.evening_title(evening)}", evening.notes.strip(), awards)
        evenings.append("\n".join(filter(None, told)))
    for person in chronicle.by_name(sheet.people).values():
        notes = f": {person.notes.strip()}" if person.notes.strip() else ""
        people.append(
            tr("{name} (met {day})", name=chronicle.person_name(person), day=str(person.day)) + notes
        )
    deeds = [f"{row.day}  {chronicle.deed_line(row)}" for row in chronicle.by_date(sheet.deeds).values()]
    return {"evenings": ["\n\n".join(evenings)], "people": people, "deeds": deeds}


def _profile(sheet: Sheet) -> Iterator[str]:
    for key in PROFILE:
        if key != "name" and (text := getattr(sheet, key)):
            yield f"{captions.fields()[key]}: {archetype_name(text) if key in ARCHETYPE_FIELDS else text}"


def ratings(sheet: Sheet) -> dict[str, list[str]]:
    """Lines by heading."""
    return {
        captions.headings()["attributes"]: list(_dots(sheet, ATTRIBUTE_GROUPS)),
        captions.headings()["abilities"]: list(_dots(sheet, ABILITY_GROUPS)),
    }


def lists(sheet: Sheet) -> dict[str, list[str]]:
    """Lines by heading. Whatever has numbers to give has a line to itself."""
    found = {}
    for kind, heading in captions.lists().items():
        lines = [_line(sheet, item) for item in in_order(sheet, kind).values()]
        found[heading] = lines if kind in WITH_NUMBERS else [", ".join(lines)]
    return found


def sections(state: State) -> dict[str, list[str]]:
    """Lines by heading, with no empty section. The Story's loose notes are not among them."""
    sheet = state.hero.sheet
    found = {
        captions.headings()["profile"]: list(_profile(sheet)),
        **ratings(sheet),
        captions.headings()["standing"]: list(_standing(sheet, state.hero.status)),
        **lists(sheet),
    }
    found = {heading: [one_line(line) for line in lines] for heading, lines in found.items()}
    prose = {"description": [sheet.description], "history": [sheet.history]} | _chronicle(sheet)
    found |= {heading: prose[key] for key, heading in captions.prose().items()}
    return {heading: lines for heading, lines in found.items() if any(lines)}


def character(state: State) -> str:
    sheet = state.hero.sheet
    parts = ["\n".join((heading.upper(), *lines)) for heading, lines in sections(state).items()]
    return "\n\n".join((f"{name_of_character(sheet)}\n{words(lineage.describe(sheet))}", *parts)) + "\n"


def log_title(name: str) -> str:
    return tr_as("text sheet", "The log of {name}", name=name)


def whole_log(journal: Journal) -> str:
    """Oldest first, without the steps that were undone."""
    told, heading = [log_title(name_of_character(journal.state.hero.sheet))], ""
    for number, entry in enumerate(counted(journal.entries[: journal.cursor])):
        if (turn := log.heading(journal.states[number + 1].table)) != heading:
            told += ["", heading := turn]
        label, *rest = log.lines(entry, journal.states[number])
        told += [f"{entry.time:%Y-%m-%d %H:%M}  {label.text}", *(f"    {line.text}" for line in rest)]
    return "\n".join(told) + "\n"
