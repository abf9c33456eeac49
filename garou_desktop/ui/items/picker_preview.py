"""All about the entry that is chosen in the picker, with the choices to make before taking it."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from garou_desktop.core.items import Item, Kind
from garou_desktop.core.language import tr
from garou_desktop.core.limits import MAX_LINE
from garou_desktop.core.terms import Track
from garou_desktop.rules.character import item_uses, lineage
from garou_desktop.rules.character.learning import why_not_learn
from garou_desktop.rules.growth.advancement import gift_price
from garou_desktop.text import describing
from garou_desktop.text.describing import describe_item, describe_teacher
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.binding.fields import Combo, Spin, form
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.items import kinds
from garou_desktop.ui.items.finding import Hit
from garou_desktop.ui.items.picker_list import odds_with
from garou_desktop.ui.kit.widgets import STRETCH, Label, column, row, tip

_MOST_TALENS = 99


class Preview(QWidget):
    """With no hit, it names something of the player's own."""

    changed = Signal()  # `item`

    def __init__(self, session: Session, kind: Kind, price: Callable[[Item], str], *, for_sale: bool) -> None:
        super().__init__()
        self._session, self._kind, self._price = session, kind, price
        self._for_sale = for_sale
        self.hit: Hit | None = None
        self._shown: object = None
        self.title, self.facts = Label(role="heading", wrap=True), Label(role="muted", wrap=True)
        self.about, self.mechanics = Label(wrap=True), Label(role="muted", wrap=True)
        self.odds, self.doubt = Label(role="accent", wrap=True), Label(role="muted", wrap=True)
        self.why_not = Label(role="warning", wrap=True)
        self.name, self.version = QLineEdit(maxLength=MAX_LINE), Combo({})
        self.level, self.count = Spin(0, kinds.MAX_LEVEL), Spin(1, _MOST_TALENS)
        self.attuned = QCheckBox(tr("Already attuned"))
        self.old_scar = QCheckBox(tr("An old scar: add no Glory"))
        self.foreign = QCheckBox(tr("At the price of others’ Gifts"))
        self.foreign.setToolTip(tip(tr("For a Gift that your breed, auspice and tribe don’t teach")))
        self._fields = form(
            (tr("Name"), self.name),
            (tr("Version"), self.version),
            (kinds.level_name(kind), self.level),
            (tr("How many"), self.count),
        )
        told = (self.about, self.mechanics, self.odds, self.doubt)
        self._column = column(
            self.title,
            self.facts,
            self.why_not,
            self._fields,
            row(self.attuned, self.old_scar, self.foreign, STRETCH),
            *told,
            STRETCH,
            spacing=7,
        )
        self.setLayout(self._column)
        for signal in (self.name.textChanged, self.version.activated, self.level.valueChanged):
            signal.connect(self._describe)
        self.foreign.clicked.connect(self._describe)

    def showEvent(self, event: QShowEvent) -> None:
        self._column.invalidate()  # or it keeps the width that it had before its scrolling area was sized

    @property
    def _plain_item(self) -> Item:
        if self.hit:
            return self.hit.entry.versions[max(0, self.version.currentIndex())]
        return replace(kinds.blank(self._kind), name=" ".join(self.name.text().split()))

    @property
    def _has_level(self) -> bool:
        return self._kind is Kind.BACKGROUND or (self.hit is None and self._kind in kinds.LEVELS)

    @property
    def item(self) -> Item:
        """As it would go on the sheet."""
        item = self._plain_item
        if self._has_level:
            item = replace(item, level=self.level.value())
        if item.kind is Kind.TALEN:
            item = replace(item, count=self.count.value())
        return replace(item, attuned=self.attuned.isChecked()) if item_uses.needs_attuning(item) else item

    @property
    def price(self) -> str:
        if self._for_sale:
            points = gift_price(self._session.actor.sheet, self.item, self.foreign.isChecked())
            return tr("{points} XP", points=points)
        return self._price(self.item)

    def show_hit(self, hit: Hit | None, typed: str) -> None:
        """What was typed is the name of something of the player's own."""
        shown, self.hit = self._shown, hit
        self._shown = (self._session.actor, hit.entry, hit.version) if hit else None
        if hit and self._shown == shown:
            return
        versions = hit.entry.versions if hit else ()
        self.version.set_options({number: self._caption(item) for number, item in enumerate(versions)})
        self.version.setCurrentIndex((hit and hit.version) or 0)
        with QSignalBlocker(self.name):
            self.name.setText(typed)
        self.level.show_value(max(1, self._plain_item.level))
        self.count.show_value(1)
        self.attuned.setChecked(True)
        in_play = self._session.actor.sheet.creation is None  # a new character's fetishes are all attuned
        self.attuned.setVisible(in_play and item_uses.needs_attuning(self._plain_item))
        self.old_scar.setVisible(in_play and self._kind is Kind.SCAR)
        self.foreign.setChecked(lineage.is_foreign(self._session.actor.sheet, self._plain_item))
        self.foreign.setVisible(self._for_sale)
        self._fields.setRowVisible(self.name, hit is None)
        self._fields.setRowVisible(self.version, len(versions) > 1)
        self._fields.setRowVisible(self.level, self._has_level)
        self._fields.setRowVisible(self.count, self._kind is Kind.TALEN)
        self._describe()

    def _caption(self, version: Item) -> str:
        own_name = kinds.name_of(version).removeprefix(f"{self.hit.entry.name} (" if self.hit else "")
        return " · ".join(filter(None, (own_name.removesuffix(")"), self._price(version))))

    def _facts(self, item: Item) -> str:
        facts = (
            "" if self._has_level or not item.level else kinds.level_of(item),
            sentence("rite_of_kind", kind=item.rite) if item.rite and self.hit else "",
            f"{words(Track.GNOSIS)} {item.gnosis}" if item.gnosis and self.hit else "",
            ", ".join(map(describe_teacher, item.sources)),
            self.price,
            tr("From {pack}", pack=self.hit.entry.pack) if self.hit and self.hit.entry.pack else "",
        )
        return " · ".join(dict.fromkeys(filter(None, facts)))

    def _describe(self) -> None:
        actor, item, hit = self._session.actor, self.item, self.hit
        odds = odds_with(actor, item) if hit else None
        about = "\n".join(filter(None, (describing.about(item), item.text)))
        self._column.setEnabled(False)  # or each label that is shown would lay them all out again
        for label, text in (
            (self.title, hit.entry.name if hit else kinds.your_own(self._kind)),
            (self.facts, self._facts(item)),
            (self.why_not, words(why_not_learn(actor.sheet, item) or "") if hit else ""),
            (self.about, about if hit else tr("A name is enough. Edit adds notes, costs and modifiers.")),
            (self.mechanics, describe_item(actor.sheet, item, "\n\n") if hit else ""),
            (self.odds, f"{odds.odds}\n{odds.working}" if odds and odds.odds else ""),
            (self.doubt, kinds.doubt(item)),
        ):
            label.setText(text)
            label.setVisible(bool(text))
        self._column.setEnabled(True)
        self._column.invalidate()
        self.changed.emit()
