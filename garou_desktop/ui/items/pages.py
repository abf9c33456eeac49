"""The Gifts, Gear and Advantages pages."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from garou_desktop.core.items import Kind
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.items.catching_up import CatchUpOffer
from garou_desktop.ui.items.listing import ItemList
from garou_desktop.ui.items.tribal_trait import TribalTraitSummary
from garou_desktop.ui.kit.scrolling import scrolling
from garou_desktop.ui.kit.widgets import STRETCH, column, holding, row
from garou_desktop.ui.sheet.pen import Pen


class _ListsPage(QWidget):
    """Two columns, which scroll apart."""

    def __init__(self, session: Session, pen: Pen | None = None) -> None:
        super().__init__()
        self._session, self._pen = session, pen
        self.lists: dict[Kind, ItemList] = {}
        self.catch_up = CatchUpOffer(session, self)

    def showEvent(self, event: QShowEvent) -> None:
        self.catch_up.refresh()

    def _lists(self, *kinds: Kind) -> list[QWidget]:
        self.lists |= {kind: ItemList(self._session, kind, pen=self._pen) for kind in kinds}
        return [self.lists[kind] for kind in kinds]

    def _lay_out(self, left: list[QWidget], right: list[QWidget], shares: tuple[int, int] = (1, 1)) -> None:
        layout = row(spacing=4)
        for lists, share in zip((left, right), shares, strict=True):
            layout.addWidget(scrolling(holding(column(*lists, STRETCH, spacing=8, margins=(4, 0)))), share)
        self.setLayout(column(self.catch_up, layout, margins=(6, 6)))


class GiftsPage(_ListsPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._lay_out(self._lists(Kind.GIFT), self._lists(Kind.RITE), (4, 3))


class GearPage(_ListsPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._lay_out(self._lists(Kind.WEAPON, Kind.ARMOUR, Kind.GEAR), self._lists(Kind.FETISH, Kind.TALEN))


class AdvantagesPage(_ListsPage):
    def __init__(self, session: Session, pen: Pen) -> None:
        super().__init__(session, pen)
        self.tribal_trait = TribalTraitSummary(session, self)
        self._lay_out(
            self._lists(Kind.BACKGROUND, Kind.TOTEM, Kind.SCAR),
            [*self._lists(Kind.MERIT, Kind.FLAW, Kind.DEFORMITY), self.tribal_trait],
        )
