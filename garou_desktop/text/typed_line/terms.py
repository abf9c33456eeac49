"""Splitting a typed line into the words of a name, and the numbers and switches that go with it."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from garou_desktop.core.language import cache_by_language, in_both
from garou_desktop.core.messages import Words, say
from garou_desktop.core.spelling import searchable
from garou_desktop.core.terms import Track
from garou_desktop.text.wording import words

LONGEST_LINE = 100  # characters
_TOKEN = re.compile(r"(?<![^\W\d])[+-]\d+|\d+|[^\W\d_]+")
_D10 = re.compile(r"(?<=\d)\s*d10\b")
_SWITCHES = {"willpower": "typed.willpower", "specialty": "typed.specialty", "reflexive": "typed.reflexive"}


def words_of(what: Words) -> list[str]:
    """Without case, accents, numbers or punctuation."""
    return re.findall(r"[^\W\d_]+", searchable(words(what)))


@cache_by_language()
def keywords(id: str) -> frozenset[str]:
    """The words of a "typed." template, in the player's language and in English."""
    return frozenset(word for said in in_both(lambda: words_of(say(id))) for word in said)


def begins_a_keyword(typed: str, id: str) -> bool:
    return any(word.startswith(typed) for word in keywords(id))


def weighty(said: Iterable[str]) -> list[str]:
    """Without the little words, such as "of", that may be typed or left out."""
    little = keywords("typed.little_words")
    return [word for word in said if word not in little]


class Line(NamedTuple):
    words: tuple[str, ...]
    numbers: tuple[int, ...]
    fields: dict[str, Any]  # of a roll, from "+2", "focus 2" and "vs 3"
    begins_with_a_number: bool


def split(text: str) -> Line:
    tokens = _TOKEN.findall(_D10.sub(" d ", searchable(text).replace("−", "-")))
    counted = dict.fromkeys(keywords("typed.focus"), "focus")
    counted |= dict.fromkeys(keywords("typed.against"), "against")
    unspoken, for_dice = keywords("typed.difficulty"), keywords("typed.dice")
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
            # At either end, a little word may be the start of a name.
            or (token in keywords("typed.little_words") and before and after.isalpha())
        ):
            named.append(token)
    return Line(tuple(named), tuple(numbers), fields, bool(tokens) and tokens[0].isdecimal())


def switches(typed: tuple[str, ...]) -> dict[str, bool] | None:
    """The fields of a roll that these words turn on. None if one of them is no switch."""
    said = " ".join(typed)
    for name in in_both(lambda: weighty(words_of(Track.WILLPOWER.message))):  # it may be several words
        said = said.replace(" ".join(name), "willpower")
    found = [
        next((field for field, id in _SWITCHES.items() if begins_a_keyword(word, id)), "")
        for word in said.split()
    ]
    return dict.fromkeys(found, True) if all(found) else None
