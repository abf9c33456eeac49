"""What the lists of encounters, drills and puzzles say about each."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct

from garou_desktop.content import foes
from garou_desktop.content.foe_file import Foe
from garou_desktop.content.lists import Encounter
from garou_desktop.content.puzzle_file import Puzzle
from garou_desktop.core.language import tr, tr_as
from garou_desktop.core.messages import Message, say
from garou_desktop.practice.coach.weighing import Chance
from garou_desktop.practice.lessons.drill import Drill
from garou_desktop.practice.measuring import Measure
from garou_desktop.practice.record import Record, Score, Solving
from garou_desktop.text import puzzles as told
from garou_desktop.text.encounters import yards_off
from garou_desktop.text.wording import listed, sentence, words


class Row(Struct, frozen=True, kw_only=True):
    name: str
    about: str
    terms: str = ""  # beside the name, where there is no chance to show
    chance: Chance | None = None
    record: str = ""
    best: str = ""
    done: bool = False  # won, done or solved
    group: str = ""  # a heading over the first row that has it

    @property
    def grade(self) -> str:
        return sentence(f"grade.{told.grade(self.chance)}") if self.chance else ""

    @property
    def spoken(self) -> str:
        """Without the chance, which would have a screen reader begin again each time it changed."""
        return "\n".join(filter(None, (self.name, self.group, self.about, self.record, self.best)))


def _line_up(ids: Sequence[str], known: Mapping[str, Foe]) -> list[Message]:
    counted = Counter(words(known[id].title) for id in ids)
    return [say("foes_of_a_kind", name=name, count=count) for name, count in counted.items()]


def encounter_row(
    encounter: Encounter,
    known: Mapping[str, Foe],
    record: Record | None,
    measure: Measure | None,
    *,
    measuring: bool,
) -> Row:
    """With no `record`, whose file is damaged, nothing is said of past fights."""
    score = record.encounters.get(encounter.id, Score()) if record else Score()
    won, best = told.score_lines(score) if record else ("", "")
    chance = measure.chance if measure else None
    kinds = _line_up([each.foe for each in encounter.line_up], known)
    about = sentence("line_up", foes=kinds, yards=yards_off(encounter))
    if encounter.id and encounter.pack > 1:
        about = sentence("line_up_for_a_pack", count=encounter.pack, line_up=about)
    return Row(
        name=words(encounter.title),
        about=about,
        terms=tr("Measuring…") if measuring and measure and not chance else "",
        chance=chance,
        record=won,
        best=best,
        done=score.wins > 0,
    )


def drill_row(drill: Drill, record: Record | None) -> Row:
    done = record is not None and drill.id in record.drills
    return Row(
        name=words(drill.name),
        about=words(drill.lesson),
        terms=words(drill.rules) if drill.rules else tr("Either rules"),
        record=tr_as("a drill", "Done") if done else "",
        done=done,
    )


def puzzle_row(puzzle: Puzzle, record: Record | None) -> Row:
    solving = record.puzzles.get(puzzle.id) if record else None
    return Row(
        name=words(puzzle.title),
        about=listed([words(each) for each in _line_up([each.foe for each in puzzle.foes], foes.bundled())]),
        terms=words(puzzle.rules),
        record=sentence(f"puzzle.solving.{solving}") if solving else "",
        done=solving in (Solving.SOLVED, Solving.SOLVED_ON_RETRY),
    )
