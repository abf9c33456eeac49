"""msgspec's errors in a player's words."""

import re

_TOO_LONG = re.compile(r"Expected `(\w+)` of length <= (\d+)")
_TOO_FAR = re.compile(r"Expected `int` ([<>])= (-?\d+)")
_WRONG_TYPE = re.compile(r"Expected `(\w+)[^`]*`, got")
_NO_CHOICE = re.compile(r"Invalid enum value (.{1,60}?)( - at |$)")
_MISSING = re.compile(r"missing required field `(\w+)`")
_THINGS = {"str": ("a text", "characters"), "bytes": ("the portrait", "bytes"), "array": ("a list", "rows")}
_TYPES = {
    "int": "a whole number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "a set of named values",
    "date": "a date",
    "bytes": "base64 text",
}


def place(error: Exception) -> str:
    """Such as `weapons[0].damage`. Empty if the fault is in the whole."""
    return str(error).partition(" - at `$")[2].rstrip("`").removeprefix(".")


def limit_passed(error: Exception) -> str | None:
    """The limit that the error is about, if any."""
    if long := _TOO_LONG.match(str(error)):
        thing, unit = _THINGS[long[1]]
        return f"{thing} is longer than the limit of {int(long[2]):,} {unit}"
    if far := _TOO_FAR.match(str(error)):
        return f"a number is {'above' if far[1] == '<' else 'below'} the limit of {int(far[2]):,}"
    return None


def worded(error: Exception) -> str:
    """For our own files, where anything but a limit is damage."""
    _, dash, where = str(error).partition(" - at ")
    return f"{limit}{dash}{where}" if (limit := limit_passed(error)) else str(error)


def complaint(error: Exception) -> str:
    """What follows the name of a value that was written by hand, such as "must be text"."""
    message = str(error)
    if far := _TOO_FAR.search(message):
        return f"must be {'at most' if far[1] == '<' else 'at least'} {far[2]}"
    if long := _TOO_LONG.search(message):
        return f"is longer than the limit of {int(long[2]):,}"
    if (expected := _WRONG_TYPE.search(message)) and expected[1] in _TYPES:
        return f"must be {_TYPES[expected[1]]}"
    if "RFC3339 encoded date" in message:
        return "must be a date such as 2026-01-31"
    if choice := _NO_CHOICE.search(message):
        return f"can't be {choice[1]}"
    if field := _MISSING.search(message):
        return f'lacks "{field[1]}"'
    return "has a value that can't be read"
