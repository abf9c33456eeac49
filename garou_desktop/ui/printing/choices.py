"""The controls that say what to print."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from garou_desktop.core.events import TableSet
from garou_desktop.printing.export import local_paper
from garou_desktop.printing.options import DEFAULT_SECTIONS, Options, Paper, Section, Subject
from garou_desktop.ui.kit.preferences import Preferences
from garou_desktop.ui.kit.widgets import STRETCH, Label, column, literal

_PAPERS = {Paper.A4: "A4 (210 × 297 mm)", Paper.LETTER: "Letter (8½ × 11 in)"}


def _scenes(subjects: Sequence[Subject]) -> list[int]:
    """Those in which something happened, the latest first."""
    scenes = set()
    for journal in (each.journal for each in subjects if each.journal and each.journal.cursor):
        events = (event for entry in journal.entries[: journal.cursor] for event in entry.events)
        scenes |= {
            each.values["scene"] for each in events if type(each) is TableSet and "scene" in each.values
        }
        scenes.add(journal.states[0].table.scene)
    return sorted(scenes, reverse=True)


def _list(name: str, texts: Sequence[str]) -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(name)
    box.addItems(texts)
    return box


def _tick(text: str, *, checked: bool) -> QCheckBox:
    box = QCheckBox(literal(text))
    box.setChecked(checked)
    return box


class Choices(QWidget):
    changed = Signal()

    def __init__(self, subjects: Sequence[Subject], preferences: Preferences, *, blank: bool) -> None:
        super().__init__()
        self._subjects, self._preferences = subjects, preferences
        self._scenes = [None, *_scenes(subjects)]
        self.paper = _list("Paper", list(_PAPERS.values()))
        paper = next((each for each in Paper if each == preferences.text("paper")), local_paper())
        self.paper.setCurrentText(_PAPERS[paper])
        self.blank = _tick("A blank sheet", checked=blank)
        self.sections = {each: _tick(each.label, checked=each in DEFAULT_SECTIONS) for each in Section}
        self.scene = _list(
            "Rage graph and log",
            [f"Graph and log of scene {each}" if each else "No Rage graph or log" for each in self._scenes],
        )
        self.boxes = _list("Boxes", ["Marked as they stand", "Empty, for a pencil"])
        self.backup = _tick("Carry a backup in the PDF", checked=True)
        self._backup_note = Label(role="muted", wrap=True)
        self._arrange()
        self.paper.currentIndexChanged.connect(lambda: preferences.set("paper", self.options().paper.value))
        for box in (self.paper, self.scene, self.boxes):
            box.currentIndexChanged.connect(self._follow)
        for tick in (self.blank, *self.sections.values()):
            tick.toggled.connect(self._follow)
        self._follow()

    def _arrange(self) -> None:
        groups: dict[str, list[QWidget]] = {
            "Paper": [self.paper, self.blank],
            "Pages": [*self.sections.values(), self.scene],
            "Boxes": [self.boxes],
            "Backup": [self.backup, self._backup_note],
        }
        parts = (column(Label(title, "group"), *widgets) for title, widgets in groups.items())
        self.setLayout(column(*parts, STRETCH, spacing=12))

    def subjects(self) -> Sequence[Subject]:
        return [Subject(self._subjects[0].state, blank=True)] if self.blank.isChecked() else self._subjects

    def options(self) -> Options:
        return Options(
            paper=list(_PAPERS)[self.paper.currentIndex()],
            sections=frozenset(each for each, tick in self.sections.items() if tick.isChecked()),
            empty_boxes=bool(self.boxes.currentIndex()),
            scene=None if self.blank.isChecked() else self._scenes[self.scene.currentIndex()],
        )

    def _follow(self) -> None:
        filled = not self.blank.isChecked()
        self.scene.setEnabled(filled and len(self._scenes) > 1)
        self.boxes.setEnabled(filled)
        self.backup.setEnabled(filled)
        whole = self.options().sections >= DEFAULT_SECTIONS
        self._backup_note.setText(
            "A blank sheet carries no character."
            if not filled
            else "File > Open brings the character back from it, without the log."
            if whole
            else "The backup will lack whatever only the unticked pages print."
        )
        self.changed.emit()
