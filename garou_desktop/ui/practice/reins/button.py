"""The one way to the reins: a button in the header, and its menu."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu

from garou_desktop.core.ground import Side
from garou_desktop.core.language import marked, tr
from garou_desktop.core.moves import NOBODY
from garou_desktop.practice import fight, reins
from garou_desktop.practice.reins import PlayByHand
from garou_desktop.text.names import short_names
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.preferences import Preferences
from garou_desktop.ui.kit.widgets import Button, fresh_menu, literal, open_under, set_role, tip
from garou_desktop.ui.practice.choice.decision import Decision
from garou_desktop.ui.practice.pace import Pace
from garou_desktop.ui.practice.reins.dialog import RulingDialog
from garou_desktop.ui.practice.reins.joining import JoinDialog
from garou_desktop.ui.practice.reins.overruling import OverruleDialog
from garou_desktop.ui.practice.session import RealDiceFor
from garou_desktop.ui.practice.ticks import add_tick

_ROLLERS = {
    RealDiceFor.NOBODY: marked("The &app rolls every die"),
    RealDiceFor.HANDS: marked("I roll real dice for those I &play"),
    RealDiceFor.EVERYONE: marked("I roll real dice for &everyone"),
}
_TAKEN = marked("This fight now counts for no record")
_LABEL = 200  # the most width for the name of a beat


class ReinsButton(Button):
    """It is gold once the reins have been taken, and is not there in a drill or a puzzle."""

    closed = Signal()  # one of its dialogs

    def __init__(self, decision: Decision, pace: Pace, preferences: Preferences) -> None:
        super().__init__(tr("Reins…"), self._offer)
        self._decision, self._pace, self._preferences = decision, pace, preferences
        self._session = decision.session
        preferences.changed.connect(self._follow_preferences)
        self._follow_preferences()

    def _follow_preferences(self) -> None:
        saved = self._preferences.text("practice_real_dice")
        self._session.roll_for(RealDiceFor(saved) if saved in set(RealDiceFor) else RealDiceFor.NOBODY)

    def refresh(self) -> None:
        refereed = self._session.fight.refereed
        self.setHidden(reins.why_no_reins(self._session.state) is not None)
        about = tr("Play anyone by hand, roll real dice, add a foe or overrule a result (N)")
        self.setToolTip(tip(f"{about}\n{tr(_TAKEN)}" if refereed else about))
        set_role(self, "next" if refereed else "")

    def _offer(self) -> None:
        session, menu = self._session, fresh_menu(self)
        session.land()
        hands = menu.addMenu(tr("&Play by hand"))
        hands.setEnabled(not session.fight.result)
        self._list_hands(hands)
        dice = menu.addMenu(tr("Real &dice"))
        for whom, caption in _ROLLERS.items():
            choose = partial(self._preferences.set, "practice_real_dice", whom.value)
            add_tick(dice, tr(caption), choose, ticked=whom is session.real_dice_for)
        menu.addSeparator()
        joining = menu.addAction(tr("&Add a foe or an ally…"), self._add)
        joining.setEnabled(reins.why_nobody_can_join(session.state) is None)
        menu.addAction(tr("&Overrule…"), self._overrule)
        retaking = menu.addAction(tr("&Give the last dice yourself"), session.retake)
        if last := reins.last_dice(session.journal):
            label = words(session.journal.entries[last[0]].label)
            label = self.fontMetrics().elidedText(label, Qt.TextElideMode.ElideRight, theme.px(_LABEL))
            retaking.setText(f"{retaking.text()} ({literal(label)})")
        retaking.setEnabled(last is not None and session.taken_back is None)
        menu.addSeparator()
        note = (
            tr(_TAKEN)
            if session.fight.refereed
            else tr("Except for real dice, these keep the fight off your record")
        )
        menu.addAction(note).setEnabled(False)
        self._pace.wait_for(menu)
        open_under(menu, self)

    def _list_hands(self, menu: QMenu) -> None:
        state = self._session.state
        hands, names = set(fight.played_by_hand(state)), short_names(state)
        sides = {
            side: {who for who, each in enumerate(state.cast) if each.status.fighter.side is side}
            for side in Side
        }
        for side in sides.values():
            for who in sorted(side):
                add_tick(menu, literal(names[who]), partial(self._play, hands ^ {who}), ticked=who in hands)
            menu.addSeparator()
        for caption, group in (
            (literal(sentence("only_this_one", name=names[state.player])), {state.player}),
            (tr("The whole &pack"), sides[Side.PACK]),
            (tr("All the &foes"), sides[Side.FOES]),
            (tr("&Everyone"), set(range(len(names)))),
            (tr("&Nobody: just watch"), set()),
        ):
            menu.addAction(caption, partial(self._play, group)).setEnabled(group != hands)

    def _play(self, hands: set[int]) -> None:
        self._session.dispatch(PlayByHand(tuple(sorted(hands))))

    def _add(self) -> None:
        self._session.cancel_roll()
        self._open(JoinDialog(self, self._session))

    def _overrule(self) -> None:
        self._session.cancel_roll()
        target = self._decision.target
        self._open(
            OverruleDialog(self, self._session, self._session.actor.who if target == NOBODY else target)
        )

    def _open(self, dialog: RulingDialog) -> None:
        self._pace.wait_for(dialog)
        dialog.finished.connect(self.closed)
        dialog.open()
