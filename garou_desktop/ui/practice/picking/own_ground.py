"""The ground and the goal of a fight of the player's own making."""

from enum import Enum, auto
from itertools import pairwise

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from garou_desktop.content.lists import Encounter, Posted
from garou_desktop.core.ground import Goal, Ground, Side, Stakes
from garou_desktop.core.language import tr, tr_as
from garou_desktop.drawing.scenery import places
from garou_desktop.text.wording import sentence
from garou_desktop.ui.binding.fields import Combo, Spin
from garou_desktop.ui.kit.widgets import STRETCH, Label, row

_KIN = Posted("kin_bystander", at_stake=True)
_USUAL_TURNS, _MOST_TURNS = 5, 20


class _CoverFor(Enum):
    NOBODY = auto()
    PACK = auto()
    FOES = auto()
    BOTH = auto()
    BOTH_AND_BETWEEN = auto()

    def yards(self, distance: int) -> tuple[int, ...]:
        places = {
            _CoverFor.PACK: {0},
            _CoverFor.FOES: {distance},
            _CoverFor.BOTH: {0, distance},
            _CoverFor.BOTH_AND_BETWEEN: {0, distance // 2, distance},
        }
        return tuple(sorted(places.get(self, ())))


def _covers() -> dict[_CoverFor, str]:
    return {
        _CoverFor.NOBODY: tr_as("cover", "None"),
        _CoverFor.PACK: tr("For you"),
        _CoverFor.FOES: tr("For them"),
        _CoverFor.BOTH: tr("For both"),
        _CoverFor.BOTH_AND_BETWEEN: tr("For both, and halfway"),
    }


def _goals() -> dict[Goal, str]:
    return {
        Goal.DEFEAT: tr("Beat every foe"),
        Goal.HOLD_OUT: tr("Hold out"),
        Goal.GET_AWAY: tr("Get away"),
        Goal.PROTECT: tr("Protect one of your Kin"),
        Goal.KEEP_CALM: tr("Win without a frenzy"),
        Goal.CATCH: tr("Catch the first foe"),
    }


class OwnGround(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.backdrop = Combo(
            {"": tr("Whatever suits")} | {id: sentence(f"backdrop.{id}") for id in places()}
        )
        self.cover, self.goal = Combo(_covers()), Combo(_goals())
        self.ambush = Combo({None: tr("Nobody"), Side.PACK: tr("You do"), Side.FOES: tr("They do")})
        self.dark, self.umbra = QCheckBox(tr("In darkness")), QCheckBox(tr("In the Umbra"))
        self.turns = Spin(1, _MOST_TURNS)
        self.turns.setValue(_USUAL_TURNS)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(10)
        named = (
            (tr("Place"), self.backdrop, 0, 0),
            (tr_as("in a fight", "Cover"), self.cover, 0, 2),
            (tr("Goal"), self.goal, 1, 0),
            (tr("Turns"), self.turns, 1, 2),
            (tr("Who lies in wait"), self.ambush, 1, 4),
        )
        for name, editor, line, place in named:
            editor.setAccessibleName(name)
            grid.addWidget(Label(name), line, place)
            grid.addWidget(editor, line, place + 1)
            grid.setColumnStretch(place + 1, 1)
        grid.addLayout(row(self.dark, self.umbra, STRETCH, spacing=12), 0, 4, 1, 2)
        order = (self.backdrop, self.cover, self.dark, self.umbra, self.goal, self.turns, self.ambush)
        for before, after in pairwise(order):
            self.setTabOrder(before, after)
        for combo in (self.backdrop, self.cover, self.goal, self.ambush):
            combo.currentIndexChanged.connect(self._follow)
        for signal in (self.dark.toggled, self.umbra.toggled, self.turns.valueChanged):
            signal.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self.turns.setEnabled(self.goal.value() is Goal.HOLD_OUT)
        self.changed.emit()

    def applied_to(self, encounter: Encounter) -> Encounter:
        goal, foes = self.goal.value(), encounter.line_up
        if goal is Goal.CATCH and foes:
            foes[0] = replace(foes[0], at_stake=True)
        ground = Ground(
            self.backdrop.value(),
            self.cover.value().yards(encounter.distance),
            dark=self.dark.isChecked(),
            umbra=self.umbra.isChecked(),
            ambush=self.ambush.value(),
        )
        return replace(
            encounter,
            foes=tuple(foes),
            allies=(_KIN,) if goal is Goal.PROTECT else (),
            ground=ground,
            stakes=Stakes(goal, self.turns.value() if goal is Goal.HOLD_OUT else 0),
        )
