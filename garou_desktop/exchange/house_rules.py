"""House rules as a small TOML file, which a table can pass round and edit by hand."""

import json
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import msgspec

from garou_desktop.core.house_rules import Trigger
from garou_desktop.core.language import tr, tr_count
from garou_desktop.core.limits import MAX_TOML_BYTES
from garou_desktop.core.terms import RageSystem
from garou_desktop.rules.rage.triggers import triggers
from garou_desktop.rules.sheet.house_rules import (
    GROUPS,
    SWITCHES,
    Switch,
    TableRules,
    why_not_triggers,
    with_triggers,
)
from garou_desktop.storage import toml
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.complaints import complaint, place
from garou_desktop.storage.files import read_bytes, write_atomically
from garou_desktop.text.wording import listed, words

SUFFIX = ".toml"
_UNSET = "by_rage_rules"  # TOML has no null
_TRIGGERS = "triggers"


def _toml(value: object) -> str:
    return json.dumps(_UNSET if value is None else value, ensure_ascii=False).replace("\x7f", "\\u007f")


def _allowed(switch: Switch) -> str:
    if switch.options:
        return listed([_toml(each) for each in switch.options], "or")
    low, high = switch.low, switch.high
    if not switch.parts:
        return tr("a whole number from {low} to {high}", low=low, high=high)
    return tr_count(
        "a list of {count} whole number from {low} to {high}",
        "a list of {count} whole numbers from {low} to {high}",
        len(switch.parts),
        low=low,
        high=high,
    )


def encode(rules: TableRules) -> str:
    lines = ["# " + tr("House rules for Garou Desktop. A house rule that is left out is standard.")]
    for group, switches in GROUPS.items():
        lines += ["", f"# {words(group)}"]
        for switch in switches:
            value = switch.get(rules)
            notes = [
                words(switch.label) + (f" ({', '.join(map(words, switch.parts))})" if switch.parts else "")
            ]
            notes += [_allowed(switch)] if switch.options and not isinstance(switch.standard, bool) else []
            if switch.is_changed(rules):
                notes.append(tr("standard is {value}", value=_toml(switch.standard)))
            lines.append(f"{switch.key} = {_toml(value)}  # {'; '.join(notes)}")
    heading = tr("Gaining Rage: the red dice thrown, and the Rage for each success")
    lines += ["", f"# {heading}", f"{_TRIGGERS} = ["]
    for row in triggers(rules.house):
        fields = ", ".join(f"{key} = {_toml(value)}" for key, value in msgspec.structs.asdict(row).items())
        lines.append(f"  {{ {fields} }},")
    return "\n".join([*lines, "]", ""])


def _flat(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        if isinstance(value, dict) and prefix + key not in (*SWITCHES, _TRIGGERS):
            yield from _flat(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _check_key(key: str, known: Iterable[str], fault: str) -> None:
    if key not in known:
        close = get_close_matches(key.lower(), known, 1)
        if close:
            raise Unreadable(tr('{fault} (the nearest is "{nearest}")', fault=fault, nearest=close[0]))
        raise Unreadable(fault)


def _value(switch: Switch, given: Any) -> Any:
    written = json.dumps(given, ensure_ascii=False, default=str)
    if switch.options:
        for option in switch.options:
            if _toml(option) == written.lower():
                return option
    else:
        numbers = given if switch.parts and isinstance(given, list) else [given]
        if len(numbers) == max(1, len(switch.parts)) and all(type(number) is int for number in numbers):
            value = tuple(numbers) if switch.parts else given
            if not switch.why_not(value):
                return value
    raise Unreadable(
        tr(
            "{key} is {given}, and must be {allowed}",
            key=switch.key,
            given=written[:60],
            allowed=_allowed(switch),
        )
    )


def _wrong(fault: str) -> str:
    return tr("{key} is wrong: {fault}", key=_TRIGGERS, fault=fault)


def _triggers(given: Any) -> tuple[Trigger, ...]:
    try:
        for row in msgspec.convert(given, list[dict[str, Any]]):
            for key in row:
                _check_key(key, Trigger.__struct_fields__, tr('"{key}" is not a part of a trigger', key=key))
        rows = msgspec.convert(given, tuple[Trigger, ...])
    except msgspec.ValidationError as error:
        raise Unreadable(_wrong(f"{_TRIGGERS}{place(error)} {complaint(error)}")) from error
    if reason := why_not_triggers(rows):
        raise Unreadable(_wrong(words(reason).rstrip(".")))
    return rows


def decode(data: bytes, rage_rules: RageSystem = RageSystem.RED_DICE) -> TableRules:
    """`rage_rules` stand unless the file names others. Raises `Unreadable`."""
    values = dict(_flat(toml.decode(data)))
    if not values:
        raise Unreadable(tr("it holds no house rules"))
    rules = TableRules(rage_rules)
    for key, given in values.items():
        _check_key(key, (*SWITCHES, _TRIGGERS), tr('"{key}" is not a house rule', key=key))
        if key == _TRIGGERS:
            rules = with_triggers(rules, _triggers(given))
        else:
            rules = SWITCHES[key].put(rules, _value(SWITCHES[key], given))
    return rules


def read(path: Path, rage_rules: RageSystem = RageSystem.RED_DICE) -> TableRules:
    """As `decode`."""
    return decode(read_bytes(path, MAX_TOML_BYTES), rage_rules)


def write(path: Path, rules: TableRules) -> None:
    """Raises `OSError`."""
    write_atomically(path, encode(rules).encode())
