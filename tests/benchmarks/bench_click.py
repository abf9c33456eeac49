"""From a click until everything that it changes has been painted, at the 95th percentile."""

from itertools import cycle, islice

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from garou_desktop.core.terms import Moon, Track
from garou_desktop.rules.play.turns import Initiative
from garou_desktop.ui.sheet.tracks import Strip
from tests.benchmarks.figures import Figure, percentile_95
from tests.benchmarks.windows import app_window, bare_window, until_painted, wait

CLICKS = 60
TWO_PAGES = (1920, 1050)
TYPED = ("dex brawl 7", "5 dice", "punch 8 wp", "razor", "crinos", "3 lethal", "per ale 7", "step 7")


def button(widget):
    return widget, widget.rect().center()


def cell(view, row, across):
    box = view.visualRect(view.model().index(row, 0))
    return view.viewport(), QPoint(round(box.width() * across), box.center().y())


def click(widget, point):
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=point)


def time_clicks(window, targets, after=lambda: None):
    times = []
    for target in islice(cycle(targets), CLICKS):
        times.append(until_painted(window, click, *target))
        after()
        wait(20)
    return percentile_95(times)


def measure():
    QApplication([])
    bare = bare_window(QPushButton("Bare", checkable=True))
    bare.centralWidget().setFixedSize(120, 30)
    baseline = time_clicks(bare, [button(bare.centralWidget())])
    bare.close()
    window = app_window()
    table = window.play_area
    rage, physical = table.vitals.tracks[Track.RAGE], next(iter(table.sheet.views.values()))
    for name, targets in {
        "a Rage box": [cell(rage, Strip.BOXES, across) for across in (0.25, 0.75)],
        "a moon": [button(table.header.moons.buttons[moon]) for moon in Moon],
        "an Attribute": [cell(physical, row, 0.1) for row in range(3)],
        "Roll": [button(table.pool_builder.roll)],
    }.items():
        taken = time_clicks(window, targets, after=window.session.land)
        yield Figure(f"Click on {name}", taken, "ms", "bare button", baseline, limit=16, aim=8)
    yield from in_a_fight(window, baseline, "")
    window.resize(*TWO_PAGES)
    wait(1500)
    yield from in_a_fight(window, baseline, ", two pages")
    window.close()


def in_a_fight(window, baseline, where):
    """With the Combat page in view. Each click is taken back, so that the next is like it."""
    table, session = window.play_area, window.session
    if not session.state.table.in_fight:
        session.dispatch(Initiative())
    session.land()
    table.pages.turn_to("combat")
    wait(300)
    combat, builder, cursor = table.pages.page("combat"), table.pool_builder, session.journal.cursor
    difficulties = [(builder.difficulty, builder.difficulty.cell(each).center().toPoint()) for each in (5, 8)]
    for name, targets in {
        "Next turn": [button(table.header.go_on)],
        "an attack": [button(card) for card in combat.attacks.cards.values()],
        "a difficulty": difficulties,
    }.items():
        taken = time_clicks(window, targets, after=lambda: session.move_to(cursor))
        yield Figure(f"Click on {name}{where}", taken, "ms", "bare button", baseline, limit=16, aim=8)
    taken = time_keys(window, builder.line)
    yield Figure(f"A key in the line{where}", taken, "ms", "bare button", baseline, limit=16, aim=8)


def time_keys(window, line):
    times = []
    line.setFocus()
    for text in TYPED:
        for key in text:
            times.append(until_painted(window, QTest.keyClicks, line, key))
            wait(20)
        QTest.keyClick(line, Qt.Key.Key_Escape)
    return percentile_95(times)
