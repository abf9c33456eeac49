"""Cuts a line into words, ratings, brackets and the marks between them."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from garou_desktop.core.language import ENGLISH, Language
from garou_desktop.core.spelling import folded
from garou_desktop.exchange.transcribed_items import read_as
from garou_desktop.exchange.typed.lexicon import either


class Sort(Enum):
    WORD = auto()
    NUMBER = auto()
    DOTS = auto()
    ASIDE = auto()  # anything in brackets
    QUOTED = auto()  # only in our own export, which quotes an awkward name
    LINK = auto()  # a colon or a dash
    GAP = auto()  # between the cells of a table
    COMMA = auto()
    SIGN = auto()  # any other mark that could change the sense
    END = auto()


class Token(NamedTuple):
    sort: Sort
    text: str = ""  # a word's is `folded`
    start: int = 0
    end: int = 0
    values: tuple[int, ...] = ()  # of a rating: several, if slashes part them

    @property
    def is_a_count(self) -> bool:
        """As "x3" is."""
        return self.sort is Sort.NUMBER and self.text[0] in "xX×"

    @property
    def remark(self) -> str:
        """For the report, if the number had to be worked out."""
        return read_as(self.text, str(self.values[0])) if re.fullmatch(_SUM, self.text) else ""


class Style(NamedTuple):
    """What only the whole sheet can tell."""

    filled: frozenset[str] = frozenset()  # the marks that it rates with
    empty: frozenset[str] = frozenset()  # those that it pads a rating with
    scale: int | None = None  # if "Rage 4/10" is its way to write 4
    is_ours: bool = False
    language: Language = ENGLISH  # that it is read in, besides English


_FULL, _HOLLOW = "●•⚫⬤◉⦿★⭐♦◆∙⏺🔴🔵🟢🟣🟡🟠🟤🌕*@#", "○◦◯⚪☆◇♢⭕°🌑"
_FULL_BOX, _HOLLOW_BOX = "■▪◼⬛☒☑▣█▓🟥🟦🟩", "□▫◻⬜☐▢░"
MARKS = _FULL + _HOLLOW + _FULL_BOX + _HOLLOW_BOX
_ROUND, _SQUARE = f"[{re.escape(_FULL + _HOLLOW)}]", f"[{_FULL_BOX}{_HOLLOW_BOX}]"
_DOTS = (
    rf"{_ROUND}(?: ?{_ROUND}){{0,29}}+(?:[oO0]++\b|[-·.]{{2,9}}+(?![-.])|[-·](?!\S))?"
    rf"|{_SQUARE}(?: ?{_SQUARE}){{0,29}}+"
    r"|(?<![^\W_]|['’])(?:[xXoO][xXoO0]{0,9}+(?: [xXoO]{1,5}+\b){0,9}+|0{3,10}+)(?![\w'’]|-\w| \d)"
)
_QUOTED = r'"(?:[^"\\]|\\.){0,5000}+"'
# As in "2+1", "2+1 = 3" and "2 -> 3".
_SUM = r"[0-9](?: ?\+ ?[0-9]){1,4}+(?: ?= ?[0-9]{1,2}+)?|[0-9] ?(?:->|→|to) ?[0-9]"
_SIGNED = r"\+|(?<![\w)])[-−]"
_PATTERNS = {
    Sort.ASIDE: r"\((?:[^()]++|\([^()]*+\))*+\)|\[[^\[\]]*+\]",
    Sort.DOTS: _DOTS,
    Sort.NUMBER: "",  # it has words, so `_pattern` fills it in
    Sort.WORD: r"[A-Z]?[a-z]++(?=[A-Z][a-z])|[^\W\d_]++(?:['’][^\W\d_]++)?",
    Sort.COMMA: r"[,;·]",
    Sort.LINK: r"[:=–—→]|-++>?(?![^\W\d])|(?<!\w)-",
    Sort.GAP: r"\||\t++|\.{2,}+|_{2,}+| {3,}+",
    Sort.SIGN: r"\d++(?:\.\d++)?|[+&/?%$×]",
}
_BETWEEN = (Sort.GAP, Sort.LINK, Sort.COMMA)  # a run of them counts as its last in this order


@lru_cache(16)
def _pattern(language: Language, is_ours: bool) -> re.Pattern[str]:
    """Our own export has no dots, sums or counts such as "x3". There, "Project X 2" is rated 2."""
    out_of = either("out_of", language)
    figures = rf"[0-9]{{1,4}}+(?: ?(?:/|{out_of}) ?[0-9]{{1,4}}+){{0,9}}+(?:\.0++)?(?![0-9'’%]|\.[0-9])"
    patterns = _PATTERNS | {Sort.NUMBER: rf"(?:{_SUM})(?![0-9/])|(?:{_SIGNED}|\b[xX] ?|× ?)?{figures}"}
    if is_ours:
        patterns = {Sort.QUOTED: rf"\({_QUOTED}\)|(?<!\S){_QUOTED}", **patterns}
        patterns[Sort.NUMBER] = rf"(?:{_SIGNED})?{figures}"
        del patterns[Sort.DOTS]
    return re.compile("|".join(f"(?P<{sort.name}>{pattern})" for sort, pattern in patterns.items()))


def style_of(lines: Iterable[str]) -> Style:
    runs = {found[0].replace(" ", "") for line in lines for found in re.finditer(_DOTS, line)}
    mixed = [run for run in runs if run[0] != run[-1]]
    return Style(frozenset(run[0] for run in runs if len(run) > 1), frozenset(run[-1] for run in mixed))


def _dots(run: str, style: Style) -> int:
    """Letters are full or empty by their place: "OOOoo" and "xxxOO" are both 3."""
    marks = run.replace(" ", "")
    if marks[0] in _HOLLOW + _HOLLOW_BOX or (marks[0] in style.empty and len(set(marks)) == 1):
        return sum(mark in _FULL + _FULL_BOX and mark not in style.empty for mark in marks)
    return len(marks) - len(marks.lstrip(marks[0]))


def _numbers(text: str) -> tuple[int, ...]:
    """A sum gives only its result."""
    result = re.split("[=>→]|to", text)[-1]
    numbers = tuple(map(int, re.findall(r"(?<![.\d])\d+", result)))
    return (sum(numbers),) if "+" in result[1:] else numbers


def _token(found: re.Match[str], style: Style) -> Token:
    sort, text, (start, end) = Sort[str(found.lastgroup)], found[0], found.span()
    if sort is Sort.WORD:
        return Token(sort, folded(text), start, end)
    if text in ("0", "00") and "0" in style.filled - style.empty:  # one alone could be a dot or none
        sort = Sort.DOTS if text == "00" else Sort.SIGN
    if sort is Sort.NUMBER:
        return Token(sort, text, start, end, _numbers(text))
    if sort is not Sort.DOTS:
        return Token(sort, text, start, end)
    if len(text) == 1 and text not in style.filled | style.empty:  # a bullet, or one between two things
        return Token(Sort.WORD if text.isalpha() else Sort.COMMA, text.lower(), start, end)
    return Token(sort, text, start, end, (_dots(text, style),))


def tokens_of(line: str, style: Style) -> list[Token]:
    tokens: list[Token] = []
    for found in _pattern(style.language, style.is_ours).finditer(line):
        token = _token(found, style)
        if tokens and token.sort in _BETWEEN and tokens[-1].sort in _BETWEEN:
            last = tokens.pop()
            token = max(last, token, key=lambda each: _BETWEEN.index(each.sort))._replace(start=last.start)
        tokens.append(token)
    return tokens
