"""The defender's successes, given after the roll to hit."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from garou_desktop.core.language import tr, tr_count
from garou_desktop.text import wording
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.kit.widgets import Button, Label, open_under, row

_BUTTONS = 6  # the last stands for that many or more


class DefendedRow(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.popup = QMenu(self)
        self.buttons = [Button(str(each), partial(self._choose, each), "choice") for each in range(_BUTTONS)]
        for successes, button in enumerate(self.buttons):
            button.setCheckable(True)
            button.setAccessibleName(
                tr_count(
                    "They defended with {count} success", "They defended with {count} successes", successes
                )
            )
        self.buttons[-1].set_text(f"{_BUTTONS - 1}+")
        self.setLayout(row(Label(tr("They defended:"), "muted"), 2, *self.buttons, spacing=2))
        self.hide()
        session.changed.connect(self.refresh)

    def refresh(self) -> None:
        attack = self.session.open_attack
        self.setVisible(attack is not None)
        for successes, button in enumerate(self.buttons) if attack else ():
            button.setChecked(attack is not None and successes == min(attack[0].against, _BUTTONS - 1))

    def _choose(self, successes: int) -> None:
        """More than the roll to hit scored makes no difference, so the menu stops there."""
        attack = self.session.open_attack
        if attack and successes == _BUTTONS - 1 < attack[1].successes:
            self.popup.clear()
            for more in range(successes, attack[1].successes + 1):
                self.popup.addAction(wording.successes(more), partial(self.session.defend, more))
            open_under(self.popup, self.buttons[-1])
        else:
            self.session.defend(successes)
        self.refresh()
