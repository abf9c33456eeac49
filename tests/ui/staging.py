"""Shows a fight on a stage of its own, and reads what is painted there."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent
from PySide6.QtGui import QHelpEvent, QTextDocumentFragment
from PySide6.QtWidgets import QApplication, QToolTip

from garou_desktop.content import foes
from garou_desktop.core.dice import RandomDice
from garou_desktop.core.fight import Phase
from garou_desktop.core.journal import Journal
from garou_desktop.practice.foe_character import foe_character
from garou_desktop.practice.setup import start_fight
from garou_desktop.rules.character.samples import samples
from garou_desktop.ui.practice.session import FightSession
from garou_desktop.ui.practice.stage.view import Stage
from tests.ui import audit

SIZES = [(970, 300), (1060, 410), (1550, 650)]


def foe(id, at=10, **values):
    return foe_character(replace(foes.bundled()[id], **values), at)


def against(*others, **status):
    hero = samples()["homid"].hero
    return start_fight(replace(hero, status=replace(hero.status, **status)), others, fresh=False)


@pytest.fixture
def staged(qtbot):
    def make(fight, size=SIZES[1], *, animate=False):
        session = FightSession(fight if isinstance(fight, Journal) else Journal(fight), RandomDice(1))
        session.animate, stage = animate, Stage(session)
        qtbot.addWidget(stage)
        stage.resize(*size)
        with qtbot.waitExposed(stage):
            stage.show()
        stage.repaint()
        return session, stage

    return make


def play_until(session, holds):
    while not holds():
        assert not session.fight.result
        session.dispatch(session.suggestion())
        session.land()


def declared(session):
    play_until(session, lambda: session.fight.agenda[-1].phase is Phase.ACTION)


def painted(stage):
    return [run.text for _, run in audit.written(stage)]


def tooltip(stage, who):
    point = stage.place_of(who).center().toPoint()
    QApplication.sendEvent(stage, QHelpEvent(QEvent.Type.ToolTip, point, stage.mapToGlobal(point)))
    text = QTextDocumentFragment.fromHtml(QToolTip.text()).toPlainText()
    QToolTip.hideText()
    return text
