"""Says where a translation comes from, and gives the player a copy to correct."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialog, QWidget

from garou_desktop.core.language import ENGLISH, current, tr
from garou_desktop.storage import languages
from garou_desktop.storage.files import cause
from garou_desktop.ui.kit import speech, theme
from garou_desktop.ui.kit.widgets import STRETCH, Button, Label, column, row


class TranslatingDialog(QDialog):
    def __init__(self, parent: QWidget, show_manual: Callable[[], None]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Translations"))
        self._show_manual = show_manual
        credit = [] if current() is ENGLISH else [Label(speech.credit(), wrap=True)]
        how = tr(
            "Each language is one text file. Edit your own copy, in a text editor or in Poedit, "
            "and start the app again to see your changes."
        )
        self.outcome = Label(role="accent", wrap=True)
        copy = Button(tr("Show my copy"), self._show_copy, "primary")
        foot = row(Button(tr("Read how"), self._read_how), STRETCH, copy, Button(tr("Close"), self.close))
        title = Label(tr("Translations"), "title")
        self.setLayout(
            column(title, *credit, Label(how, wrap=True), self.outcome, foot, spacing=10, margins=(16, 12))
        )
        self.setMinimumWidth(theme.px(560))
        copy.setFocus()

    def _read_how(self) -> None:
        self.close()
        self._show_manual()

    def _show_copy(self) -> None:
        try:
            path = languages.copy_to_correct(current().code)
        except OSError as error:
            self.outcome.setText(tr("The copy could not be made: {cause}.", cause=cause(error)))
            return
        self.outcome.setText(tr("Your copy is {path}.", path=path))
        QDesktopServices.openUrl(QUrl.fromLocalFile(path.parent))
