"""The controls that say what to print."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from garou_desktop.core.events import TableSet
from garou_desktop.printing.export import local_paper
from garou_desktop.printing.options import DEFAULT_SECTIONS, Handout, Options, Paper, Section, Subject
from garou_desktop.text.names import name_of_character
from garou_desktop.ui.kit.preferences import Preferences
from garou_desktop.ui.kit.widgets import STRETCH, Label, column, holding, literal, tip

_PAPERS = {Paper.A4: "A4 (210 × 297 mm)", Paper.LETTER: "Letter (8½ × 11 in)"}


class _Wording(NamedTuple):
    name: str
    about: str
    of_one: str  # this and the next two are titles
    of_many: str
    blank: str


_HANDOUTS = {
    Handout.SHEET: _Wording("Character sheet", "", "{name}", "The pack ({count} characters)", "Blank sheet"),
    Handout.CARDS: _Wording(
        "Cards",
        "Gifts, rites, fetishes and talens, to cut out. Print them at actual size, on one side.",
        "{name} - cards",
        "The pack - cards ({count} characters)",
        "Blank cards",
    ),
    Handout.FIGHT: _Wording(
        "Fight sheet",
        "One page, with the Gifts that are pinned to the Combat page.",
        "{name} - fight sheet",
        "The pack - fight sheets ({count} characters)",
        "Blank fight sheet",
    ),
    Handout.ROSTER: _Wording(
        "Roster of the pack",
        "For the Storyteller: secret rolls, tracks and weaknesses.",
        "{name} - roster",
        "The pack - roster ({count} characters)",
        "Blank roster",
    ),
    Handout.CHRONICLE: _Wording(
        "Chronicle",
        "The evenings with their awards, the people met and the deeds.",
        "{name} - chronicle",
        "The pack - chronicles ({count} characters)",
        "Blank chronicle",
    ),
}
_ROSTER_OF_ONE = "To list everyone, open File > The pack… and press Roster…"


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


def _group(title: str, *widgets: QWidget) -> QWidget:
    return holding(column(Label(title, "group"), *widgets))


class Choices(QWidget):
    """Whatever doesn't apply to the thing chosen is hidden."""

    changed = Signal()

    def __init__(
        self, subjects: Sequence[Subject], preferences: Preferences, handout: Handout, *, blank: bool
    ) -> None:
        super().__init__()
        self._subjects, self._preferences = subjects, preferences
        self._scenes = [None, *_scenes(subjects)]
        self.handout = _list("What to print", [_HANDOUTS[each].name for each in Handout])
        self.handout.setCurrentIndex(list(Handout).index(handout))
        self._about = Label(role="muted", wrap=True)
        self.paper = _list("Paper", list(_PAPERS.values()))
        paper = next((each for each in Paper if each == preferences.text("paper")), local_paper())
        self.paper.setCurrentIndex(list(_PAPERS).index(paper))
        self.blank = _tick("Blank, to write on", checked=blank)
        self.spare_backs = _tick("I print on both sides", checked=True)
        self.spare_backs.setToolTip(tip("Adds a page for notes, so that each character starts a new sheet"))
        self.sections = {each: _tick(each.label, checked=each in DEFAULT_SECTIONS) for each in Section}
        self.scene = _list(
            "Rage graph and log",
            [f"Graph and log of scene {each}" if each else "No Rage graph or log" for each in self._scenes],
        )
        self.boxes = _list("Boxes", ["Marked as they stand", "Empty, for a pencil"])
        self.fillable = _tick("Make it a fillable form", checked=False)
        self.fillable.setToolTip(
            tip("Every dot, box and line of the exported PDF can be changed in a reader")
        )
        self.backup = _tick("Carry a backup in the PDF", checked=True)
        self.backup_note = Label(role="muted", wrap=True)
        self._arrange()
        self.paper.currentIndexChanged.connect(lambda: preferences.set("paper", self.options().paper.value))
        for box in (self.handout, self.paper, self.scene, self.boxes):
            box.currentIndexChanged.connect(self._follow)
        for tick in (self.blank, self.spare_backs, *self.sections.values()):
            tick.toggled.connect(self._follow)
        self._follow()

    def _arrange(self) -> None:
        self._pages = _group("Pages", *self.sections.values(), self.scene)
        self._boxes = _group("Boxes", self.boxes)
        self._backup = _group("Backup", self.backup, self.backup_note)
        what = _group("What to print", self.handout, self._about, self.blank, self.fillable)
        paper = _group("Paper", self.paper, self.spare_backs)
        self.setLayout(column(what, paper, self._pages, self._boxes, self._backup, STRETCH, spacing=12))

    def subjects(self) -> Sequence[Subject]:
        return [Subject(self._subjects[0].state, blank=True)] if self.blank.isChecked() else self._subjects

    def options(self) -> Options:
        handout = list(Handout)[self.handout.currentIndex()]
        return Options(
            paper=list(_PAPERS)[self.paper.currentIndex()],
            sections=frozenset(each for each, tick in self.sections.items() if tick.isChecked()),
            empty_boxes=bool(self.boxes.currentIndex()),
            scene=None if self.blank.isChecked() else self._scenes[self.scene.currentIndex()],
            fillable=handout is Handout.SHEET and self.fillable.isChecked(),
            handout=handout,
            spare_backs=self.spare_backs.isChecked(),
        )

    def title(self, subjects: Sequence[Subject]) -> str:
        """Of the job, and of its file."""
        wording, first = _HANDOUTS[self.options().handout], subjects[0]
        if len(subjects) > 1:
            return wording.of_many.format(count=len(subjects))
        return (
            wording.blank
            if first.blank
            else wording.of_one.format(name=name_of_character(first.state.hero.sheet))
        )

    def _follow(self) -> None:
        options, filled, is_pack = self.options(), not self.blank.isChecked(), len(self._subjects) > 1
        handout = options.handout
        lonely = handout is Handout.ROSTER and filled and not is_pack
        self._about.setText(_ROSTER_OF_ONE if lonely else _HANDOUTS[handout].about)
        self._about.setVisible(bool(self._about.text()))
        self.spare_backs.setVisible(is_pack and handout.gets_spare_backs)
        for widget in (self.fillable, self._pages, self._backup):
            widget.setVisible(handout is Handout.SHEET)
        self._boxes.setVisible(handout in (Handout.SHEET, Handout.FIGHT, Handout.ROSTER))
        self.scene.setEnabled(filled and len(self._scenes) > 1)
        for widget in (self.boxes, self.backup, self.spare_backs):
            widget.setEnabled(filled)
        unticked = "".join(f"\n• {each.label}" for each in Section if each not in options.sections)
        self.backup_note.setText(
            "A blank sheet carries no character."
            if not filled
            else f"The backup will lack whatever is printed only on these pages:{unticked}"
            if unticked
            else "File > Open brings the character back from it, without the log."
        )
        self.changed.emit()
