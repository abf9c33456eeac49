"""Splitting a typed line into the words of a name, and the numbers and switches that go with it."""

import re
from typing import Any, NamedTuple

from garou_desktop.core.messages import Words, say
from garou_desktop.core.spelling import searchable
from garou_desktop.text.wording import words

LONGEST_LINE = 100  # characters
_TOKEN = re.compile(r"(?<![^\W\d])[+-]\d+|\d+|[^\W\d_]+")
_D10 = re.compile(r"(?<=\d)\s*d10\b")


def words_of(what: Words) -> list[str]:
    """Without case, accents, numbers or punctuation."""
    return re.findall(r"[^\W\d_]+", searchable(words(what)))


class Line(NamedTuple):
    words: tuple[str, ...]
    numbers: tuple[int, ...]
    fields: dict[str, Any]  # of a roll, from "+2", "focus 2" and "vs 3"
    begins_with_a_number: bool


def split(text: str) -> Line:
    tokens = _TOKEN.findall(_D10.sub(" d ", searchable(text).replace("−", "-")))
    counted = dict.fromkeys(words_of(say("typed.focus")), "focus")
    counted |= dict.fromkeys(words_of(say("typed.against")), "against")
    unspoken, for_dice = words_of(say("typed.difficulty")), words_of(say("typed.dice"))
    named: list[str] = []
    numbers: list[int] = []
    fields: dict[str, Any] = {}
    for before, token, after in zip(["", *tokens], tokens, [*tokens[1:], ""], strict=False):
        if token[0] in "+-":
            fields["extra_dice"] = fields.get("extra_dice", 0) + int(token)
        elif token.isdecimal():
            if before in counted and named:
                fields[counted[before]] = int(token)
            else:
                numbers.append(int(token))
        elif token in counted and named:
            fields[counted[token]] = 1
        elif not (
            (token in unspoken and named and after.isdecimal())
            or (token in for_dice and before[:1] in ("+", "-"))
        ):
            named.append(token)
    return Line(tuple(named), tuple(numbers), fields, bool(tokens) and tokens[0].isdecimal())


def switches(typed: tuple[str, ...]) -> dict[str, bool] | None:
    """The fields of a roll that these words turn on. None if one of them is no switch."""
    known = {
        "willpower": words_of(say("typed.willpower")),
        "specialty": words_of(say("typed.specialty")),
        "reflexive": words_of(say("typed.reflexive")),
    }
    found = [
        next((field for field, names in known.items() if any(name.startswith(word) for name in names)), "")
        for word in typed
    ]
    return dict.fromkeys(found, True) if all(found) else None
