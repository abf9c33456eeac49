from itertools import combinations
from math import dist
from random import Random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLineEdit

from garou_desktop.core.dice import GivenDice
from garou_desktop.core.events import Entry, Rolled
from garou_desktop.core.items import Item, Kind, Use
from garou_desktop.core.journal import Journal
from garou_desktop.core.terms import (
    Throw,
    Track,
    Verdict,
)
from garou_desktop.rules.beast.rage_rolls import RageRoll
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.play.questions import Answer
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.rules.rage.red_results import RedResult
from garou_desktop.rules.sheet.editing import Write
from garou_desktop.rules.sheet.possessions import with_items
from garou_desktop.text.wording import sentence, successes, words
from garou_desktop.ui.dice import solid
from garou_desktop.ui.dice.reading import read
from garou_desktop.ui.dice.scene import HINT, Scene
from garou_desktop.ui.dice.tray import Tray
from garou_desktop.ui.dice.tumble import Tumble
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import Button, column, holding
from tests.play import NOW, given
from tests.ui import audit
from tests.ui.clicks import parts

FRENZY = (9, 7, 10, 6, 8, 3, 1)
POOL = sentence("at_difficulty", dice=parts((Track.RAGE, 7)), difficulty=6)
RESULT = f"{successes(4)}: {words(Verdict.FRENZY)}. {sentence('ones_cancel', pool=POOL, count=1)}"


@pytest.fixture
def session(session_for):
    session = session_for(*FRENZY, rage=7)
    session.animate = True
    return session


@pytest.fixture
def tray(qtbot, session):
    tray = Tray(session)
    window = holding(column(tray, QLineEdit(), Button("Roll", lambda: session.dispatch(RageRoll()))))
    qtbot.addWidget(window)
    window.show()
    qtbot.waitExposed(window)
    yield tray
    window.hide()


def ticking(tray):
    return any(timer.isActive() for timer in tray.findChildren(QTimer))


def test_dice_tumble_and_land_by_themselves(qtbot, session, tray):
    qtbot.mouseClick(tray.window().findChild(Button), Qt.MouseButton.LeftButton)
    assert session.in_flight and ticking(tray)
    assert tray.accessibleDescription() == "Rolling"
    qtbot.waitUntil(lambda: not session.in_flight)
    assert RESULT in tray.accessibleDescription()
    assert tray.moment is None and not ticking(tray)


def test_a_key_lands_the_dice_and_is_still_typed(qtbot, session, tray):
    session.dispatch(RageRoll())
    field = tray.window().findChild(QLineEdit)
    qtbot.keyClick(field, "a")
    assert (session.in_flight, ticking(tray), field.text()) == (False, False, "a")


def test_a_click_lands_the_dice(qtbot, session, tray):
    session.dispatch(RageRoll())
    qtbot.mouseClick(tray.window().findChild(QLineEdit), Qt.MouseButton.LeftButton)
    assert not session.in_flight


def test_the_key_that_throws_does_not_also_land(qtbot, session, tray):
    field = tray.window().findChild(QLineEdit)
    field.returnPressed.connect(lambda: session.dispatch(RageRoll()))
    qtbot.keyClick(field, Qt.Key.Key_Return)
    assert session.in_flight


def test_a_hidden_tray_never_holds_up_the_session(session, tray):
    session.dispatch(RageRoll())
    tray.hide()
    assert not session.in_flight and not ticking(tray)
    session.undo()
    session.dice = GivenDice(FRENZY)
    assert session.dispatch(RageRoll())
    assert not session.in_flight


def test_follows_undo_redo_and_another_journal(session, tray):
    empty = tray.grab().toImage()
    session.dispatch(RageRoll())
    session.undo()
    assert (tray.accessibleDescription(), ticking(tray)) == (HINT, False)
    session.redo()
    assert RESULT in tray.accessibleDescription()
    assert tray.grab().toImage() != empty
    session.replace(Journal(given()))
    assert tray.grab().toImage() == empty


@pytest.mark.parametrize("animate", [True, False])
def test_a_result_is_announced_once(said, session, tray, animate):
    session.animate = animate
    session.dispatch(RageRoll())
    session.land()
    assert len(said) == 1 and RESULT in said[0]


def test_the_picture_follows_the_flight_and_the_theme(qapp, session, tray):
    session.dispatch(RageRoll())
    pictures = []
    for moment in (0.2, 0.5):
        tray.show_moment(moment)
        pictures.append(tray.grab().toImage())
    session.land()
    pictures.append(tray.grab().toImage())
    theme.apply(theme.Mode.LIGHT)
    pictures.append(tray.grab().toImage())
    assert all(a != b for a, b in combinations(pictures, 2))


def test_a_rite_with_no_roll_clears_the_last_roll(session, tray):
    state = given()
    sheet = with_items(state.hero.sheet, Item(Kind.RITE, "Rite of Greeting", uses=(Use(),)))
    session.replace(Journal(replace(state, cast=(replace(state.hero, sheet=sheet),))))
    session.dice = GivenDice((7, 8, 9))
    assert session.dispatch(Roll(("wits",))) and session.dispatch(UseItem(next(iter(sheet.items))))
    assert (tray.groups, tray.accessibleDescription()) == ((), HINT)
    session.undo()
    assert tray.groups[0].headline == successes(3)


def test_a_roll_stays_through_its_answer_and_through_edits(session, tray):
    session.dispatch(RageRoll())
    session.land()
    for action in (Answer(session.state.table.question.number, "yes"), Write("name", "Runa")):
        assert session.dispatch(action)
        assert RESULT in tray.accessibleDescription()


def put_in_place_of_the_last(session, *rolls):
    session.journal.move_to(0)
    session.journal.append(Entry(NOW, "Claw", rolls))
    session.move_to(1)
    session.thrown.emit(session.journal.entries[0])


def test_follows_an_entry_that_is_replaced_without_a_new_throw(session, tray):
    hit = Rolled("Claw", (7, 8), difficulty=6, successes=2)
    for damage in ((6, 7, 8, 9), (6, 7, 8)):
        put_in_place_of_the_last(session, hit, Rolled("Damage", damage, difficulty=6))
        assert [len(group.dice) for group in tray.groups] == [2, len(damage)] and not ticking(tray)


@pytest.mark.parametrize("pools", [1, 2, 4])
@pytest.mark.parametrize("beside", [(), (Rolled("Spent", (1, 6), throw=Throw.RAGE_SPENT, unread=2),)])
def test_counted_dice_show_their_result_and_no_faces(session, tray, pools, beside):
    counted = [Rolled("Claw", (), difficulty=6, successes=n + 1, unread=7) for n in range(pools)]
    put_in_place_of_the_last(session, *beside, *counted)
    scene = Scene(tray.groups, tray.minimumSizeHint())
    assert [place.die.numbered for place in scene.placing.places] == [False, False] * len(beside)
    device = audit._TextDevice(tray)
    with QPainter(device) as painter:
        scene.paint_rest(painter)
    written = " ".join(run.text for run in device.engine.runs)
    assert all(successes(roll.successes) in written for roll in counted)


def test_dice_are_marked_by_how_they_were_read():
    pool = read(Rolled("Bite", (1, 5, 6), difficulty=6, cancelled=1)).dice
    assert [(die.missed, die.cancels) for die in pool] == [(True, True), (True, False), (False, False)]
    red = read(Rolled("Spent", (1, 5, 6, 10), throw=Throw.RAGE_SPENT)).dice
    assert [die.result for die in red] == list(RedResult)
    assert all(die.red for die in red) and not any(die.red for die in pool)


@pytest.mark.parametrize("counts", [(1,), (7,), (130,), (2, 9, 12, 5), (3,) * 14])
@pytest.mark.parametrize("throw", [Throw.POOL, Throw.RAGE_GAINED])
@pytest.mark.parametrize("size", [(260, 170), (460, 380)])
def test_every_die_fits_and_none_overlap(counts, throw, size):
    scene = Scene([read(Rolled("Claw", (7,) * count, throw=throw)) for count in counts], QSize(*size))
    places = scene.placing.places
    assert len(places) == sum(counts)
    reach = places[0].radius
    inner = scene.area.adjusted(reach, reach * 0.8, -reach, -reach * 0.8)
    assert all(inner.contains(place.centre) for place in places)
    assert all(dist(a.centre.toTuple(), b.centre.toTuple()) > 1.7 * reach for a, b in combinations(places, 2))


@pytest.mark.parametrize("result", range(1, 11))
def test_a_flight_ends_with_the_result_upright_and_toward_the_viewer(result):
    rotation = Tumble(100, 50, 20, (310, 200), Random(result)).at(1).rotation
    numbers = solid.numbering(result)
    nearest = max(solid.FACES, key=lambda face: solid.turned(rotation, face.normal)[2])
    assert sorted(numbers) == list(range(1, 11))
    assert numbers[solid.FACES.index(nearest)] == result
    assert solid.turned(rotation, nearest.down)[1] > 0.95


def test_faces_are_flat_and_look_outward():
    for face in solid.FACES:
        depths = [solid.turned((face.normal,) * 3, solid.VERTICES[corner])[0] for corner in face.corners]
        assert min(depths) > 0 and max(depths) == pytest.approx(min(depths))
