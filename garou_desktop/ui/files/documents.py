"""The file that a window shows: keeping it saved whatever happens to it, and saving a copy."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from garou_desktop.core.language import tr
from garou_desktop.rules.character import checks
from garou_desktop.storage.codec import FromNewerVersion, Unreadable
from garou_desktop.storage.files import SUFFIX, CharacterFile, cause, real_path
from garou_desktop.storage.keeping import ChangedOutside, InUse, Keeper, delete, replacing
from garou_desktop.storage.library import library_folder, safe_stem, unused_path
from garou_desktop.storage.spare import Spare
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.files.autosave import Autosave
from garou_desktop.ui.files.choosing import ask_what_to_open, ask_where_to_save, file_kinds
from garou_desktop.ui.kit.notice import Notice
from garou_desktop.ui.kit.preferences import Preferences


def unreadable_message(path: Path, error: Unreadable) -> str:
    return tr(
        "{file} can't be opened: {cause}. The file has been left as it is.", file=path.name, cause=error
    )


def may_be_damaged(path: Path, error: Unreadable) -> bool:
    """Not a file of another kind, nor one that a newer version would open."""
    return path.suffix.lower() == SUFFIX and not isinstance(error, FromNewerVersion)


class Document(QObject):
    moved = Signal()  # to another file
    open_wanted = Signal(Path)
    backups_wanted = Signal()

    def __init__(
        self,
        window: QWidget,
        session: Session,
        file: CharacterFile,
        notice: Notice,
        preferences: Preferences,
        new_place: Callable[[str], Path],
    ) -> None:
        super().__init__(window)
        self._window, self.session, self._notice = window, session, notice
        self._preferences, self._new_place = preferences, new_place
        self._keeper, self._spare = Keeper(file, session.journal), Spare()
        self.path = file.path
        self.autosave = Autosave(session, self._keeper)
        self.autosave.failed.connect(self._failed)
        self.autosave.saved.connect(self._saved)
        self._failure = self._backup_problem = ""
        self._warned = self._has_news = False
        self._creating = session.actor.sheet.creation is not None
        session.recorded.connect(self._name_when_created)
        self._warn_of_odd_values()
        if file.data is None:
            self.autosave.schedule()
            self.autosave.flush()
        preferences.remember_file(self.path)
        self._claim()

    @property
    def file(self) -> CharacterFile:
        return self._keeper.file

    def saves_to(self, path: Path) -> bool:
        return real_path(path) in (real_path(each) for each in (self.path, self._spare.path) if each)

    def _claim(self) -> None:
        """Takes the file's lock, or says who has it. A save that comes sooner takes the lock itself."""
        try:
            self._keeper.lock.take()
        except InUse:
            self._show_failure(self._in_use())

    def may_close(self) -> bool:
        """Saves. False if that brings news of the file, or a failure, that the player has yet to see."""
        self._has_news = False
        if self.autosave.flush() or self._warned:
            return not self._has_news
        self._warned = True
        self._show_failure(self._failure)
        return False

    def close(self) -> None:
        """After `may_close`. If the play is in a rescued file, that is the one to open next time."""
        if not self.autosave.unsaved:
            self._take_name()
        elif self._spare.path:
            self._continue_on_a_copy()
        self.autosave.stop()
        self._keeper.close()

    def choose_and_open(self) -> None:
        kinds = (
            (tr("Characters"), f"*{SUFFIX} *.pdf *.json *.db *.txt *.md *.w20"),
            (tr("Packs of content"), "*.toml"),
        )
        if path := ask_what_to_open(self._window, tr("Open a character"), library_folder(), *kinds):
            self.open_wanted.emit(path)

    def save_copy(self) -> None:
        if path := self._choose_place():
            self.write_copy(path)

    def _choose_place(self) -> Path | None:
        self.session.flush_edits.emit()
        suggested = unused_path(Path.home(), self.session.actor.sheet.name)
        kinds = file_kinds((tr("Garou characters"), f"*{SUFFIX}"))
        return ask_where_to_save(self._window, tr("Save a copy"), kinds, suggested)

    def write_copy(self, path: Path) -> CharacterFile | None:
        if real_path(path) == real_path(self.path):
            self._notice.say(
                tr("{file} is this character's own file. Choose another name for a copy.", file=path.name)
            )
            return None
        self.autosave.wait()
        file = self._keeper.file.elsewhere(path)
        try:
            with replacing(path):
                file.save(self.session.journal)
        except InUse:
            self._notice.say(
                tr("{file} is open in another window. Close it, or choose another name.", file=path.name)
            )
        except OSError as error:
            self._notice.say(tr("{file} could not be saved: {cause}.", file=path.name, cause=cause(error)))
        else:
            return file
        return None

    def _warn_of_odd_values(self) -> None:
        if warnings := checks.warnings(self.session.actor):
            lead = tr("This character has values that the rules don't allow, kept as they are.")
            self._notice.say(" ".join((lead, *map(words, warnings[:3]))))

    def _name_when_created(self) -> None:
        was_creating, self._creating = (
            self._creating,
            self.session.journal.state.hero.sheet.creation is not None,
        )
        if was_creating and not self._creating and self.autosave.flush():
            self._take_name()
            self._claim()

    def _take_name(self) -> None:
        """A library file made before its character had a name now takes it."""
        old, name = self.path, self.session.journal.state.hero.sheet.name
        if name and old.parent == library_folder() and old.stem.rstrip(" 0123456789") == safe_stem(""):
            with suppress(OSError):  # the old name still serves
                self._keeper.rename(self._new_place(name))
                self._note_the_move(instead_of=old)

    def _note_the_move(self, instead_of: Path | None = None) -> None:
        self.path = self._keeper.path
        self._preferences.remember_file(self.path, instead_of)
        self.autosave.look()
        self.moved.emit()

    def _failed(self, message: str) -> None:
        if isinstance(self.autosave.error, ChangedOutside) and self._keep_both():
            return
        file, journal = self._keeper.file, self.session.journal
        if isinstance(self.autosave.error, OSError) and (file.data or journal.entries):
            self._spare.keep(file, journal)
        self._show_failure(self._in_use() if isinstance(self.autosave.error, InUse) else message)

    def _in_use(self) -> str:
        return tr(
            "{file} is open in another Garou Desktop, so changes here are not saved to it.",
            file=self.path.name,
        )

    def _show_failure(self, failure: str) -> None:
        self._failure, lines = failure, [failure]
        if self._spare.is_current:
            lines.append(tr("Until it can be saved, your play is kept in {path}.", path=self._spare.path))
        elif self._spare.path:
            lines.append(
                tr(
                    "Some of your play is in {path}, and the latest only in this window.",
                    path=self._spare.path,
                )
            )
        elif self.autosave.unsaved:
            lines.append(tr("Your work is safe in this window, and saving will be tried again."))
        if self._warned and self._spare.is_current:
            lines.append(tr("Close again to leave it there."))
        elif self._warned:
            lines.append(tr("Close again to lose what is unsaved."))
        self._notice.hold(
            " ".join(lines),
            (tr("Continue on a copy"), self._continue_on_a_copy),
            (tr("Save elsewhere…"), self._move),
        )

    def _continue_on_a_copy(self) -> None:
        self.autosave.wait()
        name = self.session.actor.sheet.name
        self._save_to(self._spare.take() or self._keeper.file.elsewhere(self._new_place(name)))

    def _keep_both(self) -> bool:
        """Play goes on in a copy, so that nothing is at risk while the player decides."""
        theirs = self.path
        mine = self._keeper.file.elsewhere(self._new_place(tr("{name} my version", name=theirs.stem)))
        try:
            mine.save(self.session.journal)
        except OSError:
            return False
        self._save_to(mine)
        self._has_news = True
        self._notice.hold(
            tr(
                "{file} was changed from outside, and has been left as it is. This window now saves to "
                "{other_file}, in the library.",
                file=theirs.name,
                other_file=mine.path.name,
            ),
            (tr("Open the other"), lambda: self.open_wanted.emit(theirs)),
            (tr("Replace it with mine"), lambda: self._replace(theirs)),
            (tr("Keep both"), self._notice.release),
        )
        return True

    def _replace(self, theirs: Path) -> None:
        mine = self.path
        if file := self.write_copy(theirs):
            self._save_to(file)
            self._preferences.remember_file(theirs, instead_of=mine)
            with suppress(OSError):  # it then stays in the library
                delete(mine)
            self._notice.say(
                tr("{file} is now this version. The other is kept as a backup.", file=theirs.name),
                (tr("Show backups…"), self.backups_wanted.emit),
            )

    def _move(self) -> None:
        if (path := self._choose_place()) and (file := self.write_copy(path)):
            self._save_to(file)

    def _save_to(self, file: CharacterFile) -> None:
        self.autosave.stop()
        self._keeper.close()
        self._keeper = self.autosave.file = Keeper(file, self.session.journal)
        self._notice.release()
        self.autosave.schedule()
        self._note_the_move()
        self.autosave.flush()

    def _saved(self) -> None:
        self._spare.discard()
        if self._failure:
            self._failure, self._warned = "", False
            self._notice.release()
        if (old := self.path) != self._keeper.path:
            self._note_the_move(instead_of=old)
            self._tell_news(
                tr(
                    "{file} was renamed, so this window now saves to {other_file}.",
                    file=old.name,
                    other_file=self.path.name,
                )
            )
        elif self._keeper.was_gone:
            self._tell_news(
                tr(
                    "{file} was moved or deleted, so it has been saved again in {folder}.",
                    file=old.name,
                    folder=old.parent,
                )
            )
        if self._keeper.backup_problem not in ("", self._backup_problem):
            self._notice.say(self._keeper.backup_problem)
        self._backup_problem = self._keeper.backup_problem

    def _tell_news(self, news: str) -> None:
        self._has_news = True
        self._notice.say(news)
