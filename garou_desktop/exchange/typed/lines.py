"""Reads one line, by trying each kind of thing that could stand where the reader is."""

from garou_desktop.core.progress import still_working
from garou_desktop.exchange.typed import entries, headings, profile, tallies, traits
from garou_desktop.exchange.typed.exported_entries import exported_entry
from garou_desktop.exchange.typed.health import health
from garou_desktop.exchange.typed.scan import LINEAGE, RATED, SEPARATORS, Fact, Scan
from garou_desktop.exchange.typed.tokens import Sort
from garou_desktop.exchange.typed.vocabulary import Role


def _filler(scan: Scan) -> bool:
    """Words that say nothing, and the captions of a table's columns."""
    phrase = scan.phrase(scan.at)
    is_caption = scan.is_a(scan.at - 1, Sort.GAP, Sort.END) and scan.is_a(
        phrase.end, Sort.GAP, Sort.END, Sort.LINK
    )
    if phrase.plays(Role.SPECIALTY) and is_caption:
        scan.leave_lists()
    elif not (phrase.plays(Role.FILLER, Role.AND) or (is_caption and phrase.plays(Role.LEVEL))):
        return False
    runs_on = scan.is_a(phrase.end, Sort.WORD) and not scan.is_label(phrase.end)
    begins_a_name = scan.place.lists and runs_on and not phrase.plays(Role.AND)
    return not scan.is_mid_sentence and not begins_a_name and scan.found(phrase.end)


def _caption(scan: Scan) -> bool:
    """Over a column of a table, as in "Gift | Level | Notes"."""
    phrase = scan.phrase(scan.at)
    is_a_cell = scan.is_a(scan.at - 1, Sort.GAP, Sort.END) and scan.is_a(phrase.end, Sort.GAP, Sort.END)
    if not (is_a_cell and phrase.plays(Role.CAPTION)):
        return False
    before, after = scan.phrase(scan.at - 2), scan.phrase(phrase.end + 1)
    is_before_another = after.plays(Role.CAPTION) and scan.is_a(after.end, Sort.GAP, Sort.END)
    is_after_another = before.plays(Role.CAPTION, Role.LIST, Role.HEADING) and not scan.facts
    return (is_before_another or is_after_another) and scan.found(phrase.end)


def _rating_first(scan: Scan) -> bool:
    """As in "●●● Brawl". The reader of the name that follows takes it up. A date is no rating."""
    rating, after = scan.rating(scan.at), scan.past(scan.at + 1, Sort.LINK, Sort.GAP)
    if rating and scan.phrase(scan.past_little_words(after)).plays(*RATED):
        after = scan.past_little_words(after)
    if (
        not rating
        or scan.is_mid_sentence
        or (len(rating.values) > 1 and not scan.phrase(after).plays(*RATED))
    ):
        return False
    if rating.sort is Sort.DOTS and not rating.values[0] and not scan.is_a(after, Sort.WORD):
        return scan.found(scan.at + 1)  # a row of empty boxes
    if scan[len(scan.tokens) - 1].values or not scan.is_a(after, Sort.WORD):
        return False
    if scan.place.lists and not scan.phrase(after).plays(*RATED) and scan.place.kinds[0] in entries.UNRATED:
        return False
    start, scan.at, scan.carried = scan.at, after, rating
    if any(reader(scan) for reader in _OF_RATED_NAMES):
        return True
    scan.at, scan.carried = start, None
    return False


_OF_RATED_NAMES = (
    entries.known_entry, entries.background, traits.known_trait, tallies.tally, traits.unknown_trait,
    entries.unknown_entry,
)  # fmt: skip
# The order settles a word with two meanings, such as Appearance, Totem or Rites.
_READERS = (
    _caption, headings.form_columns, entries.known_entry, entries.background, traits.known_trait,
    tallies.tally, headings.subheading, profile.field, headings.heading, headings.renown, health,
    headings.forms, profile.other_label, tallies.columns, _filler, _rating_first, traits.unknown_trait,
    entries.unknown_entry, profile.lone_lineage,
)  # fmt: skip


def _note_other_game(scan: Scan) -> None:
    phrase = scan.phrase(scan.at)
    is_a_label = not scan.is_a(phrase.end, Sort.WORD) and not scan.is_mid_sentence
    if phrase.plays(Role.OTHER_GAME) and is_a_label:
        scan.other_games.append(
            Fact(Role.OTHER_GAME, phrase.roles[Role.OTHER_GAME], scan.source(scan.at, phrase.end))
        )


def _read_one(scan: Scan) -> bool:
    if scan.style.is_ours and scan.place.lists and not scan.has_heading:
        return exported_entry(scan)
    if scan.style.is_ours and scan.place.groups and scan.at:
        return traits.known_trait(scan) or traits.unknown_trait(scan)
    if scan.style.is_ours and profile.field(scan):
        return True
    if scan.is_mid_sentence and not (scan.is_capitalised(scan.at) and scan.phrase(scan.at).roles):
        return False
    _note_other_game(scan)
    return any(reader(scan) for reader in _READERS)


def read_line(scan: Scan) -> Scan:
    while not scan.is_a(scan.at, Sort.END):
        still_working()
        is_parting = scan.is_a(scan.at, *SEPARATORS) or scan[scan.at].text in ("/", "&")
        if is_parting:
            scan.at += 1
        elif not (_lineage_aside(scan) or _read_one(scan)):
            scan.missed.append(scan.at)
            scan.at += 1
    return scan


def _lineage_aside(scan: Scan) -> bool:
    """As in "Ash (Homid Ahroun)", or a word such as "(primary)"."""
    if scan.place.lists or not scan.is_a(scan.at, Sort.ASIDE):
        return False
    inside = scan.inside(scan.at)
    is_known = inside.phrase(0).plays(*LINEAGE.values(), Role.FILLER) and not read_line(inside).missed
    return is_known and scan.found(scan.at + 1, *inside.facts)
