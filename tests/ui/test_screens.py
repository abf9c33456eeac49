"""What holds on every screen: names, words, keys, contrast and fit."""

import pytest
from PySide6.QtWidgets import QComboBox, QLineEdit, QListWidget, QPlainTextEdit

from garou_desktop.core.messages import say
from garou_desktop.ui.kit.widgets import Button, Label, column, holding
from garou_desktop.ui.shell.main_window import SMALLEST_FULL_VIEW
from tests.ui import audit, clicks
from tests.ui.displays import on_display
from tests.ui.screens import tour, window_classes

# The screen's pixels, its scale, the theme and the text size.
DISPLAYS = [
    (1366, 768, 1, "light", 150),
    (1366, 768, 1.5, "light", 100),
    (1920, 1080, 2, "dark", 100),
]


def test_every_screen_is_named_legible_and_works_by_keyboard(qapp):
    faults, seen = [], set()
    for name, root in tour("dark", size=SMALLEST_FULL_VIEW):
        seen |= {type(each) for each in audit.shown(root)}
        checks = (audit.unnamed, audit.unworded, audit.look, audit.beyond_the_keyboard)
        faults += [f"{name}: {fault}" for check in checks for fault in check(root)]
    assert faults == []
    assert set(window_classes()) - seen == set(), "add these to SCREENS"


def test_every_screen_is_legible_and_in_reach_on_small_and_dense_displays(tmp_path):
    children = {
        each: on_display(tmp_path / str(n), *each[:3], "tests.ui.audit", *each[3:])
        for n, each in enumerate(DISPLAYS)
    }
    printed = {each: child.communicate(timeout=300)[0].splitlines() for each, child in children.items()}
    assert printed == {each: ["Done"] for each in DISPLAYS}


@pytest.mark.parametrize(
    ("check", "fault"),
    [
        (audit.unnamed, "QLineEdit '' in QWidget has no name"),
        (audit.look, "'Faint' is #333333"),
        (audit.look, "'Far too long' is clipped"),
        (audit.beyond_the_keyboard, "Tab misses Button 'After the trap'"),
        (audit.out_of_reach, "is too big for a screen"),
    ],
)
def test_the_checks_find_a_bad_screen(qtbot, check, fault):
    faint, narrow = Label("Faint"), Label("Far too long")
    faint.setStyleSheet("color: #333333")
    narrow.setFixedWidth(30)
    screen = holding(column(QLineEdit(), faint, narrow, QPlainTextEdit(), Button("After the trap")))
    qtbot.addWidget(screen)
    screen.resize(1000, 200)
    screen.show()
    clicks.activate(screen)
    assert any(fault in each for each in check(screen))


@pytest.mark.parametrize(
    "slip",
    [
        lambda screen, raw: screen.findChild(Label).setText(raw),
        lambda screen, raw: screen.findChild(Label).setToolTip(raw),
        lambda screen, raw: screen.findChild(Label).setAccessibleName(raw),
        lambda screen, raw: screen.findChild(Label).setAccessibleDescription(raw),
        lambda screen, raw: screen.findChild(QComboBox).addItem(raw),
        lambda screen, raw: screen.findChild(QListWidget).item(0).setToolTip(raw),
    ],
    ids=["text", "tooltip", "name", "description", "choice", "tooltip of a cell"],
)
def test_the_check_of_words_finds_a_message_wherever_it_is(qtbot, slip):
    choices, listing = QComboBox(), QListWidget()
    for each in (choices, listing):
        each.addItem("Fine")
    screen = holding(column(Label("Fine"), choices, listing))
    qtbot.addWidget(screen)
    screen.show()
    assert not list(audit.unworded(screen))
    slip(screen, f"Under the {say('moon.full')} moon")
    assert list(audit.unworded(screen))
