"""msgspec's errors in a player's words."""

import re

from garou_desktop.core.language import marked, tr

_TOO_LONG = re.compile(r"Expected `(\w+)` of length <= (\d+)")
_TOO_FAR = re.compile(r"Expected `int` ([<>])= (-?\d+)")
_WRONG_TYPE = re.compile(r"Expected `(\w+)[^`]*`, got")
_NO_CHOICE = re.compile(r"Invalid enum value (.{1,60}?)( - at |$)")
_NO_DATE = re.compile("RFC3339 encoded date")
_MISSING = re.compile(r"missing required field `(\w+)`")
_LONGER = {
    "str": marked("a text is longer than the limit of {limit:,} characters"),
    "bytes": marked("the portrait is longer than the limit of {limit:,} bytes"),
    "array": marked("a list is longer than the limit of {limit:,} rows"),
}
_TYPES = {
    "int": marked("must be a whole number"),
    "str": marked("must be text"),
    "bool": marked("must be true or false"),
    "array": marked("must be a list"),
    "object": marked("must be a set of named values"),
    "date": marked("must be a date"),
    "bytes": marked("must be base64 text"),
}


def place(error: Exception) -> str:
    """Such as `weapons[0].damage`. Empty if the fault is in the whole."""
    return str(error).partition(" - at `$")[2].rstrip("`").removeprefix(".")


def limit_passed(error: Exception) -> str | None:
    """The limit that the error is about, if any."""
    if long := _TOO_LONG.match(str(error)):
        return tr(_LONGER[long[1]], limit=int(long[2]))
    if far := _TOO_FAR.match(str(error)):
        if far[1] == "<":
            return tr("a number is above the limit of {limit:,}", limit=int(far[2]))
        return tr("a number is below the limit of {limit:,}", limit=int(far[2]))
    return None


def worded(error: Exception) -> str:
    """For our own files, where anything but a limit is damage."""
    _, dash, where = str(error).partition(" - at ")
    return f"{limit}{dash}{where}" if (limit := limit_passed(error)) else str(error)


def complaint(error: Exception) -> str:
    """What follows the name of a value that was written by hand, such as "must be text"."""
    message = str(error)
    if far := _TOO_FAR.search(message):
        return tr(
            marked("must be at most {limit}") if far[1] == "<" else marked("must be at least {limit}"),
            limit=far[2],
        )
    if long := _TOO_LONG.search(message):
        return tr("is longer than the limit of {limit:,}", limit=int(long[2]))
    if (expected := _WRONG_TYPE.search(message)) and expected[1] in _TYPES:
        return tr(_TYPES[expected[1]])
    if _NO_DATE.search(message):
        return tr("must be a date such as 2026-01-31")
    if choice := _NO_CHOICE.search(message):
        return tr("can't be {value}", value=choice[1])
    if field := _MISSING.search(message):
        return tr('lacks "{key}"', key=field[1])
    return tr("has a value that can't be read")
