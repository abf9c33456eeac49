"""The pages in the middle of the window."""

from collections.abc import Callable

from PySide6.QtWidgets import QTabWidget, QWidget

from garou_desktop.ui.widgets import column, holding, literal, scrolling


class Pages(QTabWidget):
    """A page is built, and its module imported, when it is first shown, so start-up doesn't pay for it."""

    def __init__(self, makers: dict[str, Callable[[], QWidget]]) -> None:
        super().__init__()
        self._makers = makers
        self._built: dict[str, QWidget] = {}
        self._layouts = {title: column() for title in makers}
        self.tabBar().setAccessibleName("Pages")
        for title, layout in self._layouts.items():
            self.addTab(holding(layout), literal(title))
        self.currentChanged.connect(lambda: self.page(self.title))
        self.page(self.title)

    @property
    def title(self) -> str:
        return list(self._makers)[self.currentIndex()]

    def page(self, title: str) -> QWidget:
        if title not in self._built:
            self._built[title] = self._makers[title]()
            self._layouts[title].addWidget(scrolling(self._built[title]))
        return self._built[title]

    def turn_to(self, title: str) -> None:
        if title in self._makers:
            self.setCurrentIndex(list(self._makers).index(title))
