"""The strip over the board that guides a drill, or asks a puzzle's question and gives its verdict."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame

from garou_desktop.content.puzzle_file import Puzzle
from garou_desktop.core.language import tr
from garou_desktop.core.state import State
from garou_desktop.practice import drills, puzzles
from garou_desktop.practice.lessons.drill import Drill
from garou_desktop.practice.measuring import Measure
from garou_desktop.text import puzzles as puzzle_text
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.kit.widgets import Button, Label, announce, column, row, set_role
from garou_desktop.ui.practice.gauge import Gauge
from garou_desktop.ui.practice.session import FightSession


class LessonPanel(QFrame):
    """It shows only in a drill or a puzzle."""

    begun = Signal(State)  # the next puzzle
    drill_wanted = Signal(Drill)  # the next one, which must be made from the real character

    def __init__(self, session: FightSession) -> None:
        super().__init__()
        self._session = session
        self._told, self._retry_at = "", 0
        self._measured: State | None = None
        self._measures: list[Measure] = []
        self.title, self.place = Label(role="heading"), Label(role="small")
        self.text, self.chances = Label(wrap=True), Label(role="accent", wrap=True)
        self.again, self.next = Button(tr("Try again"), self._try_again), Button("", self._go_on, "next")
        words_of_it = column(self.text, self.chances, spacing=0)
        heading = column(self.title, self.place, spacing=0)
        layout = row(heading, words_of_it, self.again, self.next, spacing=10, margins=(10, 3))
        layout.setStretchFactor(words_of_it, 1)
        layout.setAlignment(heading, Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(layout)
        self.setAccessibleName(tr("Lesson"))
        self.gauge = Gauge(self)
        self.gauge.changed.connect(self._show_chances)
        session.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        if self._session.in_flight:
            return
        drill, puzzle = self._session.drill, self._session.puzzle
        if drill:
            self._show_drill(drill)
        elif puzzle:
            self._show_puzzle(puzzle)
        else:
            self._told = ""
        self._measure(puzzle)
        # Shown before it has a parent, it would be a window of its own.
        if self.parentWidget() or not (drill or puzzle):
            self.setVisible(bool(drill or puzzle))

    def _say(self, title: str, place: str, text: str, *, retry_at: int | None, onward: str) -> None:
        self.title.setText(title)
        self.place.setText(place)
        self.text.setText(text)
        self._retry_at = retry_at or 0
        self.again.setVisible(retry_at is not None)
        self.next.set_text(onward)
        self.next.setVisible(bool(onward))
        told = sentence("lesson.told", title=title, text=text)
        self.setAccessibleDescription(told)
        if told != self._told:
            self._told = told
            announce(self, told)

    def _show_drill(self, drill: Drill) -> None:
        journal = self._session.journal
        now, text = drills.progress(drill, journal), words(drills.guidance(drill, journal)[0])
        set_role(self, "news" if now.strayed_at is None else "alarm")
        if now.done:
            onward = tr("Next drill") if drills.following(drill) else ""
            self._say(tr("Drill done"), words(drill.name), text, retry_at=0, onward=onward)
        else:
            step = sentence("lesson.step", number=now.number, of=len(drill.stages)) if now.stage else ""
            self._say(tr("Drill"), step or words(drill.name), text, retry_at=now.strayed_at, onward="")

    def _show_puzzle(self, puzzle: Puzzle) -> None:
        journal, every = self._session.journal, list(puzzles.puzzles())
        place = sentence("lesson.puzzle", number=every.index(puzzle.id) + 1, of=len(every))
        picked = puzzles.picked(puzzle, journal)
        set_role(self, "alarm" if picked and not picked.right else "news")
        if puzzles.made(journal) is None:
            question = words(puzzle.wording(puzzle.question))
            self._say(tr("Which plan?"), place, question, retry_at=None, onward="")
        elif picked is None:
            self._say(tr("Your own plan"), place, sentence("puzzle.not_listed"), retry_at=0, onward="")
        else:
            title = tr("Solved") if picked.right else tr("Not the best")
            onward = tr("Next puzzle") if puzzles.following(puzzle) else ""
            self._say(title, place, puzzle_text.verdict(puzzle, picked), retry_at=0, onward=onward)

    def _measure(self, puzzle: Puzzle | None) -> None:
        """It begins while the player thinks, so that the chances are ready with the verdict."""
        start = self._session.journal.states[0] if puzzle else None
        if start is not self._measured:
            self._measured, self._measures = start, []
            choices = [puzzles.choice_of(each, start) for each in puzzle.options] if puzzle and start else []
            self._measures = self.gauge.want([(start, choice) for choice in choices] if start else [])
        self._show_chances()

    def _show_chances(self) -> None:
        session, puzzle = self._session, self._session.puzzle
        if session.in_flight:
            return
        shown = bool(puzzle and self.gauge.works and puzzles.picked(puzzle, session.journal))
        self.chances.setVisible(shown)
        if puzzle and shown:
            chances = [each.chance for each in self._measures]
            self.chances.setText(puzzle_text.chances(puzzle, chances))
        else:
            self.chances.clear()

    def _try_again(self) -> None:
        self._session.move_to(self._retry_at)

    def _go_on(self) -> None:
        drill, puzzle = self._session.drill, self._session.puzzle
        if drill and (next_drill := drills.following(drill)):
            self.drill_wanted.emit(next_drill)
        elif puzzle and (next_puzzle := puzzles.following(puzzle)):
            self.begun.emit(puzzles.begin(next_puzzle))
