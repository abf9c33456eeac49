"""A character as it stands, with no history: the JSON of `garou show`, and the way back from it."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from garou_desktop.core.fight import Fighter
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.state import State
from garou_desktop.core.terms import Creature, Damage
from garou_desktop.rules.character import traits

LISTS = {kind: kind.value if kind in (Kind.ARMOUR, Kind.GEAR) else f"{kind}s" for kind in Kind} | {
    Kind.FETISH: "fetishes",
    Kind.DEFORMITY: "deformities",
}
_FIRST = ("name", "breed", "auspice", "tribe", "rank", "primal_instinct", "rage_rules")
_TRACKS = ("rage", "willpower", "gnosis", "glory", "honor", "wisdom")
_STATUS = ("form", "frenzy", "soak_tokens")
_IDS = ("breed", "auspice", "form", "frenzy", "moon", "rage_rules")
_TABLE = ("moon", "scene", "turn")


def summarise(state: State) -> dict[str, Any]:
    """Plain values, ready for JSON. Dots are as written, without form bonuses."""
    sheet = state.hero.sheet
    written, pencilled, table = map(msgspec.to_builtins, (sheet, state.hero.status, state.table))
    # Each key takes its field out of the record, so what remains is printed too and nothing twice.
    summary = {key: written.pop(key) for key in _FIRST} | {key: pencilled.pop(key) for key in _STATUS}
    del written["traits"], written["items"]
    if sheet.creature is Creature.GAROU:
        del written["creature"]
    if state.table.fight is None:
        del pencilled["fighter"]
    summary |= _traits(sheet)
    for key in _TRACKS:
        summary[key] = {"permanent": written.pop(f"permanent_{key}"), "current": pencilled.pop(key)}
    summary["damage"] = {kind.value: pencilled.pop(kind.value) for kind in Damage}
    for kind, key in LISTS.items():
        summary[key] = [_row(id, item) for id, item in sheet.items.items() if item.kind is kind]
    summary |= {**written, "conditions": pencilled, **{key: table[key] for key in _TABLE}}
    return summary | {"question": state.table.question.text if state.table.question else None}


def _traits(sheet: Sheet) -> dict[str, Any]:
    def dots(groups: tuple[Any, ...]) -> dict[str, int]:
        return {id: traits.trait(sheet, id).dots for group in groups for id in traits.ids_in(sheet, group)}

    return {
        "attributes": dots(traits.ATTRIBUTE_GROUPS),
        "abilities": dots(traits.ABILITY_GROUPS),
        "specialties": {id: t.specialty for id, t in sorted(sheet.traits.items()) if t.specialty},
        "own_abilities": {
            id: {"name": t.name, "group": t.group.value} for id, t in sheet.traits.items() if t.group
        },
    }


def _row(id: str, item: Item) -> dict[str, Any]:
    row = {"name": item.name, "level": item.level, **msgspec.to_builtins(item), "id": id}
    del row["kind"]
    return row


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
    lines = [f"The open question: {summary['question']}"] if summary.get("question") else []
    return lines + [f'The value of "{key}"' for key in _keys_lost(summary, kept)]


def out_of_the_fight(state: State) -> State:
    """A summary holds one character, so what refers to the others in a practice fight can't come back."""
    hero = state.hero
    return replace(state, cast=(replace(hero, status=replace(hero.status, fighter=Fighter())),))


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
    """All that `summarise` gave but an open question. Raises `msgspec.ValidationError`."""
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
    table = {key: summary[key] for key in _TABLE if key in summary}
    return msgspec.convert(
        {"cast": [{"sheet": sheet, "status": status}], "table": table}, State, strict=False
    )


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
        row | {"kind": k.value}
        for k, key in LISTS.items()
        for row in _get(summary, key, list[dict[str, Any]])
    ]
    taken = {str(row.get("id")) for row in rows}
    free = (str(number) for number in range(1, 2 * len(rows) + 1) if str(number) not in taken)
    items: dict[str, Any] = {}
    for row in rows:
        id = str(row.get("id", ""))
        items[id if id and id not in items else next(free)] = row
    return items
