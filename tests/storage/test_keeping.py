import os
import subprocess
import sys
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from random import Random

import pytest

from garou_desktop.cli import main
from garou_desktop.core.events import Entry, StatusSet
from garou_desktop.core.journal import Journal
from garou_desktop.storage import backups
from garou_desktop.storage.backups import Reason
from garou_desktop.storage.files import CharacterFile
from garou_desktop.storage.keeping import (
    LONG_TAIL,
    ChangedOutside,
    InUse,
    Keeper,
    Lock,
    delete,
    new_place,
    restore,
)
from garou_desktop.storage.library import library_folder, place_in
from tests.disks import room_for
from tests.kills import seconds_lost
from tests.play import NOW, given


def rage(value, time=NOW):
    return Entry(time, f"Rage {value}", (StatusSet({"rage": value}),))


class Player:
    def __init__(self, path, now=NOW):
        file, self.now = CharacterFile(path), now
        self.journal = file.load() if path.exists() else Journal(given(name="Ash"))
        self.keeper = Keeper(file, self.journal, lambda: self.now)

    def play(self, value, **later):
        self.now += timedelta(**later or {"seconds": 1})
        self.journal.append(rage(value, self.now))
        self.keeper.save(self.journal)

    def close(self):
        self.keeper.close()


def play_once(path, value, days=0):
    with closing(Player(path, NOW + timedelta(days=days))) as player:
        player.play(value)


def kept(path):
    return backups.backups_in(backups.folder_of(path))


@pytest.fixture
def path():
    path = place_in(library_folder(), "Ash")
    CharacterFile(path).save(Journal(given(name="Ash"), [rage(n % 9) for n in range(30)]))
    return path


@pytest.fixture
def player(path):
    with closing(Player(path)) as player:
        yield player


def test_the_first_write_and_then_each_hour_makes_a_backup(path, player):
    opened = path.read_bytes()
    assert kept(path) == []
    player.play(7)
    player.play(8, minutes=59)
    assert [each.path.read_bytes() for each in kept(path)] == [opened]
    player.play(9, minutes=2)
    assert [(each.reason, each.name) for each in kept(path)] == [
        (Reason.HOURLY, "Ash"),
        (Reason.OPENED, "Ash"),
    ]
    assert CharacterFile(kept(path)[0].path).load().state.hero.status.rage == 8


@pytest.mark.parametrize(("undone", "backed_up"), [(LONG_TAIL - 1, False), (LONG_TAIL, True), (31, True)])
def test_a_long_redo_tail_is_kept_before_it_is_dropped(path, player, undone, backed_up):
    player.play(7)
    whole = list(player.journal.entries)
    player.journal.move_to(31 - undone)
    player.keeper.save(player.journal)
    player.play(1)
    tails = [CharacterFile(each.path).load().entries for each in kept(path) if each.reason is Reason.UNDONE]
    assert tails == [whole] * backed_up


def test_years_of_backups_thin_out_but_for_the_older_format(path):
    path.write_bytes(old := (Path(__file__).parents[1] / "saves" / "v1.garou").read_bytes())
    for day in [*range(0, 700, 10), *range(700, 731)]:
        play_once(path, 3, day)
    ages = [(NOW + timedelta(days=730, hours=1) - each.time).days for each in kept(path)]
    assert ages[:30] == list(range(30))
    months = [f"{each.time:%Y%m}" for each in kept(path)[30:-1]]
    assert len(months) == len(set(months)) == 24
    assert (kept(path)[-1].reason, kept(path)[-1].path.read_bytes()) == (Reason.FORMAT, old)


def test_a_failed_backup_is_told_blocks_nothing_and_is_made_later(path, player):
    opened = path.read_bytes()
    backups.backups_folder().touch()
    player.play(7)
    assert "no backup could be made" in player.keeper.backup_problem
    assert CharacterFile(path).load().state.hero.status.rage == 7
    backups.backups_folder().unlink()
    player.play(8)
    assert (player.keeper.backup_problem, kept(path)[0].path.read_bytes()) == ("", opened)


def test_backups_follow_a_file_that_is_deleted_restored_or_renamed_by_hand(path):
    play_once(path, 7)
    binned = delete(path)
    assert (len(kept(path)), len(kept(binned))) == (0, 1)
    renamed = restore(binned).rename(path.with_name("Birch.garou"))
    play_once(renamed, 8, days=1)
    assert (len(kept(renamed)), backups.folders()) == (2, [backups.folder_of(renamed)])


def test_backups_outlive_a_file_and_a_namesake_does_not_crowd_them_out(path):
    opened = path.read_bytes()
    play_once(path, 7)
    path.unlink()
    assert new_place(path.stem) == path
    for value in range(9):
        play_once(path, value, days=value / 1000 + 0.001)
    (earlier,) = set(backups.folders()) - {backups.folder_of(path)}
    assert [each.path.read_bytes() for each in backups.backups_in(earlier)] == [opened]


def test_a_touch_is_no_conflict_but_a_change_of_the_same_size_and_time_is(path, player):
    os.utime(path, (1, 1))
    player.play(7)
    stat = path.stat()
    path.write_bytes(theirs := path.read_bytes().replace(b"Ash", b"Elm"))
    os.utime(path, ns=(stat.st_atime_ns, stat.st_mtime_ns))
    with pytest.raises(ChangedOutside):
        player.play(8)
    assert path.read_bytes() == theirs


def test_a_file_in_use_is_not_written_deleted_or_forced(path, player, capsys):
    player.play(7)
    mine = path.read_bytes()
    with pytest.raises(InUse):
        play_once(path, 1)
    with pytest.raises(InUse):
        delete(path)
    force = ["import", str(Path(__file__).parents[1] / "saves" / "v2.garou"), "-o", str(path), "--force"]
    assert main(force) == 2
    assert "open in another window" in capsys.readouterr().err
    assert path.read_bytes() == mine
    player.close()
    assert main(force) == 0
    assert [each.path.read_bytes() for each in kept(path) if each.reason is Reason.REPLACED] == [mine]


HOLD_THE_LOCK = """
import sys
from pathlib import Path
from garou_desktop.storage.keeping import new_place, Lock

lock = Lock(Path(sys.argv[1]))
lock.take()
print("held", flush=True)
sys.stdin.read()
"""


def test_the_lock_of_another_process_holds_until_it_is_killed(path):
    command, pipe = [sys.executable, "-c", HOLD_THE_LOCK, path], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe) as other, closing(Lock(path)) as lock:
        other.stdout.readline()
        with pytest.raises(InUse):
            lock.take()
        other.kill()
        other.wait()
        lock.take()


@pytest.mark.parametrize("share", [0.01, 0.5, 1])
def test_a_write_that_fails_partway_leaves_the_file_and_an_older_backup(path, share):
    oldest = path.read_bytes()
    play_once(path, 7)
    previous = path.read_bytes()
    with room_for(int(len(previous) * share)), pytest.raises(OSError, match="No space"):
        play_once(path, 8, days=1)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (previous, [path])
    assert oldest in [each.path.read_bytes() for each in kept(path)]
    assert all(CharacterFile(each.path).load().cursor >= 30 for each in kept(path))


def test_a_kill_during_play_leaves_the_file_whole_and_costs_under_a_second(path):
    chance = Random(1)
    assert max(seconds_lost(path, chance) for _ in range(3)) <= 1


def test_backups_go_on_after_the_clock_is_set_back(path, player):
    for hour in range(6):
        player.play(hour, hours=1)
    player.play(7, days=-400)
    player.play(8, minutes=61)
    made = [each.reason for each in kept(path) if each.time < NOW]
    assert (made, len(kept(path))) == ([Reason.HOURLY] * 2, 8)
