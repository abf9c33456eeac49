"""What a reader gives back: the characters, and all that the player should be told about the reading."""

from dataclasses import dataclass, field
from typing import NamedTuple

from garou_desktop.core.journal import Journal
from garou_desktop.core.language import tr, tr_as


@dataclass
class Report:
    """A line for each thing, in words for the player."""

    changed: list[str] = field(default_factory=list)  # on a form, since it was exported
    unread: list[str] = field(default_factory=list)  # lines of text, as typed, which go into the notes
    left_out: list[str] = field(default_factory=list)  # in the file, but not on the sheet
    adjusted: list[str] = field(default_factory=list)  # on the sheet, but not just as the file has it

    def take_in(self, other: "Report", whose: str = "") -> None:
        """In a pack's report, each line says whose it is."""
        for key, lines in vars(self).items():
            lines += [f"{whose}: {line}" if whose else line for line in getattr(other, key)]

    def by_heading(self) -> dict[str, list[str]]:
        """With no empty list."""
        lists = {
            tr("Changed on the form"): self.changed,
            tr("Not understood, and kept in the notes"): self.unread,
            tr("Not carried over"): self.left_out,
            tr_as("import report", "Adjusted"): self.adjusted,
        }
        return {heading: lines for heading, lines in lists.items() if lines}


class Imported(NamedTuple):
    journals: list[Journal]  # at least one
    report: Report
