"""Plays the app at random, with a taste for what it has not tried. It finds new screens by itself."""

import sys
import traceback
from collections import Counter, defaultdict, deque
from pathlib import Path
from random import Random
from shutil import copy
from tempfile import mkdtemp

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QListView, QMenu
from shiboken6 import isValid

from garou_desktop.app import open_windows
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import CharacterFile
from garou_desktop.storage.library import data_folder
from garou_desktop.ui.kit.preferences import Preferences
from garou_desktop.ui.kit.progress import ProgressDialog
from garou_desktop.ui.shell.open_windows import OpenWindows
from tests.ui import audit
from tests.ui.monkey.dead_ends import dead_ends
from tests.ui.monkey.gestures import Gesture, Hand

MOST_WINDOWS = 3
WHIM = 0.12  # the share of gestures that are chosen with no thought of what is new
FIRST_OUTING, OUTING = 100, 2000  # steps as a new player, and then between one fresh start and the next
ESCAPE = "Escape"


def in_front():
    """The popup or dialog that takes every click, if there is one."""
    return QApplication.activePopupWidget() or QApplication.activeModalWidget()


class Monkey:
    """A timer makes each gesture, so that it goes on inside a dialog that has an event loop of its own."""

    def __init__(self, seed, files, warnings):
        self.chance = Random(seed)
        self.hand, self.warnings = Hand(self.chance, files), warnings
        self.seen, self.faults, self.steps = set(), [], 0
        self.trail = deque(maxlen=25)
        self._tried = Counter()
        self._leads_to = defaultdict(set)  # the gestures that each one brought into reach
        self._last, self._in_reach, self._under_way = None, set(), 0
        self._fresh_start = FIRST_OUTING
        self.windows = OpenWindows(Preferences())

    def play(self, until):
        self._until, self._loop = until, QEventLoop()
        hook, sys.excepthook = sys.excepthook, self._note_exception
        try:
            QTimer.singleShot(0, self._step)
            self._loop.exec()
            self._quit()
        finally:
            sys.excepthook = hook
        self.faults += self.warnings()

    def _note_exception(self, kind, error, trace):
        self.faults.append("".join(traceback.format_exception(error)))

    def _step(self):
        if self.faults or self.warnings() or self._until(self):
            if front := in_front():
                front.hide()
            elif not self._under_way:
                self._loop.quit()
                return
            QTimer.singleShot(0, self._step)
            return
        QTimer.singleShot(1, self._step)
        if isinstance(in_front(), ProgressDialog):
            self.seen.add(ProgressDialog)
            if self.chance.random() < 0.95:
                return
        elif self._under_way and not in_front():
            return
        self.steps += 1
        self._under_way += 1
        try:
            self._act()
        finally:
            self._under_way -= 1

    def _act(self):
        if not in_front():
            self._keep_house()
        window = in_front() or self._a_window()
        self.seen |= set(map(type, audit.shown(window)))
        self.faults += dead_ends(window)
        gestures = self.hand.gestures(window)
        if not gestures and not isinstance(window, QMenu | QListView):  # Escape leaves a popup
            self.faults.append(f"dead end: nothing can be done in {window}")
        if window not in self.windows.characters:
            gestures.append(Gesture(f"{ESCAPE} from {type(window).__name__}", lambda: self._leave(window)))
        gesture = self._choose(gestures)
        self.trail.append(gesture.name)
        gesture.make()

    def _a_window(self):
        """The one that is active or, now and then, another."""
        active = QApplication.activeWindow()
        if not (active and active.isVisible()) or self.chance.random() < 0.02:
            active = self.chance.choice([*self.windows.characters])
            active.activateWindow()
        return active

    def _choose(self, gestures):
        self._in_reach, before = {each.name for each in gestures}, self._in_reach
        self._leads_to[self._last] |= self._in_reach - before
        self.chance.shuffle(gestures)
        chosen = gestures[0] if self.chance.random() < WHIM else min(gestures, key=self._dullness)
        self._tried[chosen.name] += 1
        self._last = chosen.name
        return chosen

    def _dullness(self, gesture):
        """Least for what is untried, then for what once led to that, and then for a way out."""
        tried = self._tried[gesture.name]
        if gesture.name.startswith(ESCAPE):
            return 0.9
        beyond = {gesture.name}
        for steps in range(3):
            if not all(self._tried[each] for each in beyond):
                return steps / 4 + tried / 50
            beyond = set().union(*(self._leads_to[each] for each in beyond))
        return tried

    def _leave(self, window):
        """Escape shuts a popup or a dialog, and its close button any other window."""
        for _ in range(3):  # the first may only end an edit
            if isValid(window) and in_front() is window:
                QTest.keyClick(window.focusWidget() or window, Qt.Key.Key_Escape)
        if isValid(window) and window.isVisible() and (in_front() is window or not window.close()):
            self.faults.append(f"dead end: {window} can't be left")

    def _keep_house(self):
        if not self.windows.characters:
            self._check_files()
            open_windows([], self.windows)
        if self.steps >= self._fresh_start:
            self._start_afresh()
        for window in self.windows.characters[:-MOST_WINDOWS]:
            self._close(window)

    def _start_afresh(self):
        """Forgets what was tried, and opens new copies of its files, as a double click would.

        Some screens belong to one file, and one click may use up the offer that leads to them.
        """
        self._fresh_start = self.steps + OUTING
        copies = [Path(copy(each, mkdtemp(dir=each.parent))) for each in self.hand.files]
        open_windows(copies, self.windows)[-1].activateWindow()
        self._tried.clear()
        self._leads_to.clear()

    def _close(self, window):
        if not (window.close() or window.close()):
            self.faults.append(f"dead end: {window} won't close")
        elif CharacterFile(window.document.path).load().state != window.session.journal.state:
            self.faults.append(f"{window.document.path} lacks some of the play")

    def _quit(self):
        for window in list(self.windows.characters):
            self._close(window)
        if self.windows.pack:
            self.windows.pack.close()
            self.windows.pack.deleteLater()
        self._check_files()

    def _check_files(self):
        """Characters, backups and fights."""
        for path in (*data_folder().rglob("*.garou"), *data_folder().rglob("*.fight")):
            try:
                CharacterFile(path).load()
            except Unreadable as error:
                self.faults.append(f"{path} no longer opens: {error}")
