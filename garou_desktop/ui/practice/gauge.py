"""Brings measured chances to a widget while it is in view."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from garou_desktop.core.language import tr
from garou_desktop.practice.measuring import Measure, Measuring, Position
from garou_desktop.practice.workers import Stopped
from garou_desktop.ui.practice import coaching

_POLL_MS = 25
_SETTLING_MS = 250  # before any process starts, so that one who is only passing through starts none


class Gauge(QObject):
    """Its processes and its timer run only while there is something to measure and the widget shows."""

    changed = Signal()
    failed = Signal(str)

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._measuring = measuring = Measuring()
        self._in_view = self._broken = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._advance)
        self.destroyed.connect(lambda: measuring.stop())
        widget.installEventFilter(self)

    @property
    def works(self) -> bool:
        return coaching.WORKERS > 0 and not self._broken

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def want(self, positions: Sequence[Position]) -> list[Measure]:
        """As `Measuring.want`."""
        measures = self._measuring.want(positions)
        self._wake()
        return measures

    def favour(self, measure: Measure | None) -> None:
        self._measuring.favourite = measure

    def _wake(self) -> None:
        if self._in_view and self.works and self._measuring.busy and not self.busy:
            self._timer.start(_SETTLING_MS)

    def _rest(self) -> None:
        self._timer.stop()
        self._measuring.stop()

    def _advance(self) -> None:
        try:
            news = self._measuring.busy and self._measuring.advance(coaching.WORKERS)
        except Stopped as error:
            self._broken = True
            self._rest()
            self.failed.emit(tr("The chances to win can't be measured: {error}.", error=error))
            self.changed.emit()
            return
        if self._measuring.busy:
            self._timer.start(_POLL_MS)
        else:
            self._rest()
        if news:
            self.changed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self._in_view, self._broken = True, False
            self._wake()
        elif event.type() == QEvent.Type.Hide:
            self._in_view = False
            self._rest()
        return False
