"""The buttons that open the menus of moves, and what picking from one does."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from garou_desktop.core.language import tr, tr_as
from garou_desktop.core.moves import SplitPool
from garou_desktop.practice.fight import Choose
from garou_desktop.rules.character.anatomy import anatomy
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.combat.moves.rule import MoveGroup
from garou_desktop.text.wording import sentence
from garou_desktop.ui.kit.widgets import Button, row, tip
from garou_desktop.ui.practice.choice import offers, plans, splits
from garou_desktop.ui.practice.choice.decision import Decision
from garou_desktop.ui.practice.choice.move_list import MoveList
from garou_desktop.ui.practice.choice.offers import Offer
from garou_desktop.ui.practice.choice.split_editor import SplitEditor

MENU_KEYS = {
    MoveGroup.ATTACK: "A",
    MoveGroup.DEFENCE: "D",
    MoveGroup.MANOEUVRE: "M",
    MoveGroup.PACK: "K",
    MoveGroup.GIFT: "G",
    MoveGroup.MOVEMENT: "V",
    MoveGroup.SHIFT: "H",
    MoveGroup.RAGE: "B",
}


def _captions(*, of_a_garou: bool = True) -> dict[MoveGroup, str]:
    return {
        MoveGroup.ATTACK: tr_as("a menu of moves", "Attack…"),
        MoveGroup.DEFENCE: tr_as("a menu of moves", "Defend…"),
        MoveGroup.MANOEUVRE: tr_as("a menu of moves", "Manoeuvre…"),
        MoveGroup.PACK: tr_as("a menu of moves", "Pack…"),
        MoveGroup.GIFT: tr("Gift…") if of_a_garou else tr("Power…"),
        MoveGroup.MOVEMENT: tr_as("a menu of moves", "Move…"),
        MoveGroup.SHIFT: tr_as("a menu of moves", "Shift…"),
        MoveGroup.RAGE: tr_as("a menu of moves", "Rage…"),
    }


class Menus(QWidget):
    """An open menu or split takes the place of the cards. Where there are no cards, one is always open."""

    turned = Signal()  # another is open, or none

    def __init__(self, decision: Decision) -> None:
        super().__init__()
        self._decision = decision
        self.open: MoveGroup | None = None
        self.is_splitting = False  # the parts are open, and no menu is
        self._walked_from: Choose | None = None
        self._walked_to: Choose | None = None  # the plan that the latest arrow key left
        self.split = SplitEditor(decision)
        self.list = MoveList(decision.session)
        self.list.chosen.connect(self._choose)
        self.list.walked_to.connect(self._take)
        self.buttons: dict[MoveGroup, Button] = {}
        for group, caption in _captions().items():
            button = self.buttons[group] = Button(caption, partial(self.toggle, group), "toggle")
            button.setCheckable(True)
            button.setToolTip(tip(tr("Every such move, with its figures ({key})", key=MENU_KEYS[group])))
        self.setLayout(row(*self.buttons.values(), spacing=4))

    def begin(self) -> None:
        """For a new decision."""
        decision = self._decision
        groups = offers.groups(decision.prompt) if decision.prompt else set()
        for group, button in self.buttons.items():
            button.setVisible(group in groups)
        gifts = _captions(of_a_garou=anatomy(decision.actor).shifts)[MoveGroup.GIFT]
        self.buttons[MoveGroup.GIFT].set_text(gifts)
        self._turn_to(self._at_rest())

    def _at_rest(self) -> MoveGroup | None:
        plan = self._decision.plan
        return choosing.group_of(plan.move) if plan and not self._decision.cards else None

    def toggle_split(self) -> None:
        """Splits the plan and opens its parts. If they are open, makes it whole again."""
        decision = self._decision
        if not (decision.prompt and decision.plan and splits.can_be_offered(decision.prompt)):
            return
        if self.is_splitting:
            decision.make_own(plans.unsplit(decision.plan))
        elif not plans.parts(decision.plan):
            decision.session.refused.emit(sentence("only_for_a_roll"))
        elif decision.make_own(splits.begun(decision.prompt, decision.plan)):
            self.split.begin()
            self._turn_to(None, splitting=True)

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
        can_close = self.is_splitting or (self.open is not None and bool(self._decision.cards))
        if can_close:
            self._turn_to(self._at_rest())
        return can_close

    def _turn_to(self, group: MoveGroup | None, *, splitting: bool = False) -> None:
        self.open, self.is_splitting, self._walked_to = group, splitting, None
        for each, button in self.buttons.items():
            button.setChecked(each is group)
        self.list.show_offers([], None)
        self.refresh()
        self.turned.emit()

    def refresh(self) -> None:
        plan = self._decision.plan
        if self.is_splitting and plan and isinstance(plan.move, SplitPool):
            self.split.refresh()
            return
        if self.is_splitting:
            self.close_menu()
        if self.open is None:
            return
        listed, before = offers.offers(self._decision, self.open), self.list.current
        stays = (
            n for n, offer in enumerate(listed) if before and offer.move == before.move and offer.is_extra
        )
        planned = (n for n, offer in enumerate(listed) if offer.in_plan)
        self.list.setAccessibleName(self.buttons[self.open].text().rstrip("…"))
        self.list.show_offers(listed, next(stays, next(planned, None)))

    def _take(self, offer: Offer) -> None:
        """Walking to a free move doesn't add it, and gives back the action that the walk began with."""
        decision = self._decision
        if decision.plan != self._walked_to:
            self._walked_from = decision.plan
        if offer.refused:
            decision.session.refused.emit(offer.figures)
        elif not offer.is_extra:
            decision.make_own(offer.plan)
        elif self._walked_from and self._walked_from != decision.plan:
            decision.make_own(self._walked_from)
        self._walked_to = decision.plan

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
