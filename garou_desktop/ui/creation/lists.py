"""The lists of a character who is being made or entered, and the step for what Backgrounds bought."""

from PySide6.QtWidgets import QWidget

from garou_desktop.core.items import Kind
from garou_desktop.core.sheet import Sheet
from garou_desktop.rules.making import bought
from garou_desktop.rules.making.creation import WriteIn
from garou_desktop.text.wording import count, sentence, words
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.items.listing import ItemList
from garou_desktop.ui.items.pages import TITLES
from garou_desktop.ui.items.picker import CataloguePicker
from garou_desktop.ui.kit.widgets import STRETCH, Label, column, row

_HOW_IT_IS_BOUGHT = {
    Kind.RITE: "Each dot buys a level of rites, or two minor rites. Your Rituals must reach a rite's level.",
    Kind.FETISH: "Each dot buys a level of fetishes. They are attuned to you already.",
    Kind.TOTEM: "A pack pools its dots, so its totem may cost more than you have.",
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
        layout = row(spacing=24)
        for kind, how in _HOW_IT_IS_BOUGHT.items():
            cells = (
                StartingList(session, kind),
                self.standing[kind],
                Label(how, "muted", wrap=True),
                STRETCH,
            )
            layout.addLayout(column(*cells, spacing=8), 1)
        self.setLayout(layout)
        session.watch(self.refresh)

    def refresh(self) -> None:
        for kind, label in self.standing.items():
            label.say(*_standing(self.session.actor.sheet, kind))
