"""The budgets and warnings beside every step, and the last step."""

from PySide6.QtWidgets import QWidget

from garou_desktop.core.draft import Actor
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.language import tr
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Group, Track
from garou_desktop.rules.character import tracks, traits
from garou_desktop.rules.making import budgets, restrictions
from garou_desktop.rules.making.creation import MakingStep
from garou_desktop.rules.sheet.possessions import items_of
from garou_desktop.text.names import archetype_name, trait_name
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.fields import form
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.creation.dots import trait_rows
from garou_desktop.ui.items import kinds
from garou_desktop.ui.kit.widgets import STRETCH, Label, column, row

_RATED = (Kind.BACKGROUND, Kind.MERIT, Kind.FLAW)
_LISTED = (
    Kind.BACKGROUND,
    Kind.RITE,
    Kind.FETISH,
    Kind.TOTEM,
    Kind.GIFT,
    Kind.MERIT,
    Kind.FLAW,
    Kind.DEFORMITY,
)
_FREEBIES = MakingStep.FREEBIES.message


def _rated(sheet: Sheet, id: str) -> str:
    trait = traits.trait(sheet, id)
    return f"{trait_name(sheet, id)} {trait.dots}" + (f" ({trait.specialty})" if trait.specialty else "")


class Tally(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.left = {each.name: Label() for each in budgets.spending_of(session.actor.sheet).budgets}
        self.left[_FREEBIES] = Label(role="strong")
        self.spent, self.remarks = Label(role="muted", wrap=True), Label(role="muted", wrap=True)
        self.warnings = Label(role="warning", wrap=True)
        counts = form(*((words(name), label) for name, label in self.left.items()))
        counts.setHorizontalSpacing(20)
        counts.setVerticalSpacing(1)
        notes = (self.spent, Label(tr("Warnings"), "group"), self.warnings, self.remarks, STRETCH)
        self.setLayout(
            column(Label(tr("Left to spend"), "group"), counts, *notes, spacing=6, margins=(10, 8))
        )
        session.watch(self.refresh)

    def refresh(self) -> None:
        sheet = self.session.actor.sheet
        spending = budgets.spending_of(sheet)
        counts = {each.name: (each.left, each.allowed) for each in spending.budgets}
        for name, (left, allowed) in (
            counts | {_FREEBIES: (spending.freebies_left, spending.freebies)}
        ).items():
            self.left[name].setText(
                tr("{left} of {allowed}", left=left, allowed=allowed)
                if left >= 0
                else tr("{excess} over {allowed}", excess=-left, allowed=allowed)
            )
            self.left[name].setAccessibleName(f"{words(name)}: {self.left[name].text()}")
        spent = ", ".join(f"{words(name)} {points}" for name, points in spending.purchases.items())
        self.spent.setText(
            tr("Freebies went on: {things}.", things=spent)
            if spent
            else tr("Dots past a budget cost freebies.")
        )
        broken = restrictions.broken(sheet, spending)
        self.warnings.setText("\n".join(f"• {words(line)}" for line in broken))
        self.warnings.setVisible(bool(broken))
        self.remarks.setText(
            "\n".join(
                [*([] if broken else [tr("No rule is broken.")]), *map(words, restrictions.remarks(sheet))]
            )
        )


def _named(item: Item) -> str:
    return kinds.name_of(item) + (f" {item.level}" if item.level and item.kind in _RATED else "")


def _summary(actor: Actor) -> list[tuple[str, list[str]]]:
    """The title of each line, and what it lists."""
    sheet = actor.sheet
    concept = [
        sheet.concept,
        sheet.nature and tr("{archetype} by Nature", archetype=archetype_name(sheet.nature)),
        sheet.demeanor and tr("{archetype} by Demeanor", archetype=archetype_name(sheet.demeanor)),
    ]

    def rated(group: Group) -> list[str]:
        return [_rated(sheet, each.id) for each in trait_rows(group, sheet) if each.dots]

    return [
        (tr("Concept"), concept),
        *((words(group), rated(group)) for group in Group),
        # Translators: Rage, Willpower and Gnosis.
        (tr("Tracks"), [f"{words(track)} {tracks.permanent(actor, track)}" for track in Track]),
        *((kinds.title(kind), [_named(item) for item in items_of(sheet, kind).values()]) for kind in _LISTED),
    ]


class FinishStep(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.lines = [Label(wrap=True) for _ in _summary(session.actor)]
        self.to_do = Label(wrap=True)
        self._form = form(
            *((title, label) for (title, _), label in zip(_summary(session.actor), self.lines, strict=True))
        )
        self._form.setHorizontalSpacing(20)
        layout = row(spacing=24)
        layout.addLayout(column(Label(tr("Your Garou"), "group"), self._form, STRETCH), 5)
        layout.addLayout(column(Label(tr("Still to do"), "group"), self.to_do, STRETCH), 2)
        self.setLayout(layout)
        session.watch(self.refresh)

    def refresh(self) -> None:
        sheet = self.session.actor.sheet
        for (title, listed), label in zip(_summary(self.session.actor), self.lines, strict=True):
            label.setText(", ".join(filter(None, listed)))
            label.setAccessibleName(f"{title}: {label.text()}")
            self._form.setRowVisible(label, bool(label.text()))
        to_do = restrictions.unfinished(sheet, budgets.spending_of(sheet))
        self.to_do.setText("\n".join(f"• {words(line)}" for line in to_do) or tr("Nothing."))
