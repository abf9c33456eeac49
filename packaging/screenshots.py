"""Makes the pictures in docs/images by playing in the real window, off screen and with seeded dice.

A function marked `@picture` is given a new window on a sample character, and returns the widget to save under
the function's name. Arguments choose pictures by name.
"""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from garou_desktop.app import open_windows
from garou_desktop.content.lists import ready_encounters
from garou_desktop.core.dice import RandomDice
from garou_desktop.core.fight import Phase
from garou_desktop.core.terms import Damage, Form, Moon, ShiftBy
from garou_desktop.practice import encounters
from garou_desktop.practice.packmates import ready_packmates
from garou_desktop.printing.job import paint_page, typeset
from garou_desktop.printing.options import Options, Paper, Subject
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.beast.rage_actions import ExtraAction, GainRage, SpendRage
from garou_desktop.rules.beast.rage_rolls import RageRoll
from garou_desktop.rules.body.damage import TakeDamage
from garou_desktop.rules.body.shifting import Shift
from garou_desktop.rules.character import attacks
from garou_desktop.rules.character.umbra import UMBRA
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.making.creation import MakingStep, Surprise, TurnTo
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.play.questions import Answer
from garou_desktop.rules.play.ready_rolls import attack_roll
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.rules.play.turns import Initiative, NextScene, NextTurn, SetMoon
from garou_desktop.rules.sheet.possessions import SetSituation
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.kit.preferences import Preferences
from garou_desktop.ui.shell.main_window import MainWindow
from garou_desktop.ui.shell.open_windows import OpenWindows

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
PAGE_SCALE = 1.6
SEED, FIGHT_SEED = 2428, 16
Picture = Callable[[MainWindow], QWidget]
PICTURES: dict[str, Picture] = {}


def picture(take: Picture) -> Picture:
    PICTURES[take.__name__.replace("_", "-")] = take
    return take


def play(session: Session, *steps: Action | str) -> None:
    """A string answers the open question. A refusal stops the run, as the picture would be wrong."""
    for step in steps:
        question = session.state.table.question
        action = Answer(question.number if question else 0, step) if isinstance(step, str) else step
        if not session.dispatch(action):
            raise SystemExit(f"{action} was refused: {session.why_not(action)} Try another SEED.")


def play_an_evening(session: Session) -> None:
    """A tense meeting, a fight that ends in frenzy, and the Beast stirring again afterwards."""
    turn = NextTurn()
    play(session, SetMoon(Moon.GIBBOUS), Roll(("perception", "alertness")), turn)
    play(session, SpendRage(2), turn, Roll(("charisma", "intimidation"), willpower=True), turn)
    play(session, GainRage("insulted"), turn, NextScene(), GainRage("fight_begins"), turn)
    play(session, ExtraAction(), Roll(("dexterity", "brawl")), turn)
    play(session, TakeDamage(2, Damage.LETHAL), GainRage("packmate_hurt"), turn)
    play(session, GainRage("humiliated"), RageRoll(), "no", Form.CRINOS, turn, turn)
    play(session, ExtraAction(), turn, frenzy.CalmDown(), turn, NextScene(), SpendRage(2), turn)
    play(session, GainRage("insulted"), RageRoll())


@picture
def window(main: MainWindow) -> QWidget:
    play_an_evening(main.session)
    for trait in ("dexterity", "brawl"):
        main.play_area.next_roll.pick(trait)
    return main


@picture
def combat(main: MainWindow) -> QWidget:
    """A claw has just hit, in the third turn of a fight."""
    session, table, turn = main.session, main.play_area, NextTurn(upkeep=True)
    gifts = {item.entry: key for key, item in session.actor.sheet.items.items()}
    play(session, SetMoon(Moon.GIBBOUS), Roll(("perception", "alertness")), GainRage("insulted"))
    play(session, SetSituation(UMBRA, holds=True), NextScene(), Initiative(), GainRage("fight_begins"))
    play(session, Shift(Form.CRINOS, ShiftBy.RAGE), UseItem(gifts["razor_claws"]), turn)
    play(session, TakeDamage(3, Damage.LETHAL), SpendRage(2), turn, ExtraAction())
    table.pages.turn_to("combat")
    if claw := attacks.find(session.actor, "claw"):
        table.next_roll.throw(attack_roll(claw))
    return main


@picture
def page_1(main: MainWindow) -> QWidget:
    page = next(typeset([Subject(main.session.state)], Options(Paper.LETTER)))
    paper = QPixmap((page.size * PAGE_SCALE).toSize())
    paper.fill(Qt.GlobalColor.white)
    with QPainter(paper) as painter:
        painter.scale(PAGE_SCALE, PAGE_SCALE)
        paint_page(page, painter)
    label = QLabel()
    label.setPixmap(paper)
    label.setFixedSize(paper.size())
    return label


@picture
def practice(main: MainWindow) -> QWidget:
    """About to declare in the second turn, with a pack, once the coach's chances have settled."""
    play(main.session, SetMoon(Moon.GIBBOUS))
    main.menus.show_practice()
    page = main.menus.practice
    if page is None:
        raise SystemExit("The Practice page did not open.")
    session = page.session
    session.dice = RandomDice(FIGHT_SEED)
    hero, pack = main.session.state.hero, ready_packmates(1)[:2]
    page.begin(encounters.begin(hero, ready_encounters()["banes"], moon=Moon.GIBBOUS, packmates=pack))
    while not (
        session.state.table.turn > 1 and (prompt := session.prompt) and prompt.step.phase is Phase.INTENT
    ):
        play(session, session.suggestion())
    while page.coaching.busy:
        QTest.qWait(200)
    return main


@picture
def creation(main: MainWindow) -> QWidget:
    """Placing the dots of Abilities."""
    making = main.windows.new()
    assert isinstance(making, MainWindow)
    making.showNormal()
    making.resize(main.size())
    play(making.session, Surprise(SEED))
    making.session.amend(TurnTo(MakingStep.ABILITIES))
    return making


def open_window() -> MainWindow:
    preferences = Preferences()
    for key, value in {"theme": "dark", "text_size": 100, "animate": False}.items():
        preferences.set(key, value)
    (main,) = open_windows([], OpenWindows(preferences))
    main.showNormal()
    main.resize(1366, 760)
    main.session.dice = RandomDice(SEED)
    loading = QEventLoop()
    main.play_area.graph.loaded.connect(loading.quit)
    loading.exec()
    return main


def save(name: str) -> None:
    with TemporaryDirectory() as home:
        os.environ["GAROU_HOME"] = home
        main = open_window()
        widget, path = PICTURES[name](main), IMAGES / f"{name}.png"
        QTest.qWait(200)  # for the layouts to settle
        if not widget.grab().save(str(path)):
            raise SystemExit(f"{path} could not be written.")
        QApplication.closeAllWindows()
    print(path)


def run(names: list[str]) -> None:
    if unknown := [name for name in names if name not in PICTURES]:
        raise SystemExit(f"No picture is called {unknown[0]}. There are: {', '.join(PICTURES)}.")
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    QApplication([])
    IMAGES.mkdir(exist_ok=True)
    for name in names or PICTURES:
        save(name)


if __name__ == "__main__":
    run(sys.argv[1:])
