"""The middle of the window: one page or, where there is room, the Sheet with another beside it."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from garou_desktop.core.language import tr
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.pages import Pages, Tab
from garou_desktop.ui.kit.widgets import STRETCH, Label, Panel, column, holding, is_restyle, row
from garou_desktop.ui.shell.page_list import SHEET

TWO_PAGES = 1080  # the least width that holds them
_SHARES = (51, 50)  # of that width


class Spread(QWidget):
    """`pen_button` stays with the Sheet's tab or heading."""

    def __init__(self, tabs: Sequence[Tab], first: str, pen_button: QWidget) -> None:
        super().__init__()
        self.pages, self._pen_button = Pages(tabs, first), pen_button
        self._corner, self._heading = row(pen_button), row(Label(tr("Sheet"), "tab"), STRETCH, margins=(9, 0))
        self.pages.setCornerWidget(holding(self._corner), Qt.Corner.TopRightCorner)
        self._sheet_place, panel = column(margins=(1, 1)), Panel()
        panel.setLayout(self._sheet_place)
        self._head = holding(self._heading)
        self.aside = holding(column(self._head, panel, spacing=0))
        self.aside.hide()
        layout = row(self.aside, self.pages)
        layout.setSizeConstraints(
            QLayout.SizeConstraint.SetNoConstraint, QLayout.SizeConstraint.SetMinimumSize
        )
        self.setLayout(layout)

    @property
    def has_two_pages(self) -> bool:
        return not self.aside.isHidden()

    def minimumSizeHint(self) -> QSize:
        return self.pages.minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def changeEvent(self, event: QEvent) -> None:
        if is_restyle(event) and self.layout():
            self._arrange()
        super().changeEvent(event)

    def _arrange(self) -> None:
        wide = self.width() >= theme.px(TWO_PAGES)
        if wide != self.has_two_pages:
            self.pages.set_aside(SHEET, self._sheet_place if wide else None)
            (self._heading if wide else self._corner).addWidget(self._pen_button)
            self.aside.setVisible(wide)
        if wide:
            self.aside.setFixedWidth(self.width() * _SHARES[0] // sum(_SHARES))
            self._head.setFixedHeight(self.pages.tabBar().sizeHint().height())
