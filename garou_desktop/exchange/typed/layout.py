"""Puts a sheet's text into lines on which each rating stands beside its name."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from garou_desktop.core.items import Kind
from garou_desktop.core.progress import counted
from garou_desktop.exchange.typed.lexicon import either
from garou_desktop.exchange.typed.markup import Bare, bare
from garou_desktop.exchange.typed.scan import HEADINGS, LABELS, RATED, Names, Scan
from garou_desktop.exchange.typed.tokens import Sort, Style
from garou_desktop.exchange.typed.vocabulary import Role

_SLASHED = re.compile(r"([^\W\d][\w -]{0,20}+(?:/[\w -]{1,20}+){1,8}+):(.{1,200})")
# One dot before a name is a bullet, unless the sheet puts its ratings there.
_RATES_FIRST = re.compile(r"[•●](?: ?[•●○◦]){1,9}+\s++[^\W\d]")
_DOT_AS_BULLET = re.compile(r"(?:[•●■○·]|\*{1,2})\s++(?=[\w\"(])")
_LONGEST_VALUE = 10  # tokens, of a value on the line under its label
_WRAPPED_WORDS = 5


@dataclass
class Line:
    typed: list[str]  # several, if they were joined
    bare: Bare

    @property
    def indent(self) -> int:
        return len(self.typed[0].expandtabs(4)) - len(self.typed[0].expandtabs(4).lstrip())


def _cells(scan: Scan) -> list[str]:
    """Of a row of a table or, if nothing parts them, its phrases and ratings."""
    for parting in (Sort.GAP, Sort.COMMA):
        stops = [at for at, token in enumerate(scan.tokens) if token.sort is parting]
        if stops:
            spans = zip([-1, *stops], [*stops, len(scan.tokens)], strict=True)
            return [scan.source(start + 1, end) for start, end in spans if end > start + 1]
    found, at = [], 0
    while at < len(scan.tokens):
        end = max(at + 1, scan.phrase(at).end)
        found.append(scan.source(at, end))
        at = end
    return found


def _is_a_label(cell: str, like: Scan) -> bool:
    scan = Scan(cell, like.style, like.names)
    return scan.phrase(0).plays(*RATED, Role.FIELD) and scan.phrase(0).end == len(scan.tokens)


def _side_by_side(labels: list[str], values: list[str], like: Scan) -> str:
    """Labels over their values, written beside them instead. Empty if they are not that."""
    if len(labels) < 2 or len(labels) != len(values) or not all(_is_a_label(each, like) for each in labels):
        return ""
    scans = (Scan(each, like.style, like.names) for each in values)
    if any(scan.is_label(0) or _is_a_label(scan.text, like) for scan in scans):
        return ""
    return " | ".join(f"{label}: {value}" for label, value in zip(labels, values, strict=True))


def _unslashed(scan: Scan) -> str:
    """As in "Nature/Demeanor: Judge/Rebel"."""
    found = _SLASHED.fullmatch(scan.text)
    return (found and _side_by_side(found[1].split("/"), found[2].split("/"), scan)) or scan.text


def _ungrouped(scan: Scan) -> str:
    """As in "3 dots: Brawl, Melee". Empty if it is not that."""
    dots = either("dots", scan.style.language)
    found = re.fullmatch(rf"([1-5]|[●•]{{1,5}})(?:['’]?s| {dots})? ?[:–-] (.{{1,400}})", scan.text)
    names = found[2].split(",") if found else []
    if found and all(_is_a_trait(Scan(name, scan.style, scan.names)) for name in names):
        return ",".join(f"{name} {found[1] if found[1].isdigit() else len(found[1])}" for name in names)
    return ""


def _is_a_trait(scan: Scan) -> bool:
    """With nothing after it but a specialty."""
    phrase = scan.phrase(0)
    return phrase.plays(Role.TRAIT, Role.OLDER_ABILITY) and scan.past(phrase.end, Sort.ASIDE) == len(
        scan.tokens
    )


def _splits_a_name(above: Scan, below: Scan) -> bool:
    """Whether a known name begins on one line and ends on the next."""
    last = len(above.tokens) - above.text.endswith("-")
    if not (above.is_a(last - 1, Sort.WORD) and below.is_a(0, Sort.WORD)):
        return False
    start = last - 1
    while above.is_a(start - 1, Sort.WORD) and last - start < _WRAPPED_WORDS:
        start -= 1
    if not start and not above.text.endswith("-"):
        return False
    both = Scan(f"{above.source(start, last)} {below.text[:80]}", above.style, above.names)
    if both.phrase(0).plays(Role.RENOWN) and above.source(start - 1, start).isdigit():
        return False  # "3 temporary", over "Renown:"
    ends = (both.phrase(0).end, (both.entry(0, tuple(Kind)) or (None, 0))[1])
    if max(ends) > last - start:
        return True
    is_in_a_run = above.is_a(start - 1, Sort.COMMA) and not above.text.endswith(".")
    is_cut_short = bool(above[start - 2].values) and not above.phrase(start).roles
    return is_in_a_run and is_cut_short and not below.phrase(0).plays(*LABELS)


def _last_label(scan: Scan) -> int | None:
    """Where the label begins that ends the line with nothing after it."""
    end = len(scan.tokens)
    starts = (at for at in range(max(0, end - _WRAPPED_WORDS), end) if scan.phrase(at).plays(*LABELS))
    return next((at for at in starts if scan.past(scan.phrase(at).end, Sort.LINK, Sort.ASIDE) >= end), None)


def _begins_with_its_rating(above: Scan, below: Scan) -> bool:
    """Or with its specialty."""
    first = below.past(0, Sort.LINK)
    if not (below[first].values or below.is_a(first, Sort.ASIDE)):
        return False
    is_specialty = below.is_a(0, Sort.ASIDE) and below[below.past(1, Sort.LINK, Sort.GAP)].values
    if is_specialty or below.is_a(first + 1, Sort.END, Sort.COMMA, Sort.ASIDE):
        return not (above[len(above.tokens) - 1].values and below[0].values)
    label = _last_label(above)
    is_awaited = label is not None and above.phrase(label).plays(*RATED)
    return is_awaited and bool(below[0].values and below[len(below.tokens) - 1].values)


def _is_its_value(above: Scan, below: Scan) -> bool:
    """As a name is, on the line under "Name:"."""
    label, first = _last_label(above), below.phrase(0)
    if label is None or not above.phrase(label).plays(Role.FIELD) or (label and above.text[-1] != ":"):
        return False
    is_next_label = first.plays(*LABELS) and not below.is_a(first.end, Sort.WORD)
    is_short = len(below.tokens) <= _LONGEST_VALUE and ":" not in below.text
    return is_short and not (is_next_label or below.is_label(0) or first.plays(Role.FIELD, Role.HEADING))


def _joint(above: Scan, below: Scan) -> str | None:
    """What joins two lines that are one, such as a run of commas that was wrapped."""
    first = below.phrase(0)
    if above.text.endswith((",", ";")):
        return None if first.plays(*HEADINGS) and below.is_a(first.end, Sort.LINK, Sort.END) else " "
    if above.style.is_ours:
        return None
    if above.is_a(len(above.tokens) - 1, Sort.DOTS) and below.is_a(0, Sort.DOTS) and len(below.tokens) == 1:
        return " | "  # boxes, under their dots
    if _is_its_value(above, below):
        return ": "
    is_in_brackets = above.text.rfind("(") > above.text.rfind(")") and ")" in below.text.partition("(")[0]
    if is_in_brackets or _begins_with_its_rating(above, below) or _splits_a_name(above, below):
        return "" if above.text.endswith(("-", "/")) else " "
    return None


def _paired(above: Scan, below: Scan) -> str:
    """Empty unless the first is a row of labels."""
    begins_with_a_label = above.phrase(above.past(0, Sort.GAP)).plays(*RATED, Role.FIELD)
    return _side_by_side(_cells(above), _cells(below), above) if begins_with_a_label else ""


def bared(typed: list[str], *, is_ours: bool) -> list[Line]:
    """Our own export has no marks, so any that seem to be are part of a name."""
    lines = [Line([line], Bare(line.strip()) if is_ours else bare(line)) for line in counted(typed)]
    if not is_ours and not any(_RATES_FIRST.match(line.bare.text) for line in lines):
        for line in lines:
            if bullet := _DOT_AS_BULLET.match(line.bare.text):
                line.bare = Bare(line.bare.text[bullet.end() :], is_bulleted=True)
    return lines


def arranged(lines: list[Line], style: Style, names: Names) -> Iterator[Line]:
    """Wrapped lines are joined, and a row of labels is paired with the row under it."""
    held: Line | None = None
    parts: list[str] = []
    above: Scan | None = None
    for line in counted(lines):
        below = Scan(line.bare.text, style, names)
        if above and not below.text and "|" in line.typed[0]:  # the rule under a table's head
            continue
        joint = None
        if held and above and below.tokens and not line.bare.is_heading:
            if len(parts) == 1 and (paired := _paired(above, below)):
                held.typed += line.typed
                parts, above = [paired], None
                continue
            joint = None if line.bare.is_bulleted and below.is_a(0, Sort.WORD) else _joint(above, below)
        if held and joint is not None:
            held.typed += line.typed
            parts += [joint, below.text]
        else:
            if held:
                yield Line(held.typed, held.bare._replace(text="".join(parts)))
            held, parts = line, [below.text if style.is_ours else _ungrouped(below) or _unslashed(below)]
        above = below if below.tokens else None
    if held:
        yield Line(held.typed, held.bare._replace(text="".join(parts)))
