import os
import re
import sys
from pathlib import Path

import pytest

from garou_desktop.bundled import RESOURCES
from garou_desktop.core import language
from garou_desktop.storage import languages
from garou_desktop.text.english import TEMPLATES

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["LANGUAGE"] = "en"  # whatever this system speaks
if sys.platform == "win32":  # off screen, Qt doesn't ask Windows where its fonts are
    os.environ.setdefault("QT_QPA_FONTDIR", str(RESOURCES / "fonts"))


def backwards(template):
    """Each word outside the gaps is spelt backwards, so that the text is new but no longer."""
    if isinstance(template, tuple):
        return tuple(map(backwards, template))
    return re.sub(r"(\{.*?\})|[A-Za-z]+", lambda found: found[1] or found[0][::-1], template)


# With GAROU_REWORD=1 every message is reworded, and only tests/text may fail.
if os.environ.get("GAROU_REWORD"):
    TEMPLATES.update({id: backwards(template) for id, template in TEMPLATES.items()})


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
