"""What is wrong with the JSON of a character, in the file's own terms."""

import re
from typing import Any

import msgspec

from garou_desktop.core.language import tr
from garou_desktop.exchange import summary
from garou_desktop.storage.complaints import complaint

_LEAST = {"name": "", "breed": "homid", "auspice": "ahroun", "attributes": {}, "abilities": {}}


def _fails(key: str, value: Any) -> bool:
    try:
        summary.restore(_LEAST | {key: value})
    except msgspec.ValidationError:
        return True
    return False


def _place(document: dict[str, Any]) -> list[str | int]:
    """The key, and the part or the row of its value, that fail when read alone."""
    for key, value in document.items():
        if not _fails(key, value):
            continue
        if isinstance(value, dict) and not _fails(key, {}):
            return [key, *[part for part in value if _fails(key, {part: value[part]})][:1]]
        if isinstance(value, list) and not _fails(key, []):
            return [key, *[n for n, row in enumerate(value, 1) if _fails(key, [row])][:1]]
        return [key]
    return []


def fault(document: dict[str, Any], error: msgspec.ValidationError) -> str:
    """Such as '"strength" in "attributes" must be a whole number'."""
    place = _place(document)
    if field := re.search(r"\.(?:items|ledger)\[\.\.\.\]\S*\.(\w+)`$", str(error)):
        place.append(field[1])
    parts = [tr("row {number}", number=part) if isinstance(part, int) else f'"{part}"' for part in place]
    where = parts[0] if parts else tr("something in it")
    for part in parts[1:]:
        where = tr("{part} in {whole}", part=part, whole=where)
    return f"{where} {complaint(error)}"
