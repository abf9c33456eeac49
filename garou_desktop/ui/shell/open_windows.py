"""The open windows: one for each character, and at most one of the pack."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QObject, QPoint, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from garou_desktop.content import packs
from garou_desktop.core.journal import Journal
from garou_desktop.core.language import ENGLISH, current, tr, tr_count
from garou_desktop.core.state import State
from garou_desktop.rules.making.creation import new_character
from garou_desktop.rules.making.entering import character_to_enter
from garou_desktop.storage import backups, keeping
from garou_desktop.storage.codec import Unreadable, Unsavable
from garou_desktop.storage.files import CharacterFile
from garou_desktop.ui.files.documents import may_be_damaged, unreadable_message
from garou_desktop.ui.files.dropping import DropTarget, local_files
from garou_desktop.ui.house_rules.rage_choice import RageRulesMemory
from garou_desktop.ui.kit import speech, theme
from garou_desktop.ui.kit.notice import Notice
from garou_desktop.ui.kit.preferences import Preferences
from garou_desktop.ui.kit.progress import each_with_progress, with_progress
from garou_desktop.ui.kit.widgets import bring_forward
from garou_desktop.ui.shell.main_window import MainWindow

if TYPE_CHECKING:
    from garou_desktop.ui.pack.window import PackWindow

_CASCADE = QPoint(28, 28)
_TOGETHER_MS = 300  # windows that close within this of each other were closed by one command


def _show_translating(window: MainWindow) -> None:
    from garou_desktop.ui.help.menu import show_translating

    show_translating(window)


class OpenWindows(QObject):
    changed = Signal()  # which files are open

    def __init__(self, preferences: Preferences) -> None:
        # With no parent, garbage collection could destroy it while its own timer fires.
        super().__init__(QCoreApplication.instance())
        self.preferences = preferences
        if theme.is_unset():  # a dialog may come before any window
            theme.apply(preferences.theme, preferences.text_size or 100)
        self.characters: list[MainWindow] = []
        self.pack: PackWindow | None = None
        self._just_closed: list[Path] = []
        self._closing = QTimer(self, singleShot=True, interval=_TOGETHER_MS)
        self._closing.timeout.connect(self._play_goes_on)
        self.changed.connect(self._remember)

    def watch(self, refresh: Callable[[], None]) -> None:
        self.changed.connect(refresh)

    def showing(self, path: Path) -> MainWindow | None:
        return next((each for each in self.characters if each.document.saves_to(path)), None)

    def add(self, file: CharacterFile, journal: Journal, *, cascade: bool = True) -> MainWindow:
        window = MainWindow(file, journal, self)
        if cascade and self.characters and not window.isMaximized():
            corner = self.characters[-1].pos() + _CASCADE
            if window.screen().availableGeometry().contains(window.rect().translated(corner)):
                window.move(corner)
        self.characters.append(window)
        window.closed.connect(partial(self._forget, window))
        window.document.moved.connect(self.changed)
        RageRulesMemory(window.session, self.preferences)
        window.show()
        DropTarget(window, window.open_file)
        self.changed.emit()
        return window

    def new_place(self, name: str) -> Path:
        return keeping.new_place(name, taken=[window.document.path for window in self.characters])

    def create(self, state: State) -> MainWindow:
        """A window on a new file in the library."""
        return self.add(CharacterFile(self.new_place(state.hero.sheet.name)), Journal(state))

    def add_copy(self, name: str, journal: Journal) -> MainWindow | None:
        file = CharacterFile(self.new_place(name))
        with suppress(Unsavable):  # its window will say so
            if not with_progress(tr("Copying {name}…", name=name), partial(file.encode, journal)):
                return None
        return self.add(file, journal)

    def new(self) -> MainWindow:
        return self._begin(new_character(self.preferences.rage_rules))

    def enter(self) -> MainWindow:
        return self._begin(character_to_enter(self.preferences.rage_rules))

    def _begin(self, state: State) -> MainWindow:
        window = self.create(state)
        if window.play_area.creation:
            window.play_area.creation.setFocus()
        return window

    def open(self, path: Path, notice: Notice) -> None:
        """Raises the file's window if it has one. A file that doesn't read is explained in `notice`."""
        if window := self.showing(path):
            bring_forward(window)
            return
        if path.suffix.lower() == packs.SUFFIX:
            from garou_desktop.ui.items.pack_files import add_pack

            news, went_well = add_pack(path)
            (notice.tell if went_well else notice.say)(news)
            return
        try:
            self.open_any(path)
        except Unreadable as error:
            self.refuse({path: error}, notice)

    def refuse(self, errors: dict[Path, Unreadable], notice: Notice) -> None:
        """Names the files that don't open, and offers what is left of any that are damaged."""
        damaged = [path for path, error in errors.items() if may_be_damaged(path, error)]
        notice.say(
            "\n".join(unreadable_message(path, error) for path, error in errors.items()),
            (tr("Recover…"), lambda: self.show_backups(notice.window(), damaged)) if damaged else None,
        )

    def show_backups(self, parent: QWidget, damaged: Sequence[Path] = ()) -> None:
        from garou_desktop.ui.files.restore import RestorePage

        RestorePage(self, parent, damaged).show()

    def open_own(self, path: Path) -> None:
        """Opens a file of ours where it lies or, if it is a backup, as a copy. Raises `Unreadable`."""
        file = CharacterFile(path.absolute())
        if not (journal := with_progress(tr("Opening {file}…", file=path.name), file.load)):
            return
        if not backups.is_backup(path):
            self.add(file, journal)
        elif window := self.add_copy(tr("{name} restored", name=journal.state.hero.sheet.name), journal):
            window.notice.tell(
                tr(
                    "That is a backup, so it has been opened as a copy: {file}.",
                    file=window.document.path.name,
                )
            )

    def open_any(self, path: Path) -> None:
        """Brings a file that is not ours into the library. Raises `Unreadable`."""
        try:
            self.open_own(path)
        except Unreadable:
            self._bring_in(path)

    def _bring_in(self, path: Path) -> None:
        from garou_desktop.exchange import importing
        from garou_desktop.ui.files.import_preview import confirmed, of_characters

        imported = with_progress(tr("Reading {file}…", file=path.name), partial(importing.read, path))
        outcome = tr("A copy goes into your library. {file} stays as it is.", file=path.name)
        if imported and confirmed(of_characters(imported, outcome)):
            self._keep(imported.journals)

    def paste(self, notice: Notice) -> None:
        """Text that is no character is explained in `notice`."""
        from garou_desktop.exchange import importing
        from garou_desktop.ui.files.import_preview import confirmed, of_characters

        notice.clear()
        clipboard = QApplication.clipboard()
        if paths := local_files(clipboard.mimeData()):  # copied in a file manager
            for path in paths:
                self.open(path, notice)
            return
        if not (text := clipboard.text()).strip():
            notice.say(tr("There is no text on the clipboard. Copy a character's sheet, then paste it here."))
            return
        try:
            imported = with_progress(tr("Reading the pasted text…"), partial(importing.from_text, text))
        except Unreadable as error:
            notice.say(tr("The pasted text can't be imported: {cause}.", cause=error))
            return
        if imported and confirmed(
            of_characters(imported, tr("The pasted character goes into your library."))
        ):
            self._keep(imported.journals)

    def _keep(self, journals: list[Journal]) -> None:
        """Of a pack, only the first gets a window."""
        first, *others = journals
        if not (window := self.add_copy(first.state.hero.sheet.name, first)):
            return
        brought = [first]

        def file_away(journal: Journal) -> None:
            file = CharacterFile(self.new_place(journal.state.hero.sheet.name))
            try:
                file.save(journal)
            except OSError:
                self.add(file, journal)  # its window says what is wrong, and tries again
            brought.append(journal)

        each_with_progress(tr("Bringing the characters in…"), others, file_away)
        self.changed.emit()
        if others:
            news = tr_count(
                "Brought {count} character into the library.",
                "Brought {count} characters into the library.",
                len(brought),
            )
            window.notice.tell(
                f"{news} {window.notice.message.text()}".strip(), (tr("Show the pack"), self.show_pack)
            )

    def show_pack(self) -> None:
        from garou_desktop.ui.pack.window import PackWindow

        if self.pack is None:
            self.pack = PackWindow(self)
            self.pack.show()
            DropTarget(self.pack, partial(self.open, notice=self.pack.notice))
        bring_forward(self.pack)

    def may_close(self) -> bool:
        """Saves every window, and brings forward any that has a warning for the player."""
        warning = [window for window in self.characters if not window.may_close()]
        for window in warning:
            bring_forward(window)
        return not warning

    def quit(self) -> bool:
        """Closes everything or, if a window has a warning, nothing."""
        if not self.may_close():
            return False
        self._just_closed.clear()
        if self.pack:
            self.pack.close()
        return all(window.close() for window in list(self.characters))

    def change_language(self, code: str) -> None:
        """Each window is made again, where it stood. Nothing changes while one has a warning."""
        if code != self.preferences.language and self.may_close():
            self.preferences.set("language", code)
            QTimer.singleShot(0, self, self._speak)  # not from inside the menu of a window that will go

    def _speak(self) -> None:
        problem = speech.speak(self.preferences.language)
        quits = QApplication.quitOnLastWindowClosed()
        QApplication.setQuitOnLastWindowClosed(False)
        had_pack = self.pack is not None and self.pack.isVisible()
        if self.pack:
            self.pack.close()
            self.changed.disconnect(self.pack.rescan)
            self.pack.deleteLater()
            self.pack = None
        for window in sorted(self.characters, key=QWidget.isActiveWindow):  # the one in use comes up last
            self._make_again(window)
        if had_pack:
            self.show_pack()
        QApplication.setQuitOnLastWindowClosed(quits)
        self.tell_of_language(problem)

    def tell_of_language(self, problem: str) -> None:
        """What is wrong with the player's own translation or else, once, where the translation comes from."""
        window, code, told_of = self.characters[-1], current().code, self.preferences.text("language_told_of")
        if problem:
            window.notice.add(problem)
        elif code not in (ENGLISH.code, told_of) and not window.notice.message.text():
            self.preferences.set("language_told_of", code)
            window.notice.tell(speech.credit(), (tr("Correct it…"), partial(_show_translating, window)))

    def _make_again(self, old: MainWindow) -> None:
        practising = old.menus.practising
        if old.close():
            new = self.add(old.document.file, old.session.journal, cascade=False)
            if practising:
                new.menus.show_practice()

    def _forget(self, window: MainWindow) -> None:
        if window in self.characters:
            self.characters.remove(window)
            self._just_closed.append(window.document.path)
            self._closing.start()
            window.deleteLater()
            self.changed.emit()

    def _play_goes_on(self) -> None:
        self._just_closed.clear()
        self._remember()

    def _remember(self) -> None:
        """The last windows to close come back, whether Quit or the system closed them."""
        if paths := [*self._just_closed, *(window.document.path for window in self.characters)]:
            self.preferences.remember_open(list(dict.fromkeys(paths)))
