"""The controls that say what to print."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QSizePolicy, QWidget

from garou_desktop.core.events import TableSet
from garou_desktop.core.language import marked, tr, tr_as, tr_count
from garou_desktop.printing.export import local_paper
from garou_desktop.printing.options import DEFAULT_SECTIONS, Handout, Options, Paper, Section, Subject
from garou_desktop.text.names import name_of_character
from garou_desktop.ui.kit.preferences import Preferences
from garou_desktop.ui.kit.widgets import STRETCH, Label, column, holding, literal, row, tip

_PAPERS = {Paper.A4: marked("A4 (210 × 297 mm)"), Paper.LETTER: marked("Letter (8½ × 11 in)")}


class _Wording(NamedTuple):
    name: str
    about: str
    of_one: str  # this and the next two are titles
    of_many: str
    blank: str


def _wording(handout: Handout, name: str = "", count: int = 0) -> _Wording:
    """The titles are for one character of that `name`, or for a pack of `count`."""
    return {
        Handout.SHEET: _Wording(
            tr("Character sheet"),
            "",
            name,
            tr_count("The pack ({count} character)", "The pack ({count} characters)", count),
            tr("Blank sheet"),
        ),
        Handout.CARDS: _Wording(
            tr_as("to print", "Cards"),
            tr("Gifts, rites, fetishes and talens, to cut out. Print them at actual size, on one side."),
            tr("{name} - cards", name=name),
            tr_count("The pack - cards ({count} character)", "The pack - cards ({count} characters)", count),
            tr("Blank cards"),
        ),
        Handout.FIGHT: _Wording(
            tr("Fight sheet"),
            tr("One page, with the Gifts that are pinned to the Combat page."),
            tr("{name} - fight sheet", name=name),
            tr_count(
                "The pack - fight sheets ({count} character)",
                "The pack - fight sheets ({count} characters)",
                count,
            ),
            tr("Blank fight sheet"),
        ),
        Handout.ROSTER: _Wording(
            tr("Roster of the pack"),
            tr("For the Storyteller: secret rolls, tracks and weaknesses."),
            tr("{name} - roster", name=name),
            tr_count(
                "The pack - roster ({count} character)", "The pack - roster ({count} characters)", count
            ),
            tr("Blank roster"),
        ),
        Handout.CHRONICLE: _Wording(
            tr("Chronicle"),
            tr("The evenings with their awards, the people met and the deeds."),
            tr("{name} - chronicle", name=name),
            tr_count(
                "The pack - chronicles ({count} character)",
                "The pack - chronicles ({count} characters)",
                count,
            ),
            tr("Blank chronicle"),
        ),
    }[handout]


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
    """Whatever doesn't apply to the thing chosen is hidden.

    The dialog keeps `backup_row` outside what scrolls, so that its warning is always in view.
    """

    changed = Signal()

    def __init__(
        self, subjects: Sequence[Subject], preferences: Preferences, handout: Handout, *, blank: bool
    ) -> None:
        super().__init__()
        self._subjects, self._preferences = subjects, preferences
        self._scenes = [None, *_scenes(subjects)]
        self.handout = _list(tr("What to print"), [_wording(each).name for each in Handout])
        self.handout.setCurrentIndex(list(Handout).index(handout))
        self._about = Label(role="muted", wrap=True)
        self.paper = _list(tr("Paper"), [tr(each) for each in _PAPERS.values()])
        paper = next((each for each in Paper if each == preferences.text("paper")), local_paper())
        self.paper.setCurrentIndex(list(_PAPERS).index(paper))
        self.blank = _tick(tr("Blank, to write on"), checked=blank)
        self.spare_backs = _tick(tr("I print on both sides"), checked=True)
        self.spare_backs.setToolTip(
            tip(tr("Adds a page for notes, so that each character starts a new sheet"))
        )
        self.sections = {each: _tick(tr(each.label), checked=each in DEFAULT_SECTIONS) for each in Section}
        self.scene = _list(
            tr("Rage graph and log"),
            [
                tr("Graph and log of scene {number}", number=each) if each else tr("No Rage graph or log")
                for each in self._scenes
            ],
        )
        self.boxes = _list(tr("Boxes"), [tr("Marked as they stand"), tr("Empty, for a pencil")])
        self.fillable = _tick(tr("Make it a fillable form"), checked=False)
        self.fillable.setToolTip(
            tip(tr("Every dot, box and line of the exported PDF can be changed in a reader"))
        )
        self.backup = _tick(tr("Carry a backup in the PDF"), checked=True)
        self.backup_note = Label(role="muted", wrap=True)
        self._arrange()
        self.paper.currentIndexChanged.connect(lambda: preferences.set("paper", self.options().paper.value))
        for box in (self.handout, self.paper, self.scene, self.boxes):
            box.currentIndexChanged.connect(self._follow)
        for tick in (self.blank, self.spare_backs, *self.sections.values()):
            tick.toggled.connect(self._follow)
        self.backup.toggled.connect(self._tell_of_the_backup)
        self._follow()

    def _arrange(self) -> None:
        self._pages = _group(tr("Pages"), *self.sections.values(), self.scene)
        self._boxes = _group(tr("Boxes"), self.boxes)
        self.backup_row = holding(row(self.backup, self.backup_note, spacing=14))
        self.backup_row.setParent(self)  # until the dialog places it
        self.backup_note.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        what = _group(tr("What to print"), self.handout, self._about, self.blank, self.fillable)
        paper = _group(tr("Paper"), self.paper, self.spare_backs)
        self.setLayout(column(what, paper, self._pages, self._boxes, STRETCH, spacing=12))
        self.least_width = self.minimumSizeHint().width()  # while nothing is hidden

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
        name = name_of_character(subjects[0].state.hero.sheet)
        wording = _wording(self.options().handout, name, len(subjects))
        return (
            wording.of_many if len(subjects) > 1 else wording.blank if subjects[0].blank else wording.of_one
        )

    def _follow(self) -> None:
        options, filled, is_pack = self.options(), not self.blank.isChecked(), len(self._subjects) > 1
        handout = options.handout
        lonely = handout is Handout.ROSTER and filled and not is_pack
        hint = tr("To list everyone, open File > The pack… and press Roster…")
        self._about.setText(hint if lonely else _wording(handout).about)
        self._about.setVisible(bool(self._about.text()))
        self.spare_backs.setVisible(is_pack and handout.gets_spare_backs)
        for widget in (self.fillable, self._pages, self.backup_row):
            widget.setVisible(handout is Handout.SHEET)
        self._boxes.setVisible(handout in (Handout.SHEET, Handout.FIGHT, Handout.ROSTER))
        self.scene.setEnabled(filled and len(self._scenes) > 1)
        for widget in (self.boxes, self.backup, self.spare_backs):
            widget.setEnabled(filled)
        self._tell_of_the_backup()
        self.changed.emit()

    def _tell_of_the_backup(self) -> None:
        unticked = " · ".join(tr(each.label) for each, tick in self.sections.items() if not tick.isChecked())
        if self.blank.isChecked():
            self.backup_note.say(tr("A blank sheet carries no character."))
        elif not self.backup.isChecked():
            self.backup_note.say("")
        elif unticked:
            lack = tr("The backup will lack whatever is printed only on these pages: {pages}", pages=unticked)
            self.backup_note.say(lack, "accent")
        else:
            self.backup_note.say(tr("File > Open brings the character back from it, without the log."))
