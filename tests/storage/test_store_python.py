"""The Microsoft Store's Python, as far as it can be acted: by its folder, and by AppData being cleared."""

import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from garou_desktop.storage import library, store_python
from garou_desktop.storage.error_log import log_file
from garou_desktop.storage.library import data_folder, library_folder, whereabouts


@pytest.fixture
def app_data(tmp_path, monkeypatch):
    """The usual data folder on Windows, with a character in it."""
    usual = tmp_path / "AppData" / "garou-desktop"
    (usual / "characters").mkdir(parents=True)
    (usual / "characters" / "Runa.garou").write_text("Runa")
    monkeypatch.delenv("GAROU_HOME")
    monkeypatch.setattr(library, "user_data_path", lambda *_, **__: usual)
    monkeypatch.setattr(library, "sys", SimpleNamespace(platform="win32"))
    return usual


def start_with(monkeypatch, *prefix):
    monkeypatch.setattr(sys, "base_prefix", str(Path("C:/Program Files", *prefix)))
    store_python.in_place_of.cache_clear()


def test_any_other_python_keeps_to_the_usual_folder(app_data, monkeypatch):
    start_with(monkeypatch, "Python311")
    assert (data_folder(), list(Path.home().iterdir())) == (app_data, [])


def test_the_library_outlives_the_stores_python(app_data, monkeypatch):
    start_with(monkeypatch, "WindowsApps", "PythonSoftwareFoundation.Python.3.13")
    runa = whereabouts(app_data / "characters" / "Runa.garou")
    assert runa.is_relative_to(Path.home()) and log_file().is_relative_to(Path.home())
    shutil.rmtree(app_data.parent)
    start_with(monkeypatch, "Python314")
    assert (list(library_folder().iterdir()), runa.read_text()) == ([runa], "Runa")


def test_a_copy_that_fails_leaves_the_characters_in_reach(app_data, monkeypatch):
    start_with(monkeypatch, "WindowsApps", "PythonSoftwareFoundation.Python.3.13")
    (Path.home() / "Garou Desktop data.tmp").write_text("in the way")
    assert data_folder() == app_data
