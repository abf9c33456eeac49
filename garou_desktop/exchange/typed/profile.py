"""The labelled lines of a sheet, such as "Name: Ash", and a breed, auspice or tribe that stands alone."""

import re

from garou_desktop.content.lists import name_for
from garou_desktop.core.items import Kind
from garou_desktop.exchange.transcript import PROFILE
from garou_desktop.exchange.typed.scan import LABELS, LINEAGE, LONGEST_CELL, Fact, Place, Scan
from garou_desktop.exchange.typed.tokens import Sort
from garou_desktop.exchange.typed.vocabulary import Role

_LONGEST_BARE_VALUE = 5  # words, after a label with no colon


def value_end(scan: Scan, start: int) -> int:
    """A value runs to the end of its cell, or to the next label."""
    for at in range(start, min(start + LONGEST_CELL, len(scan.tokens))):
        is_set_off = at == start or scan.is_a(at - 1, Sort.COMMA) or scan[at - 1].text == "/"
        has_a_colon = scan[scan.phrase(at).end].text == ":" and scan.text[scan[at].start - 1] == " "
        if scan.is_a(at, Sort.GAP):
            return at
        if scan.is_label(at) and (is_set_off or has_a_colon):
            return at - 1 if at > start and scan.is_a(at - 1, Sort.COMMA, Sort.LINK, Sort.SIGN) else at
    return len(scan.tokens)


def _value(role: Role, key: str) -> str:
    return key if role is Role.RANK else name_for(key)


def _labelled_deformity(scan: Scan, at: int) -> str:
    """The name in "(deformity: horns)"."""
    if not scan.is_a(at, Sort.ASIDE):
        return ""
    aside = scan.inside(at)
    label = aside.phrase(0)
    is_labelled = label.roles.get(Role.LIST) == Kind.DEFORMITY and aside.is_a(label.end, Sort.LINK)
    return aside.source(label.end + 1, len(aside.tokens)) if is_labelled else ""


def _lineage(scan: Scan, field: str, start: int, end: int) -> bool:
    """As in "Rank: 2 (Fostern)". What follows the known words is left for the other readers."""
    role, facts, at = LINEAGE[field], list[Fact](), start
    while at < min(end, start + _LONGEST_BARE_VALUE):
        within = scan.inside(at) if scan.is_a(at, Sort.ASIDE) else scan
        first = 0 if within is not scan else at
        phrase = within.phrase(first)
        if phrase.roles.get(Role.FIELD) == field and within is not scan:
            first = phrase.end
        if role in phrase.roles:
            facts.append(Fact(Role.FIELD, field, _value(role, phrase.roles[role])))
        elif role is Role.RANK and within[first].values:
            facts.append(Fact(Role.FIELD, field, str(within[first].values[0])))
        elif role is Role.RANK and not facts and phrase.plays(Role.NUMERAL):
            facts.append(Fact(Role.FIELD, field, phrase.roles[Role.NUMERAL]))
        elif role is Role.BREED and facts and (named := _labelled_deformity(scan, at)):
            facts.append(Fact(Role.LIST, Kind.DEFORMITY, named))
        elif role is Role.BREED and facts and (deformity := within.entry(first, (Kind.DEFORMITY,))):
            facts.append(Fact(Role.LIST, Kind.DEFORMITY, within.source(first, deformity[1])))
            phrase = phrase._replace(end=deformity[1])
        elif not (scan.is_a(at, Sort.LINK, Sort.SIGN) or phrase.plays(Role.FILLER)):
            break
        at = max(at + 1, phrase.end if within is scan else 0)
    is_mid_name = at < end and scan.is_a(at, Sort.WORD) and scan.is_a(at - 1, Sort.WORD)
    runs_on = is_mid_name and not scan.phrase(at).roles  # as a tribe called the Fianna Exiles does
    return bool(facts) and not runs_on and scan.found(at, *facts)


def _bare_end(scan: Scan, start: int) -> int:
    """With no colon, only a few words that begin with a capital are a value."""
    end = start
    while scan.is_a(end, Sort.WORD) and not scan.phrase(end).plays(Role.FIELD) and not scan.is_label(end):
        end += 1
        if end - start > _LONGEST_BARE_VALUE:
            return start
    return end if scan.is_capitalised(start) and not scan.text.endswith(".") else start


def _text(scan: Scan, key: str, start: int, end: int) -> bool:
    if key == "name" and scan.entry(start, scan.place.kinds):
        return scan.found(start)  # as in a list of "name:" and "level:"
    if key in LINEAGE and scan.is_a(end - 1, Sort.ASIDE) and end - 1 > start:
        end -= 1
    value = re.sub(r'^"([^"]*+)"$', r"\1", scan.source(start, end).strip(" _,;"))
    is_none = scan.phrase(start).plays(Role.FILLER) and scan.phrase(start).end == end and key != "creature"
    scan.leave_lists()
    return scan.found(end) if is_none or not value else scan.found(end, Fact(Role.FIELD, key, value))


def field(scan: Scan) -> bool:
    phrase = scan.phrase(scan.at)
    key = phrase.roles.get(Role.FIELD)
    if not key or (scan.is_mid_sentence and key not in LINEAGE):
        return False
    start = scan.past(phrase.end, Sort.LINK, Sort.GAP)
    is_bare = start == phrase.end
    if scan.style.is_ours and key in PROFILE and not is_bare:
        return scan.found(len(scan.tokens), Fact(Role.FIELD, key, scan.text[scan[phrase.end].start + 1 :]))
    if scan[phrase.end].text.count("\t") > 1 and scan.phrase(start).plays(Role.FIELD):
        return scan.found(start)  # an empty cell, and then the next label
    end = _bare_end(scan, start) if is_bare else value_end(scan, start)
    if key in LINEAGE and _lineage(scan, key, start, start + _LONGEST_BARE_VALUE if is_bare else end):
        scan.leave_lists()
        return True
    is_blank = scan.is_a(start, Sort.END) or scan.phrase(start).plays(*LABELS)
    if is_bare and (scan.place.lists or scan.is_mid_sentence or (end == start and not is_blank)):
        return False
    return _text(scan, key, start, end)


def lone_lineage(scan: Scan) -> bool:
    """As in "Homid Ahroun of the Fianna", but not the name of a form in "Lupus: Strength 4"."""
    phrase = scan.phrase(scan.at)
    heads_ratings = not scan.at and scan.phrase(scan.past(phrase.end, Sort.LINK, Sort.GAP)).plays(Role.TRAIT)
    if (phrase.plays(Role.BREED) and heads_ratings) or (scan.missed and not scan.is_capitalised(scan.at)):
        return False
    for key, role in LINEAGE.items():
        if role in phrase.roles:
            return scan.found(phrase.end, Fact(role, key, _value(role, phrase.roles[role])))
    return False


def other_label(scan: Scan) -> bool:
    """Looks join the description. The rest are left unread, and only end the list above them."""
    phrase = scan.phrase(scan.at)
    if scan.is_mid_sentence or not phrase.plays(Role.LOOKS, Role.NO_PLACE, Role.OTHER_GAME):
        return False
    start = scan.past(phrase.end, Sort.LINK, Sort.GAP)
    if start == phrase.end and not (scan[start].values or (scan.at == 0 and scan.is_a(start, Sort.END))):
        return False
    end = value_end(scan, start)
    if phrase.plays(Role.LOOKS):
        told = f"{scan.source(scan.at, phrase.end)}: {scan.source(start, end)}"
        scan.place = Place()
        return scan.found(end, *([Fact(Role.LOOKS, "description", told)] if end > start else []))
    if end > start or phrase.plays(Role.OTHER_GAME):
        scan.missed.append(scan.at)
    if end == start or phrase.plays(Role.OTHER_GAME):
        scan.place = Place(is_worked_out=phrase.plays(Role.COMMENT))  # "Freebies:" heads what they bought
    return scan.found(end)
