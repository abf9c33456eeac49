"""What a click on a dot does."""

from PySide6.QtCore import QObject, Signal

from garou_desktop.rules.action import Action
from garou_desktop.rules.editing import SetDots
from garou_desktop.ui.session import Session


class Pen(QObject):
    """During play a lock keeps a stray click off the dots."""

    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.session = session
        self.locked = True

    def set_locked(self, locked: bool) -> None:
        self.locked = locked
        self.changed.emit()

    def command(self, trait: str, dots: int) -> Action | None:
        if self.locked:
            self.session.refused.emit(
                "The dots are locked for play. Unlock them, above the sheet, to change one."
            )
            return None
        return SetDots(trait, dots)
