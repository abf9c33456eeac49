"""How each encounter would begin under the player's terms, and their chance in it."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from garou_desktop.content import foes
from garou_desktop.content.lists import Encounter
from garou_desktop.core.messages import Message
from garou_desktop.core.state import Character, State
from garou_desktop.practice import encounters
from garou_desktop.practice.measuring import Measure
from garou_desktop.practice.record import Record
from garou_desktop.rules.engine.action import Refused
from garou_desktop.ui.practice.gauge import Gauge
from garou_desktop.ui.practice.picking import rows
from garou_desktop.ui.practice.picking.terms import Terms
from garou_desktop.ui.practice.picking.vignette import in_war_form


class Prospects:
    def __init__(self, terms: Terms, gauge: Gauge) -> None:
        self.terms, self.gauge = terms, gauge
        self.record: Record | None = None  # None too while its file is damaged
        self.known_foes = foes.bundled()
        self.pack: list[Character] = [terms.hero]  # with the hero first
        self._starts: dict[Encounter, State | None] = {}
        self._measures: dict[Encounter, Measure] = {}

    def renew(self) -> None:
        """Reads the terms, the pack and the foes again."""
        self.known_foes, self.pack = foes.all_foes(), [self.terms.hero, *self.terms.pack()]
        self._starts, self._measures = {}, {}

    def begin(self, encounter: Encounter, name: Message | None = None) -> State:
        """`name` takes the place of the encounter's own. Raises `Refused`."""
        hero, *packmates = self.pack
        terms = self.terms
        start = encounters.begin(hero, encounter, moon=terms.moon, packmates=packmates, fresh=terms.fresh)
        if name and (fight := start.table.fight):
            return replace(start, table=replace(start.table, fight=replace(fight, name=name)))
        return start

    def start(self, encounter: Encounter) -> State | None:
        """None if it can't begin."""
        if encounter not in self._starts:
            self._starts[encounter] = None
            with suppress(Refused):
                self._starts[encounter] = self.begin(encounter)
        return self._starts[encounter]

    def scene(self, encounter: Encounter) -> State | None:
        start = self.start(encounter)
        return in_war_form(start) if start else None

    def want(self, wanted: Sequence[Encounter]) -> None:
        """Has these measured, the first soonest, and no others."""
        starts = {each: start for each in wanted if (start := self.start(each))}
        self._measures.update(
            zip(starts, self.gauge.want([(start, None) for start in starts.values()]), strict=True)
        )

    def measure(self, encounter: Encounter) -> Measure | None:
        return self._measures.get(encounter)

    def row(self, encounter: Encounter) -> rows.Row:
        measure = self.measure(encounter)
        return rows.encounter_row(
            encounter, self.known_foes, self.record, measure, measuring=self.gauge.works
        )
