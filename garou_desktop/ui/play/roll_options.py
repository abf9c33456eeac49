"""The pool builder's More menu."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QMenu, QWidget

from garou_desktop.core.language import tr
from garou_desktop.rules.character import costs
from garou_desktop.rules.engine.action import unless
from garou_desktop.rules.play.special_rolls import AbandonExtended, why_no_split
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.next_roll import NextRoll
from garou_desktop.ui.kit.widgets import open_under, tip
from garou_desktop.ui.play.roll_forms import SplitForm, TermsForm, ask_to_save, why_nothing_to_keep


class RollOptions(QMenu):
    def __init__(self, next_roll: NextRoll, button: QWidget) -> None:
        super().__init__(button)
        self.next_roll, self.session, self._button = next_roll, next_roll.session, button
        self.setToolTipsVisible(True)

    def open(self) -> None:
        self.clear()
        self._add_switches()
        self.addSeparator()
        self._add_kinds()
        self.addSeparator()
        roll = self.next_roll.roll
        self._offer(
            tr("Take one success without rolling"),
            partial(self.next_roll.throw, automatic=True),
            self.session.why_not(replace(roll, automatic=True)),
        )
        self._offer(
            tr("Pin this roll…"),
            partial(ask_to_save, self.next_roll, self._button),
            why_nothing_to_keep(self.next_roll),
        )
        open_under(self, self._button)

    def open_split(self) -> None:
        SplitForm(self.next_roll, self._button).drop()

    def _offer(self, text: str, run: Callable[[], object], reason: str | None = None) -> None:
        item = self.addAction(text)
        item.triggered.connect(lambda: run())
        item.setEnabled(reason is None)
        item.setToolTip(tip(reason))

    def _add_switches(self) -> None:
        switches = {
            "reflexive": tr("Reflexive (not an action)"),
            "ignore_wounds": tr("Ignore wounds ({cost})", cost=words(costs.IGNORE_WOUNDS)),
            "among_garou": tr("Toward Garou or spirits (no Crinos penalty)"),
        }
        for field, text in switches.items():
            on = getattr(self.next_roll.roll, field)
            self._offer(text, partial(self.next_roll.adjust, **{field: not on}))
            self.actions()[-1].setCheckable(True)
            self.actions()[-1].setChecked(on)

    def _add_kinds(self) -> None:
        actor, roll = self.session.actor, self.next_roll.roll
        self._offer(tr("Resisted or extended…"), lambda: TermsForm(self.next_roll, self._button).drop())
        if actor.status.extended:
            self._offer(words(AbandonExtended().label(actor)), self._give_up)
        reason = why_nothing_to_keep(self.next_roll) or words(why_no_split(actor) or "")
        self._offer(
            tr("Add to a split pool"), self._collect, reason or unless(not roll.goal, tr("It is extended."))
        )

    def _give_up(self) -> None:
        if self.session.dispatch(AbandonExtended()):
            self.next_roll.set(goal=0)

    def _collect(self) -> None:
        self.next_roll.collect()
        if len(self.next_roll.split) > 1:
            self.open_split()
