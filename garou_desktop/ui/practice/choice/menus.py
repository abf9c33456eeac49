"""The buttons that open the menus of moves, and what picking from one does."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from garou_desktop.rules.combat.moves.rule import MoveGroup
from garou_desktop.ui.kit.widgets import Button, row, tip
from garou_desktop.ui.practice.choice import offers
from garou_desktop.ui.practice.choice.decision import Decision
from garou_desktop.ui.practice.choice.move_list import MoveList
from garou_desktop.ui.practice.choice.offers import Offer

# Each with its caption and its key.
MENUS = {
    MoveGroup.ATTACK: ("Attack…", "A"),
    MoveGroup.DEFENCE: ("Defend…", "D"),
    MoveGroup.MANOEUVRE: ("Manoeuvre…", "M"),
    MoveGroup.PACK: ("Pack…", "K"),
    MoveGroup.GIFT: ("Gift…", "G"),
    MoveGroup.MOVEMENT: ("Move…", "V"),
    MoveGroup.SHIFT: ("Shift…", "H"),
    MoveGroup.RAGE: ("Rage…", "B"),
}


class Menus(QWidget):
    """An open menu takes the place of the cards. Where there are no cards, one is always open."""

    turned = Signal()  # another is open, or none

    def __init__(self, decision: Decision) -> None:
        super().__init__()
        self._decision = decision
        self.open: MoveGroup | None = None
        self.list = MoveList(decision.session)
        self.list.chosen.connect(self._choose)
        self.list.walked_to.connect(self._take)
        self.buttons: dict[MoveGroup, Button] = {}
        for group, (caption, key) in MENUS.items():
            button = self.buttons[group] = Button(caption, partial(self.toggle, group), "toggle")
            button.setCheckable(True)
            button.setToolTip(tip(f"Every such move, with its figures ({key})"))
        self.setLayout(row(*self.buttons.values(), spacing=4))

    def begin(self) -> None:
        """For a new decision."""
        decision = self._decision
        groups = offers.groups(decision.prompt) if decision.prompt else set()
        for group, button in self.buttons.items():
            button.setVisible(group in groups)
        self._turn_to(offers.group_of(decision.plan.move) if decision.plan and not decision.cards else None)

    def toggle(self, group: MoveGroup) -> None:
        if self.buttons[group].isHidden():
            return
        self._decision.touched = True
        self._turn_to(None if group is self.open and self._decision.cards else group)

    def step(self, by: int) -> None:
        shown = [group for group, button in self.buttons.items() if not button.isHidden()]
        if self.open in shown:
            self._turn_to(shown[(shown.index(self.open) + by) % len(shown)])

    def close_menu(self) -> bool:
        """Whether there was one to close."""
        can_close = self.open is not None and bool(self._decision.cards)
        if can_close:
            self._turn_to(None)
        return can_close

    def _turn_to(self, group: MoveGroup | None) -> None:
        self.open = group
        for each, button in self.buttons.items():
            button.setChecked(each is group)
        self.list.show_offers([], None)
        self.refresh()
        self.turned.emit()

    def refresh(self) -> None:
        if self.open is None:
            return
        listed, before = offers.offers(self._decision, self.open), self.list.current
        stays = (
            n for n, offer in enumerate(listed) if before and offer.move == before.move and offer.is_extra
        )
        planned = (n for n, offer in enumerate(listed) if offer.in_plan)
        self.list.setAccessibleName(MENUS[self.open][0].rstrip("…"))
        self.list.show_offers(listed, next(stays, next(planned, None)))

    def _take(self, offer: Offer) -> None:
        """Walking past a free move doesn't add it."""
        if offer.refused:
            self._decision.session.refused.emit(offer.figures)
        elif not offer.is_extra:
            self._decision.make_own(offer.plan)

    def _choose(self, offer: Offer) -> None:
        if offer.refused:
            self._take(offer)
        elif self._decision.make_own(offer.plan):
            self.close_menu()

    def take_enter(self) -> bool:
        """Enter picks a highlighted move that is not yet in the plan. Returns whether there was one."""
        offer = self.list.current if self.open else None
        if offer and not offer.in_plan:
            self._choose(offer)
        return bool(offer and not offer.in_plan)
