"""The control at the end of the tabs, which says what a click on a dot does."""

from functools import partial

from PySide6.QtWidgets import QMenu

from garou_desktop.core.language import tr, tr_count
from garou_desktop.rules.growth.advancement import totals
from garou_desktop.ui.kit import keyboard
from garou_desktop.ui.kit.widgets import Button, open_under, tip
from garou_desktop.ui.sheet.pen import Mode, Pen


class PenButton(Button):
    def __init__(self, pen: Pen) -> None:
        super().__init__("", self._open, "pen")
        self._pen = pen
        self._popup = QMenu(self)
        keys = keyboard.named("Ctrl+L")
        self.setToolTip(
            tip(tr("Lock the dots, edit them, or buy them with XP ({keys} locks and unlocks)", keys=keys))
        )
        pen.changed.connect(self.refresh)
        pen.session.watch(self.refresh)

    def _left(self) -> int:
        return totals(self._pen.session.actor.sheet).left

    def refresh(self) -> None:
        mode = self._pen.mode
        if mode is Mode.BUY:
            self.set_text(tr("Buying: {points} XP", points=self._left()))
        else:
            self.set_text(tr("Dots locked") if mode is Mode.LOCKED else tr("Editing dots"))

    def _open(self) -> None:
        self._popup.clear()
        for mode, text in {
            Mode.LOCKED: tr("Lock dots"),
            Mode.EDIT: tr("Edit dots"),
            Mode.BUY: tr("Buy dots") + "\t" + tr_count("{count} XP left", "{count} XP left", self._left()),
        }.items():
            item = self._popup.addAction(text, partial(self._pen.set_mode, mode))
            item.setCheckable(True)
            item.setChecked(mode is self._pen.mode)
        open_under(self._popup, self)
