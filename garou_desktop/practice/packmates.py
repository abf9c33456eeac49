"""Garou who will fight beside anyone, so that a pack needs no library."""

from garou_desktop.content.packmates import packmates, sheet_of
from garou_desktop.core.state import Character
from garou_desktop.rules.character.samples import rested


def ready_packmates(rank: int) -> list[Character]:
    """A healer, a brawler, a scout and a duellist, each as near to that Rank as they come."""
    return [rested(sheet_of(mate, rank)).hero for mate in packmates().values()]
