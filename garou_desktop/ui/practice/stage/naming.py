"""Shortens names to fit, so that no two come out alike."""

from collections.abc import Iterator, Mapping
from itertools import dropwhile

from PySide6.QtGui import QFont

from garou_desktop.core.language import tr_as
from garou_desktop.text.wording import capitalised
from garou_desktop.ui.practice.stage.night import cut_short, width_of

_LITTLE_WORD = 3  # letters, of such as "de" and "del"


def _halves(words: list[str]) -> Iterator[str]:
    """Its noun and then the rest: "Perro de presa 2" gives "Perro 2" and "Presa 2"."""
    number = words[-1:] if words[-1].isdigit() else []
    yield " ".join([words[0], *number])
    rest = list(dropwhile(lambda word: word.islower() and len(word) <= _LITTLE_WORD, words[1:]))
    if rest != number:
        yield capitalised(" ".join(rest))


def _runs(name: str) -> Iterator[str]:
    """Runs of its words, the longest first and then the last: "Fomor spitter 2", "Spitter 2" and so on."""
    words = name.split()
    yield name
    # Translators: write the English word "first" if a noun comes before its adjectives, or else "last".
    if len(words) > 1 and tr_as("where a name has its noun", "last") == "first":
        yield from _halves(words)
        return
    for length in reversed(range(1, len(words))):
        for start in reversed(range(len(words) - length + 1)):
            run = " ".join(words[start : start + length])
            if not run.isdigit():
                yield capitalised(run)


def _numbered(name: str, number: str, font: QFont, width: float) -> str:
    return f"{cut_short(name, font, width - width_of(f' {number}', font))} {number}"


def fitted(names: Mapping[int, str], font: QFont, widths: Mapping[int, float]) -> dict[int, str]:
    """By the place in the cast. That is added to any that would otherwise be the same."""
    runs = {who: list(_runs(name)) for who, name in names.items()}
    short = {}
    for who, name in names.items():
        taken = {run for other in names if other != who for run in runs[other]}
        own = [name, *(run for run in runs[who] if run not in taken)]
        stem, _, last = own[-1].rpartition(" ")
        fitting = (run for run in own if width_of(run, font) <= widths[who])
        short[who] = next(fitting, "") or (
            _numbered(stem, last, font, widths[who])
            if stem and last.isdigit()
            else cut_short(own[-1], font, widths[who])
        )
    alike = list(short.values())
    return {
        who: name if alike.count(name) == 1 else _numbered(name, f"#{who + 1}", font, widths[who])
        for who, name in short.items()
    }
