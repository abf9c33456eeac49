"""A heading and its cards, in as many columns as fit."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QMenu, QWidget

from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import STRETCH, Cell, Label, column, fresh_menu, row
from garou_desktop.ui.play import card
from garou_desktop.ui.play.card import Card, Face

GAP = 4


class Offer(NamedTuple):
    """One card, as things stand."""

    id: str
    face: Face
    reason: str | None
    run: Callable[[], object]
    fill_menu: Callable[[QMenu], None] | None = None  # for a right-click


def columns_in(width: int) -> int:
    return max(1, (width + GAP) // (theme.px(card.WIDTH) + GAP))


class Shelf(QWidget):
    """Its cards are kept and used again, so that the focus stays where it is."""

    def __init__(self, session: Session, title: str, *controls: Cell) -> None:
        super().__init__()
        self.session = session
        self.cards: dict[str, Card] = {}  # by the id of their offer
        self._offers: Sequence[Offer] = ()
        self._made: list[Card] = []
        self._columns = 0
        self._grid = QGridLayout()
        self._grid.setSpacing(GAP)
        layout = column(row(Label(title, "heading"), STRETCH, *controls, spacing=2), self._grid, spacing=1)
        layout.setSizeConstraints(
            QLayout.SizeConstraint.SetNoConstraint, QLayout.SizeConstraint.SetMinimumSize
        )
        self.setLayout(layout)

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(card.WIDTH), super().minimumSizeHint().height())

    def show_offers(self, offers: Sequence[Offer], columns: int) -> None:
        is_laid_out = (columns, len(offers)) == (self._columns, len(self._offers))
        self._offers = offers
        while len(self._made) < len(offers):
            self._add_card()
        for each, offer in zip(self._made, offers, strict=False):
            each.show_face(offer.face, offer.reason)
        self.cards = {offer.id: each for each, offer in zip(self._made, offers, strict=False)}
        if not is_laid_out:
            self._lay_out(columns)

    def _add_card(self) -> None:
        number, new = len(self._made), Card(self.session)
        new.setParent(self)
        new.clicked.connect(lambda: self._offers[number].run())
        new.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        new.customContextMenuRequested.connect(partial(self._open_menu, number))
        self._made.append(new)

    def _lay_out(self, columns: int) -> None:
        while self._grid.takeAt(0):
            pass
        for number in range(max(columns, self._columns)):
            self._grid.setColumnStretch(number, int(number < columns))
        for number, each in enumerate(self._made):
            if number < len(self._offers):
                self._grid.addWidget(each, *divmod(number, columns))
            each.setVisible(number < len(self._offers))
        self._columns = columns

    def _open_menu(self, number: int, point: QPoint) -> None:
        if fill := self._offers[number].fill_menu:
            menu = fresh_menu(self)
            fill(menu)
            menu.popup(self._made[number].mapToGlobal(point))
