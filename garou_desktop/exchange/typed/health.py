"""A health track, as in "OK, -1, -1, -2, -5, Incapacitated" or a column of the levels' names."""

from typing import Any

from garou_desktop.exchange.typed.scan import SEPARATORS, Fact, Place, Scan
from garou_desktop.exchange.typed.tokens import Sort
from garou_desktop.exchange.typed.vocabulary import Role
from garou_desktop.rules.character.health import LEVELS

_MOST_REPEATS = 9


def _penalty(scan: Scan, at: int) -> int | None:
    is_signed = scan[at].text.startswith(("-", "−")) or scan[at - 1].text in ("-", "–", "—")
    is_penalty = scan.is_a(at, Sort.NUMBER) and (is_signed or scan[at].values == (0,))
    return scan[at].values[0] if is_penalty else None


def _repeats(scan: Scan, at: int) -> tuple[int, int]:
    """The count and the end of "x2", in brackets or not."""
    count = scan.rating(at)
    return (min(_MOST_REPEATS, count.values[0]), at + 1) if count and count.is_a_count else (1, at)


def boxes(penalties: list[int]) -> Any:
    """Seven counts, one for each level. Those of one penalty are shared among the levels that have it."""
    found = [0] * (len(LEVELS) - 1)
    for penalty in set(penalties):
        nearest = min((abs(each.penalty) for each in LEVELS[:-1]), key=lambda each: abs(each - penalty))
        places = [n for n, level in enumerate(LEVELS[:-1]) if abs(level.penalty) == nearest]
        for box in range(penalties.count(penalty)):
            found[places[box % len(places)]] += 1
    return (*found, 1)


def health(scan: Scan) -> bool:
    """A `Fact` for each box before Incapacitated. A box that is marked is left unread."""
    phrase = scan.phrase(scan.at)
    if scan.is_mid_sentence or not phrase.plays(Role.HEALTH, Role.HEALTH_LEVEL):
        return False
    at, facts = phrase.end if phrase.plays(Role.HEALTH) else scan.at, list[Fact]()
    end = at
    while True:
        at = scan.past(at, *SEPARATORS) + (scan[at].text == "/")
        if level := scan.phrase(at).roles.get(Role.HEALTH_LEVEL):
            penalty = abs(LEVELS[int(level)].penalty) if LEVELS[int(level)] is not LEVELS[-1] else None
            at = scan.phrase(at).end
            beside = at + scan.is_a(at, Sort.GAP, Sort.LINK)
            if (rating := scan.rating(beside)) and rating.sort is Sort.NUMBER and rating.values == (penalty,):
                at = beside + 1
        elif (penalty := _penalty(scan, at)) is not None:
            at += 1
        elif scan[at].values == (0,) or scan[at].text in ("[]", "[ ]"):
            end = at = at + 1
            continue
        else:
            break
        count, at = _repeats(scan, at)
        facts += [] if penalty is None else [Fact(Role.HEALTH, "health", number=penalty)] * count
        end = at
    is_only_a_number = phrase.plays(Role.HEALTH) and len(facts) == 1 and scan[end - 1].values
    if is_only_a_number or (scan.is_a(end, Sort.WORD) and not scan.is_label(end)):
        return False
    scan.place = Place(tally="wounds") if phrase.plays(Role.HEALTH) or not scan.at else scan.place
    return scan.found(end, *facts)
