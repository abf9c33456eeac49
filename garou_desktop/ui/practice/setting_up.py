"""Choosing a fight: a ready encounter, one's own mix or a drill; its moon and pack; and the lab."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QAbstractItemModel, QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QComboBox,
    QListWidget,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from garou_desktop.content import foes
from garou_desktop.content.foe_file import Foe
from garou_desktop.content.lists import Encounter, ready_encounters
from garou_desktop.core.state import Character, State
from garou_desktop.core.terms import Moon
from garou_desktop.practice import drills, encounters
from garou_desktop.rules.engine.action import Refused
from garou_desktop.rules.rage import rage_rules
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import CharacterFile, real_path
from garou_desktop.storage.library import character_files, library_folder
from garou_desktop.text import wording
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.cells import Index, Role
from garou_desktop.ui.files.documents import Document, unreadable_message
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.lists import choice_list
from garou_desktop.ui.kit.pages import Pages, Tab
from garou_desktop.ui.kit.widgets import Button, Label, Panel, column, holding, keep_room, row, tip
from garou_desktop.ui.play.moons import MoonButton
from garou_desktop.ui.practice.own_mix import OwnMix, add_row
from garou_desktop.ui.sheet.view import RIGHT, highlight, write

READY, OWN, DRILLS, LAB = "ready", "own", "drills", "lab"  # the ids of the tabs


class _Entry(QStyledItemDelegate):
    """An item holds four texts: a grade, a name, an aside and a description."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, theme.px(54))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        grade, name, aside, text = index.data(Role.UserRole)
        rect, chosen = (
            QRectF(option.rect).adjusted(1, 1, -1, -1),
            option.state & QStyle.StateFlag.State_Selected,
        )
        painter.save()
        painter.fillRect(option.rect, theme.colour("panel"))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if chosen:
            highlight(painter, rect)
            painter.setPen(theme.colour("text" if option.state & QStyle.StateFlag.State_HasFocus else "gold"))
            painter.drawRoundedRect(rect, 4, 4)
        write(painter, rect.adjusted(10, 0, 0, 0), grade, "gold", theme.heading(13))
        line = QRectF(
            rect.left() + theme.px(84), rect.top() + theme.px(5), rect.width() - theme.px(94), theme.px(22)
        )
        taken = write(painter, line, name, "text", theme.font(17, bold=True))
        write(painter, line.adjusted(taken + 12, 0, 0, 0), aside, "text", theme.font(14), RIGHT)
        write(painter, line.translated(0, theme.px(21)), text, "muted", theme.font(14))
        painter.restore()


class _Tickable(QStyledItemDelegate):
    """A click anywhere on the row ticks it."""

    def editorEvent(
        self, event: QEvent, model: QAbstractItemModel, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        if event.type() != QEvent.Type.MouseButtonRelease:
            return super().editorEvent(event, model, option, index)
        ticked = Qt.CheckState(index.data(Role.CheckStateRole)) is Qt.CheckState.Checked
        state = Qt.CheckState.Unchecked if ticked else Qt.CheckState.Checked
        return model.setData(index, state.value, Role.CheckStateRole)


def _padded(part: QWidget) -> QWidget:
    return holding(column(part, margins=(8, 8)))


def _line_up(encounter: Encounter, known: dict[str, Foe]) -> str:
    counts = Counter(known[id].name for id in encounter.foes)
    names = ", ".join(f"{name} ×{number}" if number > 1 else name for name, number in counts.items())
    return f"{names} · {wording.count(encounter.distance, 'yard')}"


class SettingUp(QWidget):
    begun = Signal(State)
    failed = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document, self._moon = document, document.session.state.table.moon
        known = foes.all_foes()
        ready = ((e.difficulty, e.name, _line_up(e, known), e.text) for e in ready_encounters().values())
        lessons = (
            (f"Drill {n}", words(d.name), "", words(d.lesson))
            for n, d in enumerate(drills.drills().values(), 1)
        )
        self.encounters, self.drills = self._entries("Encounters", ready), self._entries("Drills", lessons)
        self.mix, self._mixing = OwnMix(), False
        self.tabs = Pages(
            [
                Tab(READY, "Encounters", partial(_padded, self.encounters)),
                Tab(OWN, "Your own mix", partial(_padded, self.mix)),
                Tab(DRILLS, "Drills", partial(_padded, self.drills)),
                Tab(LAB, "Tactics lab", self._lab),
            ]
        )
        for id in (OWN, DRILLS):  # a list in a tab that was never opened would have nobody to delete it
            self.tabs.page(id)
        self._panel, self._lab_note = self._terms(), Label(role="muted")
        self.tabs.setCornerWidget(self._lab_note)
        layout = row(self.tabs, self._panel)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.encounters)
        self.tabs.currentChanged.connect(self._show_terms)
        self.tabs.currentChanged.connect(self._follow_a_click)
        self.encounters.currentRowChanged.connect(self._show_terms)
        self.mix.changed.connect(self._show_terms)
        self._set_moon(self._moon)

    def _entries(self, name: str, entries: Iterable[tuple[str, str, str, str]]) -> QListWidget:
        view = choice_list(name, "bare")
        view.setItemDelegate(_Entry(view))
        for lines in entries:
            texts = [" ".join(line.split()) for line in lines]
            add_row(view, "\n".join(texts), texts).setToolTip(tip(lines[-1]))
        view.setCurrentRow(0)
        view.itemDoubleClicked.connect(self.begin)
        return view

    def _terms(self) -> Panel:
        self.moons = {moon: MoonButton(moon, self._set_moon) for moon in Moon}
        self.condition = QComboBox()
        self.condition.setAccessibleName("How you begin")
        self.condition.addItems(["Rested and whole", "As the sheet stands now"])
        self.packmates = choice_list("Packmates", "choices")
        self.packmates.setItemDelegate(_Tickable(self.packmates))
        self._pack_note, self.summary = Label(role="muted", wrap=True), Label(wrap=True)
        self.start = Button("Begin the fight", self.begin, "primary")
        self._choices = holding(
            column(
                Label("The moon", "heading"),
                row(*self.moons.values(), spacing=0),
                6,
                Label("You begin", "heading"),
                self.condition,
                6,
                Label("Packmates", "heading"),
                self._pack_note,
                self.packmates,
            )
        )
        keep_room(self.packmates)
        panel = Panel()
        panel.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        panel.setLayout(column(self._choices, self.summary, self.start, spacing=8, margins=(10, 10)))
        return panel

    def _follow_a_click(self) -> None:
        """The keys go to the tab's own list, unless they are turning the tabs."""
        page = self.tabs.currentWidget()
        first = page.findChild(QListWidget) or page.findChild(QComboBox)
        if first and not self.tabs.tabBar().hasFocus():
            first.setFocus()

    def _lab(self) -> QWidget:
        from garou_desktop.ui.practice.lab import Lab

        return Lab(self.setting)

    def refresh(self) -> None:
        """Reads the library and the character again."""
        self._list_packmates()
        self._show_terms()
        if problems := foes.problems():
            self.failed.emit(f"Check your foes: {'; '.join(problems[:2])}.")

    def _list_packmates(self) -> None:
        ticked, own = self._ticked(), real_path(self._document.path)
        try:
            paths = [path for path in character_files(library_folder()) if real_path(path) != own]
        except OSError:
            paths = []
        self.packmates.clear()
        for path in paths:
            state = Qt.CheckState.Checked if path in ticked else Qt.CheckState.Unchecked
            add_row(self.packmates, path.stem, str(path)).setCheckState(state)
        none = "Other characters in your library will be listed here. File > New from a sample makes one."
        self.packmates.setVisible(bool(paths))
        self._pack_note.setText("Tick any that fight beside you. The app plays them." if paths else none)

    def _ticked(self) -> list[Path]:
        items = map(self.packmates.item, range(self.packmates.count()))
        return [
            Path(item.data(Role.UserRole)) for item in items if item.checkState() is Qt.CheckState.Checked
        ]

    def _set_moon(self, moon: Moon) -> None:
        self._moon = moon
        for each, button in self.moons.items():
            button.setChecked(each is moon)

    def _encounter(self) -> Encounter:
        ready = list(ready_encounters().values())
        return self.mix.encounter() if self._mixing else ready[self.encounters.currentRow()]

    def _show_terms(self) -> None:
        tab, actor = self.tabs.current, self._document.session.actor
        self._mixing = tab == OWN or (self._mixing and tab != READY and bool(self.mix.chosen.count()))
        pack = wording.count(len(self._ticked()), "packmate") if self._ticked() else "alone"
        terms = f"{self._encounter().name} · {words(self._moon)} moon · {pack}, as set on the first two tabs"
        self._lab_note.setText(terms if tab == LAB else "")
        self._panel.setVisible(tab != LAB)  # the plots need its width
        self._choices.setEnabled(tab != DRILLS)
        self.start.set_text("Begin the drill" if tab == DRILLS else "Begin the fight")
        fight = f"{self._encounter().name}, under the {words(rage_rules(actor).name)} rules."
        drill = (
            "A drill sets its own moon and foes, uses the Red dice rules, and loads the dice for its lesson."
        )
        self.summary.setText(
            f"{drill if tab == DRILLS else fight} You fight as a copy, so your sheet is safe."
        )

    def setting(self) -> tuple[Character, Encounter, Moon, list[Character]]:
        """A packmate whose file doesn't read is named, and left out."""
        packmates = []
        for path in self._ticked():
            try:
                packmates.append(CharacterFile(path).load().state.hero)
            except Unreadable as error:
                self.failed.emit(unreadable_message(path, error))
        return self._document.session.journal.state.hero, self._encounter(), self._moon, packmates

    def begin(self) -> None:
        hero, encounter, moon, packmates = self.setting()
        try:
            if self.tabs.current == DRILLS:
                state = drills.begin(hero, list(drills.drills().values())[self.drills.currentRow()])
            else:
                fresh = not self.condition.currentIndex()
                state = encounters.begin(hero, encounter, moon=moon, packmates=packmates, fresh=fresh)
        except Refused as refusal:
            self.summary.setText(words(refusal.reason))
        else:
            self.begun.emit(state)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:  # a packmate may have been made meanwhile
            self._list_packmates()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.tabs.current != LAB:
            self.begin()
        else:
            event.ignore()
