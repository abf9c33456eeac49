"""Who is in the library or open, and how each stands. Files are read a little at a time, between events."""

from collections import deque
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

from garou_desktop.core.dice import RandomDice
from garou_desktop.core.journal import Journal
from garou_desktop.core.language import tr
from garou_desktop.core.progress import counted, still_working, watched
from garou_desktop.core.state import State
from garou_desktop.core.terms import Moon
from garou_desktop.rules.engine.action import Refused
from garou_desktop.rules.play.performing import perform
from garou_desktop.rules.play.turns import SetMoon
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import CharacterFile, cause
from garou_desktop.storage.keeping import Keeper
from garou_desktop.storage.library import character_files, deleted_folder, library_folder, safe_stem
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.files.workspace import Workspace

Stamp = tuple[int, ...]
_BETWEEN_NEWS = 0.2  # seconds


@dataclass(frozen=True)
class Member:
    """Has neither a state nor a problem until its file has been read."""

    path: Path
    state: State | None = None
    problem: str = ""
    open: bool = False
    outside: bool = False  # of the library
    deleted: bool = False

    @property
    def name(self) -> str:
        return (
            " ".join(self.state.hero.sheet.name.split()) or sentence("unnamed")
            if self.state
            else self.path.name
        )

    @property
    def file_note(self) -> str:
        """The file's name, where it isn't just the character's. It tells namesakes apart."""
        if not self.state or (self.path.stem == safe_stem(self.state.hero.sheet.name) and not self.outside):
            return ""
        return self.path.name

    @property
    def title(self) -> str:
        return f"{self.name} ({self.file_note})" if self.file_note else self.name


def _stamp(path: Path) -> Stamp:
    """Changes whenever the file does."""
    try:
        stat = path.stat()
    except OSError:
        return ()
    return stat.st_mtime_ns, stat.st_size, stat.st_ino


def _why_skipped(session: Session, action: SetMoon) -> str | None:
    session.land()
    return tr("Give the result of the waiting roll first.") if session.typed_roll else session.why_not(action)


class Roster(QObject):
    changed = Signal()
    failed = Signal(str)
    backup_failed = Signal(str)
    moon_set = Signal(object, int, list)  # the moon, how many are under it, and a line for each one skipped

    def __init__(self, windows: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self.members: dict[Path, Member] = {}
        self._windows = windows
        self._sessions: dict[Path, Session] = {}
        self._stamps: dict[Path, Stamp] = {}
        self._reads: deque[Iterator[None]] = deque()
        self._writes: deque[Iterator[None]] = deque()
        self._is_news, self._next_news = False, 0.0
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._step)

    @property
    def busy(self) -> bool:
        return bool(self._reads or self._writes)

    def rescan(self) -> None:
        """Lists the files at once, and starts to read those that have changed."""
        self._let_go()
        found = {path: Member(path) for path in self._list(library_folder())}
        for window in self._windows.characters:
            path = window.document.path
            if path not in found:
                path = next((each for each in found if self._windows.showing(each) is window), path)
            self._sessions[path] = window.session
            window.session.changed.connect(self._follow_play)
            found[path] = Member(path, window.session.state, open=True, outside=path not in found)
        found |= {path: Member(path, deleted=True) for path in self._list(deleted_folder())}
        stamps = {path: _stamp(path) for path in found if path not in self._sessions}
        for path, stamp in stamps.items():
            if old := self.members.get(path):
                found[path] = replace(found[path], state=old.state, problem=old.problem)
            if self._stamps.get(path) != stamp:
                self._start(self._reads, self._read(path))
        self.members, self._stamps = found, stamps
        self.changed.emit()

    def set_moon(self, moon: Moon, paths: list[Path]) -> None:
        """Ends with `moon_set`."""
        self._start(self._writes, self._set_moon(SetMoon(moon), paths))

    def finish(self) -> None:
        """Does at once what is waiting."""
        for left in counted(range(len(self._reads) + len(self._writes), 0, -1)):
            while len(self._reads) + len(self._writes) >= left:
                with watched(None):  # a cancel must not end a job half way
                    self._step()
                still_working()

    def finish_writing(self) -> None:
        if self._reads:
            self._reads.clear()
            self._stamps.clear()
        self.finish()

    def rest(self) -> None:
        """Does no more until the next `rescan`."""
        self._writes.clear()
        self._timer.stop()
        self._let_go()

    def _let_go(self) -> None:
        for session in self._sessions.values():
            session.changed.disconnect(self._follow_play)
        self._sessions = {}

    def _list(self, folder: Path) -> list[Path]:
        try:
            return character_files(folder)
        except OSError as error:
            self.failed.emit(tr("{folder} can't be listed: {cause}.", folder=folder, cause=cause(error)))
            return []

    def _follow_play(self) -> None:
        for path, session in self._sessions.items():
            if session.state is not self.members[path].state:
                self._update(path, session.state)

    def _update(self, path: Path, state: State | None, problem: str = "") -> None:
        if path in self.members:
            self.members[path] = replace(self.members[path], state=state, problem=problem)
            self._is_news = True
            self._tell_news()

    def _tell_news(self) -> None:
        """Each telling goes through the whole list, so while files are read it is done only now and then."""
        if self._is_news and not (self.busy and monotonic() < self._next_news):
            self._is_news, self._next_news = False, monotonic() + _BETWEEN_NEWS
            self.changed.emit()

    def _start(self, jobs: deque[Iterator[None]], job: Iterator[None]) -> None:
        jobs.append(job)
        self._timer.start()

    def _step(self) -> None:
        jobs = self._reads or self._writes
        try:
            next(jobs[0])
        except StopIteration:
            jobs.popleft()
        if not self.busy:
            self._timer.stop()
        self._tell_news()

    def _read(self, path: Path) -> Iterator[None]:
        state, problem = None, ""
        try:
            state = (yield from CharacterFile(path).load_in_steps()).state
        except Unreadable as error:
            problem = tr("Can't be opened: {cause}.", cause=error)
        if path not in self._sessions:
            self._update(path, state, problem)

    def _set_moon(self, action: SetMoon, paths: list[Path]) -> Iterator[None]:
        skipped = []
        for path in paths:
            if reason := (yield from self._perform(action, path)):
                skipped.append(f"{self.members.get(path, Member(path)).title}: {reason}")
            yield
        self.moon_set.emit(action.moon, len(paths) - len(skipped), skipped)

    def _perform(self, action: SetMoon, path: Path) -> Generator[None, None, str | None]:
        """Returns the reason if it could not be done."""
        while not (window := self._windows.showing(path)):
            file, stamp = CharacterFile(path), _stamp(path)
            try:
                journal = yield from file.load_in_steps()
            except Unreadable as error:
                return tr("Can't be opened: {cause}.", cause=error)
            if _stamp(path) == stamp and not self._windows.showing(path):  # either may change between steps
                return self._write(action, file, journal)
        session = window.session
        if session.journal.state.table.moon is action.moon:
            return None
        if not (reason := _why_skipped(session, action)):
            session.dispatch(action)
        return reason

    def _write(self, action: SetMoon, file: CharacterFile, journal: Journal) -> str | None:
        if journal.state.table.moon is not action.moon:
            now = datetime.now().astimezone().replace(microsecond=0)
            try:
                with closing(Keeper(file, journal)) as keeper:
                    journal.append(perform(journal.state, action, RandomDice(), now))
                    keeper.save(journal)
            except Refused as refusal:
                return words(refusal.reason)
            except OSError as error:
                return tr("Could not be saved: {cause}.", cause=cause(error))
            if keeper.backup_problem:
                self.backup_failed.emit(keeper.backup_problem)
        self._stamps[file.path] = _stamp(file.path)
        self._update(file.path, journal.state)
        return None
