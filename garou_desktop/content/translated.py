"""The content's texts in the player's language, and in every other for understanding what was typed."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from garou_desktop.core.language import ENGLISH, Language, current, in_each, speaking
from garou_desktop.core.messages import Words
from garou_desktop.core.terms import Term
from garou_desktop.storage import languages
from garou_desktop.storage.library import data_folder

_T = TypeVar("_T")


def translated(text: Words) -> str:
    """What a record's `title` or `wording` gave, in the current language and with its line breaks."""
    if isinstance(text, str):
        return text
    return current().translations.pgettext(str(text.args["id"]), str(text.args["name"]))


def term_name(term: Term) -> str:
    """Of a term whose English name is its id, such as a breed, an auspice or a form."""
    return current().translations.pgettext(term.message.id, term.replace("_", " ").capitalize())


@lru_cache(maxsize=1)
def _besides_english(player: Language, folder: Path) -> list[Language]:
    """The folder is only a key: it holds the player's own translations."""
    return [each for each in dict.fromkeys((player, *languages.installed())) if each is not ENGLISH]


def every_language() -> Iterator[Language]:
    """English comes first, and the others are read only if they are asked for."""
    yield ENGLISH
    yield from _besides_english(current(), data_folder())


def in_any(look_up: Callable[[], _T | None], among: Iterable[Language] | None = None) -> _T | None:
    """What is found in the first language that has it."""
    for language in among or every_language():
        with speaking(language):
            found = look_up()
        if found is not None:
            return found
    return None


def in_all(spellings: Callable[[], dict[str, _T]]) -> dict[str, _T]:
    """Those of every language together. A spelling that two share means what it does in the first."""
    found: dict[str, _T] = {}
    for each in in_each(every_language(), spellings):
        found |= {spelling: meant for spelling, meant in each.items() if spelling not in found}
    return found
