"""The strip under the pages: every state that the character is in, and the ways into the others."""

from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QMenu, QWidget

from garou_desktop.content.translated import translated
from garou_desktop.core.draft import Actor
from garou_desktop.core.language import tr, tr_count
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character import modifiers, silver
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.play import turns
from garou_desktop.rules.play.conditions import Clear, Condition, conditions
from garou_desktop.rules.sheet.possessions import EndEffect, SetSituation
from garou_desktop.text.describing import time_left
from garou_desktop.text.modifiers import describe_modifiers
from garou_desktop.text.wording import capitalised, words
from garou_desktop.ui.binding.commands import ExplainedButton, MenuButton, add_action, add_tick
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import STRETCH, Button, Label, literal, open_under, row, set_role
from garou_desktop.ui.play import offers

_GAP = 4
_LONGEST_NAME = 40  # characters


class InForce(NamedTuple):
    name: str
    role: str  # of its chip
    meaning: str = ""
    end: Action | None = None


def _not_by_choice(actor: Actor) -> list[InForce]:
    """Outside a fight a lost turn passes by itself, so it isn't shown."""
    found = [
        InForce(words(frenzy.title(actor) if each is Condition.FRENZY else each), "chip", end=Clear(each))
        for each in conditions(actor)
        if each is not Condition.TURN_LOST or turns.are_strict(actor)
    ]
    if modifiers.tribal_trait_in_force(actor):
        trait = actor.sheet.tribal_trait
        why = tr("Tribal Trait") if trait.always_on else tr("Rage over Will")
        name, text = (translated(actor.sheet.trait_wording(each)) for each in (trait.name, trait.text))
        found.append(InForce(f"{why}: {name}" if name else why, "chip", text or why))
    return found


def in_force(actor: Actor) -> list[InForce]:
    found = _not_by_choice(actor)
    found += [
        InForce(capitalised(modifiers.situation_name(when)), "situation", end=SetSituation(when, holds=False))
        for when, holds in modifiers.situations(actor).items()
        if holds
    ]
    for effect in actor.status.effects:
        does = capitalised(describe_modifiers(actor.sheet, effect.modifiers))
        name = f"{words(effect.name)} · {effect.turns}" if effect.turns else words(effect.name)
        found.append(
            InForce(
                name, "effect", ", ".join(filter(None, (does, time_left(effect)))), EndEffect(effect.source)
            )
        )
    if lost := silver.penalty(actor):
        meaning = tr_count(
            "Silver takes {count} die from Gnosis rolls", "Silver takes {count} dice from Gnosis rolls", lost
        )
        found.append(InForce(tr("Silver"), "chip", meaning))
    return found


def _more(states: int) -> str:
    return tr_count("{count} more…", "{count} more…", states)


class Chip(ExplainedButton):
    """A click ends its state or, if nothing can, says what the state means."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(session, "")
        self.setParent(parent)
        self.state = InForce("", "")
        self.clicked.connect(self._end)

    def show_state(self, state: InForce) -> None:
        if state != self.state:
            self.state, name = state, state.name[:_LONGEST_NAME]
            self.hint = "\n".join(filter(None, (state.meaning, tr("Click to end it.") if state.end else "")))
            self.set_text(f"{name} ×" if state.end else name)
            self.setAccessibleName(state.name)
            set_role(self, state.role)
            self.explain(None)

    def _end(self) -> None:
        if self.state.end:
            self.session.dispatch(self.state.end)
        else:
            self.session.refused.emit(self.state.meaning)


class StatesStrip(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.states: list[InForce] = []
        self.chips: list[Chip] = []
        self.heading, self.nothing = Label(tr("In force"), "heading"), Label(tr("Nothing"), "muted")
        self.step = MenuButton(
            session,
            tr("Step sideways…"),
            lambda: offers.steps_sideways(session.actor),
            tr("Into the Umbra, or out"),
            "flat",
        )
        self.others, self.popup = Button(tr("States…"), self._open, "flat"), QMenu(self)
        self._chips = row(spacing=_GAP)
        layout = row(
            self.heading, 2, self.nothing, self._chips, STRETCH, self.step, self.others, spacing=_GAP
        )
        layout.setContentsMargins(9, 0, 0, 0)
        layout.setSizeConstraints(
            QLayout.SizeConstraint.SetNoConstraint, QLayout.SizeConstraint.SetMinimumSize
        )
        self.setLayout(layout)
        self.setAccessibleName(tr("In force"))
        session.watch_state(self.refresh)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.px(23))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def refresh(self) -> None:
        if (states := in_force(self.session.actor)) != self.states:
            self.states = states
            self._show_what_fits()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_what_fits()

    def _show_what_fits(self) -> None:
        """The rest are counted on the button whose menu lists them."""
        room = (
            self.width() - theme.px(70) - sum(each.sizeHint().width() for each in (self.heading, self.step))
        )
        room -= self.others.fontMetrics().horizontalAdvance(_more(9)) - theme.px(30)
        shown = 0
        for state in self.states:
            if shown == len(self.chips):
                self.chips.append(Chip(self.session, self))
                self._chips.addWidget(self.chips[-1])
            self.chips[shown].show_state(state)
            room -= self.chips[shown].sizeHint().width() + _GAP
            if room < 0:
                break
            shown += 1
        for number, chip in enumerate(self.chips):
            chip.setVisible(number < shown)
        self.nothing.setVisible(not self.states)
        self.others.set_text(_more(len(self.states) - shown) if shown < len(self.states) else tr("States…"))

    def _open(self) -> None:
        menu, session, actor = self.popup, self.session, self.session.actor
        menu.clear()
        for state in self.states:
            if state.end is None:
                menu.addAction(literal(state.name)).setEnabled(False)
            elif not isinstance(state.end, SetSituation):
                add_tick(menu, session, state.name, state.end, ticked=True)
        menu.addSeparator()
        for when, holds in modifiers.situations(actor).items():
            name = capitalised(modifiers.situation_name(when))
            add_tick(menu, session, name, SetSituation(when, not holds), ticked=holds)
        menu.addSeparator()
        for caption, action in filter(None, offers.mishaps(actor)):
            add_action(menu, session, action, caption)
        open_under(menu, self.others)
