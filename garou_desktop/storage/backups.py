"""Earlier versions of each character's file, in a folder of their own. The time is always handed in."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import Enum
from pathlib import Path
from zlib import crc32

from garou_desktop.core.language import marked
from garou_desktop.storage.files import SUFFIX, real_path, write_atomically
from garou_desktop.storage.library import data_folder, safe_stem, unused_path

_NEWEST_KEPT = 5
_DAY, _MONTH = timedelta(days=1), timedelta(days=30)
_ORIGIN = "origin.txt"
_TIME = "%Y%m%dT%H%M%S%fZ"
_NAME = re.compile(rf"(\d{{8}}T\d{{12}}Z) ([a-z_]+) (.+){re.escape(SUFFIX)}")


class Reason(Enum):
    OPENED = marked("As it was opened")
    HOURLY = marked("During play")
    FORMAT = marked("Before a change of format")
    UNDONE = marked("Before undone steps were dropped")
    REPLACED = marked("Before it was replaced")


@dataclass(frozen=True)
class Backup:
    path: Path
    time: datetime
    reason: Reason
    name: str  # of the character


def backups_folder() -> Path:
    return data_folder() / "backups"


def file_key(file: Path) -> str:
    """A short name for a file, which stays the same when the data folder moves with the file in it."""
    return f"{safe_stem(real_path(file).stem)[:30].strip()}-{crc32(_portable(file)):08x}"


def folder_of(file: Path) -> Path:
    return backups_folder() / file_key(file)


def is_backup(file: Path) -> bool:
    return real_path(file).is_relative_to(real_path(backups_folder()))


def folders() -> list[Path]:
    """One for each file that has had a backup, whether or not the file is still there."""
    return _listed(backups_folder())


def backups_in(folder: Path) -> list[Backup]:
    """The newest first."""
    found = []
    for path in reversed(_listed(folder)):
        if match := _NAME.fullmatch(path.name):
            with suppress(ValueError, KeyError):  # not one of ours, and so never thinned
                time = datetime.strptime(match[1], _TIME).replace(tzinfo=UTC)
                found.append(Backup(path, time, Reason[match[2].upper()], match[3]))
    return found


def origin(folder: Path) -> Path | None:
    """The file that a folder's backups were made of."""
    try:
        return data_folder() / os.fsdecode((folder / _ORIGIN).read_bytes())
    except (OSError, ValueError):
        return None


def keep(file: Path, data: bytes, name: str, reason: Reason, now: datetime) -> None:
    """Raises `OSError`. Old backups are thinned only once the new one is on disk."""
    folder = folder_of(file)
    if not folder.exists() and (former := _under_a_former_name(data)):
        former.rename(folder)
    folder.mkdir(parents=True, exist_ok=True)
    if origin(folder) != data_folder() / os.fsdecode(_portable(file)):
        write_atomically(folder / _ORIGIN, _portable(file))
    stem = f"{now.astimezone(UTC).strftime(_TIME)} {reason.name.lower()} {safe_stem(name)[:50].strip()}"
    write_atomically(folder / f"{stem}{SUFFIX}", data)
    for backup in surplus(backups_in(folder), now):
        with suppress(OSError):  # one too many does no harm
            backup.path.unlink()


def surplus(backups: list[Backup], now: datetime) -> list[Backup]:
    """Of backups given newest first, those that are neither recent nor the first of their period."""
    first_of = {_period(backup, now): backup for backup in backups}
    past = [each for each in backups if each.time <= now]  # the rest were made before the clock was set back
    return [each for each in past[_NEWEST_KEPT:] if first_of[_period(each, now)] is not each]


def follow(old: Path, new: Path) -> None:
    """Backups that can't be moved stay listed under the old name."""
    set_aside(new)
    with suppress(OSError):
        write_atomically(folder_of(old).rename(folder_of(new)) / _ORIGIN, _portable(new))


def set_aside(file: Path) -> None:
    """A new character takes this name, and must not crowd out the backups of the one who had it."""
    with suppress(OSError):
        aside = unused_path(backups_folder(), f"{file_key(file)} earlier", "")
        (folder_of(file).rename(aside) / _ORIGIN).unlink()


def _period(backup: Backup, now: datetime) -> object:
    age, routine = now - backup.time, backup.reason in (Reason.OPENED, Reason.HOURLY)
    if backup.reason is Reason.FORMAT or (not routine and age < _MONTH):
        return backup
    return backup.time.strftime("%Y%m%d%H" if age < _DAY else "%Y%m%d" if age < _MONTH else "%Y%m")


def _under_a_former_name(data: bytes) -> Path | None:
    """The folder of a file that has gone and whose history began as this one's: it was renamed by hand."""
    if beginning := _beginning(data):
        for folder in folders():
            with suppress(OSError):
                file, newest = origin(folder), backups_in(folder)[:1]
                gone = file and not file.exists()
                if gone and newest and _beginning(newest[0].path.read_bytes()) == beginning:
                    return folder
    return None


def _beginning(data: bytes) -> list[bytes]:
    """The starting state and the first entry, whose time tells two copies of a sample apart."""
    lines = [line.rstrip(b",\r") for line in data.split(b"\n", 4)[1:4]]
    return lines if len(lines) == 3 and lines[2].startswith(b'{"time"') else []


def _portable(file: Path) -> bytes:
    real, home = real_path(file), real_path(data_folder())
    return os.fsencode((real.relative_to(home) if real.is_relative_to(home) else real).as_posix())


def _listed(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []
