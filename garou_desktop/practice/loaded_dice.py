"""Dice that fall as a drill or a puzzle needs them to."""

from collections.abc import Mapping, Sequence
from itertools import chain, cycle, islice

from garou_desktop.core.dice import Dice, DiceRequest
from garou_desktop.core.terms import Purpose

# The first faces of a throw, by what it is for. The rest of its dice fail.
Loads = Mapping[Purpose, tuple[int, ...]]

_FAILING = (3, 2, 2, 3)
# Nobody is hurt and Rage stands still, unless a combatant's own loads say so.
_QUIET: Loads = {
    Purpose.DAMAGE: (7,),
    Purpose.SOAK: (8, 7, 9),
    Purpose.RAGE_SPENT: (7, 8, 6),
    Purpose.RAGE_GAINED: (),
    Purpose.RAGE_ROLL: (),
    Purpose.REMAINING_ACTIVE: (),
    Purpose.DEFENCE: (),
}


class LoadedDice:
    """`loads` has one for each of the cast. Any other throw is left to `otherwise`."""

    def __init__(self, loads: Sequence[Loads], otherwise: Dice) -> None:
        self._loads, self._otherwise = loads, otherwise

    def throw(self, request: DiceRequest) -> tuple[int, ...]:
        loads = {**_QUIET, **self._loads[request.who]}
        if request.purpose not in loads:
            return self._otherwise.throw(request)
        return tuple(islice(chain(loads[request.purpose], cycle(_FAILING)), request.count))
