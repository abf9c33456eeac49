import pytest

from garou_desktop.core.dice import GivenDice
from garou_desktop.core.journal import Journal
from garou_desktop.ui import theme
from garou_desktop.ui.session import Session
from tests.play import given


@pytest.fixture(autouse=True)
def themed(qapp):
    if not qapp.styleSheet() or theme.colours() is not theme.DARK or theme.px(100) != 100:
        theme.apply(qapp, theme.Mode.DARK)


@pytest.fixture
def session_for():
    """Makes a session whose dice show the given faces. Set `session.dice` to load more."""
    return lambda *faces, **values: Session(Journal(given(**values)), GivenDice(faces))
