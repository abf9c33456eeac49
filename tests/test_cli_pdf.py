"""`garou pdf` and `garou import`."""

import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from msgspec.structs import replace
from pypdf import PdfReader
from PySide6.QtCore import QLocale

from garou_desktop.cli import main
from garou_desktop.content.lists import ready_encounters
from garou_desktop.core.fight import Fighter
from garou_desktop.core.journal import Journal
from garou_desktop.core.terms import Moon
from garou_desktop.practice import encounters
from garou_desktop.printing.export import local_paper
from garou_desktop.printing.options import Paper
from garou_desktop.rules.character.samples import samples
from garou_desktop.storage.files import CharacterFile
from tests.printing.characters import runa, storied
from tests.printing.reading import texts

SAVES = Path(__file__).parent / "saves"


@pytest.fixture
def garou(qapp, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("v1.garou", "v2.garou"):
        shutil.copy(SAVES / name, name)
    return lambda line: (main(line.split()), *capsys.readouterr())


@pytest.mark.parametrize("save", ["v1.garou", "v2.garou"])
def test_show_is_equal_before_and_after_a_pdf_of_any_name(garou, save):
    assert garou(f"pdf {save} -o sheet.json") == (0, "", "")
    assert garou("import sheet.json -o back.garou") == (0, "Wrote back.garou\n", "")
    assert garou("show back.garou") == garou(f"show {save}")


def test_import_lists_what_it_left_out(garou):
    Path("shown").write_text(garou("show v1.garou")[1], encoding="utf-8")
    assert "Not carried over: The open question: 4 successes" in garou("import shown -o back.garou")[1]


def test_a_pack_needs_a_folder_and_replaces_nobody_there(garou):
    garou("pdf v1.garou v2.garou v2.garou -o pack.pdf")
    status, _, err = garou("import pack.pdf -o pack")
    assert (status, Path("pack").exists()) == (2, False)
    assert "holds 3 characters" in err
    Path("pack").mkdir()
    assert garou("import pack.pdf -o pack")[1].count("Wrote") == len(list(Path("pack").iterdir())) == 3


@pytest.mark.parametrize("command", ["pdf", "import"])
def test_only_force_replaces_a_file(garou, command):
    Path("out").write_bytes(b"mine")
    status, _, err = garou(f"{command} v2.garou -o out")
    assert (status, "--force" in err, Path("out").read_bytes()) == (2, True, b"mine")
    assert (garou(f"{command} v2.garou -o out --force")[0], Path("out").read_bytes() != b"mine") == (0, True)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("pdf -o out", "FILE or --blank"),
        ("pdf v1.garou --blank -o out", "FILE or --blank"),
        ("pdf v1.garou", "-o"),
        ("pdf v1.garou --cards --fight -o out", "not allowed with"),
        ("pdf v1.garou --cards --fillable -o out", "only the sheet can be fillable"),
        ("pdf v1.garou --chronicle -o out", "no evenings"),
        ("pdf v1.garou gone.garou -o out", "gone.garou"),
        ("pdf --blank --paper a3 -o out", "a3"),
        ("pdf --blank -o gone/out", "can't write gone"),
        ("pdf --blank -o . --force", "a folder"),
        ("pdf v1.garou -o v1.garou --force", "a character to be printed"),
        ("import v1.garou -o v1.garou --force", "the file being imported"),
        ("import gone.pdf -o out", "gone.pdf"),
    ],
)
def test_bad_input_exits_2_with_one_line_and_writes_nothing(garou, line, cause):
    status, out, err = garou(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    assert sorted(path.name for path in Path().iterdir()) == ["v1.garou", "v2.garou"]


@pytest.mark.parametrize(("paper", "width"), [(["--paper", "Letter"], 612), (["--paper", "A4"], 595)])
def test_a_blank_sheet_needs_no_display(tmp_path, paper, width):
    shown = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    env = {key: value for key, value in os.environ.items() if key not in shown}
    command = [sys.executable, "-m", "garou_desktop", "pdf", "--blank", "-o", tmp_path / "out.pdf", *paper]
    assert subprocess.run(command, env=env, capture_output=True).returncode == 0
    assert round(PdfReader(tmp_path / "out.pdf").pages[0].mediabox.width) == width


@pytest.mark.parametrize(("locale", "paper"), [("en_US", Paper.LETTER), ("es_ES", Paper.A4)])
def test_the_paper_is_that_of_the_locale(request, locale, paper):
    request.addfinalizer(partial(QLocale.setDefault, QLocale()))
    QLocale.setDefault(QLocale(locale))
    assert local_paper() is paper


def test_the_c_locale_prints_nothing(tmp_path):
    command = [sys.executable, "-m", "garou_desktop", "pdf", "--blank", "-o", tmp_path / "out.pdf"]
    done = subprocess.run(command, env=os.environ | {"LC_ALL": "C"}, capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


def test_show_of_a_fight_imports_as_the_character_alone(garou):
    state = encounters.begin(samples()["homid"].hero, ready_encounters()["thugs"], moon=Moon.HALF)
    held = replace(state.hero, status=replace(state.hero.status, fighter=Fighter(held_by=1)))
    CharacterFile(Path("fight")).save(Journal(replace(state, cast=(held, *state.cast[1:]))))
    Path("shown").write_text(garou("show fight")[1], encoding="utf-8")
    status, out, _ = garou("import shown -o back.garou")
    assert (status, "conditions.fighter" in out) == (0, True)
    (back,) = CharacterFile(Path("back.garou")).load().state.cast
    assert (back.sheet.name, back.status) == (held.sheet.name, replace(held.status, fighter=Fighter()))


@pytest.mark.parametrize(
    ("flag", "words"),
    [("cards", "Action"), ("fight", "A Turn"), ("roster", "Storyteller's roster"), ("chronicle", "Evenings")],
)
@pytest.mark.parametrize("whom", ["runa", "--blank"])
def test_each_flag_prints_its_own_pages(garou, whom, flag, words):
    CharacterFile(Path("runa")).save(Journal(storied(1)))
    assert garou(f"pdf {whom} --{flag} -o out") == (0, "", "")
    (page,) = texts(Path("out").read_bytes())
    assert words in page and ("Runa" in page) == (whom == "runa")


def test_a_character_with_no_cards_is_refused_alone_and_named_in_a_pack(garou):
    CharacterFile(Path("runa")).save(Journal(runa()))
    CharacterFile(Path("bare")).save(Journal(runa(items={})))
    status, _, err = garou("pdf bare --cards -o out")
    assert (status, "no Gifts" in err, Path("out").exists()) == (2, True, False)
    status, _, err = garou("pdf bare runa --cards -o out")
    assert (status, "bare has no Gifts" in err, len(PdfReader("out").pages)) == (0, True, 1)


def test_fillable_and_one_sided_reach_the_pdf(garou):
    CharacterFile(Path("runa")).save(Journal(runa()))
    assert garou("pdf runa runa --fillable --one-sided -o out")[0] == 0
    assert len(PdfReader("out").pages) == 10 and PdfReader("out").get_fields()


def test_the_pages_can_be_in_spanish_while_the_command_stays_english(garou):
    assert garou("pdf v2.garou --language es --fillable -o hoja.pdf") == (0, "", "")
    assert "Destreza" in texts(Path("hoja.pdf").read_bytes())[0]
    assert garou("import hoja.pdf -o back.garou") == (0, "Wrote back.garou\n", "")
    assert garou("show back.garou") == garou("show v2.garou")
    assert "has no evenings" in garou("pdf v2.garou --language es --chronicle -o none.pdf")[2]


@pytest.mark.parametrize("code", ["xx", "Spanish", "../es"])
def test_an_unknown_language_is_refused_with_the_known_ones(garou, code):
    status, _, error = garou(f"pdf --blank --language {code} -o sheet.pdf")
    assert status and f"there is no language '{code}': choose from en, es" in error
    assert not Path("sheet.pdf").exists()
