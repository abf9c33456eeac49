"""The language that the player reads, and the functions that put English into it.

A text names its gaps, as in `tr("Opening {name}…", name=path.name)`, so that a translator can move them.
`storage.languages` reads the translations.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property, lru_cache, wraps
from gettext import NullTranslations
from string import Formatter
from typing import Any, ParamSpec, TypeVar

_P = ParamSpec("_P")
_T = TypeVar("_T")


@dataclass(frozen=True, eq=False)
class Language:
    code: str  # such as "es" or "pt_BR"
    translations: NullTranslations

    @cached_property
    def locale(self) -> str:
        """Whose dates and numbers it has: English's, if Babel doesn't know its own."""
        from babel.localedata import exists

        return next(filter(exists, (self.code, self.code.partition("_")[0])), "en")

    @cached_property
    def number_marks(self) -> dict[int, str]:
        """What stands for English's decimal point and its comma between thousands."""
        if self is ENGLISH:  # which spares a start the import
            return {}
        from babel.numbers import get_decimal_symbol, get_group_symbol

        return {ord("."): get_decimal_symbol(self.locale), ord(","): get_group_symbol(self.locale)}


ENGLISH = Language("en", NullTranslations())
_chosen = ENGLISH
_for_a_while: ContextVar[Language | None] = ContextVar("language", default=None)


def current() -> Language:
    return _for_a_while.get() or _chosen


def choose(language: Language) -> None:
    global _chosen
    _chosen = language


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Another language for a while, on this thread alone."""
    before = _for_a_while.set(language)
    try:
        yield
    finally:
        _for_a_while.reset(before)


def in_each(languages: Iterable[Language], word: Callable[[], _T]) -> list[_T]:
    """What `word` gives in each of them."""
    found = []
    for language in languages:
        with speaking(language):
            found.append(word())
    return found


def in_both(word: Callable[[], _T]) -> list[_T]:
    """In the player's language, and then in English if that is another. Searches understand both."""
    return in_each(dict.fromkeys((current(), ENGLISH)), word)


def cache_by_language(size: int | None = None) -> Callable[[Callable[_P, _T]], Callable[_P, _T]]:
    """`lru_cache`, for a function whose result holds words."""

    def decorate(function: Callable[_P, _T]) -> Callable[_P, _T]:
        @lru_cache(size)
        def cached(language: Language, /, *args: Any, **kwargs: Any) -> _T:
            return function(*args, **kwargs)

        @wraps(function)
        def look_up(*args: _P.args, **kwargs: _P.kwargs) -> _T:
            return cached(current(), *args, **kwargs)  # type: ignore[arg-type]

        return look_up

    return decorate


def tr(text: str, /, **gaps: object) -> str:
    """A text in the player's language. It is a literal here, or else where it was `marked`."""
    translated = current().translations.gettext(text) if text else ""
    return fill(translated, gaps) if gaps else translated


def tr_as(meaning: str, text: str, /, **gaps: object) -> str:
    """For English with two meanings, as in `tr_as("verb", "Roll")`."""
    translated = current().translations.pgettext(meaning, text)
    return fill(translated, gaps) if gaps else translated


def tr_count(one: str, many: str, count: int, /, **gaps: object) -> str:
    """As in `tr_count("{count} die", "{count} dice", 3)`. A language may have more forms than these two."""
    return fill(current().translations.ngettext(one, many, count), {"count": count, **gaps})


def marked(text: str) -> str:
    """Offers a constant to translators. It stays English until it is shown through `tr`."""
    return text


def formatted(value: object, style: str = "") -> str:
    """As `format`, with the player's own marks in a number."""
    text = format(value, style)
    return text.translate(current().number_marks) if isinstance(value, int | float) else text


def written_date(day: date, pattern: str) -> str:
    """The pattern is Unicode's, such as "d MMMM y", and should itself be translated."""
    from babel.dates import format_date, format_datetime

    write = format_datetime if isinstance(day, datetime) else format_date
    return write(day, pattern, locale=current().locale)


@lru_cache(maxsize=16_384)
def pieces(template: str) -> list[tuple[str, str | None, str]]:
    """Each run of text, with the name and the style of the gap after it. Raises `ValueError`."""
    return [(text, gap, style or "") for text, gap, style, _ in Formatter().parse(template)]


def fill(template: str, gaps: Mapping[str, Any], styled: Callable[[Any, str], str] = formatted) -> str:
    return "".join(
        text if gap is None else text + styled(gaps.get(gap, "?"), style)
        for text, gap, style in pieces(template)
    )
