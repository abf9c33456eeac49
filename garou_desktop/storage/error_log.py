"""The file that unexpected errors are written to."""

import logging
from contextlib import closing
from logging.handlers import RotatingFileHandler
from pathlib import Path

from platformdirs import user_log_path

from garou_desktop import __version__
from garou_desktop.storage.library import data_folder, usual_folder

_MAX_BYTES = 500_000


def log_file() -> Path:
    moved = data_folder() != usual_folder()
    folder = data_folder() / "logs" if moved else user_log_path("garou-desktop", appauthor=False)
    return folder / "errors.log"


def log(report: str) -> None:
    """Raises `OSError`."""
    log_file().parent.mkdir(parents=True, exist_ok=True)
    handler = RotatingFileHandler(log_file(), "a", _MAX_BYTES, 1, encoding="utf-8", errors="backslashreplace")
    with closing(handler):
        handler.setFormatter(logging.Formatter(f"%(asctime)s Garou Desktop {__version__}\n%(message)s"))
        handler.emit(logging.makeLogRecord({"msg": report}))
