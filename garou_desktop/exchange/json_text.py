"""JSON from somebody else's file."""

from typing import Any

import msgspec

from garou_desktop.core.language import tr
from garou_desktop.storage import bounds
from garou_desktop.storage.codec import Unreadable


def parsed(text: str) -> Any:
    """Raises `msgspec.DecodeError`, or `Unreadable` past a limit."""
    try:
        bounds.check_depth(text.encode())
    except bounds.OutOfBounds as error:
        raise Unreadable(str(error)) from error
    return msgspec.json.decode(text)


def decoded(text: str) -> Any:
    """Raises only `Unreadable`."""
    try:
        return parsed(text)
    except msgspec.DecodeError as error:
        raise Unreadable(tr("it is damaged ({cause})", cause=error)) from error
