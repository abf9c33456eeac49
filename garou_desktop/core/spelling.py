"""Matching what a person typed to an id. Only the readers of files and of typed text need this."""

import re
import unicodedata
from collections.abc import Callable
from typing import Any

# The keys under which a saved character names situations, tribes and a Gift's teachers.
_KEYS = frozenset({"when", "situations", "tribe", "sources"})
_UNSPOKEN = re.compile("['’\u0300-\u036f]")  # apostrophes and accents


def plain(name: str) -> str:
    """A name without its case, spaces and punctuation."""
    return "".join(filter(str.isalnum, name.casefold()))


def searchable(text: str) -> str:
    """Without its case, accents and apostrophes."""
    return _UNSPOKEN.sub("", unicodedata.normalize("NFKD", text.casefold()))


def folded(name: str) -> str:
    """A name as it is looked up: `plain`, and without its accents."""
    return plain(searchable(name))


def respelled(value: Any, respell: Callable[[str], str], *, here: bool = False) -> Any:
    """A copy of plain data, with each situation, tribe and teacher in it passed through `respell`."""
    if isinstance(value, dict):
        return {key: respelled(each, respell, here=key in _KEYS) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [respelled(each, respell, here=here) for each in value]
    return respell(value) if here and isinstance(value, str) else value


def one_line(text: str) -> str:
    """A name that was pasted or imported may hold line breaks."""
    return " ".join(text.splitlines())
