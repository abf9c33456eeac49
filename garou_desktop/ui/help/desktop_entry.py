"""Puts the app in a Linux user's applications menu, and makes it open .garou files."""

import os
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from string import Template

from platformdirs import user_data_path

from garou_desktop.bundled import ICON, RESOURCES
from garou_desktop.storage.files import write_atomically

_ENTRY = Path("applications/garou-desktop.desktop")
_FILE_TYPE = Path("mime/packages/garou-desktop.xml")
_ICON = Path("icons/hicolor/scalable/apps", ICON.name)
_INDEXERS = {"update-mime-database": "mime", "update-desktop-database": "applications"}


def exec_line(command: Sequence[str]) -> str:
    """A desktop entry escapes twice: once within an argument's quotes, and again as a value."""

    def quoted(word: str) -> str:
        return word if re.fullmatch(r"[\w./-]+", word) else '"' + re.sub(r'(["`$\\])', r"\\\1", word) + '"'

    return " ".join(map(quoted, command)).replace("\\", "\\\\").replace("\n", "\\n").replace("%", "%%")


def _command() -> list[str]:
    # With -P, no file beside a character can stand in for a module.
    return (
        [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-P", "-m", "garou_desktop"]
    )


def is_added() -> bool:
    return (user_data_path() / _ENTRY).exists()


def add() -> list[str]:
    """Returns the system's indexers that could not be run. Raises `OSError`."""
    entry = Template((RESOURCES / "desktop" / _ENTRY.name).read_text(encoding="utf-8"))
    for place, data in {
        _ICON: ICON.read_bytes(),
        _FILE_TYPE: (RESOURCES / "desktop" / _FILE_TYPE.name).read_bytes(),
        _ENTRY: os.fsencode(entry.substitute(command=exec_line(_command()))),
    }.items():
        path = user_data_path() / place
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
    return _index()


def remove() -> None:
    """Raises `OSError`."""
    for place in (_ENTRY, _FILE_TYPE, _ICON):
        (user_data_path() / place).unlink(missing_ok=True)
    _index()


def _index() -> list[str]:
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):  # the system's programs must not load the bundle's libraries
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    failed = []
    for program, folder in _INDEXERS.items():
        command = [program, str(user_data_path() / folder)]
        try:
            subprocess.run(command, env=environment, capture_output=True, check=True, timeout=20)
        except (OSError, subprocess.SubprocessError):
            failed.append(program)
    return failed
