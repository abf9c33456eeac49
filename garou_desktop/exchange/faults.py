"""What is wrong with the JSON of a character, in the file's own terms."""

import re
from typing import Any

import msgspec

from garou_desktop.exchange import summary

_LEAST = {"name": "", "breed": "homid", "auspice": "ahroun", "attributes": {}, "abilities": {}}
_TYPES = {
    "int": "a whole number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "a set of named values",
    "date": "a date",
    "bytes": "base64 text",
}


def _fails(key: str, value: Any) -> bool:
    try:
        summary.restore(_LEAST | {key: value})
    except msgspec.ValidationError:
        return True
    return False


def _place(document: dict[str, Any]) -> list[str]:
    """The key, and the part of its value, that fail when read alone."""
    for key, value in document.items():
        if not _fails(key, value):
            continue
        if isinstance(value, dict) and not _fails(key, {}):
            return [key, *[part for part in value if _fails(key, {part: value[part]})][:1]]
        if isinstance(value, list) and not _fails(key, []):
            return [key, *[f"row {n}" for n, row in enumerate(value, 1) if _fails(key, [row])][:1]]
        return [key]
    return []


def _complaint(message: str) -> str:
    if limit := re.search(r"Expected `int` ([<>])= (-?\d+)", message):
        return f"must be {'at most' if limit[1] == '<' else 'at least'} {limit[2]}"
    if limit := re.search(r"Expected `\w+` of length <= (\d+)", message):
        return f"is longer than the limit of {int(limit[1]):,}"
    if (expected := re.search(r"Expected `(\w+)[^`]*`, got", message)) and expected[1] in _TYPES:
        return f"must be {_TYPES[expected[1]]}"
    if choice := re.search(r"Invalid enum value (.{1,60}?)( - at |$)", message):
        return f"can't be {choice[1]}"
    if field := re.search(r"missing required field `(\w+)`", message):
        return f'lacks "{field[1]}"'
    return "has a value that can't be read"


def fault(document: dict[str, Any], error: msgspec.ValidationError) -> str:
    """Such as '"strength" in "attributes" must be a whole number'."""
    place = _place(document)
    if field := re.search(r"\.(?:items|ledger)\[\.\.\.\]\S*\.(\w+)`$", str(error)):
        place.append(field[1])
    where = " in ".join(part if part.startswith("row ") else f'"{part}"' for part in reversed(place))
    return f"{where or 'something in it'} {_complaint(str(error))}"
