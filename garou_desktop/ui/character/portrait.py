"""The character's portrait, with the buttons that choose and remove it."""

from pathlib import Path

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from garou_desktop.core.language import tr, tr_as
from garou_desktop.ui.binding.commands import ExplainedButton
from garou_desktop.ui.binding.fields import Binding
from garou_desktop.ui.character import pictures
from garou_desktop.ui.files.choosing import ask_what_to_open
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import Button, column, row, tip

_PATTERNS = "*.jpg *.jpeg *.png *.webp *.gif *.bmp"


class _Frame(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.image, self.caption = QImage(), ""
        self.setAccessibleName(tr("Portrait"))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Minimum)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(136), theme.px(114))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.image.isNull():
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(theme.colour("outline"), 1, Qt.PenStyle.DashLine))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
                painter.setPen(theme.colour("muted"))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.caption)
                return
            ratio, smooth = self.devicePixelRatio(), Qt.TransformationMode.SmoothTransformation
            image = self.image.scaled(self.size() * ratio, Qt.AspectRatioMode.KeepAspectRatio, smooth)
            place = QRectF(self.rect())
            place.setSize(QSizeF(image.size()) / ratio)
            place.moveCenter(QRectF(self.rect()).center())
            painter.drawImage(place, image)


class Portrait(QWidget):
    def __init__(self, binding: Binding) -> None:
        super().__init__()
        self._binding = binding
        self._shown: bytes | None = None
        self.frame = _Frame()
        choose = Button(tr("Choose…"), self._choose)
        choose.setAccessibleName(tr("Choose a portrait"))
        choose.setToolTip(tip(pictures.limits()))
        self._clear = ExplainedButton(
            binding.session, tr_as("a portrait", "Clear"), hint=tr("Remove the portrait")
        )
        self._clear.clicked.connect(lambda: binding.set(b""))
        self.setLayout(column(self.frame, row(choose, self._clear, spacing=4)))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        binding.session.watch(self.refresh)

    def _choose(self) -> None:
        if path := ask_what_to_open(self, tr("Choose a portrait"), Path.home(), (tr("Pictures"), _PATTERNS)):
            try:
                self._binding.set(pictures.portrait_from(path))
            except pictures.BadPicture as error:
                self._binding.session.refused.emit(str(error))

    def refresh(self) -> None:
        if (data := self._binding.get()) is self._shown:
            return
        self._shown, self.frame.image = data, QImage()
        self.frame.caption = tr("Damaged picture") if data else tr("No portrait")
        self.frame.setToolTip("")
        if data:
            try:
                self.frame.image = pictures.decode(data)
            except pictures.BadPicture as error:
                self.frame.setToolTip(tip(tr("Not shown: {why}.", why=error) + " " + pictures.limits()))
        self._clear.explain(None if data else tr("There is no portrait to remove."))
        self.frame.update()
