"""Whom a Gift or a power can touch in a fight: what they must be, and how near."""

from collections.abc import Callable

from garou_desktop.core import formulas
from garou_desktop.core.draft import Actor
from garou_desktop.core.modifiers import Aim, Gain
from garou_desktop.core.moves import NOBODY
from garou_desktop.core.uses import TOUCH, Takes, Use
from garou_desktop.rules.combat import board
from garou_desktop.rules.combat.situations import STUDIED

_BY_TOUCH = (Gain.KNOCKDOWN, Gain.HEALING, Gain.LESSER_HEALED)


def needs_touch(use: Use) -> bool:
    """Of one target. Healing and a knockdown do, unless they are given a range."""
    at_one = [modifier for modifier in use.modifiers if modifier.to in (Aim.FOE, Aim.ALLY)]
    if use.range:
        return bool(at_one) and isinstance(use.range, int) and use.range <= TOUCH
    return any(modifier.on in _BY_TOUCH for modifier in at_one)


def rides_on_a_wound(use: Use) -> bool:
    """A touch that takes no time is that of the next blow."""
    return bool(use.rides_on) or (use.takes is Takes.NO_TIME and not use.answers and needs_touch(use))


def studies_a_foe(use: Use) -> bool:
    return any(modifier.when == STUDIED for modifier in use.modifiers)


def works_on(use: Use, other: Actor) -> bool:
    creature = other.sheet.creature
    is_the_kind = (not use.only_on or creature in use.only_on) and creature not in use.not_on
    return is_the_kind and (not use.only_the_wyrm or other.status.fighter.fallen_to_the_wyrm)


def targets_for(actor: Actor, use: Use) -> list[int]:
    """Those who can be picked, near or far, or just `NOBODY` if it takes no picking."""
    aims = {modifier.to for modifier in use.modifiers}
    if Aim.ALLY in aims:
        return [friend.who for friend in board.friends(actor) if works_on(use, friend)]
    if Aim.FOE in aims or studies_a_foe(use):
        return [enemy.who for enemy in board.enemies(actor) if works_on(use, enemy)]
    return [NOBODY]


def yards(use: Use, number: Callable[[str], int]) -> int | None:
    """How far it reaches, if there is a limit. `number` reads the names in its formula."""
    return max(TOUCH, formulas.value(use.range, number)) if use.range else None


def receivers(actor: Actor, use: Use, target: int, limit: int | None) -> dict[Aim, list[Actor]]:
    """Who gets the modifiers of each aim that the use has, within so many yards."""
    picked = [] if target == NOBODY else [actor.draft.cast[target]]
    everyone = {
        Aim.FOE: picked,
        Aim.ALLY: picked,
        Aim.FOES: board.enemies(actor),
        Aim.ALLIES: board.allies(actor),
    }
    aims = {modifier.to for modifier in use.modifiers}

    def is_touched(other: Actor) -> bool:
        return works_on(use, other) and (limit is None or board.distance(actor, other) <= limit)

    return {aim: list(filter(is_touched, others)) for aim, others in everyone.items() if aim in aims}
