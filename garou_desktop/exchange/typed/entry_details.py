"""What follows the name of an entry in a list: its level, its marks and its description."""

from dataclasses import dataclass, field
from typing import Any

from garou_desktop.core.items import Kind
from garou_desktop.exchange.typed.arms import begins_with_numbers
from garou_desktop.exchange.typed.headings import level_at, past_teachers
from garou_desktop.exchange.typed.scan import LONGEST_CELL, LONGEST_NAME, SEPARATORS, Scan
from garou_desktop.exchange.typed.tokens import Sort
from garou_desktop.exchange.typed.vocabulary import Role

_MARKS = {"put_away": {"active": False}, "dedicated": {"dedicated": True}}
_WITHOUT_LEVELS = (Kind.WEAPON, Kind.ARMOUR, Kind.GEAR, Kind.TALEN, Kind.ROLL)


@dataclass
class Details:
    end: int
    level: int | None = None
    kind: Kind | None = None  # as in "(2 pt Flaw)"
    of_the_name: list[str] = field(default_factory=list)  # asides before the level, with their brackets
    notes: list[str] = field(default_factory=list)
    changes: dict[str, Any] = field(default_factory=dict)


def _past_a_mark(scan: Scan, at: int, kind: Kind, details: Details) -> int:
    """Takes in a level, a count or another mark, if one stands here."""
    phrase, token = scan.phrase(at), scan[at]
    if token.is_a_count and kind is not Kind.BACKGROUND:
        details.changes["count"] = token.values[0]
        return at + 1
    if token.values and kind is Kind.TALEN and scan.phrase(at + 1).roles.get(Role.QUALIFIER) == "left":
        details.changes["count"] = token.values[0]
        return scan.phrase(at + 1).end
    if kind is Kind.TALEN and phrase.roles.get(Role.QUALIFIER) == "left" and scan[phrase.end].values:
        details.changes["count"] = scan[phrase.end].values[0]
        return phrase.end + 1
    if phrase.plays(Role.MARK):
        details.changes |= _MARKS[phrase.roles[Role.MARK]]
        return phrase.end
    if details.level is not None:
        return at + (token.values[:1] == (details.level,) and not scan.is_a(at + 1, Sort.WORD))
    if level := level_at(scan, at):
        details.level, end = level
    elif token.values and (kind not in _WITHOUT_LEVELS or scan.style.is_ours):
        details.level, end = token.values[0], at + 1
    else:
        return at
    if token.text.startswith(("-", "−")):
        details.kind = Kind.FLAW
    return end


def _is_only_marks(inside: Scan, kind: Kind, details: Details) -> bool:
    """Takes in those that an aside begins with, as in "(Level 1, Homid)"."""
    at = 0
    if inside[0].values and inside.is_a(1, Sort.WORD) and not inside.phrase(1).roles:
        return False  # as in "(2 cousins)"
    while not inside.is_a(at, Sort.END):
        phrase = inside.phrase(at)
        if (listed := phrase.roles.get(Role.LIST)) and inside.is_a(
            phrase.end, Sort.END, *SEPARATORS, Sort.NUMBER
        ):
            details.kind, end = Kind(listed.split()[0]), phrase.end
        else:
            end = _past_a_mark(inside, at, kind, details)
            end = past_teachers(inside, end) if kind is Kind.GIFT else end
        if end == at:
            return False
        at = inside.past(end, *SEPARATORS, Sort.SIGN)
    return True


def _description_end(scan: Scan, start: int, kind: Kind) -> int:
    """It runs to the end of the line, or to the next known name that is set off as an entry is."""
    if scan.style.is_ours:
        return len(scan.tokens)
    for at in range(start, min(start + LONGEST_CELL, len(scan.tokens))):
        if not scan.is_a(at, Sort.COMMA, Sort.GAP):
            continue
        entry = scan.entry(at + 1, (kind, *scan.place.kinds))
        if entry and not scan.is_a(entry[1], Sort.WORD):
            return at
        if scan.is_a(at, Sort.GAP) and (len(scan.place.lists) > 1 or scan.is_label(at + 1)):
            return at
    return len(scan.tokens)


def _describe(scan: Scan, start: int, kind: Kind, details: Details) -> None:
    """The level may come last, as in "Enemy: Kael (3 pt)"."""
    end = details.end = _description_end(scan, start, kind)
    last = scan.inside(end - 1) if scan.is_a(end - 1, Sort.ASIDE) else None
    if last and details.level is None and kind not in _WITHOUT_LEVELS:
        end -= _is_only_marks(last, kind, details)
    elif details.level is None and kind is Kind.BACKGROUND and scan[end - 1].values:
        end, details.level = end - 1, scan[end - 1].values[0]
    if told := scan.source(start, end).strip("|:-, "):
        details.notes.append(told)


def _take_aside(scan: Scan, at: int, kind: Kind, details: Details) -> None:
    inside = scan.inside(at)
    if _is_only_marks(inside, kind, details):
        return
    if details.level is None and kind not in (Kind.WEAPON, Kind.ARMOUR):
        details.of_the_name.append(f"({inside.text})")
    else:
        details.notes.append(inside.text)


def _may_be_a_mark(scan: Scan, at: int, ahead: int) -> bool:
    """Not as in "Allies: 2 cousins", where the number counts something else."""
    if not scan.is_a(at, Sort.LINK):
        return True
    is_before_a_word = scan.is_a(ahead + 1, Sort.WORD) and not scan.is_capitalised(ahead + 1)
    counts_it = scan[ahead].values and is_before_a_word and not scan.phrase(ahead + 1).roles
    return not (scan.style.is_ours or counts_it)


def _is_described(scan: Scan, at: int, kind: Kind, details: Details) -> bool:
    """Whether what stands here is said of the entry, rather than being the next one."""
    ahead = scan.past(at, Sort.LINK, Sort.GAP)
    is_known = bool(scan.entry(ahead, scan.place.kinds))
    if scan.is_a(ahead, Sort.END):
        return False
    if scan.is_a(at, Sort.COMMA):
        return kind is Kind.WEAPON and begins_with_numbers(
            scan.source(at + 1, at + LONGEST_NAME), scan.style.language
        )
    if scan.is_a(at, Sort.LINK):
        return scan.style.is_ours or not is_known or details.level is not None or kind is Kind.BACKGROUND
    if is_known or scan.is_label(ahead) or len(scan.place.lists) != 1:
        return False
    is_unrated = details.level is not None and not scan.rating(scan.past(ahead, Sort.WORD, Sort.GAP))
    if scan.is_a(at, Sort.GAP):
        return scan.is_a(0, Sort.GAP) or is_unrated
    runs_on = scan.is_a(at, Sort.WORD) and not scan.is_capitalised(at) and not scan.phrase(at).plays(Role.AND)
    return runs_on and is_unrated and kind is Kind.BACKGROUND


def read_details(scan: Scan, at: int, kind: Kind) -> Details:
    details = Details(at, scan.carried.values[0] if scan.carried else None)
    for _ in range(LONGEST_NAME):
        at = details.end
        ahead = scan.past(at, Sort.LINK, Sort.GAP)
        if scan.is_a(ahead, Sort.ASIDE):
            _take_aside(scan, ahead, kind, details)
            details.end = ahead + 1
        elif _may_be_a_mark(scan, at, ahead) and (end := _past_a_mark(scan, ahead, kind, details)) > ahead:
            details.end = end
        else:
            if _is_described(scan, at, kind, details):
                _describe(scan, ahead, kind, details)
            break
    return details
