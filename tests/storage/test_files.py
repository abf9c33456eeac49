import subprocess
import sys
from pathlib import Path

import pytest

from garou_desktop.storage.codec import VERSION, Unreadable
from garou_desktop.storage.files import CharacterFile, read_bytes, write_atomically
from garou_desktop.storage.keeping import format_of

SAVES = Path(__file__).parents[1] / "saves"
SAVED = (SAVES / "v1.garou").read_bytes()
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits, links and modes")

UNREADABLE = {
    "empty": (b"", "it is empty"),
    "blank": (b"\xef\xbb\xbf\r\n", "it is empty"),
    "cut short": (SAVED[:-200], "damaged"),
    "zeroed": (b"\0" * 512, "not a Garou Desktop character"),
    "newer": (SAVED.replace(b'"version":1', b'"version":99'), "newer Garou Desktop (format 99"),
    "no version": (SAVED.replace(b'"version":1,', b""), "version is missing"),
    "other json": (b'{"name": "Runa"}', "not a Garou Desktop character"),
    "a list": (b"[1, 2]", "not a Garou Desktop character"),
    "a picture": (b"\x89PNG\r\n\x1a\n", "not UTF-8"),
    "utf-16": (SAVED.decode().encode("utf-16"), "not UTF-8"),
    "bad start": (SAVED.replace(b'"breed":"homid"', b'"breed":"cat"'), "sheet.breed"),
    "bad entry": (SAVED.replace(b'"moon":"full"', b'"moon":"blue"'), "entry 1"),
    "no such character": (SAVED.replace(b'"is":"trait"', b'"is":"trait","who":4'), "entry 3"),
    "bad cursor": (SAVED.replace(b'"cursor":7', b'"cursor":70'), "cursor 70"),
    "too deep": (b'{"a":' + b"[" * 100_000, "limit of 32 levels"),
}


@pytest.fixture
def path(tmp_path):
    (tmp_path / "Runa.garou").write_bytes(SAVED)
    return tmp_path / "Runa.garou"


@pytest.mark.parametrize(("data", "cause"), UNREADABLE.values(), ids=UNREADABLE)
def test_an_unreadable_file_is_explained_and_left_alone(path, data, cause):
    path.write_bytes(data)
    with pytest.raises(Unreadable) as refusal:
        CharacterFile(path).load()
    assert cause in str(refusal.value)
    assert path.read_bytes() == data


def test_a_folder_a_missing_file_and_a_huge_one_are_explained(path):
    with pytest.raises(Unreadable, match="not a file"):
        read_bytes(path.parent)
    with pytest.raises(Unreadable, match=r"cannot find|no such file"):
        read_bytes(path.with_name("gone.garou"))
    path.write_bytes(b" " * 1_000_001)
    with pytest.raises(Unreadable, match="limit of 1 MB"):
        read_bytes(path, limit=1_000_000)


def saved_again(path):
    file = CharacterFile(path)
    file.save(file.load())
    assert list(path.parent.iterdir()) == [path]
    return path.read_bytes()


def test_opening_and_saving_changes_no_byte_and_leaves_no_litter(path):
    path.write_bytes(saved := (SAVES / "v4.garou").read_bytes())
    assert saved_again(path) == saved


@pytest.mark.parametrize("version", [1, 2, 3])
def test_an_older_file_changes_only_at_its_first_save(path, version):
    path.write_bytes((SAVES / f"v{version}.garou").read_bytes())
    before, first = CharacterFile(path).load(), saved_again(path)
    after = CharacterFile(path).load()
    assert (after.states, after.entries, after.cursor) == (before.states, before.entries, before.cursor)
    assert (format_of(first), saved_again(path)) == (VERSION, first)


SAVE_ONTO_A_FULL_DISK = """
import resource, sys
from pathlib import Path
from garou_desktop.storage.files import CharacterFile, cause

file = CharacterFile(Path(sys.argv[1]))
journal = file.load()
for entry in journal.entries * 200:
    journal.append(entry)
resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))
try:
    file.save(journal)
except OSError as error:
    print(cause(error))
"""


@posix
def test_a_write_that_fails_partway_leaves_the_old_file(path):
    command = [sys.executable, "-c", SAVE_ONTO_A_FULL_DISK, path]
    assert subprocess.check_output(command, text=True) == "file too large\n"
    assert path.read_bytes() == SAVED
    assert list(path.parent.iterdir()) == [path]


@posix
def test_a_save_keeps_the_link_and_the_permissions(path):
    path.chmod(0o600)
    link = path.with_name("link.garou")
    link.symlink_to(path)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"new", 0o600)
