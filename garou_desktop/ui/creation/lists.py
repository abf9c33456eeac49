"""The lists of a character who is being made or entered, and the step for what Backgrounds bought."""

from PySide6.QtWidgets import QGridLayout, QWidget

from garou_desktop.core.items import Kind
from garou_desktop.core.sheet import Sheet
from garou_desktop.rules.making import bought
from garou_desktop.rules.making.creation import WriteIn
from garou_desktop.text.wording import count, sentence, words
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.items.listing import ItemList
from garou_desktop.ui.items.pages import TITLES
from garou_desktop.ui.items.picker import CataloguePicker
from garou_desktop.ui.kit.widgets import STRETCH, Label, column

_HOW_IT_IS_BOUGHT = {
    Kind.RITE: "A dot in Rites buys a level of rites, or two minor ones. Rituals must reach a rite's level.",
    Kind.FETISH: "A dot in Fetish buys a level of fetishes. They are attuned to you already.",
    Kind.TOTEM: "A pack pools its dots in Totem, so its totem may cost more than you have.",
}


class StartingList(ItemList):
    """What is added here, the character has had all along."""

    def __init__(self, session: Session, *kinds: Kind, title: str = "") -> None:
        super().__init__(session, kinds, title or TITLES[kinds[0]])

    def pick(self, kind: Kind) -> None:
        CataloguePicker(self, self.session, kind, take=WriteIn, once=kind is Kind.TOTEM).open()


def _standing(sheet: Sheet, kind: Kind) -> tuple[str, str]:
    """How what is chosen compares with what was bought, and the role to show that in."""
    if beyond := bought.chosen_beyond(sheet, kind):
        return words(beyond), "warning"
    share = bought.pack_share(sheet) if kind is Kind.TOTEM else None
    if news := bought.still_to_choose(sheet, kind) or share:
        return words(news), "accent"
    dots, background = bought.dots_for(sheet, kind), sentence(f"background.{bought.BACKGROUND_FOR[kind]}")
    if dots:
        return f"You have spent your {count(dots, 'dot')} in {background}.", "muted"
    return f"You have no dots in {background}.", "muted"


class BoughtStep(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.standing = {kind: Label(wrap=True) for kind in _HOW_IT_IS_BOUGHT}
        layout = QGridLayout()
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setHorizontalSpacing(24)
        for number, (kind, how) in enumerate(_HOW_IT_IS_BOUGHT.items()):
            layout.addLayout(column(Label(how, "muted", wrap=True), self.standing[kind], STRETCH), 0, number)
            layout.addLayout(column(StartingList(session, kind), STRETCH), 1, number)
            layout.setColumnStretch(number, 1)
        layout.setRowStretch(1, 1)
        self.setLayout(layout)
        session.watch(self.refresh)

    def refresh(self) -> None:
        for kind, label in self.standing.items():
            label.say(*_standing(self.session.actor.sheet, kind))
