"""A fight with as many in it as there can be."""

from garou_desktop.content import foes
from garou_desktop.core.terms import Moon
from garou_desktop.practice.foe_character import foe_character
from garou_desktop.practice.setup import start_fight
from garou_desktop.rules.character.samples import samples

YARDS = (
    ("fomor_brute", 2), ("blighted_bear", 2), ("spiral_dancer", 5), ("guard_dog", 5), ("spiral_warlord", 8),
    ("fomor_spitter", 9), ("fomor_spitter", 9), ("fomor_spitter", 9), ("mercenary", 20), ("mercenary", 20),
    ("hunter", 25), ("veteran_hunter", 60),
)  # fmt: skip


def crowd():
    """A pack of four against twelve, before the first beat."""
    hero, *mates = (each.hero for each in samples().values())
    placed = [foe_character(foes.bundled()[id], at) for id, at in YARDS]
    return start_fight(hero, placed, packmates=[*mates, *mates][:3], moon=Moon.GIBBOUS)
