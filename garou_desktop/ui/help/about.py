"""The About box."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QLabel, QListWidget, QPlainTextEdit, QWidget

from garou_desktop import __version__
from garou_desktop.bundled import ICON
from garou_desktop.core.language import ENGLISH, current, tr
from garou_desktop.ui.help.licences import parts
from garou_desktop.ui.kit import speech, theme
from garou_desktop.ui.kit.widgets import STRETCH, Button, Label, column, row, size_for_screen


class AboutBox(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("About Garou Desktop"))
        self._parts = parts()
        icon = QLabel()
        icon.setPixmap(QIcon(str(ICON)).pixmap(theme.px(96)))
        fan_notice = tr(
            "This is an unofficial fan tool, not made or endorsed by the owners of Werewolf: The Apocalypse. "
            "It holds no text or art from the books, and you need the rulebook to play."
        )
        credit = [] if current() is ENGLISH else [Label(speech.credit(), wrap=True)]
        words = column(
            Label("Garou Desktop", "title"),
            Label(
                tr("Version {version}. Free software, which never uses the network.", version=__version__),
                "muted",
            ),
            Label(fan_notice, wrap=True),
            *credit,
        )
        top = row(icon, words, spacing=14)
        top.setStretch(1, 1)
        self.names = QListWidget()
        self.names.setProperty("role", "versions")
        self.names.setAccessibleName(tr("Parts of the app"))
        self.names.setFixedWidth(theme.px(210))
        self.names.addItems([part.name for part in self._parts])
        self.licence = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.licence.setFont(theme.font(14))
        self.licence.setAccessibleName(tr("Licence"))
        self.names.currentRowChanged.connect(lambda n: self.licence.setPlainText(self._parts[n].text()))
        self.names.setCurrentRow(0)
        licences, foot = row(self.names, self.licence), row(STRETCH, Button(tr("Close"), self.close))
        self.setLayout(
            column(top, Label(tr("Licences"), "group"), licences, foot, spacing=8, margins=(14, 12))
        )
        size_for_screen(self, 900, 560)
