"""An Attribute or an Ability, with its rating and its specialty."""

import json
from typing import NamedTuple

from garou_desktop.content.matching import nearest_spelling
from garou_desktop.core.language import ENGLISH, tr
from garou_desktop.core.limits import MAX_DOTS
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.spelling import folded, plain
from garou_desktop.core.terms import Group
from garou_desktop.core.trait_ids import ABILITIES, ABILITY_GROUPS, STANDARD_TRAITS
from garou_desktop.exchange.transcribed_items import read_as
from garou_desktop.exchange.transcript import own_ability
from garou_desktop.exchange.typed.our_export import marks
from garou_desktop.exchange.typed.scan import HEADINGS, RATED, SEPARATORS, Fact, Scan
from garou_desktop.exchange.typed.tokens import Sort, Token
from garou_desktop.exchange.typed.vocabulary import Role
from garou_desktop.text.names import trait_name

_LONGEST_SPECIALTY = _LONGEST_ABILITY = 4  # words


class _Tail(NamedTuple):
    """What follows a trait's name."""

    end: int
    rating: Token | None
    specialty: str
    doubts: list[int]  # asides that are neither
    is_guessed: bool  # nothing marks the specialty as one


def unquoted(token: Token) -> str:
    quoted = token.text.removeprefix("(").removesuffix(")")
    try:
        return str(json.loads(quoted)).encode(errors="replace").decode()
    except ValueError:  # somebody has edited the export
        return quoted[1:-1]


def _bare_specialty(scan: Scan, at: int) -> int:
    """The end of the few unknown words that stand here, as in "Melee 4 - Axes"."""
    end = at
    while scan.is_a(end, Sort.WORD) and not scan.is_label(end) and end - at <= _LONGEST_SPECIALTY:
        end += 1
    phrase = scan.phrase(at)
    is_known = phrase.plays(*RATED, *HEADINGS, Role.AND, Role.LEVEL, Role.FORMS, Role.HEALTH_LEVEL)
    return at if is_known or end - at > _LONGEST_SPECIALTY else end


def _past_the_word_specialty(scan: Scan, at: int) -> int:
    phrase = scan.phrase(at)
    return scan.past(phrase.end, Sort.LINK) if phrase.plays(Role.SPECIALTY) else at


def _specialty_from(aside: Scan, at: int) -> str:
    return aside.text[aside[_past_the_word_specialty(aside, at)].start :]


def _is_a_comment(aside: Scan) -> bool:
    """Rather than a specialty, as "(freebie)" and "(7 in Crinos)" are."""
    is_one_phrase = aside.phrase(0).end == len(aside.tokens)
    return any(each.values for each in aside.tokens) or (
        is_one_phrase and aside.phrase(0).plays(Role.COMMENT)
    )


def _loose_specialty(scan: Scan, at: int, *, is_rated: bool) -> tuple[str, int] | None:
    """One with no brackets. Words with a rating after them are the next trait, if this one has its own."""
    is_on_its_line = scan.is_a(at, Sort.GAP) and scan[at].text[0] in "_."
    start = scan.past(at, Sort.LINK, Sort.GAP) if is_rated or is_on_its_line else scan.past(at, Sort.LINK)
    if scan.is_a(at, Sort.COMMA) and scan.phrase(at + 1).plays(Role.SPECIALTY):
        start = at + 1
    announced = _past_the_word_specialty(scan, start)
    end = _bare_specialty(scan, announced)
    rated_next = scan.rating(scan.past(end, Sort.LINK, Sort.GAP, *([Sort.ASIDE] * is_rated)))
    if end == announced or scan.source(at - 1, at).endswith("."):
        return None
    if announced == start:
        is_set_off = start > at or (is_rated and scan.is_capitalised(start))
        if not is_set_off or (bool(rated_next) == is_rated and not scan.carried):
            return None
        if scan.is_a(end, Sort.LINK) and is_rated:
            return None
    return scan.source(announced, end).strip('"“”«».'), end


def _tail(scan: Scan, at: int) -> _Tail:
    rating, specialty, doubts = scan.carried, "", []
    is_guessed = False
    for _ in range(_LONGEST_SPECIALTY + 2):
        ahead = scan.past(at, Sort.LINK, Sort.GAP)
        given = scan.rating(ahead)
        if given and not rating:
            rating, at = given, ahead + 1
            at = scan.phrase(at).end if scan.phrase(at).plays(Role.LEVEL) and not scan.is_label(at) else at
        elif given and all(scan[ahead + 2 * n].values and scan.is_a(at + 2 * n, Sort.GAP) for n in range(4)):
            at += 2 * 4  # a cell for each of the other forms
        elif given and rating and (len(given.values) > 2 or given.values[0] == rating.values[0]):
            if scan.carried and not scan.is_a(ahead, Sort.ASIDE):
                break
            at = ahead + 1  # the other forms, or dots and their number
        elif scan.is_a(ahead, Sort.QUOTED) and scan[ahead].text.startswith("("):
            specialty, at = unquoted(scan[ahead]), ahead + 1
        elif scan.is_a(ahead, Sort.ASIDE):
            inside, at = scan.inside(ahead), ahead + 1
            if not rating and inside[0].values and inside.is_a(1, *SEPARATORS):  # as in "(4, Calm)"
                rating, specialty = inside[0], _specialty_from(inside, 2)
            elif scan.style.is_ours:
                specialty = inside.text
            elif specialty or _is_a_comment(inside):
                doubts.append(ahead)
            else:
                specialty = _specialty_from(inside, 0)
        elif not specialty and (loose := _loose_specialty(scan, at, is_rated=bool(rating))):
            is_guessed, (specialty, at) = scan.is_a(at, Sort.WORD) and not scan.phrase(at).roles, loose
        else:
            break
    return _Tail(at, rating, specialty, doubts, is_guessed)


def ends_well(scan: Scan, at: int) -> bool:
    """Not as in "strength 3 times that of a man", or in the sum "Strength 3 + Brawl 2"."""
    if scan.is_a(at, Sort.WORD):
        is_known = scan.phrase(at).plays(*RATED, *HEADINGS, Role.AND, Role.FIELD, Role.QUALIFIER)
        return is_known or scan.is_capitalised(at) or bool(scan.rating(scan.past(at + 1, Sort.LINK)))
    return not scan[at].text.startswith(("+", "%", "?"))


def _dots(scan: Scan, tail: _Tail) -> int | None:
    if not tail.rating or tail.rating.text.startswith("+") or not ends_well(scan, tail.end):
        return None
    return tail.rating.values[0] if tail.rating.values[0] <= MAX_DOTS or scan.style.is_ours else None


def _group(scan: Scan, usual: Group) -> Group:
    """Under a single heading, it is that heading's."""
    groups = [each for each in scan.place.groups if each in ABILITY_GROUPS]
    return groups[0] if len(groups) == 1 else usual


def _is_blank(scan: Scan, id: str, end: int) -> bool:
    """Whether the name is a cell of a table with nothing in it."""
    if scan.style.is_ours or scan.is_mid_sentence or scan.is_a(scan.at - 1, Sort.COMMA):
        return False
    after = scan.past(end, Sort.LINK, Sort.GAP)
    if scan.place.lists and after == end:
        return False
    if scan.is_a(after, Sort.END):
        return bool(scan.cells or scan.place.groups) or not scan.phrase(scan.at).plays(*HEADINGS)
    beside = scan.phrase(after)
    if after == end:  # "Computer Science" is one name, since no table has those side by side
        group_beside = STANDARD_TRAITS.get(beside.roles.get(Role.TRAIT, ""))
        return beside.plays(*RATED) and not (id and group_beside is STANDARD_TRAITS[id])
    return beside.plays(*RATED) or (scan.is_a(end, Sort.GAP) and not scan.rating(after))


def _rated(scan: Scan, tail: _Tail, fact: Fact) -> bool:
    if tail.is_guessed:
        remark = tr('"{specialty}" is read as a specialty.', specialty=tail.specialty)
        fact.remark = f"{fact.remark} {remark}".strip()
    if tail.rating and tail.rating.remark:
        fact.remark = f"{fact.remark} {tail.rating.remark}".strip()
    scan.missed += tail.doubts
    scan.cells += 1
    scan.leave_lists()
    return scan.found(tail.end, fact)


def _own(scan: Scan, name: str, tail: _Tail, usual: Group) -> Fact:
    fact = Fact(Role.TRAIT, name, tail.specialty, _dots(scan, tail), group=_group(scan, usual))
    fact.remark = "" if scan.style.is_ours else own_ability(name)
    return fact


def known_trait(scan: Scan) -> bool:
    phrase = scan.phrase(scan.at)
    if not phrase.plays(Role.TRAIT, Role.OLDER_ABILITY):
        return False
    id, tail = phrase.roles.get(Role.TRAIT, ""), _tail(scan, phrase.end)
    name, dots = scan.source(scan.at, phrase.end).strip('"_. '), _dots(scan, tail)
    if scan.style.is_ours and not (folded(name) == _names(scan).get(id) and scan[phrase.end].values):
        return False
    if dots is not None and id:
        if id in ABILITIES and not set(scan.place.groups) & set(ABILITY_GROUPS):
            scan.place.groups = ABILITY_GROUPS
        if id in ABILITIES:
            scan.place.last_group = STANDARD_TRAITS[id]
        return _rated(scan, tail, Fact(Role.TRAIT, id, tail.specialty, dots))
    if dots:
        name = name.replace("_", " ").title() if name.islower() or name.isupper() else name
        return _rated(scan, tail, _own(scan, name, tail, Group(phrase.roles[Role.OLDER_ABILITY])))
    if dots == 0:
        return scan.found(tail.end)
    if id and tail.specialty and not tail.rating and not scan.place.lists:
        return _rated(scan, tail, Fact(Role.SPECIALTY, id, tail.specialty))
    if not tail.rating and _is_blank(scan, id, phrase.end):
        scan.cells += 1
        return scan.found(phrase.end)
    return False


def _names(scan: Scan) -> dict[str, str]:
    """Of the standard traits, by id."""
    return marks(scan.style.language).traits


def _name_end(scan: Scan) -> int:
    """In our own export a name runs up to its rating, whatever is in it."""
    if scan.is_a(scan.at, Sort.QUOTED):
        return scan.at + 1
    if not scan.style.is_ours:
        return scan.past(scan.at, Sort.WORD)
    end = scan.past(scan.at, Sort.WORD, Sort.ASIDE, Sort.LINK, Sort.SIGN, Sort.DOTS, Sort.NUMBER)
    return next((n for n in range(end - 1, scan.at, -1) if scan.is_a(n, Sort.NUMBER)), scan.at)


def unknown_trait(scan: Scan) -> bool:
    """A misspelt one anywhere, or the player's own among the Abilities."""
    end = _name_end(scan)
    tail = _tail(scan, end)
    dots = _dots(scan, tail)
    if end == scan.at or dots is None or scan.is_mid_sentence:
        return False
    name = unquoted(scan[scan.at]) if scan.is_a(scan.at, Sort.QUOTED) else scan.source(scan.at, end)
    if not scan.style.is_ours:
        name = name.strip('"_. ').replace("_", " ")
        if end - scan.at > _LONGEST_ABILITY or scan.phrase(scan.at).end == end:
            return False
        spellings = {
            each: id for names in (marks(ENGLISH).traits, _names(scan)) for id, each in names.items()
        }
        near = nearest_spelling(name, spellings)
        if near and abs(len(near) - len(plain(name))) <= 2:
            id = spellings[near]
            remark = read_as(name, trait_name(Sheet(), id))
            return _rated(scan, tail, Fact(Role.TRAIT, id, tail.specialty, dots, remark=remark))
    follows_a_stray = scan.missed[-1:] == [scan.at - 1] and not scan.is_a(scan.at - 1, Sort.ASIDE)
    if not set(scan.place.groups) & set(ABILITY_GROUPS) or scan.place.lists or follows_a_stray:
        return False
    column = ABILITY_GROUPS[scan.cells % len(ABILITY_GROUPS)] if scan.is_a(scan.at - 1, Sort.GAP) else None
    return _rated(scan, tail, _own(scan, name, tail, column or scan.place.last_group))
