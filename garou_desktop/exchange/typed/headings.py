"""Headings and subheadings, which say what the words after them are."""

from garou_desktop.content.matching import term_meant
from garou_desktop.core.items import BY_LEVEL, Kind
from garou_desktop.core.language import ENGLISH
from garou_desktop.core.terms import Form, Group
from garou_desktop.exchange.typed.scan import HEADINGS, LINEAGE, LONGEST_NAME, RATED, Fact, Place, Scan
from garou_desktop.exchange.typed.tokens import Sort
from garou_desktop.exchange.typed.vocabulary import Role

_TEACHERS = (Role.TEACHER, Role.BREED, Role.AUSPICE, Role.TRIBE)
_HIGHEST_LEVEL = 6


def level_at(scan: Scan, at: int) -> tuple[int, int] | None:
    """The number and the end of "Level 2", "Rank two" or "3 pt"."""
    phrase = scan.phrase(at)
    if scan[at].values and scan.phrase(at + 1).plays(Role.LEVEL) and not scan[scan.phrase(at + 1).end].values:
        return scan[at].values[0], scan.phrase(at + 1).end
    if not phrase.plays(Role.LEVEL):
        return None
    after = scan.past(phrase.end, Sort.LINK)
    if numeral := scan.phrase(after).roles.get(Role.NUMERAL):
        return int(numeral), scan.phrase(after).end
    return (scan[after].values[0], after + 1) if scan[after].values else None


def past_teachers(scan: Scan, at: int) -> int:
    for _ in range(LONGEST_NAME):
        if not scan.phrase(at).plays(*_TEACHERS):
            break
        at = scan.phrase(at).end
    return at


def _is_the_characters(scan: Scan) -> bool:
    """Whether "Tribe: Fianna" or "Rank 2" is the character's own, though it comes after a list of Gifts."""
    phrase = scan.phrase(scan.at)
    role = LINEAGE.get(phrase.roles.get(Role.FIELD, ""))
    value = scan.past(phrase.end, Sort.LINK, Sort.GAP)
    if role is not Role.RANK:
        return role in scan.phrase(value).roles and scan.is_a(scan.phrase(value).end, Sort.END, Sort.GAP)
    if value > phrase.end or scan.inside(value + 1).phrase(0).plays(Role.RANK):
        return True
    heads_gifts = scan.is_a(value + 1, Sort.LINK) or scan.entry(value + 1, scan.place.kinds)
    return not (heads_gifts or scan.place.is_fresh or scan.place.level)


def _list_before_teacher(scan: Scan) -> bool:
    """As other languages put "Tribal Gifts" and "Level 2 Gifts"."""
    phrase = scan.phrase(scan.at)
    kinds = kinds_at(scan, scan.at)
    if scan.style.language is ENGLISH or scan.is_mid_sentence or set(kinds).isdisjoint(BY_LEVEL):
        return False
    start = phrase.end if scan.phrase(phrase.end).plays(*_TEACHERS) else scan.past_little_words(phrase.end)
    level, end = level_at(scan, start) or (0, past_teachers(scan, start))
    if end == start or scan.is_a(end, Sort.WORD):
        return False
    scan.place, scan.has_heading, scan.set_level = Place(lists=(kinds,), level=level), True, True
    return scan.found(scan.past(end, Sort.ASIDE))


def subheading(scan: Scan) -> bool:
    """As in "Level 2:", "(2)", "Ahroun:" or the first word of "Tribal Gifts"."""
    if _list_before_teacher(scan):
        return True
    is_among_gifts = bool(set(scan.place.kinds) & set(BY_LEVEL))
    rating = scan.rating(scan.at)
    if is_among_gifts and rating and (scan.is_a(scan.at, Sort.ASIDE) or scan.is_a(scan.at + 1, Sort.LINK)):
        scan.place.level = rating.values[0] if rating.values[0] <= _HIGHEST_LEVEL else 0
        scan.set_level = True
        return scan.found(scan.at + 1)
    level, end = level_at(scan, scan.at) or (None, past_teachers(scan, scan.at))
    if end == scan.at or scan.is_mid_sentence:
        return False
    phrase = scan.phrase(end)
    if phrase.plays(Role.LIST) and not scan.is_a(phrase.end, Sort.WORD) and not phrase.plays(Role.TRAIT):
        scan.at = end
        if not heading(scan):
            return True
    elif not is_among_gifts or _is_the_characters(scan) or (level is None and scan.is_a(end, Sort.WORD)):
        return False
    else:
        scan.found(scan.past(end, Sort.ASIDE))
    scan.place.level, scan.set_level = level or 0, True
    return True


def _heading_end(scan: Scan) -> int | None:
    """None if the word is only part of a name or a sentence. "(7)" and the 1 of "gift1:" belong to it."""
    end = scan.phrase(scan.at).end
    if scan.is_a(end, Sort.NUMBER) and scan.is_a(end + 1, Sort.LINK):
        end += 1
    if scan.is_a(end, Sort.ASIDE) and not scan.is_a(end + 1, Sort.WORD):
        end += 1
    beside = scan.phrase(end)
    if scan.is_mid_sentence:
        return end if scan[end].text == ":" and scan.is_capitalised(scan.at) else None
    if scan.is_a(end, Sort.LINK):
        return end
    if scan.place.lists and scan.at and not scan.is_a(scan.at - 1, Sort.GAP) and not scan.only_headings:
        return None
    if scan.is_a(end, Sort.END, Sort.GAP, Sort.ASIDE, Sort.DOTS) or scan[end].text in ("&", "/", ","):
        return end
    if beside.plays(Role.AND):
        return end if scan.phrase(beside.end).plays(*HEADINGS) else None
    kinds = kinds_at(scan, scan.at)
    is_listed = scan.entry(end, kinds) or (scan.is_a(end, Sort.NUMBER) and scan.is_a(end + 1, Sort.END))
    return end if beside.plays(*HEADINGS, *RATED) or is_listed or scan.is_label(end) else None


def kinds_at(scan: Scan, at: int) -> tuple[Kind, ...]:
    """Of the list that the words here would head."""
    return tuple(map(Kind, scan.phrase(at).roles.get(Role.LIST, "").split()))


def _open_prose(scan: Scan, key: str, end: int) -> bool:
    """A text of the notes keeps its caption."""
    start = scan.past(end, Sort.LINK, Sort.GAP)
    told = scan.text if key == "notes" and not scan.at else scan.source(start, len(scan.tokens))
    scan.place, scan.has_heading = Place(prose=key), True
    return scan.found(
        len(scan.tokens), Fact(Role.PROSE, key, told, number=int(not scan.is_a(start, Sort.END)))
    )


def _qualifier(scan: Scan, at: int) -> str:
    """As in "Renown (temporary)"."""
    found = scan.inside(at).phrase(0).roles.get(Role.QUALIFIER) if scan.is_a(at, Sort.ASIDE) else None
    return "current" if found == "current" and len(scan.inside(at).tokens) == 1 else ""


def heading(scan: Scan) -> bool:
    """Several on one line stand over columns."""
    roles = scan.phrase(scan.at).roles
    if not roles.keys() & {Role.HEADING, Role.LIST, Role.PROSE} or (end := _heading_end(scan)) is None:
        return False
    start = scan.past(end, Sort.LINK, Sort.GAP)
    kinds = kinds_at(scan, scan.at)
    if Role.PROSE in roles and not scan.entry(start, kinds):
        is_beside_another = scan.phrase(start).plays(*HEADINGS) and not scan.is_a(end, Sort.LINK)
        return scan.found(end) if is_beside_another else _open_prose(scan, roles[Role.PROSE], end)
    beside = scan.place if scan.only_headings and scan.at < 2 * LONGEST_NAME else Place()
    groups = tuple(map(Group, roles.get(Role.HEADING, "").split()))
    lists = (kinds[:1] if scan.style.is_ours else kinds,) if kinds else ()
    scan.place = Place((*beside.groups, *groups), (*beside.lists, *lists), renown=_qualifier(scan, end - 1))
    scan.has_heading = True
    is_counted = scan.is_a(start, Sort.NUMBER) and scan.is_a(start + 1, Sort.END) and groups
    return scan.found(start + 1 if is_counted else end)


def form_columns(scan: Scan) -> bool:
    """The names of the five forms, over a table."""
    if not scan.phrase(scan.at).plays(Role.BREED):
        return False
    words = [at for at in range(scan.at, scan.at + 2 * len(Form)) if scan.is_a(at, Sort.WORD)][: len(Form)]
    if [term_meant(Form, scan[at].text) for at in words] != list(Form):
        return False
    scan.leave_lists()
    return scan.found(words[-1] + 1)


def renown(scan: Scan) -> bool:
    """As in "Temporary Renown: Glory 4"."""
    phrase = scan.phrase(scan.at)
    if not phrase.plays(Role.RENOWN):
        return False
    scan.place, scan.has_heading = Place(renown=phrase.roles[Role.RENOWN]), True
    return scan.found(phrase.end)


def forms(scan: Scan) -> bool:
    """What follows is only the ratings of the other forms, which the rules work out."""
    phrase = scan.phrase(scan.at)
    if scan.at or not phrase.plays(Role.FORMS) or (scan.place.lists and scan.is_a(phrase.end, Sort.WORD)):
        return False
    scan.place, scan.has_heading = Place(is_worked_out=True), True
    scan.missed.append(0)
    return scan.found(len(scan.tokens))
