"""Rage, Gnosis, Willpower, Renown, experience and wounds: each may have several numbers."""

from typing import NamedTuple

from garou_desktop.core.language import tr
from garou_desktop.core.limits import MAX_DOTS
from garou_desktop.core.terms import Damage, Renown, Track
from garou_desktop.exchange.transcript import number_name
from garou_desktop.exchange.typed.scan import LONGEST_NAME, RATED, Fact, Scan
from garou_desktop.exchange.typed.tokens import Sort, Token
from garou_desktop.exchange.typed.traits import ends_well
from garou_desktop.exchange.typed.vocabulary import Role

_POOLS = (*Track, *Renown)
_OF_A_POOL = {"permanent": "permanent_{}", "earned": "permanent_{}", "current": "{}", "left": "{}"}
# The key of `Transcript.number` by tally, and by qualifier. "" is a number with none.
_KEYS = {
    **{
        pool: {"": f"permanent_{pool}"} | {q: key.format(pool) for q, key in _OF_A_POOL.items()}
        for pool in _POOLS
    },
    "experience": {"": "experience_earned", "current": "experience_left"}
    | {each: f"experience_{each}" for each in ("earned", "spent", "left")},
    "wounds": {kind.value: kind.value for kind in Damage},
    **{
        each: {"": each, "permanent": each, "current": each}
        for each in ("primal_instinct", "essence", "blood")
    },
}


class _Number(NamedTuple):
    qualifier: str
    rating: Token


def _qualifier(scan: Scan, at: int) -> str:
    """Unless it begins the next tally's name, as in "Current Gnosis"."""
    phrase = scan.phrase(at)
    begins_another = scan.phrase(phrase.end).plays(Role.TALLY) and not scan[at - 1].values
    return "" if begins_another else phrase.roles.get(Role.QUALIFIER, "")


def _paired(parts: list[str | Token]) -> list[_Number]:
    """Qualifiers stand before their numbers, unless one comes last, as in "12 earned"."""
    numbers, qualifier = [], ""
    is_after = bool(parts) and isinstance(parts[-1], str)
    for part in reversed(parts) if is_after else parts:
        if isinstance(part, str):
            qualifier = part
        else:
            numbers.append(_Number(qualifier, part))
            qualifier = ""
    return numbers[::-1] if is_after else numbers


def _numbers(scan: Scan, at: int) -> tuple[list[_Number], int]:
    """All that stand here, and where they end."""
    numbers: list[_Number] = []
    parts: list[str | Token] = []
    end = at
    for _ in range(2 * LONGEST_NAME):
        is_next_ones = (
            bool(numbers or parts) and scan.phrase(at + 1).plays(*RATED) and not scan.is_label(at + 1)
        )
        if scan[at].values and not is_next_ones:
            parts.append(scan[at])
            end = at = at + 1
        elif scan.is_a(at, Sort.ASIDE):
            inside = scan.inside(at)
            within, stop = _numbers(inside, 0)
            if not inside.is_a(stop, Sort.END):
                break
            if within:
                numbers, parts = [*numbers, *_paired(parts), *within], []
            elif qualifier := _qualifier(inside, 0):
                parts.append(qualifier)
            end = at = at + 1
        elif qualifier := _qualifier(scan, at):
            parts.append(qualifier)
            end = at = scan.phrase(at).end
        elif scan.is_a(at, Sort.COMMA) or scan[at].text == "/":
            numbers, parts, at = numbers + _paired(parts), [], at + 1
        elif scan.is_a(at, Sort.LINK, Sort.GAP):
            at += 1
        else:
            break
    return numbers + _paired(parts), end


def _fraction(scan: Scan, tally: str, rating: Token) -> list[Fact]:
    """The current number comes first, unless it could not be."""
    keys, (current, whole) = _KEYS[tally], rating.values
    given = f"{number_name(tally)} {rating.text}"
    if whole == scan.style.scale and tally in _POOLS:
        remark = tr(
            '"{given}" is read as {current} on a scale of {whole}.', given=given, current=current, whole=whole
        )
        return [Fact(Role.TALLY, keys[""], number=current, remark=remark)]
    if current > whole and tally not in set(Renown) and not scan.style.is_ours:
        current, whole = whole, current
    remark = tr(
        '"{given}" is read as {current} now, and {whole} in full.', given=given, current=current, whole=whole
    )
    if tally in set(Renown):
        remark = tr(
            '"{given}" is read as {current} temporary and {whole} permanent.',
            given=given,
            current=current,
            whole=whole,
        )
    facts = {keys["current"]: current, keys[""]: whole}
    remark = "" if scan.style.is_ours or current == whole else remark
    return [Fact(Role.TALLY, key, number=number, remark=remark) for key, number in facts.items()]


def _facts(scan: Scan, tally: str, numbers: list[_Number]) -> list[Fact] | None:
    """None if they make no sense as this tally's."""
    keys, facts = _KEYS[tally], list[Fact]()
    columns = scan.place.columns if len(scan.place.columns) == len(numbers) else ()
    if scan.place.renown and tally in set(Renown) and len(numbers) == 1:
        columns = (scan.place.renown,)
    for index, (written, rating) in enumerate(numbers):
        qualifier = written or (columns[index] if columns else "")
        value, remark = rating.values[0], rating.remark
        if qualifier not in keys or len(rating.values) > 2 or (rating.text[0] == "+" and not qualifier):
            return None
        if len(rating.values) == 2 and "" in keys:
            facts += _fraction(scan, tally, rating)
            continue
        if not qualifier and any(each.key == keys[""] for each in facts):
            is_blank_boxes = rating.sort is Sort.DOTS and not value
            is_repeated = tally not in set(Renown) or rating.sort is not numbers[0].rating.sort
            if is_blank_boxes or (value == facts[0].number and is_repeated):  # as dots are, by their number
                continue
            qualifier = "current"
            name = number_name(tally)
            remark = tr(
                "The second number of {name}, {value}, is read as what there is of it now.",
                name=name,
                value=value,
            )
        facts.append(Fact(Role.TALLY, keys[qualifier], number=value, remark=remark))
    too_high = any(each.key.startswith("permanent") and (each.number or 0) > MAX_DOTS for each in facts)
    return None if too_high and not scan.style.is_ours else facts


def tally(scan: Scan) -> bool:
    """With its name, or else a line such as "Current: 3" under one that had it."""
    first = scan.phrase(scan.at)
    before = first.roles.get(Role.QUALIFIER, "")
    phrase = scan.phrase(first.end) if before and scan.phrase(first.end).plays(Role.TALLY) else first
    name = phrase.roles.get(Role.TALLY) or (
        "wounds" if before in set(Damage) else before and scan.place.tally
    )
    if not name:
        return False
    numbers, end = ([_Number("", scan.carried)], phrase.end) if scan.carried else _numbers(scan, phrase.end)
    if before and numbers:
        numbers[0] = numbers[0]._replace(qualifier=before)
    facts = _facts(scan, name, numbers)
    if facts is None or not ends_well(scan, end):
        return False
    after = scan.past(end, Sort.LINK, Sort.GAP)
    is_a_heading = scan.is_a(after, Sort.END) or (scan.phrase(after).roles and not scan.place.lists)
    if not facts and (scan.is_mid_sentence or not is_a_heading):
        return False
    scan.leave_lists()
    scan.place.tally, scan.place.groups = name, ()
    return scan.found(end, *facts)


def columns(scan: Scan) -> bool:
    """The head of a table, such as "Permanent | Current"."""
    at, found = scan.at, list[str]()
    while (qualifier := _qualifier(scan, at)) and len(found) < LONGEST_NAME:
        found.append(qualifier)
        at = scan.past(scan.phrase(at).end, Sort.GAP, Sort.SIGN)
    if not found or scan.is_mid_sentence or not (scan.is_a(at, Sort.END) or scan.is_a(at - 1, Sort.GAP)):
        return False
    scan.place.columns = tuple(found) if len(found) > 1 else ()
    return scan.found(at)
