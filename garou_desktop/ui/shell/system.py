"""What the system may do to the app: give it no display, interrupt it, or shut down."""

import os
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, QSocketNotifier, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QSessionManager

from garou_desktop.ui.shell.open_windows import OpenWindows

_ENDINGS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # no system has all four


@contextmanager
def explaining_a_failure_to_start() -> Iterator[None]:
    """Qt aborts where it can't reach a display, and its last words blame a library. Its first are right."""
    said: list[str] = []

    def hear(kind: QtMsgType, _: object, message: str) -> None:
        said.append(message)
        if kind is QtMsgType.QtFatalMsg:
            print(f"garou: the window can't open: {' '.join(said[0].split())}", file=sys.stderr, flush=True)
            os._exit(2)

    qInstallMessageHandler(hear)
    try:
        yield
    finally:
        qInstallMessageHandler(None)
    for message in said:
        print(message, file=sys.stderr)


def before_shutting_down(windows: OpenWindows, session: QSessionManager) -> None:
    """Windows then ends the app without closing its windows, so this is the time to save and to warn."""
    if not windows.may_close() and session.allowsInteraction():
        session.cancel()


class Signals(QObject):
    """Answers Ctrl+C in the terminal, and the like.

    Python runs a handler only between its own lines, and at rest there are none. So it writes to a socket,
    whose other end is in this process and wakes the event loop.
    """

    def __init__(self, parent: QObject, answer: Callable[[], None]) -> None:
        super().__init__(parent)
        self._answer = answer
        self._heard, self._told = socket.socketpair()
        self._told.setblocking(False)
        signal.set_wakeup_fd(self._told.fileno())
        for name in _ENDINGS:
            if (ending := getattr(signal, name, None)) and signal.getsignal(ending) is not signal.SIG_IGN:
                signal.signal(ending, lambda *_: None)
        QSocketNotifier(self._heard.fileno(), QSocketNotifier.Type.Read, self).activated.connect(self._hear)

    def _hear(self) -> None:
        self._heard.recv(64)
        self._answer()
