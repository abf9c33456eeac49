"""The small TOML files that players write by hand."""

import tomllib
from typing import Any

from garou_desktop.core.language import tr
from garou_desktop.core.limits import MAX_DEPTH
from garou_desktop.storage.bounds import too_deep
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import text_of


def decode(data: bytes) -> dict[str, Any]:
    """Raises `Unreadable`."""
    try:
        values = tomllib.loads(text(data))
    except UnicodeError as error:
        raise Unreadable(tr("it is not UTF-8 text; save it again as UTF-8")) from error
    except ValueError as error:
        raise Unreadable(tr("it is not valid TOML: {cause}", cause=error)) from error
    except RecursionError as error:
        raise Unreadable(too_deep()) from error
    if not _fits(values, MAX_DEPTH):
        raise Unreadable(too_deep())
    return values


def text(data: bytes) -> str:
    """With plain line ends and spaces, whatever the editor made of them."""
    return text_of(data).replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")


def _fits(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return True
    parts = value.values() if isinstance(value, dict) else value
    return levels > 0 and all(_fits(part, levels - 1) for part in parts)
