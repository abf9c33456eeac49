"""Tabs whose pages are built when they are first shown."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QLayout, QTabWidget, QWidget

from garou_desktop.core.language import tr
from garou_desktop.ui.kit.scrolling import scrolling
from garou_desktop.ui.kit.widgets import column, holding, literal


class Tab(NamedTuple):
    id: str
    title: str
    build: Callable[[], QWidget]


class Pages(QTabWidget):
    """Opens on the page with the id `first` or, if there is none, on the first."""

    def __init__(self, pages: Sequence[Tab], first: str = "") -> None:
        super().__init__()
        self._pages = {page.id: page for page in pages}
        self._built: dict[str, QWidget] = {}
        self._scrollers: dict[str, QWidget] = {}
        self._layouts = {page.id: column() for page in pages}
        self.tabBar().setAccessibleName(tr("Pages"))
        for page in pages:
            self.addTab(holding(self._layouts[page.id]), literal(page.title))
        self.turn_to(first)
        self.currentChanged.connect(lambda: self.page(self.current))
        self.page(self.current)

    @property
    def current(self) -> str:
        """The id of the page in view."""
        return list(self._pages)[self.currentIndex()]

    def page(self, id: str) -> QWidget:
        if id not in self._built:
            self._built[id] = self._pages[id].build()
            self._scrollers[id] = scrolling(self._built[id])
            self._layouts[id].addWidget(self._scrollers[id])
        return self._built[id]

    def set_aside(self, id: str, place: QLayout | None) -> None:
        """Shows a page in a place of its own, with no tab, or with None gives it its tab back."""
        self.page(id)
        (self._layouts[id] if place is None else place).addWidget(self._scrollers[id])
        self._scrollers[id].show()
        self.setTabVisible(list(self._pages).index(id), place is None)

    def turn_to(self, id: str) -> None:
        if id in self._pages and self.isTabVisible(list(self._pages).index(id)):
            self.setCurrentIndex(list(self._pages).index(id))
