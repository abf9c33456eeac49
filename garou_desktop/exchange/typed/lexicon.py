"""What a phrase means on a sheet, which is read in English and in at most one other language.

An English sheet is read in English alone, so that another language's short words can't mislead the reader.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from garou_desktop.content.lists import name_for, other_lineages, tribes
from garou_desktop.content.other_names import other_names
from garou_desktop.content.translated import every_language
from garou_desktop.core.language import ENGLISH, Language, in_each, speaking
from garou_desktop.core.spelling import folded, searchable
from garou_desktop.core.terms import Auspice, Breed, Damage, Group, Renown, Track
from garou_desktop.core.trait_ids import BACKGROUNDS, STANDARD_TRAITS
from garou_desktop.exchange import captions
from garou_desktop.exchange.typed import vocabulary
from garou_desktop.exchange.typed.vocabulary import Role
from garou_desktop.rules.character.health import LEVELS
from garou_desktop.text.wording import sentence, words

Meanings = dict[str, dict[Role, str]]  # by `folded` phrase: its key in each part that it can play

_LANGUAGES_KEPT = 8
_RANKS = range(7)
_TELLING = (Role.TRAIT, Role.TALLY, Role.FIELD, Role.LIST, Role.HEADING)
_SHORTEST_TELLING = 3  # letters
_FEWEST_TELLING = 3  # words: a name or two in another language doesn't make the sheet that language's


def _lineage() -> Iterator[tuple[Role, str, str]]:
    kinds = {
        Role.BREED: tuple(Breed),
        Role.AUSPICE: tuple(Auspice),
        Role.TRIBE: (*tribes(), *other_lineages()),
    }
    for role, ids in kinds.items():
        for id in ids:
            names = [id, name_for(id), *other_names().get(id, ())]
            names += [name_for(id).removesuffix("s")] * (role is Role.TRIBE)
            yield from ((role, id, name) for name in names)
    yield from ((Role.RANK, str(rank), sentence(f"rank.{rank}")) for rank in _RANKS)


def _shown() -> Iterator[tuple[Role, str, str]]:
    """The app's own words for things, which no translator need list again."""
    yield from _lineage()
    yield from ((Role.TRAIT, id, sentence(f"trait.{id}")) for id in STANDARD_TRAITS)
    yield from ((Role.BACKGROUND, id, sentence(f"background.{id}")) for id in BACKGROUNDS)
    yield from ((Role.TALLY, term.value, words(term)) for term in (*Track, *Renown))
    yield from ((Role.QUALIFIER, kind.value, words(kind)) for kind in Damage)
    yield from ((Role.HEADING, group.value, words(group)) for group in Group)
    yield from ((Role.HEALTH_LEVEL, str(at), words(level.name)) for at, level in enumerate(LEVELS))
    yield from ((Role.FIELD, key, name) for key, name in captions.fields().items())
    yield from ((Role.TALLY, key, name) for key, name in captions.tallies().items())
    for key, name in captions.headings().items():
        yield Role.HEADING, vocabulary.ABILITIES if key == "abilities" else "", name
    tables = vocabulary.phrases()
    for key, name in captions.prose().items():
        yield Role.PROSE, key if key in tables[Role.PROSE] else "notes", name
    for kind, name in captions.lists().items():
        yield Role.LIST, next(key for key in tables[Role.LIST] if key.split()[0] == kind), name
    yield Role.MARK, "put_away", captions.put_away()


def _own_meanings() -> Meanings:
    listed = (
        (role, key, phrase)
        for role, table in vocabulary.phrases().items()
        for key, phrases in table.items()
        for phrase in phrases.split(",")
    )
    found: Meanings = {}
    for role, key, phrase in (*listed, *_shown()):
        found.setdefault(folded(phrase), {})[role] = key
    found.pop("", None)
    return found


@lru_cache(_LANGUAGES_KEPT)
def meanings(language: Language = ENGLISH) -> Meanings:
    """A word of the language's own, as Spanish's "clan" is, no longer tells of another game."""
    with speaking(language):
        own = _own_meanings()
    if language is ENGLISH:
        return own
    found = dict(meanings(ENGLISH))
    for phrase, roles in own.items():
        english = {role: key for role, key in found.get(phrase, {}).items() if role is not Role.OTHER_GAME}
        found[phrase] = english | roles
    return found


def is_english(phrase: str) -> bool:
    return folded(phrase) in meanings(ENGLISH)


def _telling(language: Language, said: set[str]) -> int:
    known, english = meanings(language), meanings(ENGLISH)
    return sum(word not in english and not known.get(word, {}).keys().isdisjoint(_TELLING) for word in said)


def language_of(text: str) -> Language:
    """The one whose own labels and traits the text has most of. English, if it has next to none."""
    said = set(re.findall(rf"[^\W\d_]{{{_SHORTEST_TELLING},}}", searchable(text)))
    counts = {each: _telling(each, said) for each in sorted(every_language(), key=lambda each: each.code)}
    best = max(counts, key=lambda each: counts[each])
    return best if counts[best] >= _FEWEST_TELLING else ENGLISH


@lru_cache(256)
def either(key: str, language: Language) -> str:
    """A pattern for any of `vocabulary.in_patterns`, with or without its accents."""
    lists = in_each((language, ENGLISH), lambda: vocabulary.in_patterns()[key])
    return pattern_for(*",".join(lists).split(","))


def pattern_for(*phrases: str) -> str:
    def letter(char: str) -> str:
        return re.escape(char) if char.isascii() else f"(?:{re.escape(char)}|{re.escape(searchable(char))})"

    longest_first = sorted(dict.fromkeys(filter(None, map(str.strip, phrases))), key=len, reverse=True)
    return "(?:" + "|".join("".join(map(letter, each)) for each in longest_first) + ")"
