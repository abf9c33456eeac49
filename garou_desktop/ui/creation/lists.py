"""The lists of a character who is being made or entered, and the step for what Backgrounds bought."""

from PySide6.QtWidgets import QGridLayout, QWidget

from garou_desktop.core.items import Kind
from garou_desktop.core.language import marked, tr, tr_count
from garou_desktop.core.sheet import Sheet
from garou_desktop.rules.making import bought, budgets
from garou_desktop.rules.making.creation import WriteIn, choices_of
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.items.listing import ItemList
from garou_desktop.ui.items.picker import CataloguePicker
from garou_desktop.ui.kit.widgets import STRETCH, Label, column

_HOW_IT_IS_BOUGHT = {
    Kind.RITE: marked(
        "A dot in Rites buys a level of rites, or two minor ones. Rituals must reach a rite's level."
    ),
    Kind.FETISH: marked("A dot in Fetish buys a level of fetishes. They are attuned to you already."),
    Kind.TOTEM: marked("A pack pools its dots in Totem, so its totem may cost more than you have."),
}


def _standing(sheet: Sheet, kind: Kind) -> tuple[str, str]:
    """How what is chosen compares with what was bought, and the role to show that in."""
    if beyond := bought.chosen_beyond(sheet, kind):
        return words(beyond), "warning"
    share = bought.pack_share(sheet) if kind is Kind.TOTEM else None
    if news := bought.still_to_choose(sheet, kind) or share:
        return words(news), "accent"
    dots, background = bought.dots_for(sheet, kind), sentence(f"background.{bought.BACKGROUND_FOR[kind]}")
    if dots:
        return tr_count(
            "You have spent your {count} dot in {background}.",
            "You have spent your {count} dots in {background}.",
            dots,
            background=background,
        ), "muted"
    return tr("You have no dots in {background}.", background=background), "muted"


def _freebies_left(sheet: Sheet) -> tuple[str, str]:
    spending = budgets.spending_of(sheet)
    if (left := spending.freebies_left) < 0:
        return sentence("overspent", points=-left), "warning"
    return tr_count(
        "You have {left} of {count} freebie left.",
        "You have {left} of {count} freebies left.",
        spending.freebies,
        left=left,
    ), "accent"


class Balance(Label):
    """What is left of whatever pays for things of one kind."""

    def __init__(self, session: Session, kind: Kind) -> None:
        super().__init__(wrap=True)
        self.session, self._kind = session, kind
        session.watch(self.refresh)

    def refresh(self) -> None:
        sheet, kind = self.session.actor.sheet, self._kind
        self.say(*(_standing(sheet, kind) if kind in bought.BACKGROUND_FOR else _freebies_left(sheet)))


class StartingList(ItemList):
    """What is added here, the character has had all along."""

    def picker_for(self) -> CataloguePicker:
        kind = self.kind
        picker = CataloguePicker(self, self.session, kind, take=WriteIn, once=kind is Kind.TOTEM)
        if kind is not Kind.DEFORMITY and not choices_of(self.session.actor.sheet).entering:
            picker.put_on_top(Balance(self.session, kind))
            picker.learnable.setChecked(True)
            picker.native.setChecked(kind is Kind.GIFT)
        return picker


class BoughtStep(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.standing = {kind: Balance(session, kind) for kind in _HOW_IT_IS_BOUGHT}
        layout = QGridLayout()
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setHorizontalSpacing(24)
        for number, (kind, how) in enumerate(_HOW_IT_IS_BOUGHT.items()):
            layout.addLayout(
                column(Label(tr(how), "muted", wrap=True), self.standing[kind], STRETCH), 0, number
            )
            layout.addLayout(column(StartingList(session, kind), STRETCH), 1, number)
            layout.setColumnStretch(number, 1)
        layout.setRowStretch(1, 1)
        self.setLayout(layout)
