"""What rules record in place of a sentence. `garou_desktop.text` puts it into words when it is shown."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Protocol

from msgspec import Struct

from garou_desktop.core.limits import Count, ShortText, Text


class Message(Struct, frozen=True, omit_defaults=True, gc=False):
    """The id of a template, and the values for its gaps. Ids are saved in files, so they never change."""

    id: ShortText
    args: "dict[ShortText, Argument]" = {}

    def __hash__(self) -> int:
        return hash(self.id)


Argument = Count | float | Text | Message | tuple[Text | Message, ...]
# A plain string is shown as it stands: it is a player's own text, or comes from a file of format 3 or older.
Words = Message | Text
ShortWords = Message | ShortText


class Sayable(Protocol):
    @property
    def message(self) -> Message: ...


_STORED_AS_IT_IS = frozenset({str, int, float, Message})
_bare = lru_cache(maxsize=4096)(Message)  # rules make these at every check, mostly to throw them away


def say(id: str, /, **args: float | Words | Sayable | Sequence[Words | Sayable]) -> Message:
    if not args:
        return _bare(id)
    values: dict[str, Any] = args
    for name, value in args.items():
        if type(value) not in _STORED_AS_IT_IS:
            values[name] = _argument(value)
    return Message(id, values)


def _argument(value: Any) -> Any:
    return tuple(map(_argument, value)) if type(value) in (list, tuple) else getattr(value, "message", value)


def named(kind: str, id: str, name: str) -> Message:
    """The name or another text of an entry of the content, such as a Gift or a tribe.

    It is translated only while it is that entry's own English, so what a player has reworded stays theirs.
    """
    return say("entry", id=f"{kind}/{id}", name=name)
