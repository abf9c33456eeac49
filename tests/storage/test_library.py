import pytest

from garou_desktop.core.journal import Journal
from garou_desktop.storage.files import CharacterFile
from garou_desktop.storage.keeping import delete, restore
from garou_desktop.storage.library import (
    character_files,
    data_folder,
    deleted_folder,
    library_folder,
    safe_stem,
    unused_path,
)
from tests.play import given


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("Runa Breaks-the-Ice", "Runa Breaks-the-Ice"),
        ("Þóra O'Neill 狼", "Þóra O'Neill 狼"),
        ("../../up/and\\out", "up and out"),
        ('Who? <Me>: "a|b*"\0\n.', "Who Me a b"),
        ("--force", "force"),
        ("", "Unnamed"),
        ("...", "Unnamed"),
        ("Con", "Con_"),
        ("lpt1", "lpt1_"),
        ("COM¹", "COM¹_"),
        ("nul.txt", "nul txt"),
        (" aux. . ", "aux_"),
        ("Ash Jr.", "Ash Jr"),
        ("🐺 Ash ❤️", "Ash"),
        ("🐺", "Unnamed"),
        ("Rene\u0301e", "Renée"),
        ("भेड़िया", "भेड़िया"),
        pytest.param("x" + "\u0301" * 300, "x" + "\u0301" * 59, id="heaped marks"),
        pytest.param("a" + "狼" * 300, "a" + "狼" * 39, id="long"),
    ],
)
def test_a_name_becomes_a_safe_file_name(name, stem):
    assert safe_stem(name) == stem


def test_two_characters_with_one_name_are_both_kept(tmp_path):
    for rank in (1, 2):
        CharacterFile(unused_path(tmp_path, "Runa")).save(Journal(given(name="Runa", rank=rank)))
    ranks = {path.name: CharacterFile(path).load().state.hero.sheet.rank for path in tmp_path.iterdir()}
    assert ranks == {"Runa.garou": 1, "Runa 2.garou": 2}


def test_garou_home_moves_the_library(home, monkeypatch):
    assert library_folder() == home / "characters"
    monkeypatch.delenv("GAROU_HOME")
    assert data_folder().name == "garou-desktop"


def test_deleting_and_restoring_never_overwrite():
    library_folder().mkdir(parents=True)
    for text in ("first", "second"):
        (library_folder() / "Runa.garou").write_text(text)
        delete(library_folder() / "Runa.garou")
    (library_folder() / "Runa.garou").write_text("third")
    for path in character_files(deleted_folder()):
        restore(path)
    texts = sorted(path.read_text() for path in character_files(library_folder()))
    assert texts == ["first", "second", "third"]
