"""The spirit world, and the Gauntlet that stands before it."""

from enum import auto

from garou_desktop.core.draft import Actor
from garou_desktop.core.terms import Term

UMBRA = "in_the_umbra"  # the id of the situation


class Place(Term):
    LABORATORY = auto()
    CITY_CENTRE = auto()
    STREET = auto()
    COUNTRYSIDE = auto()
    WILDS = auto()
    ACTIVE_CAERN = auto()
    STRONG_CAERN = auto()
    GREATEST_CAERN = auto()


GAUNTLETS = {
    Place.LABORATORY: 9,
    Place.CITY_CENTRE: 8,
    Place.STREET: 7,
    Place.COUNTRYSIDE: 6,
    Place.WILDS: 5,
    Place.ACTIVE_CAERN: 4,
    Place.STRONG_CAERN: 3,
    Place.GREATEST_CAERN: 2,
}


def in_the_umbra(actor: Actor) -> bool:
    return UMBRA in actor.status.situations
