"""An exception that nothing caught: it is logged and shown, and play goes on."""

import sys
import traceback
from time import monotonic

from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication

from garou_desktop.core.language import tr
from garou_desktop.storage.error_log import log, log_file
from garou_desktop.storage.files import cause
from garou_desktop.ui.kit.notice import Notice, Remedy

_QUIET_SECONDS = 5  # an error in painting would otherwise come back with its own notice, for ever
_reported: dict[str, float] = {}


def report(error: BaseException) -> None:
    text = "".join(traceback.format_exception(error))
    if text in _reported and monotonic() - _reported[text] < _QUIET_SECONDS:
        return
    _reported[text] = monotonic()
    print(text, end="", file=sys.stderr)
    remedy: Remedy | None = None
    try:
        log(text)
        where, remedy = (
            tr("The details are in {path}.", path=log_file()),
            (tr("Open the log"), _open_log),
        )
    except OSError as failure:
        where = tr("The details could not be logged: {cause}.", cause=cause(failure))
    summary = " ".join(traceback.format_exception_only(error)[0].split())[:120]
    message = tr(
        "Something went wrong ({summary}). Your character is intact, and you can play on.",
        summary=summary,
    )
    QTimer.singleShot(0, lambda: _show(f"{message} {where}", remedy))  # not from inside a paint


def _open_log() -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(log_file()))


def _show(message: str, remedy: Remedy | None) -> None:
    for window in (QApplication.activeWindow(), *QApplication.topLevelWidgets()):
        for notice in window.findChildren(Notice) if window else ():
            if (parent := notice.parentWidget()) and parent.isVisible():
                notice.say(message, remedy)
                return
