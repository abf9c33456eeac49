"""A typed sheet as a character, or the reason that it is none."""

from collections import Counter

from garou_desktop.core.house_rules import HouseRules
from garou_desktop.core.items import Kind
from garou_desktop.core.language import tr
from garou_desktop.core.spelling import plain
from garou_desktop.core.trait_ids import ATTRIBUTES, STANDARD_TRAITS
from garou_desktop.exchange import captions
from garou_desktop.exchange.imported import Imported
from garou_desktop.exchange.transcript import Transcript, number_name
from garou_desktop.exchange.typed.health import boxes
from garou_desktop.exchange.typed.our_export import is_a_log
from garou_desktop.exchange.typed.reading import Findings, findings
from garou_desktop.exchange.typed.scan import LINEAGE
from garou_desktop.exchange.typed.transcribing import penalties, transcribed
from garou_desktop.exchange.typed.vocabulary import Role
from garou_desktop.storage.codec import Unreadable
from garou_desktop.text.wording import words

_FEWEST_RATINGS = 3
_SIGNS_OF_A_WEREWOLF = {"breed", "auspice", "tribe", "permanent_rage", "permanent_gnosis"}
_OF_FOES = ("essence", "blood")


def _keys(found: Findings, *roles: Role) -> set[str]:
    return {each.key for each in (*found.sure, *found.doubtful) if each.role in roles}


def other_game(found: Findings, fewest: int = 1) -> str:
    """Why the text is a sheet of another game, if it has at least so many of one's labels."""
    labels = {(each.key, plain(each.text)): each for each in found.other_games}
    game, count = next(iter(Counter(key for key, _ in labels).most_common(1)), ("", 0))
    signs = _keys(found, Role.FIELD, Role.TALLY, *LINEAGE.values()) & _SIGNS_OF_A_WEREWOLF
    if count < max(fewest, 2 if signs else 1) or "permanent_gnosis" in signs:
        return ""
    named = ", ".join([each.text for each in labels.values() if each.key == game][:3])
    return tr(
        "it looks like a sheet for {game} ({labels}), and only those for W20 can be read",
        game=tr(game),
        labels=named,
    )


def refuse_several(found: Findings) -> None:
    given = Counter(each.key for each in found.sure if each.role is Role.TRAIT and each.key in ATTRIBUTES)
    if sum(count > 1 for count in given.values()) > len(ATTRIBUTES) // 2:
        raise Unreadable(
            tr("it gives the Attributes more than once, as if for several characters. Take one at a time")
        )


def _has_one(found: Findings, field: str) -> bool:
    """A page of rules names several breeds or auspices, where a character has one."""
    return len({plain(each.text) for each in (*found.sure, *found.doubtful) if each.key == field}) == 1


def _why_no_character(found: Findings) -> str:
    rated, tallies = _keys(found, Role.TRAIT) & STANDARD_TRAITS.keys(), _keys(found, Role.TALLY)
    if "essence" in tallies and not rated:
        return tr("it looks like a spirit, which can be pasted as a foe in Practice")
    lineage = [key for key in ("breed", "auspice", "tribe") if _has_one(found, key)]
    ratings = len(rated) + len(tallies)
    has_attributes = len(rated & set(ATTRIBUTES)) >= _FEWEST_RATINGS
    is_more_than_prose = any(each.role in (Role.TRAIT, Role.TALLY) for each in found.sure)
    if has_attributes or (lineage and is_more_than_prose and ratings + len(lineage) > _FEWEST_RATINGS):
        return ""
    return tr('it is not a Garou Desktop character, nor a typed sheet with ratings such as "Strength 3"')


def _list_what_has_no_place(found: Findings, transcript: Transcript) -> None:
    lost = [f"{number_name(key)} {transcript.numbers[key]}" for key in _OF_FOES if key in transcript.numbers]
    lost += [
        tr("{name} (a power, which only foes have)", name=words(item.title))
        for item in transcript.items
        if item.kind is Kind.POWER
    ]
    transcript.items = [item for item in transcript.items if item.kind is not Kind.POWER]
    if (given := penalties(found)) and boxes(given) != HouseRules().health_boxes:
        track = ", ".join(str(-each) for each in given)
        lost.append(tr("The health track ({track}). It is the usual one here.", track=track))
    if "creature" in transcript.written:
        transcript.tell("notes", f"{captions.fields()['creature']}: {transcript.written['creature']}")
    transcript.report.left_out += lost
    transcript.tell("notes", "\n".join(lost))


def read(text: str) -> Imported:
    """Raises `Unreadable`."""
    if is_a_log(text):
        raise Unreadable(tr("it is a character's log, which doesn't hold the sheet"))
    found = findings(text)
    if reason := other_game(found) or _why_no_character(found):
        raise Unreadable(reason)
    refuse_several(found)
    transcript = transcribed(found)
    _list_what_has_no_place(found, transcript)
    return transcript.imported()
