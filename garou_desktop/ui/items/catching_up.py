"""The offer to bring a character's items up to date with the catalogue."""

from concurrent.futures import Future

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QDialog, QFrame, QWidget

from garou_desktop.core.items import Item
from garou_desktop.core.language import tr, tr_as, tr_count
from garou_desktop.rules.sheet.catching_up import CatchUp, Update, updates
from garou_desktop.text import describing
from garou_desktop.text.describing import describe_item
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.items import kinds
from garou_desktop.ui.kit.background import in_background
from garou_desktop.ui.kit.scrolling import scrolling
from garou_desktop.ui.kit.widgets import (
    STRETCH,
    Button,
    Label,
    ShortLabel,
    column,
    holding,
    literal,
    row,
    size_for_screen,
)

_POLL_MS = 20


class CatchUpDialog(QDialog):
    """Lists what would change. Anything that the player gave mechanics of their own starts unticked."""

    def __init__(self, parent: QWidget, session: Session, offered: dict[str, Update]) -> None:
        super().__init__(parent)
        self.session = session
        self.setWindowTitle(tr("Update from the catalogue"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.ticks = {key: QCheckBox(literal(kinds.name_of(each.old))) for key, each in offered.items()}
        lines = column(spacing=2)
        for key, update in offered.items():
            self.ticks[key].setChecked(not update.loses_own_mechanics)
            lines.addWidget(self.ticks[key])
            for label in self._labels(update):
                label.setIndent(22)
                lines.addWidget(label)
            lines.addSpacing(6)
        lines.addStretch(1)
        promise = tr("Your names and notes are kept, and Undo takes it back. What you untick stays as it is.")
        apply = Button(tr("Update"), self._apply, "primary")
        apply.setDefault(True)
        buttons = row(STRETCH, Button(tr("Cancel"), self.reject), apply)
        body = scrolling(holding(lines))
        self.setLayout(column(Label(promise, wrap=True), body, buttons, spacing=8, margins=(12, 10)))
        size_for_screen(self, 640, 460)

    def _labels(self, update: Update) -> list[Label]:
        sheet = self.session.actor.sheet
        old, new = describe_item(sheet, update.old), describe_item(sheet, update.new)
        if update.loses_own_mechanics:
            before = (tr("Your own: {mechanics}", mechanics=old), "warning")
        else:
            before = (tr("Until now: {mechanics}", mechanics=old), "muted")
        told = [(describing.about(update.new), "")]
        if old and old != new:
            told += [(new and tr("From now on: {mechanics}", mechanics=new), "muted"), before]
        return [Label(text, role, wrap=True) for text, role in told if text]

    def _apply(self) -> None:
        updated = tuple(key for key, tick in self.ticks.items() if tick.isChecked())
        self.session.dispatch(CatchUp(updated, tuple(key for key in self.ticks if key not in updated)))
        self.accept()


class CatchUpOffer(QFrame):
    """A strip above a page of lists. The catalogue is read on a thread, and only once the page is seen."""

    def __init__(self, session: Session, page: QWidget) -> None:
        super().__init__(page)
        self.session, self._page = session, page
        self.setProperty("role", "news")
        self.setAccessibleName(tr("Updates from the catalogue"))
        self.offered: dict[str, Update] = {}
        self._compared: dict[str, Item] | None = None
        self._comparing: Future[dict[str, Update]] | None = None
        self.message = ShortLabel()
        self.update_all = Button(tr("Update"), self._update_all, "primary")
        line = row(
            self.message, self.update_all, Button(tr_as("updates", "Review…"), self.review), margins=(10, 3)
        )
        self.setLayout(line)
        self.hide()
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._take_result)
        session.changed.connect(self.refresh)

    def refresh(self) -> None:
        sheet = self.session.actor.sheet
        if self._page.isVisible() and sheet.items is not self._compared and not self._comparing:
            self._compared, self._comparing = sheet.items, in_background(lambda: updates(sheet))
            self._poll.start()

    def _take_result(self) -> None:
        if self._comparing and self._comparing.done():
            self._poll.stop()
            done, self._comparing = self._comparing, None
            self.offered = done.result()
            self.message.setText(
                tr_count(
                    "The catalogue knows more about {count} thing on this sheet.",
                    "The catalogue knows more about {count} things on this sheet.",
                    len(self.offered),
                )
            )
            self.update_all.setVisible(not any(each.loses_own_mechanics for each in self.offered.values()))
            self.setVisible(bool(self.offered))
            self.refresh()

    def _update_all(self) -> None:
        self.session.dispatch(CatchUp(tuple(self.offered)))

    def review(self) -> None:
        CatchUpDialog(self._page, self.session, updates(self.session.actor.sheet)).open()
