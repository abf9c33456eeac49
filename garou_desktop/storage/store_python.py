"""Python from the Microsoft Store writes to a private copy of AppData, which Reset or Uninstall clears."""

import shutil
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

from garou_desktop.storage.files import real_path


@cache
def in_place_of(usual: Path) -> Path:
    """The data folder on Windows. Once the Store's Python has made its own, any other uses it too."""
    lasting = Path.home() / "Garou Desktop data"
    if "WindowsApps" in Path(sys.base_prefix).parts and not lasting.exists():
        with suppress(OSError):  # the characters stay in reach, and the next start tries again
            _copy(usual, lasting)
    return lasting if lasting.exists() else usual


def _copy(usual: Path, lasting: Path) -> None:
    """Whole or not at all. Nothing is taken away."""
    unfinished = lasting.with_suffix(".tmp")
    unfinished.mkdir(exist_ok=True)
    if usual.exists():
        shutil.copytree(usual, unfinished, ignore=shutil.ignore_patterns("*.lock"), dirs_exist_ok=True)
    unfinished.rename(lasting)


def moved(path: Path, usual: Path) -> Path:
    """Where a file that was remembered in the usual folder is now."""
    file, folder = real_path(path), real_path(usual)
    is_copied = in_place_of(usual) != usual and file.is_relative_to(folder)
    return in_place_of(usual) / file.relative_to(folder) if is_copied else path
