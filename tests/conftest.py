import os
import sys
from pathlib import Path

import pytest

from garou_desktop.bundled import RESOURCES
from garou_desktop.core import language
from garou_desktop.storage import languages

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["LANGUAGE"] = "en"  # whatever this system speaks
if sys.platform == "win32":  # off screen, Qt doesn't ask Windows where its fonts are
    os.environ.setdefault("QT_QPA_FONTDIR", str(RESOURCES / "fonts"))


@pytest.fixture(autouse=True)
def home(tmp_path, tmp_path_factory, monkeypatch):
    """No test touches the real data folder, or the home folder where play is rescued to."""
    user = tmp_path_factory.mktemp("user")
    monkeypatch.setattr(Path, "home", lambda: user)
    monkeypatch.setenv("GAROU_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def english():
    yield
    language.choose(language.ENGLISH)


@pytest.fixture
def spanish(home):
    language.choose(languages.load("es"))
