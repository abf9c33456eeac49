"""An entry of a list: a Gift, a Background or a piece of gear, with its level and what is said of it."""

from garou_desktop.content import catalogue
from garou_desktop.core.items import BY_LEVEL, CARRIED, Kind
from garou_desktop.core.language import ENGLISH, tr
from garou_desktop.core.limits import MAX_DOTS
from garou_desktop.exchange import captions
from garou_desktop.exchange.plain_text import WITH_NUMBERS
from garou_desktop.exchange.typed import arms
from garou_desktop.exchange.typed.entry_details import Details, read_details
from garou_desktop.exchange.typed.headings import kinds_at, level_at
from garou_desktop.exchange.typed.lexicon import is_english
from garou_desktop.exchange.typed.scan import LABELS, LONGEST_NAME, Fact, Scan
from garou_desktop.exchange.typed.tokens import Sort
from garou_desktop.exchange.typed.traits import ends_well
from garou_desktop.exchange.typed.vocabulary import Role

UNRATED = (Kind.WEAPON, Kind.ARMOUR, Kind.GEAR, Kind.TALEN)  # a number is part of such a name
_NAMED_IN_LOWER_CASE = (*CARRIED, Kind.SCAR, Kind.DEFORMITY)
_NAMED_WITH_A_DETAIL = (Kind.BACKGROUND, Kind.MERIT, Kind.FLAW, Kind.GEAR)
_KNOWN_ANYWHERE = (Kind.GIFT, Kind.RITE)
_LONGEST_TITLE, _LONGEST_IN_A_RUN = 7, 4  # words
_LONGEST_SMALL_WORD = 4  # letters, as in "from"


def add_entry(scan: Scan, kind: Kind, name: str, details: Details, remark: str = "") -> bool:
    note, remark_on_numbers = " ".join(details.notes), ""
    if kind in WITH_NUMBERS:
        name, more = (name, "") if scan.style.is_ours else arms.split_numbers(name, scan.style.language)
        note = f"{more} {note}".strip()
        numbers, remark_on_numbers = arms.numbers_of(kind, name, note, scan.style.language)
        details.changes |= numbers
        note = "" if scan.style.is_ours else note
    if details.level is None and kind in BY_LEVEL:
        details.level = scan.place.level
    if kind is not Kind.TALEN and (count := details.changes.pop("count", None)) is not None:
        note = f"×{count} {note}".strip()
    fact = Fact(Role.LIST, kind, name, details.level, note, changes=details.changes)
    fact.remark = remark or remark_on_numbers
    scan.place.is_fresh = False
    is_unticked = kind is Kind.BACKGROUND and details.level == 0 and not scan.style.is_ours
    return scan.found(details.end, *([] if is_unticked else [fact]))


def _heads_a_list(scan: Scan, first: int) -> bool:
    """Whether the number after "Rites" or "Fetish" is not the Background's, as in "Rites: (1) Moot Rite"."""
    kinds = kinds_at(scan, scan.at)
    after = level[1] if (level := level_at(scan, first)) else first + 1
    if not kinds:
        return False
    if scan.is_a(after, Sort.LINK):
        is_numbered = scan[first].start == scan[first - 1].end  # as in "rite1:"
        return is_numbered or (Kind.BACKGROUND not in scan.place.kinds and bool(scan.entry(after + 1, kinds)))
    return bool(scan.entry(after, kinds)) or (scan.is_a(first, Sort.ASIDE) and scan.is_a(after, Sort.WORD))


def background(scan: Scan) -> bool:
    """A known one with its rating, wherever it stands."""
    phrase = scan.phrase(scan.at)
    id = phrase.roles.get(Role.BACKGROUND)
    if not id or (scan.is_a(phrase.end, Sort.WORD) and not scan.carried):
        return False
    details = read_details(scan, phrase.end, Kind.BACKGROUND)
    if details.level is None or not ends_well(scan, details.end):
        return False
    if phrase.plays(Role.LIST, Role.FIELD) or Kind.BACKGROUND not in scan.place.kinds:
        first = scan.past(phrase.end, Sort.LINK, Sort.GAP)
        is_rated_at_once = scan.carried or scan[first].values or scan.is_a(first, Sort.ASIDE)
        if not is_rated_at_once or _heads_a_list(scan, first):
            return False
    name = scan.source(scan.at, phrase.end).strip('"“”«»_. ')
    if is_english(name) or not details.of_the_name:  # a detail keeps the name in its own language
        name = catalogue.bundled_entry(Kind.BACKGROUND, id).name
    name = " ".join((name, *details.of_the_name))
    return add_entry(scan, Kind.BACKGROUND, name, details)


def _stops_before(scan: Scan, at: int, kinds: tuple[Kind, ...]) -> bool:
    """Whether the next thing begins here with nothing to part it, as in a flattened table."""
    phrase = scan.phrase(at)
    if phrase.plays(Role.AND):
        return bool(scan.entry(phrase.end, kinds) or scan.entry(scan.at, kinds))
    return bool(scan.is_label(at) and scan.is_capitalised(at)) or bool(level_at(scan, at))


def _begins_another(scan: Scan, at: int) -> bool:
    others = (*scan.place.kinds, *_KNOWN_ANYWHERE, Kind.BACKGROUND)
    is_rated = bool(scan.rating(scan.past(at, Sort.WORD))) and scan[at - 1].values
    return bool(scan.entry(at, others) or is_rated or _stops_before(scan, at, scan.place.kinds))


def known_entry(scan: Scan) -> bool:
    """A name that the catalogue has. With no heading, only a Gift's or a rite's of several words."""
    kinds = scan.place.kinds or (_KNOWN_ANYWHERE if scan.is_a(scan.at + 1, Sort.WORD) else ())
    if scan.is_mid_sentence or not (found := scan.entry(scan.at, kinds)):
        return False
    (kind, end), phrase = found, scan.phrase(scan.at)
    is_a_label = phrase.plays(*LABELS) and scan.is_a(end, Sort.LINK)
    is_rated_elsewhere = kind is Kind.BACKGROUND and (phrase.plays(Role.LIST, Role.FIELD) or scan[end].values)
    if phrase.end > end or (phrase.end == end and (is_a_label or is_rated_elsewhere)):
        return False
    if not scan.place.kinds and end - scan.at < 2:
        return False
    if scan.is_a(end, Sort.WORD):
        may_run_on = kind in WITH_NUMBERS and not scan.phrase(end).plays(Role.AND)  # "Knife belt"
        if may_run_on or not _begins_another(scan, end):
            return False
    return _named(scan, kind, end)


def _named(scan: Scan, kind: Kind, end: int, *, is_known: bool = True) -> bool:
    name = scan.source(scan.at, end).strip('"“”_&/ ').removesuffix(".")
    details = read_details(scan, end, kind)
    if name.count('"') % 2 or name.count("“") != name.count("”"):
        name = scan.source(scan.at, end)
    remark = ""
    runs_on = scan.is_a(details.end, Sort.WORD) and not _begins_another(scan, details.end)
    if not is_known and runs_on:
        return False
    if not is_known and len({each[0] for each in scan.place.lists}) > 1:
        if details.kind in scan.place.kinds:
            kind = details.kind or kind
        else:
            heading = captions.lists()[kind]
            remark = tr(
                'The sheet doesn\'t say which list "{name}" is in. It is put under {heading}.',
                name=name,
                heading=heading,
            )
    keeps_detail = kind in _NAMED_WITH_A_DETAIL or (is_known and scan.names.has_versions(kind, name))
    if keeps_detail:
        name = " ".join((name, *details.of_the_name))
    else:
        details.notes[:0] = [each[1:-1] for each in details.of_the_name]
    return add_entry(scan, kind, name, details, remark)


def _column_kind(scan: Scan) -> Kind:
    lists = scan.place.lists
    before = scan.tokens[1 : scan.at][: LONGEST_NAME * len(lists)]
    return lists[min(len(lists) - 1, sum(each.sort is Sort.GAP for each in before))][0]


def _name_end(scan: Scan, kind: Kind) -> int:
    parts = (Sort.WORD, Sort.SIGN, *([Sort.NUMBER] if kind in UNRATED else []))
    end = scan.past(scan.at, *parts)
    for at in range(scan.at + 1, end):
        if scan[at].is_a_count or (kind not in UNRATED and _stops_before(scan, at, scan.place.kinds)):
            return at
        if kind in UNRATED and scan.is_label(at) and scan[scan.phrase(at).end].text == ":":
            return at
    return end


def _is_a_name(scan: Scan, kind: Kind, end: int) -> bool:
    """Rather than the start of a sentence."""
    words = [at for at in range(scan.at, end) if scan.is_a(at, Sort.WORD)]
    words[1:] = [at for at in words[1:] if scan.past_little_words(at) == at]
    phrase = scan.phrase(scan.at)
    says_nothing = phrase.end == end and phrase.plays(Role.FILLER, Role.LEVEL, Role.PROSE)
    if not words or says_nothing or end - scan.at >= LONGEST_NAME:
        return False
    is_title = all(scan.is_capitalised(at) or len(scan[at].text) <= _LONGEST_SMALL_WORD for at in words)
    is_title = (
        is_title and scan.is_capitalised(words[0]) and (scan.is_capitalised(words[-1]) or len(words) < 3)
    )
    is_a_sentence = (
        scan.text.endswith((".", "!", "?")) and not is_title and not (scan.has_heading or scan.facts)
    )
    if is_a_sentence and not scan.is_a(end, Sort.LINK, Sort.ASIDE):
        return False
    if kind in _NAMED_IN_LOWER_CASE:
        return True
    is_vouched_for = scan.has_heading or scan.facts or scan.rating(scan.past(end, Sort.LINK, Sort.GAP))
    # In other languages, a title's only capital may be its first.
    may_be_long = is_vouched_for or (scan.style.language is not ENGLISH and scan.is_capitalised(words[0]))
    return len(words) <= (_LONGEST_TITLE if is_title else _LONGEST_IN_A_RUN if may_be_long else 2)


def unknown_entry(scan: Scan) -> bool:
    """Any other name in a list."""
    if not scan.place.lists or scan.missed:
        return False
    kind = _column_kind(scan)
    end = _name_end(scan, kind)
    if not _is_a_name(scan, kind, end):
        return False
    rating = scan.rating(scan.past(end, Sort.LINK, Sort.GAP))
    if rating and rating.values[0] > MAX_DOTS and kind not in UNRATED:
        return False
    return _named(scan, kind, end, is_known=False)
