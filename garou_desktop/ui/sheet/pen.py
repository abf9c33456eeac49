"""What a click on a dot does."""

from enum import Enum, auto

from msgspec import Struct
from PySide6.QtCore import QObject, Signal

from garou_desktop.core.language import tr
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.growth.advancement import BuyDot, dot_price, dots_of, totals
from garou_desktop.rules.sheet.editing import SetDots
from garou_desktop.ui.binding.session import Session


class Mode(Enum):
    LOCKED = auto()
    EDIT = auto()
    BUY = auto()


class Price(Struct, frozen=True):
    """Of a trait's next dot."""

    points: int
    affordable: bool

    @property
    def sentence(self) -> str:
        if self.affordable:
            return tr("The next dot costs {points} XP.", points=self.points)
        return tr("The next dot costs {points} XP, more than is left.", points=self.points)


class Pen(QObject):
    """Dots are locked during play, so that a stray click can't change them, or else edited or bought."""

    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.session = session
        self.mode = Mode.LOCKED

    @property
    def locked(self) -> bool:
        """Whether a dot can't simply be set."""
        return self.mode is not Mode.EDIT

    def set_mode(self, mode: Mode) -> None:
        self.mode = mode
        self.changed.emit()

    def set_locked(self, locked: bool) -> None:
        self.set_mode(Mode.LOCKED if locked else Mode.EDIT)

    def toggle_lock(self) -> None:
        self.set_locked(self.mode is not Mode.LOCKED)

    def price(self, trait: str) -> Price | None:
        """None unless a click would buy."""
        if self.mode is not Mode.BUY or (points := dot_price(self.session.actor.sheet, trait)) is None:
            return None
        return Price(points, points <= max(0, totals(self.session.actor.sheet).left))

    def edit(self, action: Action) -> Action | None:
        """Lets a change of dots through only while they are being edited."""
        if not self.locked:
            return action
        self.session.refused.emit(
            tr("The dots are locked. To change one, choose Edit dots at the end of the tabs.")
        )
        return None

    def command(self, trait: str, dots: int) -> Action | None:
        if self.mode is not Mode.BUY:
            return self.edit(SetDots(trait, dots))
        if dots == dots_of(self.session.actor.sheet, trait) + 1 or self.price(trait) is None:
            return BuyDot(trait)
        self.session.refused.emit(tr("Dots are bought one at a time: click the first empty one."))
        return None
