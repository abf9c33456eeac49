import json
import subprocess
import sys
from multiprocessing import active_children
from pathlib import Path
from types import SimpleNamespace

import pytest

from garou_desktop.cli import main
from garou_desktop.content import foes
from garou_desktop.content.lists import ready_encounters
from garou_desktop.core.events import SheetSet
from garou_desktop.core.fold import fold
from garou_desktop.core.journal import Journal
from garou_desktop.core.terms import Breed, Moon
from garou_desktop.practice import encounters, lab
from garou_desktop.practice.packmates import ready_packmates
from garou_desktop.practice.tally import RageAt, Tally, wilson
from garou_desktop.rules.character.samples import sample
from garou_desktop.storage.files import CharacterFile


@pytest.fixture
def duel():
    return encounters.begin(sample(Breed.HOMID).hero, ready_encounters()["spiral_dancer"], moon=Moon.HALF)


@pytest.fixture
def file(tmp_path):
    CharacterFile(path := tmp_path / "runa.garou").save(Journal(sample(Breed.HOMID)))
    return str(path)


def test_a_seed_gives_the_same_result_on_any_number_of_cores(duel):
    alone = lab.simulate(duel, 20, 5, processes=1)
    assert alone.fights == 20
    assert alone == lab.simulate(duel, 20, 5, processes=2) == lab.simulate(duel, 20, 5, processes=3)
    assert alone != lab.simulate(duel, 20, 6, processes=1)
    assert not active_children()


def test_a_process_that_dies_stops_the_run_and_the_others(duel):
    run = lab.Run({"duel": duel}, lab.MAX_FIGHTS, 1, processes=2)
    active_children()[0].kill()
    with pytest.raises(lab.Stopped, match="ended early"):
        while True:
            run.collect(None)
    assert not active_children()


@pytest.mark.parametrize(
    ("count", "trials", "low", "high"), [(50, 100, 0.4038, 0.5962), (0, 10, 0, 0.2775), (10, 10, 0.7225, 1)]
)
def test_wilson_intervals(count, trials, low, high):
    rate = wilson(count, trials)
    assert (rate.low, rate.high) == pytest.approx((low, high), abs=1e-4)


def test_the_band_leaves_out_the_extremes_and_the_turns_that_few_fights_reach():
    tally = Tally(fights=100)
    tally.rage.update({(1, 0): 5, (1, 4): 45, (1, 6): 45, (1, 10): 5, (2, 7): 4})
    assert tally.rage_by_turn() == [RageAt(1, 100, 5.0, 4, 6)]


def test_the_command_prints_what_the_lab_finds(file, duel, capsys):
    assert main(["simulate", file, "Spiral Dancer", "--fights", "20", "--seed", "5", "--json"]) == 0
    found, tally = json.loads(capsys.readouterr().out), lab.simulate(duel, 20, 5)
    assert (found["fights"], found["mean_turns"]) == (20, tally.mean_turns)
    assert found["win_rate"] == tally.outcomes["win"] / 20
    assert found["frenzy_rate"] == tally.outcomes["frenzy"] / 20


def test_the_command_adds_packmates_from_files_and_ready_ones(file, capsys):
    options = ["--with", file, "--with", file, "--ready=1", "--fights=3", "--seed=5", "--moon=half", "--json"]
    assert main(["simulate", file, "hive", *options]) == 0
    hero = CharacterFile(Path(file)).load().state.hero
    packmates = [hero, hero, ready_packmates(1)[0]]
    start = encounters.begin(hero, ready_encounters()["hive"], moon=Moon.HALF, packmates=packmates)
    found, tally = json.loads(capsys.readouterr().out), lab.simulate(start, 3, 5)
    assert found["packmates"] == [each.sheet.name for each in packmates]
    assert (found["mean_turns"], found["win_rate"]) == (tally.mean_turns, tally.outcomes["win"] / 3)


def test_a_pack_too_large_for_the_encounter_is_refused(file, capsys):
    assert main(["simulate", file, "thugs", *["--with", file] * 13]) == 2
    assert "16" in capsys.readouterr().err


def test_a_fuller_moon_brings_more_frenzy(file, capsys):
    def frenzy_rate(moon):
        main(["simulate", file, "spiral_dancer", "--fights=40", "--seed=1", "--json", "--moon", moon])
        return json.loads(capsys.readouterr().out)["frenzy_rate"]

    assert frenzy_rate("new") < frenzy_rate("full")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["dragons"], ", ".join(ready_encounters())),
        (["thugs", "--tactic", "sneaky"], "cautious, balanced, all_out"),
        (["thugs", "--moon", "blue"], "new, crescent"),
        (["thugs", "--with", "nobody.garou"], "nobody.garou"),
        (["thugs", "--ready", "5"], "ready packmates"),
        (["thugs", "--fights", "0"], "100000"),
        (["thugs", "--fights", "100001"], "100000"),
    ],
)
def test_bad_input_names_the_cause(file, arguments, cause, capsys):
    assert main(["simulate", file, *arguments]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line


def test_a_bad_foe_file_is_a_warning(file, capsys):
    foes.own_folder().mkdir(parents=True)
    (foes.own_folder() / "boar.toml").write_text("nmae = 'Boar'")
    assert main(["simulate", file, "thugs", "--fights", "2"]) == 0
    printed = capsys.readouterr()
    assert "boar.toml" in printed.err and "nmae" in printed.err and "Frenzy" in printed.out


def test_neither_the_command_nor_its_processes_import_qt(file):
    command = [sys.executable, "-X", "importtime", "-m", "garou_desktop", "simulate", file, "spiral_dancer"]
    done = subprocess.run([*command, "--fights", "120"], capture_output=True, text=True, check=True)
    assert "practice.lab" in done.stderr and "PySide6" not in done.stderr


def test_a_process_that_dies_while_starting_is_an_error_and_holds_up_nobody(duel, monkeypatch, tmp_path):
    """A new process imports the main module first. The state is larger than any pipe will hold."""
    (tmp_path / "dying.py").write_text("raise SystemExit(3)")
    monkeypatch.setitem(
        sys.modules, "__main__", SimpleNamespace(__spec__=None, __file__=tmp_path / "dying.py")
    )
    with pytest.raises(lab.Stopped, match="status 3"):
        lab.simulate(fold(duel, [SheetSet({"notes": "x" * 400_000})]), 200, 1, processes=2)
