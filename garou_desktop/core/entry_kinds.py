"""Tells what sort of thing an entry is, by its events alone."""

from typing import get_args

from garou_desktop.core.events import Entry, LedgerSet, Note, StatusSet, TableSet, Telling

_OF_PLAY = frozenset({TableSet, StatusSet, *get_args(Telling)})
_BESIDE_A_PURCHASE = frozenset({Note, StatusSet})


def is_edit(entry: Entry) -> bool:
    """Whether it only writes in the character's records. Anything else is play."""
    kinds = set(map(type, entry.events))
    return (kinds - _BESIDE_A_PURCHASE if LedgerSet in kinds else kinds).isdisjoint(_OF_PLAY)


def is_answer(entry: Entry) -> bool:
    """Whether it closes a question."""
    return any("question" in each.values and not each.values["question"] for each in entry.all_of(TableSet))
