"""The menu bar. Menus whose items depend on the character are filled as they open."""

import sys
from collections.abc import Callable
from functools import partial
from types import ModuleType
from typing import TYPE_CHECKING, Any, cast

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from garou_desktop.core.language import tr
from garou_desktop.printing.options import Subject
from garou_desktop.rules.beast.rage_actions import ExtraAction
from garou_desktop.rules.beast.rage_rolls import RageRoll
from garou_desktop.rules.character import lineage
from garou_desktop.rules.character.samples import samples
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.play.turns import EndFight, Initiative, NextScene, NextTurn
from garou_desktop.rules.rage import RAGE_RULES
from garou_desktop.rules.sheet.editing import Write
from garou_desktop.storage import languages
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.files.documents import Document
from garou_desktop.ui.files.workspace import Workspace
from garou_desktop.ui.kit import keyboard, speech, theme
from garou_desktop.ui.kit.preferences import FIT_THE_WINDOW
from garou_desktop.ui.kit.widgets import literal
from garou_desktop.ui.shell.page_list import CHRONICLE
from garou_desktop.ui.shell.play_area import PlayArea

if TYPE_CHECKING:
    from garou_desktop.ui.chronicle.page import ChroniclePage
    from garou_desktop.ui.practice.page import PracticePage

Key = QKeySequence.StandardKey


def _item(menu: QMenu, text: str, run: Callable[[], object], *keys: str | Key) -> QAction:
    item = menu.addAction(text)
    item.triggered.connect(lambda: run())
    sequences = [
        [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key) for key in keys
    ]
    item.setShortcuts(list(dict.fromkeys(each for group in sequences for each in group)))
    return item


def _live_menu(parent: QMenu, title: str, fill: Callable[[QMenu], None]) -> QMenu:
    menu = parent.addMenu(title)

    def refill() -> None:
        menu.clear()
        fill(menu)

    menu.aboutToShow.connect(refill)
    return menu


def _choices(menu: QMenu, options: dict[Any, str], chosen: object, choose: Callable[[Any], object]) -> None:
    for value, text in options.items():
        item = _item(menu, text, partial(choose, value))
        item.setCheckable(True)
        item.setChecked(value == chosen)


def _helping() -> ModuleType:
    from garou_desktop.ui.help import menu

    return menu


class Menus:
    def __init__(
        self, window: QMainWindow, play_area: PlayArea, document: Document, windows: Workspace
    ) -> None:
        self._window, self._play_area, self._document = window, play_area, document
        self._windows, self._preferences = windows, windows.preferences
        self._session = play_area.session
        self.practice: PracticePage | None = None
        self.practising = False
        bar = window.menuBar()
        self._file(bar.addMenu(tr("&File")))
        self._edit(bar.addMenu(tr("&Edit")))
        self._play_menu = bar.addMenu(tr("&Play"))
        self._play(self._play_menu)
        self._session.watch(lambda: self._allow_play())
        play_area.header.practice.clicked.connect(lambda: self.show_practice())
        play_area.print_asked.connect(partial(self._print, "CHRONICLE"))
        play_area.question_bar.offer_a_start(windows.new, document.choose_and_open)
        self._view(bar.addMenu(tr("&View")))
        self._help(bar.addMenu(tr("&Help")))

    def _file(self, menu: QMenu) -> None:
        _item(menu, tr("&New"), self._windows.new, Key.New)
        _item(menu, tr("Enter a character that I already &have"), self._windows.enter)
        _live_menu(menu, tr("New from a &sample"), self._samples)
        _item(menu, tr("&Open…"), self._document.choose_and_open, Key.Open)
        _live_menu(menu, tr("Open &recent"), self._recent)
        paste = partial(self._windows.paste, self._play_area.notice)
        _item(menu, tr("P&aste a character…"), paste, "Ctrl+Shift+V")
        _item(menu, tr("The pac&k…"), self._windows.show_pack, "Ctrl+Shift+K")
        menu.addSeparator()
        _item(menu, tr("Save no&w"), self._document.autosave.flush, Key.Save)
        _item(menu, tr("Save a &copy…"), self._document.save_copy, "Ctrl+Shift+S")
        _live_menu(menu, tr("E&xport"), self._exports)
        _item(menu, tr("Res&tore from a backup…"), partial(self._windows.show_backups, self._window))
        menu.addSeparator()
        _item(menu, tr("&Print…"), partial(self._print, "PRINT"), Key.Print, "Ctrl+P")
        _item(menu, tr("Print pre&view…"), partial(self._print, "PREVIEW"))
        _item(menu, tr("&Export PDF…"), partial(self._print, "EXPORT"), "Ctrl+Shift+P")
        _item(menu, tr("&Blank sheet…"), partial(self._print, "BLANK"))
        menu.addSeparator()
        _item(menu, tr("C&lose"), self._window.close, Key.Close, "Ctrl+W")
        _item(menu, tr("&Quit"), self._windows.quit, "Ctrl+Q")

    def _print(self, purpose: str) -> None:
        from garou_desktop.ui.printing.dialog import PrintDialog, Purpose

        self._session.flush_edits.emit()
        subject = Subject(self._session.journal.state, self._session.journal)
        PrintDialog([subject], self._preferences, self._window, Purpose[purpose]).open()

    def _exports(self, menu: QMenu) -> None:
        from garou_desktop.ui.files.exporting import Exporter

        Exporter(self._window, self._session, self._play_area.notice, self._windows).fill(menu)

    def _samples(self, menu: QMenu) -> None:
        for state in samples(self._preferences.rage_rules).values():
            sheet = state.hero.sheet
            _item(
                menu,
                f"{literal(sheet.name)}\t{words(lineage.describe(sheet))}",
                partial(self._windows.create, state),
            )

    def _recent(self, menu: QMenu) -> None:
        for path in self._preferences.recent_files:
            _item(menu, literal(path.stem), partial(self._windows.open, path, self._play_area.notice))

    def _edit(self, menu: QMenu) -> None:
        self.undo = _item(menu, tr("&Undo"), lambda: self._in_view.undo(), Key.Undo)
        self.redo = _item(menu, tr("&Redo"), lambda: self._in_view.redo(), Key.Redo, "Ctrl+Y")
        menu.addSeparator()
        self._lock = _item(menu, tr("&Lock or unlock the dots"), self._play_area.pen.toggle_lock, "Ctrl+L")
        menu.aboutToShow.connect(self._name_undo)
        menu.aboutToHide.connect(self._free_undo_keys)

    def _name_undo(self) -> None:
        journal = self._in_view.journal
        undone = words(journal.entries[journal.cursor - 1].label) if journal.can_undo else ""
        redone = words(journal.entries[journal.cursor].label) if journal.can_redo else ""
        self.undo.setText(tr("&Undo: {step}", step=literal(undone[:50])) if undone else tr("&Undo"))
        self.redo.setText(tr("&Redo: {step}", step=literal(redone[:50])) if redone else tr("&Redo"))
        self.undo.setEnabled(journal.can_undo or self._in_view.typed_roll is not None)
        self.redo.setEnabled(journal.can_redo)

    def _free_undo_keys(self) -> None:
        self.undo.setEnabled(True)
        self.redo.setEnabled(True)

    def _play(self, menu: QMenu) -> None:
        session = self._session

        def doing(text: str, action: Action, *keys: str) -> None:
            _item(menu, text, partial(session.dispatch, action), *keys)

        _item(
            menu, tr("T&ype a roll or an action"), self._play_area.pool_builder.line.take_focus, "/", "Ctrl+K"
        )
        _item(menu, tr("&Roll"), self._play_area.next_roll.throw, "Ctrl+R")
        menu.addSeparator()
        doing(tr("Roll &initiative"), Initiative(), "Ctrl+I")
        doing(tr("Next &turn"), NextTurn(upkeep=True), "Ctrl+T")
        doing(tr("&End the fight"), EndFight())
        doing(tr("Next &scene"), NextScene(), "Ctrl+Shift+T")
        _item(menu, tr("Write a &note"), lambda: self._chronicle().write_note(), "Ctrl+Shift+N")
        _item(menu, tr("&Close the evening"), lambda: self._chronicle().close_evening())
        menu.addSeparator()
        doing(tr("Rage r&oll"), RageRoll(), "Ctrl+G")
        doing(tr("Buy an e&xtra action"), ExtraAction(), "Ctrl+E")
        _item(menu, tr("Ta&ke damage…"), self._play_area.vitals.open_damage_form, "Ctrl+D")
        answers = menu.addMenu(tr("&Answer the question bar"))
        for number in range(len(self._play_area.question_bar.offers)):
            choose = partial(self._play_area.question_bar.choose, number)
            _item(answers, tr("Button {number}", number=number + 1), choose, f"Ctrl+{number + 1}")
        menu.addSeparator()
        _item(menu, tr("&Practice fight…"), self.show_practice, "Ctrl+Shift+F")
        _live_menu(menu, tr("Rage ru&les"), self._rage_rules)
        _item(menu, tr("Ho&use rules…"), self._house_rules)
        self._switch(menu, tr("I roll real &dice"), "real_dice", default=False)

    def _chronicle(self) -> "ChroniclePage":
        self._play_area.pages.turn_to(CHRONICLE)
        return cast("ChroniclePage", self._play_area.pages.page(CHRONICLE))

    def show_practice(self, shown: bool = True) -> None:
        from garou_desktop.ui.practice.page import PracticePage

        self._session.flush_edits.emit()
        if self.practice is None:
            self.practice = PracticePage(self._document, self._preferences)
            self.practice.left.connect(lambda: self.show_practice(shown=False))
        self.practising = shown
        self._allow_play()
        self._play_area.give_way_to(self.practice, shown=shown)

    def _allow_play(self) -> None:
        self._play_menu.setEnabled(self._session.actor.sheet.creation is None and not self.practising)
        self._lock.setEnabled(not self.practising)

    @property
    def _in_view(self) -> Session:
        """The session that Undo and Redo act on."""
        return self.practice.session_in_view if self.practice and self.practising else self._session

    def _house_rules(self) -> None:
        from garou_desktop.ui.house_rules.window import show_house_rules

        show_house_rules(self._session, self._window)

    def _rage_rules(self, menu: QMenu) -> None:
        options, chosen = (
            {id: words(rules.name) for id, rules in RAGE_RULES.items()},
            self._session.actor.sheet.rage_rules,
        )
        _choices(menu, options, chosen, lambda id: self._session.dispatch(Write("rage_rules", id)))

    def _view(self, menu: QMenu) -> None:
        preferences = self._preferences
        themes = {
            theme.Mode.SYSTEM.value: tr("System"),
            theme.Mode.DARK.value: tr("Dark"),
            theme.Mode.LIGHT.value: tr("Light"),
        }
        sizes = {FIT_THE_WINDOW: tr("Fit the window")} | {size: f"{size}%" for size in theme.TEXT_SIZES}
        _live_menu(menu, tr("Lang&uage"), self._languages)
        _live_menu(
            menu,
            tr("&Theme"),
            lambda m: _choices(m, themes, preferences.theme, partial(preferences.set, "theme")),
        )
        _live_menu(
            menu,
            tr("Text &size"),
            lambda m: _choices(m, sizes, preferences.text_size, partial(preferences.set, "text_size")),
        )
        _item(menu, tr("&Larger text"), partial(self._zoom, 1), Key.ZoomIn, "Ctrl+=")
        _item(menu, tr("S&maller text"), partial(self._zoom, -1), Key.ZoomOut)
        self._switch(menu, tr("Rage grap&h"), "graph", default=True)
        self._switch(menu, tr("&Animate dice and blows"), "animate", default=True)
        menu.addSeparator()
        self._moving_about(menu)

    def _languages(self, menu: QMenu) -> None:
        names = {speech.OF_THE_SYSTEM: tr("System")} | {
            code: speech.name_of(code) for code in languages.codes()
        }
        _choices(menu, names, self._preferences.language, self._windows.change_language)
        menu.addSeparator()
        _item(menu, tr("&Correct or add a translation…"), lambda: _helping().show_translating(self._window))

    def _moving_about(self, menu: QMenu) -> None:
        play_area = self._play_area
        _item(menu, tr("&Next page"), partial(keyboard.turn_page, play_area, 1), "Ctrl+PgDown")
        _item(menu, tr("&Previous page"), partial(keyboard.turn_page, play_area, -1), "Ctrl+PgUp")
        pages = menu.addMenu(tr("&Go to"))
        for number in range(play_area.pages.count()):
            turn = partial(keyboard.turn_to_page, play_area, number)
            _item(pages, tr("Page &{number}", number=number + 1), turn, keyboard.keys_of_page(number + 1))
        _item(menu, tr("Next a&rea"), partial(keyboard.next_area, play_area.areas(), 1), "F6")
        _item(menu, tr("Pre&vious area"), partial(keyboard.next_area, play_area.areas(), -1), "Shift+F6")

    def _help(self, menu: QMenu) -> None:
        window, notice = self._window, self._play_area.notice
        _item(menu, tr("&Help"), lambda: _helping().show_help(window), "F1", Key.HelpContents)
        _item(menu, tr("&Keyboard shortcuts"), lambda: _helping().show_shortcuts(window), "Ctrl+/")
        menu.addSeparator()
        if sys.platform == "linux":
            _item(menu, tr("Add to the applications &menu"), lambda: _helping().add_to_applications(notice))
            remove = _item(
                menu,
                tr("&Remove from the applications menu"),
                lambda: _helping().remove_from_applications(notice),
            )
            menu.aboutToShow.connect(lambda: remove.setVisible(_helping().desktop_entry.is_added()))
            menu.addSeparator()
        _item(menu, tr("&About Garou Desktop"), lambda: _helping().show_about(window))

    def _zoom(self, step: int) -> None:
        sizes = theme.TEXT_SIZES
        self._preferences.set(
            "text_size", sizes[max(0, min(len(sizes) - 1, sizes.index(theme.px(100)) + step))]
        )

    def _switch(self, menu: QMenu, text: str, key: str, *, default: bool) -> None:
        preferences = self._preferences
        item = _item(menu, text, lambda: preferences.set(key, not preferences.flag(key, default)))
        item.setCheckable(True)
        menu.aboutToShow.connect(lambda: item.setChecked(preferences.flag(key, default)))
