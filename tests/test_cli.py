import gc
import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from garou_desktop import __version__
from garou_desktop.cli import main
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.journal import Journal
from garou_desktop.core.modifiers import Change, Modifier
from garou_desktop.core.terms import Track
from garou_desktop.exchange.summary import summarise
from garou_desktop.rules.character.samples import samples
from garou_desktop.storage.files import CharacterFile
from garou_desktop.text.wording import sentence
from tests.play import given
from tests.rules.having import holding

SAVE = Path(__file__).parent / "saves" / "v1.garou"


def runs(what, low, high):
    return sentence("out_of_range", what=what, low=low, high=high)


@pytest.fixture
def garou(capsys):
    return lambda *arguments: (main([str(argument) for argument in arguments]), *capsys.readouterr())


@pytest.fixture
def printed(garou):
    def run(*arguments):
        status, out, err = garou(*arguments)
        assert (status, err) == (0, "")
        return json.loads(out)

    return run


@pytest.fixture
def saved(tmp_path):
    def save(state):
        CharacterFile(tmp_path / "saved.garou").save(Journal(state))
        return tmp_path / "saved.garou"

    return save


def test_show_prints_the_state_at_the_cursor(printed):
    shown = printed("show", SAVE)
    expected = {
        "name": "Rúna Ísbrjótur",
        "tribe": "Get of Fenris",
        "breed": "homid",
        "auspice": "ahroun",
        "form": "homid",
        "rage_rules": "red_dice",
        "rank": 1,
        "primal_instinct": 2,
        "rage": {"permanent": 6, "current": 7},
        "willpower": {"permanent": 5, "current": 5},
        "gnosis": {"permanent": 3, "current": 3},
        **{renown: {"permanent": 0, "current": 0} for renown in ("glory", "honor", "wisdom")},
        "damage": {"bashing": 0, "lethal": 2, "aggravated": 0},
        **{key: [] for key in ("backgrounds", "merits", "flaws", "gifts", "rites", "weapons")},
        "specialties": {"strength": "Iron grip", "brawl": "Grappling"},
        "personal_triggers": ["Someone is left behind", "Being called a coward"],
        "moon": "full",
        "turn": 2,
    }
    assert {key: shown[key] for key in expected} == expected
    assert (shown["tribal_trait"]["name"], shown["notes"][:8]) == ("No Step Back", "Deckhand")
    assert shown["question"].startswith("4 successes")


def test_show_lists_every_trait_without_form_bonuses(printed, saved):
    shown = printed("show", saved(samples()["metis"]))
    assert (shown["form"], shown["attributes"]["strength"]) == ("crinos", 2)
    assert (shown["abilities"]["primal_urge"], shown["abilities"]["animal_ken"]) == (2, 0)
    assert (len(shown["attributes"]), len(shown["abilities"])) == (9, 30)


def test_show_prints_renown_and_the_lists(printed):
    shown = printed("show", SAVE.with_name("v2.garou"))
    assert shown["glory"] == {"permanent": 2, "current": 1}
    assert [(row["name"], row["level"]) for row in shown["backgrounds"]][:2] == [
        ("Allies", 2),
        ("Kinfolk", 1),
    ]
    assert [row["name"] for row in shown["weapons"] + shown["fetishes"]] == ["Axe", "Klaive"]


def test_show_warns_of_a_forbidden_value_and_prints_it_unclamped(garou, saved):
    status, out, err = garou("show", saved(given(rage=14)))
    assert (status, json.loads(out)["rage"]["current"]) == (0, 14)
    assert runs(Track.RAGE, 0, 10) in err


@pytest.mark.parametrize("command", ["show", "import"])
def test_a_modifier_on_nothing_known_loads_with_a_warning_that_names_it(garou, saved, tmp_path, command):
    state = holding(given(), Item(Kind.GIFT, "Bark Skin", modifiers=(Modifier(Change.DICE, "saok", 2),)))
    if command == "show":
        path = saved(state)
        status, _, err = garou("show", path)
    else:
        path, shown = tmp_path / "back.garou", tmp_path / "shown.json"
        shown.write_text(json.dumps(summarise(state)))
        status, _, err = garou("import", shown, "-o", path)
    warning = sentence("unknown_on", owner="Bark Skin", on="saok")
    assert (status, err) == (0, f"garou: warning: {path}: {warning}\n")
    assert CharacterFile(path).load().state.hero.sheet.items == state.hero.sheet.items


def test_show_writes_utf8_on_any_console_and_loads_no_qt(saved):
    command = [sys.executable, "-X", "importtime", "-m", "garou_desktop", "show", saved(given(name="狼 🐺"))]
    done = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert json.loads(done.stdout.decode())["name"] == "狼 🐺"
    assert b"msgspec" in done.stderr
    assert b"PySide6" not in done.stderr


@pytest.mark.parametrize(
    ("arguments", "botch", "successes"),
    [
        ("1 6", 0.1, {"0": 0.5, "1": 0.5}),
        ("2 6", 0.09, {"0": 0.35, "1": 0.4, "2": 0.25}),
        ("1 6 --specialty", 0.1, {"0": 0.5, "1": 0.4, "2": 0.1}),
        ("1 8 --willpower", 0, {"0": 0, "1": 0.7, "2": 0.3}),
    ],
)
def test_odds_as_json(printed, arguments, botch, successes):
    found = printed("odds", *arguments.split(), "--json")
    assert found == {"botch": pytest.approx(botch), "successes": pytest.approx(successes)}


def test_odds_as_a_table(garou):
    lines = garou("odds", 2, 6)[1].splitlines()
    assert lines[2].split() == ["1", "40%", "65%"]
    assert lines[-1].startswith("Botch 9.0%")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["show"], "FILE"),
        (["show", "gone.garou"], "gone.garou"),
        (["show", "two\nlines"], "two\\nlines"),
        (["show", "."], "not a file"),
        (["show", __file__], "test_cli.py: it is not a Garou Desktop character"),
        (["odds", "five", "6"], "'five'"),
        (["odds", "0", "6"], runs("DICE", 1, 100)),
        (["odds", "-3", "6"], runs("DICE", 1, 100)),
        (["odds", "101", "6"], runs("DICE", 1, 100)),
        (["odds", "5", "11"], runs("DIFFICULTY", 2, 10)),
        (["odds", "5", "6", "--lucky"], "--lucky"),
        (["--lucky"], "--lucky"),
        (["shwo", SAVE], "shwo: no such file or command"),
    ],
)
def test_bad_input_exits_2_with_one_line(garou, arguments, cause):
    status, out, err = garou(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_version(garou):
    assert garou("--version") == (0, f"garou {__version__}\n", "")


@pytest.mark.parametrize("files", [[], [SAVE, SAVE]])
def test_files_go_to_the_window(garou, monkeypatch, request, files):
    request.addfinalizer(gc.enable)  # as the real `run` would
    opened = []
    app = SimpleNamespace(run=lambda paths: opened.append(paths) or 7)
    monkeypatch.setitem(sys.modules, "garou_desktop.app", app)
    assert (garou(*files)[0], opened) == (7, [files])


def test_a_missing_display_is_explained(garou, monkeypatch):
    monkeypatch.setattr("garou_desktop.cli.sys", SimpleNamespace(platform="linux"))
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    status, _, err = garou()
    assert status == 2
    assert "no display" in err


def test_output_that_cannot_be_written_exits_2_with_one_line():
    with SAVE.open("rb") as only_for_reading:
        command = [sys.executable, "-m", "garou_desktop", "show", SAVE]
        done = subprocess.run(command, stdout=only_for_reading, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert done.stderr.startswith("garou: can't write to standard output: ")


def test_an_output_that_ends_in_a_slash_is_a_folder(garou, tmp_path):
    assert garou("import", SAVE, "-o", f"{tmp_path}/new/pack/")[0] == 0
    assert [each.suffix for each in (tmp_path / "new" / "pack").iterdir()] == [".garou"]
    status, _, err = garou("new", "--random", "-o", f"{tmp_path}/other/")
    assert (status, "it is a folder" in err, (tmp_path / "other").exists()) == (2, True, False)
