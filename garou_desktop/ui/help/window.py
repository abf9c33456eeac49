"""The manual, in a window that can stay open during play."""

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QListWidgetItem, QMainWindow, QWidget

from garou_desktop.core.language import ENGLISH, current, tr, tr_count
from garou_desktop.ui.help.manual import Page, anchor, search
from garou_desktop.ui.help.reader import Reader, destination
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.lists import choice_list
from garou_desktop.ui.kit.widgets import STRETCH, Button, Label, column, holding, row, size_for_screen


class HelpWindow(QMainWindow):
    def __init__(self, pages: dict[str, Page], parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(tr("Help – Garou Desktop"))
        self._pages = pages
        self._listed: list[tuple[str, str]] = []  # the page and anchor of each topic
        self._trail: list[tuple[str, int]] = []  # each page that was left, and how far down
        self.search = QLineEdit(placeholderText=tr("Search the help"))
        self.search.setAccessibleName(tr("Search the help"))
        self.count = Label(role="muted")
        self.topics = choice_list(tr("Topics"), "versions")
        self.reader = Reader(pages)
        self.back = Button(tr("Back"), self._go_back)
        self.back.setEnabled(False)
        self._lay_out()
        self.search.textChanged.connect(self._list_topics)
        self.search.returnPressed.connect(self.topics.setFocus)
        self.topics.currentRowChanged.connect(self._choose)
        self.topics.itemClicked.connect(lambda item: self._choose(self.topics.row(item)))
        self.reader.anchorClicked.connect(self._follow)
        QShortcut(QKeySequence.StandardKey.Find, self, self.search.setFocus)
        QShortcut(QKeySequence.StandardKey.Back, self, self.back.click)
        QShortcut(QKeySequence.StandardKey.Cancel, self, self.close)
        self.reader.show_page(next(iter(pages.values())))
        self._list_topics()

    def _lay_out(self) -> None:
        side = holding(column(self.search, self.topics, spacing=6))
        side.setFixedWidth(theme.px(275))
        foot = row(self.count, STRETCH, self.back, Button(tr("Close"), self.close))
        self.setCentralWidget(
            holding(column(row(side, self.reader, spacing=8), foot, spacing=6, margins=(10, 8)))
        )
        size_for_screen(self, 1040, 630)

    def go(self, name: str, heading: str = "") -> None:
        left = self._place()
        self._turn_to(name)
        self.reader.scroll_to(heading)
        if left != self._place():
            self._trail.append(left)
            self.back.setEnabled(True)

    def _place(self) -> tuple[str, int]:
        return self.reader.page.name, self.reader.verticalScrollBar().value()

    def _turn_to(self, name: str) -> None:
        if name != self.reader.page.name:
            self.reader.show_page(self._pages[name])
        if not self.search.text().split():
            self.topics.blockSignals(True)
            self.topics.setCurrentRow(self._listed.index((name, "")) if (name, "") in self._listed else -1)
            self.topics.blockSignals(False)

    def _go_back(self) -> None:
        name, height = self._trail.pop()
        self._turn_to(name)
        self.reader.scroll_to("")
        self.reader.verticalScrollBar().setValue(height)
        self.back.setEnabled(bool(self._trail))

    def _follow(self, link: QUrl) -> None:
        name, heading = destination(link, self.reader.page.name)
        if name in self._pages:
            self.go(name, heading)

    def _choose(self, number: int) -> None:
        if number >= 0:
            self.go(*self._listed[number])
            self.reader.reveal_mark()

    def _list_topics(self) -> None:
        """The contents or, once something is typed, the sections that hold it."""
        words = self.search.text().split()
        pages = [page for page in self._pages.values() if page.for_players]
        if words:
            topics = [(page, section.heading) for page, section in search(pages, words)]
            self.count.setText(
                tr_count("{count} section found", "{count} sections found", len(topics))
                if topics
                else tr("Nothing found")
            )
        else:
            topics = [(page, page.title) for page in pages]
            self.count.setText("" if current() is ENGLISH else tr("The manual is in English."))
        self._listed = [(page.name, "" if title == page.title else anchor(title)) for page, title in topics]
        self.topics.blockSignals(True)
        self.topics.clear()
        for page, title in topics:
            self.topics.addItem(QListWidgetItem(title if title == page.title else f"{page.title}: {title}"))
        self.topics.blockSignals(False)
        self.reader.mark(words)
        if words:
            trail = list(self._trail)  # Back doesn't stop at each letter typed
            self.topics.setCurrentRow(0)
            self._trail = trail
            self.back.setEnabled(bool(trail))
        else:
            self._turn_to(self.reader.page.name)
