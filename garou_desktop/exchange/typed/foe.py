"""A typed stat block as a foe."""

import re
from itertools import pairwise
from typing import Any, NamedTuple

from msgspec import structs

from garou_desktop.content import catalogue, foe_file, matching
from garou_desktop.content.foe_file import GEAR, Foe, OwnArmour, OwnGift, OwnWeapon
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.language import ENGLISH, in_each, marked, tr
from garou_desktop.core.limits import MAX_DOTS
from garou_desktop.core.modifiers import Change
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.spelling import folded, searchable
from garou_desktop.core.terms import Auspice, Breed, Creature, Form, Track
from garou_desktop.core.trait_ids import ATTRIBUTES, STANDARD_TRAITS
from garou_desktop.exchange import captions
from garou_desktop.exchange.imported import Report
from garou_desktop.exchange.transcript import Transcript, own_ability
from garou_desktop.exchange.typed.character import other_game, refuse_several
from garou_desktop.exchange.typed.health import boxes
from garou_desktop.exchange.typed.reading import Findings, findings
from garou_desktop.exchange.typed.transcribing import penalties, transcribed
from garou_desktop.exchange.typed.vocabulary import VAMPIRE, creatures
from garou_desktop.rules.character.anatomy import anatomy_of
from garou_desktop.rules.character.lineage import STARTING_PRIMAL_INSTINCT
from garou_desktop.storage.codec import Unreadable
from garou_desktop.text.names import trait_name
from garou_desktop.text.wording import words

_FEWEST_RATINGS = 3
_USUAL = Foe(name=marked("Pasted foe"))
_NOT_KNOWN = {
    "breed": marked("The text gives no breed that is known here, so it is {value}."),
    "auspice": marked("The text gives no auspice that is known here, so it is {value}."),
}
_OF_THE_WYRM = "black_spiral_dancers"


class PastedFoe(NamedTuple):
    foe: Foe
    report: Report


def _creature_named(text: str, found: Findings) -> Creature | None:
    typed = re.findall(r"\w+", searchable(text))
    said = {*typed, *map("".join, pairwise(typed))}
    tables = in_each((found.style.language, ENGLISH), creatures)
    named = (
        id for table in tables for id, names in table.items() if said & set(map(folded, names.split(",")))
    )
    return next(map(Creature, named), None)


def _creature(found: Findings, sheet: Transcript) -> Creature:
    """As it is labelled or, failing that, as its numbers and its name suggest."""
    if creature := _creature_named(sheet.written.get("creature", ""), found):
        return creature
    named, numbers = _creature_named(sheet.written.get("name", ""), found), sheet.numbers
    has_powers = any(item.kind is Kind.POWER for item in sheet.items)
    if "essence" in numbers or ("permanent_gnosis" in numbers and not sheet.traits):
        creature = Creature.SPIRIT
    elif "blood" in numbers or sum(each.key == VAMPIRE for each in found.other_games) > 1:
        creature = Creature.VAMPIRE
    elif "auspice" in sheet.written:
        creature = Creature.GAROU
    elif named:
        creature = Creature.FOMOR if named is Creature.SPIRIT else named  # a Bane in a body
    elif has_powers:
        creature = Creature.FOMOR
    elif "permanent_rage" in numbers:
        creature = Creature.GAROU
    else:
        bites = any(item.weapon and item.weapon.natural for item in sheet.items)
        creature = Creature.BEAST if bites else Creature.HUMAN
    sheet.adjust(
        tr("No line says what kind of creature this is, so {creature} is chosen.", creature=words(creature))
    )
    return creature


def _numbers(sheet: Transcript, creature: Creature) -> dict[str, Any]:
    values: dict[str, Any] = {key: sheet.numbers[key] for key in ("essence", "blood") if key in sheet.numbers}
    for track in Track:
        given = sheet.numbers.get(f"permanent_{track}", sheet.numbers.get(track))
        least = int(track is Track.WILLPOWER)
        values[track.value] = getattr(_USUAL, track) if given is None else max(least, min(given, MAX_DOTS))
        is_expected = least or creature in (Creature.GAROU, Creature.SPIRIT)
        if given is None and is_expected:
            sheet.adjust(
                tr("The text gives no {track}, so it is {value}.", track=words(track), value=values[track])
            )
        elif given is not None and {given, sheet.numbers.get(track, given)} != {values[track]}:
            sheet.adjust(
                tr("The foe begins each fight with {track} {value}.", track=words(track), value=values[track])
            )
    return values


def _lineage(sheet: Transcript) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for field, terms in (("breed", Breed), ("auspice", Auspice)):
        values[field] = matching.term_meant(terms, sheet.written.get(field, "")) or getattr(_USUAL, field)
        if not matching.term_meant(terms, sheet.written.get(field, "")):
            sheet.adjust(tr(_NOT_KNOWN[field], value=words(values[field])))
    rank = matching.rank_meant(sheet.written.get("rank", ""))
    return values | {
        "rank": _USUAL.rank if rank is None else rank,
        "form": matching.term_meant(Form, sheet.written.get("form", "")),
        "primal_instinct": sheet.numbers.get("primal_instinct", STARTING_PRIMAL_INSTINCT[values["breed"]]),
    }


def _gear(item: Item) -> str | OwnWeapon | OwnArmour | OwnGift | None:
    """As a foe's file names it. None for what a foe can't use."""
    entry = catalogue.entries(item.kind).get(item.entry)
    if item.kind not in GEAR:
        return None
    if entry and (entry.weapon, entry.modifiers) == (item.weapon, item.modifiers):
        return item.entry
    if item.kind is Kind.WEAPON and item.weapon:
        return OwnWeapon(name=item.name, **structs.asdict(item.weapon))
    if item.kind is Kind.ARMOUR:
        amounts = {each.change: min(each.amount, MAX_DOTS) for each in item.modifiers}
        return OwnArmour(item.name, amounts.get(Change.DICE, 0), amounts.get(Change.DIFFICULTY, 0))
    if item.kind in (Kind.GIFT, Kind.POWER):
        return item.entry or OwnGift(item.name, item.text)
    return item.entry or None


def _belongings(sheet: Transcript) -> dict[str, Any]:
    values: dict[str, Any] = dict.fromkeys(GEAR.values(), ())
    for item in sheet.items:
        if gear := _gear(item):
            values[GEAR[item.kind]] += (gear,)
        else:
            sheet.report.left_out.append(f"{words(item.title)} {item.level or ''}".strip())
    for id, trait in sheet.traits.items():
        if id not in STANDARD_TRAITS:
            sheet.report.left_out.append(f"{trait.name} {trait.dots}")
            sheet.report.adjusted = [
                line for line in sheet.report.adjusted if line != own_ability(trait.name)
            ]
        elif trait.specialty:
            sheet.report.left_out.append(tr("The specialty {specialty}", specialty=trait.specialty))
    return values


def _about(sheet: Transcript) -> str:
    """All that a foe has no other place for, on the one line that it has."""
    placed = ("name", "creature", "breed", "auspice", "rank", "form", "rage_rules")
    told = [f"{captions.fields()[key]}: {text}" for key, text in sheet.written.items() if key not in placed]
    told += [text for texts in sheet.prose.values() for text in texts]
    return " · ".join(
        " ".join(each.split()) for each in (*told, *sheet.report.unread, *sheet.report.left_out)
    )


def read(text: str) -> PastedFoe:
    """Raises `Unreadable`."""
    found = findings(text)
    refuse_several(found)
    sheet = transcribed(found)
    dots = {id: min(trait.dots, MAX_DOTS) for id, trait in sheet.traits.items() if id in STANDARD_TRAITS}
    creature = _creature(found, sheet)
    if creature is not Creature.VAMPIRE and (reason := other_game(found, _FEWEST_RATINGS)):
        raise Unreadable(reason)
    if len(dots) + len(sheet.numbers) < _FEWEST_RATINGS:
        raise Unreadable(
            tr('it is not a stat block (it has too few ratings such as "Strength 3" or "Rage 6")')
        )
    body = anatomy_of(creature)
    if body.has_traits and (missing := [trait_name(Sheet(), id) for id in ATTRIBUTES if id not in dots]):
        sheet.adjust(tr("An Attribute that the text doesn't give is 1: {names}.", names=", ".join(missing)))
    name = sheet.written.get("name") or tr(_USUAL.name)
    if "name" not in sheet.written:
        sheet.adjust(tr('The text gives no name, so it is "{name}".', name=name))
    values = _numbers(sheet, creature) | _belongings(sheet) | (_lineage(sheet) if body.shifts else {})
    is_a_dancer = matching.tribe_meant(sheet.written.get("tribe", "")) == _OF_THE_WYRM
    foe = Foe(
        name=name,
        text=_about(sheet),
        creature=creature,
        health=boxes(given) if (given := penalties(found)) else _USUAL.health,
        fallen_to_the_wyrm=is_a_dancer or creature is Creature.FOMOR,
        traits=dots,
        **values,
    )
    sheet.report.adjusted[:] = dict.fromkeys(sheet.report.adjusted)
    return PastedFoe(foe_file.decode(foe_file.encode(foe)), sheet.report)
