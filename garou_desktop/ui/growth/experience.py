"""Experience: its totals, an award, the ledger, and the ways to spend it."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from garou_desktop.core.items import Kind
from garou_desktop.core.language import tr, tr_count
from garou_desktop.rules.growth import advancement
from garou_desktop.rules.growth.advancement import AwardExperience, BuyBackground, BuyGift
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.commands import MenuButton, MenuItem
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.growth.entering import SignedSpin
from garou_desktop.ui.growth.ledger import ExperienceModel
from garou_desktop.ui.growth.table import Ledger, StrikeButton
from garou_desktop.ui.items.picker import CataloguePicker
from garou_desktop.ui.kit.widgets import STRETCH, Button, Label, column, row, tip


class Experience(QWidget):
    def __init__(self, session: Session, spend: Callable[[], None]) -> None:
        super().__init__()
        self.session = session
        self.left, self.totals = Label(role="title"), Label(role="muted")
        self.points = SignedSpin(advancement.MAX_POINTS)
        self.points.setValue(1)
        self.points.setToolTip(tip(tr("A minus sign takes XP away")))
        self.points.setSuffix(" " + tr("XP"))
        self.points.setAccessibleName(tr("XP to award"))
        self.reason = QLineEdit(placeholderText=tr("What for"))
        self.reason.setAccessibleName(tr("What the XP is for"))
        self.reason.returnPressed.connect(self._award)
        award = row(self.points, self.reason, Button(tr("Award XP"), self._award))
        self.ledger = Ledger(ExperienceModel(session, self))
        self.strike = StrikeButton(self.ledger, tr("Take the row out. What it bought stays."))
        buy_dots = Button(tr("Spend XP"), spend, "primary")
        buy_dots.setToolTip(tip(tr("Turn to the sheet, with a price on each next dot")))
        spending = row(
            buy_dots,
            Button(tr("Buy a Gift…"), self._pick_gift),
            MenuButton(session, tr("Totem or Fate…"), self._backgrounds),
        )
        totals = row(self.left, STRETCH, self.totals)
        heading, foot = Label(tr("Experience"), "group"), row(STRETCH, self.strike)
        layout = column(heading, totals, award, spending, self.ledger, foot, spacing=6)
        layout.setStretchFactor(self.ledger, 1)
        self.setLayout(layout)
        session.watch(self.refresh)

    def refresh(self) -> None:
        totals = advancement.totals(self.session.actor.sheet)
        if totals.left >= 0:
            self.left.setText(tr_count("{count} XP left", "{count} XP left", totals.left))
        else:
            self.left.setText(tr("{points} XP owed", points=-totals.left))
        self.totals.setText(tr("{earned} earned, {spent} spent", earned=totals.earned, spent=totals.spent))

    def _award(self) -> None:
        if self.session.dispatch(AwardExperience(self.points.value(), self.reason.text())):
            self.reason.clear()

    def _backgrounds(self) -> list[MenuItem]:
        actor = self.session.actor
        price = actor.sheet.house_rules.experience_costs.totem_or_fate
        offers = map(BuyBackground, advancement.BACKGROUNDS_FOR_SALE)
        return [((words(offer.label(actor)), tr("{points} XP", points=price)), offer) for offer in offers]

    def _pick_gift(self) -> None:
        CataloguePicker(self, self.session, Kind.GIFT, take=BuyGift).open()
