"""The budgets and warnings beside every step, and the last step."""

from PySide6.QtWidgets import QWidget

from garou_desktop.core.items import Kind
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Group, Track
from garou_desktop.rules.character import tracks, traits
from garou_desktop.rules.making import budgets, restrictions
from garou_desktop.rules.making.creation import MakingStep
from garou_desktop.rules.sheet.possessions import items_of
from garou_desktop.text.names import trait_name
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.fields import form
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.items.pages import TITLES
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
        notes = (self.spent, Label("Warnings", "group"), self.warnings, self.remarks, STRETCH)
        self.setLayout(column(Label("Left to spend", "group"), counts, *notes, spacing=6, margins=(10, 8)))
        session.watch(self.refresh)

    def refresh(self) -> None:
        sheet = self.session.actor.sheet
        spending = budgets.spending_of(sheet)
        counts = {each.name: (each.left, each.allowed) for each in spending.budgets}
        for name, (left, allowed) in (
            counts | {_FREEBIES: (spending.freebies_left, spending.freebies)}
        ).items():
            self.left[name].setText(f"{left} of {allowed}" if left >= 0 else f"{-left} over {allowed}")
            self.left[name].setAccessibleName(f"{words(name)}: {self.left[name].text()}")
        spent = ", ".join(f"{words(name)} {points}" for name, points in spending.purchases.items())
        self.spent.setText(f"Freebies went on: {spent}." if spent else "Dots past a budget cost freebies.")
        broken = restrictions.broken(sheet, spending)
        self.warnings.setText("\n".join(f"• {words(line)}" for line in broken))
        self.warnings.setVisible(bool(broken))
        self.remarks.setText(
            "\n".join([*([] if broken else ["No rule is broken."]), *map(words, restrictions.remarks(sheet))])
        )


class FinishStep(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        names = ("Concept", *(words(group) for group in Group), "Tracks", *(TITLES[kind] for kind in _LISTED))
        self.lines = {name: Label(wrap=True) for name in names}
        self.to_do = Label(wrap=True)
        self._form = form(*self.lines.items())
        self._form.setHorizontalSpacing(20)
        layout = row(spacing=24)
        layout.addLayout(column(Label("Your Garou", "group"), self._form, STRETCH), 5)
        layout.addLayout(column(Label("Still to do", "group"), self.to_do, STRETCH), 2)
        self.setLayout(layout)
        session.watch(self.refresh)

    def refresh(self) -> None:
        actor = self.session.actor
        sheet = actor.sheet
        listed = {
            "Concept": [
                sheet.concept,
                sheet.nature and f"{sheet.nature} by Nature",
                sheet.demeanor and f"{sheet.demeanor} by Demeanor",
            ],
            "Tracks": [f"{words(t)} {tracks.permanent(actor, t)}" for t in Track],
        }
        for group in Group:
            ids = traits.ids_in(sheet, group)
            listed[words(group)] = [_rated(sheet, id) for id in ids if traits.trait(sheet, id).dots]
        for kind in _LISTED:
            listed[TITLES[kind]] = [
                f"{item.name} {item.level}" if item.level and kind in _RATED else item.name
                for item in items_of(sheet, kind).values()
            ]
        for name, label in self.lines.items():
            label.setText(", ".join(filter(None, listed[name])))
            label.setAccessibleName(f"{name}: {label.text()}")
            self._form.setRowVisible(label, bool(label.text()))
        to_do = restrictions.unfinished(sheet, budgets.spending_of(sheet))
        self.to_do.setText("\n".join(f"• {words(line)}" for line in to_do) or "Nothing.")
