"""The left column: Rage and what it buys, Willpower, Gnosis and health."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout

from garou_desktop.core.terms import Damage, Track
from garou_desktop.rules.beast import rage_rolls
from garou_desktop.rules.beast.frenzy import BattleFrenzy
from garou_desktop.rules.beast.rage_actions import ExtraAction, IgnorePain
from garou_desktop.rules.beast.rage_rolls import RageRoll
from garou_desktop.rules.body.damage import TakeDamage
from garou_desktop.rules.character import costs, health
from garou_desktop.rules.play import turns
from garou_desktop.rules.rage import Feature, has
from garou_desktop.text import wording
from garou_desktop.text.prospects import dice_at
from garou_desktop.text.rolls import working
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.commands import ActionButton, ExplainedButton, MenuButton
from garou_desktop.ui.binding.next_roll import NextRoll
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.scrolling import scrolling
from garou_desktop.ui.kit.widgets import STRETCH, Label, Panel, column, holding, row, tip
from garou_desktop.ui.play import offers
from garou_desktop.ui.play.damage_form import DamageForm
from garou_desktop.ui.play.odds_chart import OddsChart
from garou_desktop.ui.sheet.health import HealthDelegate, HealthModel, TokensDelegate, TokensModel
from garou_desktop.ui.sheet.pen import Mode, Pen
from garou_desktop.ui.sheet.tracks import track_view
from garou_desktop.ui.sheet.view import SheetView

_ROOM_FOR_ODDS = 770  # the height from which the odds of a Rage roll are drawn
_BEFORE_THE_GAPS = 100  # a stretch: the tracks grow as far as they may, and then the gaps between them


class Vitals(Panel):
    def __init__(self, pen: Pen, next_roll: NextRoll) -> None:
        super().__init__()
        self.session = session = pen.session
        self.tracks = {track: track_view(track, pen, next_roll) for track in Track}
        self.spent, self.risk, self.wounds = Label(role="muted"), Label(role="accent"), Label(role="accent")
        self.rage_roll = ActionButton(session, RageRoll(), hint="Test the Beast, out of anger")
        self.other_rage_roll = MenuButton(
            session,
            "Fear, trigger…",
            lambda: offers.other_rage_rolls(session.actor),
            "A Rage roll with another cause",
        )
        self.gain = MenuButton(session, "Gain Rage…", lambda: offers.rage_gains(session.actor))
        self.spend = MenuButton(
            session,
            "Spend Rage…",
            lambda: offers.rage_payments(session.actor),
            "On a Gift that the sheet doesn't list",
        )
        self.extra_action = ActionButton(
            session, ExtraAction(), hint=f"{words(costs.EXTRA_ACTION)} for one more action this turn"
        )
        self.battle_frenzy = ActionButton(
            session,
            BattleFrenzy(),
            hint=f"{words(costs.BATTLE_FRENZY)}: Crinos, no pain, and a frenzy you can steer",
        )
        self.ignore_pain = ActionButton(
            session, IgnorePain(), hint=f"{words(costs.IGNORE_PAIN)} eases wounds by a level for this turn"
        )
        self.health = SheetView("Health", HealthModel(session), HealthDelegate())
        self.tokens = SheetView("Soak Tokens", TokensModel(session), TokensDelegate(), growth=1.2)
        self.take_damage = ExplainedButton(session, "Take damage…")
        self.take_damage.clicked.connect(self.open_damage_form)
        self.heal = MenuButton(session, "Heal…", lambda: offers.healing(session.actor))
        self.rest = MenuButton(session, "Rest…", lambda: offers.resting(session.actor), role="aside")
        self.meditate = MenuButton(
            session, "Meditate…", lambda: offers.meditations(session.actor), role="aside"
        )
        self.rage_pool, self.rage_chart = Label(role="muted"), OddsChart()
        self.rage_chart.setAccessibleName("Odds of a Rage roll")
        self.rage_chart.setFixedHeight(theme.px(76))
        self.rage_odds = holding(column(6, self.rage_pool, self.rage_chart, spacing=2))
        self.rage_odds.hide()
        self._pen = pen
        pen.changed.connect(self._make_room_for_prices)
        self._lay_out()
        session.watch_state(self.refresh)

    def _lay_out(self) -> None:
        buttons = QGridLayout()
        buttons.setSpacing(4)
        grid = (
            self.rage_roll,
            self.other_rage_roll,
            self.gain,
            self.spend,
            self.extra_action,
            self.battle_frenzy,
        )
        for number, button in enumerate(grid):
            buttons.addWidget(button, *divmod(number, 2))
            buttons.setColumnStretch(number % 2, 1)
        buttons.addWidget(self.ignore_pain, 2, 1)  # no Rage rules have both this and Battle Frenzy
        willpower = self._beside_its_name(Track.WILLPOWER, self.rest)
        gnosis = self._beside_its_name(Track.GNOSIS, self.meditate)
        above = column(
            self.tracks[Track.RAGE],
            row(self.spent, STRETCH, self.risk),
            buttons,
            self.rage_odds,
            4,
            STRETCH,
            willpower,
            2,
            STRETCH,
            gnosis,
            4,
            STRETCH,
            row(Label("Health", "heading"), STRETCH, self.wounds, margins=(2, 0)),
            self.health,
            self.tokens,
            spacing=2,
            margins=(7, 0),
        )
        for grows in (self.tracks[Track.RAGE], self.health, self.tokens):
            above.setStretchFactor(grows, _BEFORE_THE_GAPS)
        for refilled in (willpower, gnosis):
            above.setStretchFactor(refilled, _BEFORE_THE_GAPS)
        always_in_view = row(self.take_damage, self.heal, spacing=4, margins=(7, 0))
        self.setLayout(column(scrolling(holding(above)), always_in_view, spacing=4, margins=(2, 7)))

    def _beside_its_name(self, track: Track, button: MenuButton) -> QGridLayout:
        grid, place = QGridLayout(), row(STRETCH, button, theme.px(30))
        grid.addWidget(self.tracks[track], 0, 0)
        grid.addLayout(place, 0, 0, Qt.AlignmentFlag.AlignTop)
        return grid

    def _make_room_for_prices(self) -> None:
        for button in (self.rest, self.meditate):
            button.setVisible(self._pen.mode is not Mode.BUY)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rage_odds.setVisible(self.height() >= theme.px(_ROOM_FOR_ODDS))
        super().resizeEvent(event)

    def open_damage_form(self) -> None:
        if self.take_damage.reason:
            self.session.refused.emit(self.take_damage.reason)
            return
        DamageForm(self.session, self.take_damage).drop()

    def refresh(self) -> None:
        actor = self.session.actor
        self.battle_frenzy.setVisible(has(actor, Feature.BATTLE_FRENZY))
        self.ignore_pain.setVisible(has(actor, Feature.IGNORE_PAIN))
        self.tokens.setVisible(has(actor, Feature.SOAK_TOKENS))
        self.take_damage.explain(self.session.why_not(TakeDamage(1, Damage.BASHING)))
        limit = f" of {actor.sheet.primal_instinct}" if has(actor, Feature.PRIMAL_INSTINCT) else ""
        self.spent.setText(
            f"Spent this turn: {actor.status.rage_spent}{limit}" if turns.are_strict(actor) else ""
        )
        self._show_risk()
        level, penalty = health.level_at(actor, health.marked(actor)), health.wound_penalty(actor)
        cost = f", −{wording.dice(-penalty)}" if penalty else ", no penalty"
        self.wounds.setText(
            words(level.name) + ("" if health.is_incapacitated(actor) else cost) if level else "Unhurt"
        )

    def _show_risk(self) -> None:
        actor = self.session.actor
        pool, odds = rage_rolls.rage_pool(actor), rage_rolls.frenzy_odds(actor, personal=True)
        self.rage_pool.setText(f"A Rage roll: {dice_at(pool)}")
        self.rage_chart.show_odds(pool.odds, rage_rolls.frenzy_threshold(actor))
        any_cause = rage_rolls.can_frenzy(actor, personal=False)
        risk = rage_rolls.frenzy_odds(actor) if any_cause else odds
        self.risk.setText(f"{'Frenzy' if any_cause else 'Trigger'} risk {wording.percent(risk.frenzy)}")
        when = "" if any_cause else "On a personal trigger only: "
        chances = f"{when}frenzy {wording.percent(odds.frenzy)}, Thrall {wording.percent(odds.thrall)}"
        self.risk.setToolTip(tip(f"A Rage roll now: {working(pool)}\n{chances[0].upper()}{chances[1:]}"))
