"""The budgets and warnings beside every step, and the last step."""

from PySide6.QtWidgets import QWidget

from garou_desktop.core.items import Kind
from garou_desktop.core.terms import Group, Track
from garou_desktop.rules.character import tracks, traits
from garou_desktop.rules.making import budgets, restrictions
from garou_desktop.rules.sheet.possessions import items_of
from garou_desktop.ui.binding.fields import form
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.kit.widgets import STRETCH, Label, column

_LISTS = {
    Kind.BACKGROUND: "Backgrounds",
    Kind.GIFT: "Gifts",
    Kind.MERIT: "Merits",
    Kind.FLAW: "Flaws",
    Kind.DEFORMITY: "Deformity",
}


class Tally(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.left = {each.name: Label() for each in budgets.spending_of(session.actor.sheet).budgets}
        self.left["Freebies"] = Label(role="strong")
        self.spent, self.remarks = Label(role="muted", wrap=True), Label(role="muted", wrap=True)
        self.warnings = Label(role="warning", wrap=True)
        counts = form(*self.left.items())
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
            counts | {"Freebies": (spending.freebies_left, spending.freebies)}
        ).items():
            self.left[name].setText(f"{left} of {allowed}" if left >= 0 else f"{-left} over {allowed}")
            self.left[name].setAccessibleName(f"{name}: {self.left[name].text()}")
        spent = ", ".join(f"{name} {points}" for name, points in spending.purchases.items())
        self.spent.setText(f"Freebies went on: {spent}." if spent else "Dots past a budget cost freebies.")
        broken = restrictions.broken(sheet, spending)
        self.warnings.setText("\n".join(f"• {line}" for line in broken))
        self.warnings.setVisible(bool(broken))
        self.remarks.setText(
            "\n".join([*([] if broken else ["No rule is broken."]), *restrictions.remarks(sheet)])
        )


class FinishStep(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        names = ("Concept", *(group.label for group in Group), "Tracks", *_LISTS.values())
        self.lines = {name: Label(wrap=True) for name in names}
        self.to_do = Label(wrap=True)
        self._form = form(*self.lines.items())
        self._form.setHorizontalSpacing(20)
        cells = (
            Label("Your Garou", "group"),
            self._form,
            8,
            Label("Still to do", "group"),
            self.to_do,
            STRETCH,
        )
        self.setLayout(column(*cells))
        session.watch(self.refresh)

    def refresh(self) -> None:
        actor = self.session.actor
        sheet = actor.sheet
        words = {
            "Concept": [sheet.concept],
            "Tracks": [f"{t.label} {tracks.permanent(actor, t)}" for t in Track],
        }
        for group in Group:
            dots = {
                traits.name_of(sheet, id): traits.trait(sheet, id).dots for id in traits.ids_in(sheet, group)
            }
            words[group.label] = [f"{name} {n}" for name, n in dots.items() if n]
        for kind, title in _LISTS.items():
            words[title] = [
                f"{item.name} {item.level}" if item.level and kind is not Kind.GIFT else item.name
                for item in items_of(sheet, kind).values()
            ]
        for name, label in self.lines.items():
            label.setText(", ".join(words[name]))
            label.setAccessibleName(f"{name}: {label.text()}")
            self._form.setRowVisible(label, bool(label.text()))
        self.to_do.setText(
            "\n".join(restrictions.unfinished(sheet, budgets.spending_of(sheet))) or "Nothing."
        )
