"""A character as it stands, with no history: the JSON of `garou show`, and the way back from it."""

from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from typing import Any

import msgspec
from msgspec.structs import replace

from garou_desktop.content.lists import english_name_for, id_named
from garou_desktop.core.items import Kind
from garou_desktop.core.language import ENGLISH, speaking, tr
from garou_desktop.core.messages import Words
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.spelling import respelled
from garou_desktop.core.state import Character, State
from garou_desktop.core.terms import Creature, Damage
from garou_desktop.core.trait_ids import ABILITY_GROUPS, ATTRIBUTE_GROUPS
from garou_desktop.exchange import shown_uses
from garou_desktop.rules.character import traits
from garou_desktop.storage.migration.characters import upgraded_character
from garou_desktop.storage.migration.fights import move_as_in_format_3
from garou_desktop.storage.migration.lines import MISSHAPEN
from garou_desktop.text.wording import words

LISTS = {kind: kind.value if kind in (Kind.ARMOUR, Kind.GEAR) else f"{kind}s" for kind in Kind} | {
    Kind.FETISH: "fetishes",
    Kind.DEFORMITY: "deformities",
}
_FIRST = ("name", "breed", "auspice", "tribe", "rank", "primal_instinct", "rage_rules")
_TRACKS = ("rage", "willpower", "gnosis", "glory", "honor", "wisdom")
_STATUS = ("form", "frenzy", "soak_tokens")
_IDS = ("breed", "auspice", "form", "frenzy", "moon", "rage_rules")
_TABLE = ("moon", "scene", "turn", "in_fight")


def _as_text(said: Words) -> str:
    """A player's own words stay exactly as they are, line breaks and all."""
    return said if isinstance(said, str) else words(said)


def summarise(state: State) -> dict[str, Any]:
    """Plain values, ready for JSON, and in English. Dots are as written, without form bonuses."""
    with speaking(ENGLISH):
        return _summary(state)


def _summary(state: State) -> dict[str, Any]:
    sheet = state.hero.sheet
    written, pencilled = _as_printed(state.hero)
    table = msgspec.to_builtins(state.table)
    # Each key takes its field out of the record, so what remains is printed too and nothing twice.
    summary = {key: written.pop(key) for key in _FIRST} | {key: pencilled.pop(key) for key in _STATUS}
    del written["traits"]
    items = written.pop("items")
    if sheet.creature is Creature.GAROU:
        del written["creature"]
    if not sheet.fuel:
        del written["fuel"], pencilled["fuel_spent"]
    if state.table.fight is None:
        del pencilled["fighter"]
    summary |= _traits(sheet)
    for key in _TRACKS:
        summary[key] = {"permanent": written.pop(f"permanent_{key}"), "current": pencilled.pop(key)}
    summary["damage"] = {kind.value: pencilled.pop(kind.value) for kind in Damage}
    for kind, key in LISTS.items():
        rows = [_row(id, item) for id, item in items.items() if item["kind"] == kind]
        if rows or kind is not Kind.POWER:  # which only a foe has
            summary[key] = rows
    summary |= {**written, "conditions": pencilled, **{key: table[key] for key in _TABLE}}
    return summary | {"question": _as_text(state.table.question.text) if state.table.question else None}


def _traits(sheet: Sheet) -> dict[str, Any]:
    def dots(groups: tuple[Any, ...]) -> dict[str, int]:
        return {id: traits.trait(sheet, id).dots for group in groups for id in traits.ids_in(sheet, group)}

    return {
        "attributes": dots(ATTRIBUTE_GROUPS),
        "abilities": dots(ABILITY_GROUPS),
        "specialties": {id: t.specialty for id, t in sorted(sheet.traits.items()) if t.specialty},
        "own_abilities": {
            id: {"name": t.name, "group": t.group.value} for id, t in sheet.traits.items() if t.group
        },
    }


def _row(id: str, item: dict[str, Any]) -> dict[str, Any]:
    """`entry` is there even if empty, so that a player's own item isn't taken for an older release's."""
    row = {"name": "", "level": 0, **item, "id": id, "entry": item.get("entry", "")}
    del row["kind"]
    shown_uses.set_formulas_apart(row)
    return row


def _as_printed(hero: Character) -> tuple[dict[str, Any], dict[str, Any]]:
    """The sheet and the status, with the names and sentences that `garou show` has always printed."""
    sheet, status = hero.sheet, hero.status
    ledger = {id: replace(row, text=_as_text(row.text)) for id, row in sheet.ledger.items()}
    deeds = {id: replace(row, text=_as_text(row.text)) for id, row in sheet.deeds.items()}
    effects = tuple(replace(effect, name=_as_text(effect.name)) for effect in status.effects)
    extended = status.extended and replace(status.extended, label=_as_text(status.extended.label))
    worded = replace(sheet, ledger=ledger, deeds=deeds), replace(status, effects=effects, extended=extended)
    written, pencilled = respelled(msgspec.to_builtins(worded), english_name_for)
    if plan := pencilled["fighter"].get("plan"):
        plan[:] = map(move_as_in_format_3, plan)
    return written, pencilled


def _get(summary: dict[str, Any], key: str, kind: Any) -> Any:
    """A key's value, checked against a type of list or dict. A missing one is empty."""
    try:
        return msgspec.convert(summary.get(key, kind()), kind, strict=False)
    except msgspec.ValidationError as error:
        raise msgspec.ValidationError(f"{key}: {error}") from error


def missing_keys(document: dict[str, Any]) -> list[str]:
    """Those without which it is no summary."""
    return [key for key in ("name", "breed", "auspice", "attributes", "abilities") if key not in document]


def left_out(summary: dict[str, Any], restored: State) -> list[str]:
    """What `restore` had no place for."""
    kept = summarise(restored)
    lines = (
        [tr("The open question: {question}", question=summary["question"])] if summary.get("question") else []
    )
    return lines + [tr('The value of "{key}"', key=key) for key in _keys_lost(summary, kept)]


def _keys_lost(given: Any, kept: Any, prefix: str = "") -> Iterator[str]:
    if isinstance(given, list) and isinstance(kept, list | tuple):
        given, kept = dict(enumerate(given, 1)), dict(enumerate(kept, 1))
    if isinstance(given, dict) and isinstance(kept, dict):
        for key, value in given.items():
            if key in kept:
                yield from _keys_lost(value, kept[key], f"{prefix}{key}.")
            elif value:
                yield f"{prefix}{key}"


def restore(summary: dict[str, Any]) -> State:
    """All that `summarise` gave but a question and a place in a fight. Raises `msgspec.ValidationError`."""
    summary = summary | {
        key: summary[key].strip().lower() for key in _IDS if isinstance(summary.get(key), str)
    }
    sheet = summary | {"traits": _restored_traits(summary), "items": _restored_items(summary)}
    status = _get(summary, "conditions", dict) | _get(summary, "damage", dict)
    status |= {key: summary[key] for key in _STATUS if key in summary}
    for key in _TRACKS:
        track = _get(summary, key, dict[str, int])
        if "permanent" in track:
            sheet[f"permanent_{key}"] = track["permanent"]
        if "current" in track:
            status[key] = track["current"]
    status.pop("fighter", None)  # it refers to the others in a practice fight, who can't come back
    table = {key: summary[key] for key in _TABLE if key in summary}
    hero = {"sheet": sheet, "status": status}
    with suppress(*MISSHAPEN):
        hero = upgraded_character(respelled(hero, id_named))
    return msgspec.convert({"cast": [hero], "table": table}, State, strict=False)


def _restored_traits(summary: dict[str, Any]) -> dict[str, Any]:
    found: dict[str, Any] = _get(summary, "own_abilities", dict[str, dict[str, str]])
    for key, field in (("attributes", "dots"), ("abilities", "dots"), ("specialties", "specialty")):
        for id, value in _get(summary, key, dict).items():
            if value != 0 or key == "attributes":
                found.setdefault(id, {})[field] = value
    return found


def _restored_items(summary: dict[str, Any]) -> dict[str, Any]:
    """A row added by hand, with no id or with another row's, gets a free one."""
    rows = [
        deepcopy(row) | {"kind": k.value}
        for k, key in LISTS.items()
        for row in _get(summary, key, list[dict[str, Any]])
    ]
    taken = {str(row.get("id")) for row in rows}
    free = (str(number) for number in range(1, 2 * len(rows) + 1) if str(number) not in taken)
    items: dict[str, Any] = {}
    for row in rows:
        shown_uses.put_formulas_back(row)
        id = str(row.get("id", ""))
        items[id if id and id not in items else next(free)] = row
    return items
