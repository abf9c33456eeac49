"""How our own text export is known, in whichever language it was written."""

import re
from functools import lru_cache
from typing import NamedTuple

from garou_desktop.content.translated import every_language
from garou_desktop.core.language import Language, speaking
from garou_desktop.core.spelling import folded
from garou_desktop.core.terms import Auspice, Breed
from garou_desktop.core.trait_ids import STANDARD_TRAITS
from garou_desktop.exchange import captions, plain_text
from garou_desktop.exchange.typed.lexicon import pattern_for
from garou_desktop.text.wording import sentence, words

_GAP = "\ue000"  # stands in a template, where no translation could have it


class Marks(NamedTuple):
    standing: str  # the export has this and the next, each at the start of a line
    rage_rules: str
    last_headings: frozenset[str]
    lineages: tuple[str, ...]  # patterns for the line under the name
    unnamed: str
    log: str  # a pattern for the first line of a log
    traits: dict[str, str]  # `folded` names, by id


def _lineage(template: str) -> str:
    gaps = {
        "breed": pattern_for(*map(words, Breed)) + r"|\w+",
        "auspice": pattern_for(*map(words, Auspice)) + r"|\w+",
        "tribe": ".+",
        "rank": r"\w+(?: \w+){0,2}",
    }
    pattern = re.escape(sentence(template, **{name: f"{_GAP}{name}{_GAP}" for name in gaps}))
    return re.sub(rf"{_GAP}(\w+){_GAP}", lambda gap: f"(?P<{gap[1]}>{gaps[gap[1]]})", pattern)


@lru_cache(8)
def marks(language: Language) -> Marks:
    with speaking(language):
        return Marks(
            captions.headings()["standing"].upper(),
            f"{captions.fields()['rage_rules']}:",
            frozenset(each.upper() for each in captions.prose().values()),
            (_lineage("lineage"), _lineage("lineage_without_tribe")),
            sentence("unnamed"),
            re.escape(plain_text.log_title(_GAP)).replace(_GAP, ".*"),
            {id: folded(sentence(f"trait.{id}")) for id in STANDARD_TRAITS},
        )


def language_of(lines: list[str]) -> Language | None:
    """None if they are no export of ours. Where a history quotes another export, the first stands."""
    found = {}
    for language in every_language():
        its = marks(language)
        places = [
            next((at for at, line in enumerate(lines) if line.startswith(mark)), None)
            for mark in (its.standing, its.rage_rules)
        ]
        if None not in places:
            found[language] = places[0] or 0
    return min(found, key=lambda each: found[each], default=None)


def lineage_in(line: str, language: Language) -> dict[str, str] | None:
    """The fields of "Homid Ahroun of the Fianna · Cliath", or of "… · Rank 7"."""
    found = next(filter(None, (re.fullmatch(each, line) for each in marks(language).lineages)), None)
    if not found:
        return None
    values = found.groupdict("")
    number = re.search("[0-9]+", values.get("rank", ""))
    return values | ({"rank": number[0]} if number else {})


def is_a_log(text: str) -> bool:
    title = text.lstrip()[:1_000].partition("\n")[0].rstrip("\r")
    return any(re.fullmatch(marks(each).log, title) for each in every_language())
