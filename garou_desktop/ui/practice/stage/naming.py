"""Shortens names to fit, so that no two come out alike."""

from collections.abc import Iterator, Mapping

from PySide6.QtGui import QFont

from garou_desktop.ui.practice.stage.night import cut_short, width_of


def _runs(name: str) -> Iterator[str]:
    """Runs of its words, the longest first and then the last: "Fomor spitter 2", "Spitter 2" and so on."""
    words = name.split()
    yield name
    for length in reversed(range(1, len(words))):
        for start in reversed(range(len(words) - length + 1)):
            run = " ".join(words[start : start + length])
            if not run.isdigit():
                yield run[0].upper() + run[1:]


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
