"""A beat in which some roll real dice, and the app rolls for the rest."""

from collections.abc import Container, Iterable

from garou_desktop.core.dice import Dice, DiceRequest
from garou_desktop.rules.dice.real import Reading, RealDice, Tally, Wanted


class SharedDice(RealDice):
    """The beat is run again with each new reading, so the app's throws are kept in `thrown` between runs."""

    def __init__(
        self, readings: Iterable[Reading], real_for: Container[int], app: Dice, thrown: list[tuple[int, ...]]
    ) -> None:
        super().__init__(readings)
        self._real_for, self._app, self._thrown = real_for, app, thrown
        self._throws = 0

    def tally(self, wanted: Wanted) -> Tally | None:
        return super().tally(wanted) if wanted.request.who in self._real_for else None

    def throw(self, request: DiceRequest) -> tuple[int, ...]:
        if request.who in self._real_for:
            return super().throw(request)
        if self._throws == len(self._thrown):
            self._thrown.append(self._app.throw(request))
        self._throws += 1
        return self._thrown[self._throws - 1]
