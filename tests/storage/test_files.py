import os
import stat
import sys
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import pytest

from garou_desktop.storage import files
from garou_desktop.storage.codec import VERSION, Unreadable
from garou_desktop.storage.files import CharacterFile, read_bytes, write_atomically
from garou_desktop.storage.keeping import format_of
from tests.disks import room_for

SAVES = Path(__file__).parents[1] / "saves"
SAVED = (SAVES / "v1.garou").read_bytes()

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
    with pytest.raises(Unreadable, match=r"cannot find|no such file|not found"):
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
    saved = (SAVES / "v8.garou").read_bytes().replace(b'"version":8', b'"version":%d' % VERSION, 1)
    path.write_bytes(saved)
    assert saved_again(path) == saved


@pytest.mark.parametrize("version", [1, 2, 3, 4, 5, 6, 7])
def test_an_older_file_changes_only_at_its_first_save(path, version):
    path.write_bytes((SAVES / f"v{version}.garou").read_bytes())
    before, first = CharacterFile(path).load(), saved_again(path)
    after = CharacterFile(path).load()
    assert (after.states, after.entries, after.cursor) == (before.states, before.entries, before.cursor)
    assert (format_of(first), saved_again(path)) == (VERSION, first)


def test_a_write_that_fails_partway_leaves_the_old_file(path):
    file = CharacterFile(path)
    with room_for(100), pytest.raises(OSError, match="No space"):
        file.save(file.load())
    assert path.read_bytes() == SAVED
    assert list(path.parent.iterdir()) == [path]


def test_a_save_keeps_the_link_and_the_permissions(path):
    path.chmod(0o600)
    mode, link = path.stat().st_mode, path.with_name("link.garou")
    with suppress(OSError):
        link.symlink_to(path)
    if not link.is_symlink():
        pytest.skip("Wine makes no symbolic links, and Windows only with a privilege")
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert (path.read_bytes(), path.stat().st_mode) == (b"new", mode)


def test_a_read_only_file_is_left_alone_with_nothing_beside_it(path):
    path.chmod(0o444)
    with pytest.raises(OSError, match="it is read-only"):
        write_atomically(path, b"new")
    assert (path.read_bytes(), list(path.parent.iterdir())) == (SAVED, [path])


@pytest.fixture
def held_open(path, monkeypatch):
    """Another program's hold on the file. Off Windows, where that stops nothing, the refusal is acted."""
    with path.open("rb") as other:
        if sys.platform != "win32":
            replace = Path.replace

            def refuse(source, target):
                if not other.closed:
                    raise PermissionError(13, "Access is denied")
                return replace(source, target)

            monkeypatch.setattr(Path, "replace", refuse)
            monkeypatch.setattr(files, "sys", SimpleNamespace(platform="win32"))
        yield other


def test_on_windows_a_save_waits_for_another_program_to_let_go(path, held_open, monkeypatch):
    monkeypatch.setattr(files, "sleep", lambda seconds: held_open.close())
    write_atomically(path, b"new")
    assert (held_open.closed, path.read_bytes()) == (True, b"new")


def test_on_windows_a_program_that_keeps_hold_is_blamed(path, held_open):
    with pytest.raises(OSError, match="another program has it open"):
        write_atomically(path, b"new")
    assert (path.read_bytes(), list(path.parent.iterdir())) == (SAVED, [path])


def test_the_data_is_synced_before_the_renaming_and_the_name_after(path, monkeypatch):
    synced = []
    monkeypatch.setattr(
        files, "_sync", lambda each: synced.append((stat.S_ISDIR(os.fstat(each).st_mode), path.read_bytes()))
    )
    write_atomically(path, b"new")
    assert synced == [(False, SAVED), (sys.platform != "win32", b"new")]


def test_on_macos_the_drive_is_told_to_empty_its_cache(path, monkeypatch):
    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda descriptor, command: asked.append(command))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    write_atomically(path, b"new")
    assert set(asked) == {fcntl.F_FULLFSYNC}
