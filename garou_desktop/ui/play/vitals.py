"""The left column: Rage and what it buys, Willpower, Gnosis and health."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout

from garou_desktop.core.draft import Actor
from garou_desktop.core.language import tr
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
from garou_desktop.ui.kit.widgets import STRETCH, Label, Panel, ShortLabel, column, holding, row, tip
from garou_desktop.ui.play import offers
from garou_desktop.ui.play.damage_form import DamageForm
from garou_desktop.ui.play.odds_chart import OddsChart
from garou_desktop.ui.sheet.health import HealthDelegate, HealthModel, TokensDelegate, TokensModel
from garou_desktop.ui.sheet.pen import Mode, Pen
from garou_desktop.ui.sheet.tracks import track_view
from garou_desktop.ui.sheet.view import RIGHT, SheetView

_ROOM_FOR_ODDS = 770  # the height from which the odds of a Rage roll are drawn
_BEFORE_THE_GAPS = 100  # a stretch: the tracks grow as far as they may, and then the gaps between them


def _rage_spent(actor: Actor) -> str:
    spent = actor.status.rage_spent
    if has(actor, Feature.PRIMAL_INSTINCT):
        return tr("Spent this turn: {spent} of {limit}", spent=spent, limit=actor.sheet.primal_instinct)
    return tr("Spent this turn: {spent}", spent=spent)


def _wounds(actor: Actor) -> str:
    level, penalty = health.level_at(actor, health.marked(actor)), health.wound_penalty(actor)
    if level is None:
        return tr("Unhurt")
    name = words(level.name)
    if health.is_incapacitated(actor):
        return name
    return f"{name}, −{wording.dice(-penalty)}" if penalty else tr("{level}, no penalty", level=name)


class Vitals(Panel):
    def __init__(self, pen: Pen, next_roll: NextRoll) -> None:
        super().__init__()
        self.session = session = pen.session
        self.tracks = {track: track_view(track, pen, next_roll) for track in Track}
        self.spent, self.risk, self.wounds = (
            ShortLabel(role="muted"),
            Label(role="accent"),
            ShortLabel(role="accent"),
        )
        self.wounds.setAlignment(RIGHT)
        self.rage_roll = ActionButton(session, RageRoll(), hint=tr("Test the Beast, out of anger"))
        self.other_rage_roll = MenuButton(
            session,
            tr("Fear, trigger…"),
            lambda: offers.other_rage_rolls(session.actor),
            tr("A Rage roll with another cause"),
        )
        self.gain = MenuButton(session, tr("Gain Rage…"), lambda: offers.rage_gains(session.actor))
        self.spend = MenuButton(
            session,
            tr("Spend Rage…"),
            lambda: offers.rage_payments(session.actor),
            tr("On a Gift that the sheet doesn't list"),
        )
        self.extra_action = ActionButton(
            session,
            ExtraAction(),
            hint=tr("{cost} for one more action this turn", cost=words(costs.EXTRA_ACTION)),
        )
        self.battle_frenzy = ActionButton(
            session,
            BattleFrenzy(),
            hint=tr("{cost}: Crinos, no pain, and a frenzy you can steer", cost=words(costs.BATTLE_FRENZY)),
        )
        self.ignore_pain = ActionButton(
            session,
            IgnorePain(),
            hint=tr("{cost} eases wounds by a level for this turn", cost=words(costs.IGNORE_PAIN)),
        )
        self.ignore_pain.hide()  # no Rage rules have all three, which would make the column too wide
        self.battle_frenzy.hide()
        self.health = SheetView(tr("Health"), HealthModel(session), HealthDelegate())
        self.tokens = SheetView(tr("Soak Tokens"), TokensModel(session), TokensDelegate(), growth=1.2)
        self.take_damage = ExplainedButton(session, tr("Take damage…"))
        self.take_damage.clicked.connect(self.open_damage_form)
        self.heal = MenuButton(session, tr("Heal…"), lambda: offers.healing(session.actor))
        self.rest = MenuButton(session, tr("Rest…"), lambda: offers.resting(session.actor), role="aside")
        self.meditate = MenuButton(
            session, tr("Meditate…"), lambda: offers.meditations(session.actor), role="aside"
        )
        self.rage_pool, self.rage_chart = Label(role="muted"), OddsChart()
        self.rage_chart.setAccessibleName(tr("Odds of a Rage roll"))
        self.rage_chart.setFixedHeight(theme.px(76))
        self.rage_odds = holding(column(6, self.rage_pool, self.rage_chart, spacing=2))
        self.rage_odds.hide()
        self._pen = pen
        pen.changed.connect(self._make_room_for_prices)
        self._lay_out()
        session.watch_state(self.refresh)

    def _lay_out(self) -> None:
        # Rows, and no grid, so that a long caption can take room from a short one beside it.
        lines = (
            row(self.rage_roll, self.other_rage_roll, spacing=4),
            row(self.gain, self.spend, spacing=4),
            row(self.extra_action, self.battle_frenzy, self.ignore_pain, spacing=4),
        )
        for line in lines:
            for place in range(line.count()):
                line.setStretch(place, 1)
        willpower = self._beside_its_name(Track.WILLPOWER, self.rest)
        gnosis = self._beside_its_name(Track.GNOSIS, self.meditate)
        above = column(
            self.tracks[Track.RAGE],
            row(self.spent, self.risk),
            column(*lines, spacing=4),
            self.rage_odds,
            4,
            STRETCH,
            willpower,
            2,
            STRETCH,
            gnosis,
            4,
            STRETCH,
            row(Label(tr("Health"), "heading"), self.wounds, margins=(2, 0)),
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
        self.spent.setText(_rage_spent(actor) if turns.are_strict(actor) else "")
        self._show_risk()
        self.wounds.setText(_wounds(actor))

    def _show_risk(self) -> None:
        actor = self.session.actor
        pool, odds = rage_rolls.rage_pool(actor), rage_rolls.frenzy_odds(actor, personal=True)
        self.rage_pool.setText(tr("A Rage roll: {pool}", pool=dice_at(pool)))
        self.rage_chart.show_odds(pool.odds, rage_rolls.frenzy_threshold(actor))
        any_cause = rage_rolls.can_frenzy(actor, personal=False)
        risk = rage_rolls.frenzy_odds(actor) if any_cause else odds
        chances = {"frenzy": wording.percent(odds.frenzy), "thrall": wording.percent(odds.thrall)}
        if any_cause:
            self.risk.setText(tr("Frenzy risk {chance}", chance=wording.percent(risk.frenzy)))
            told = tr("Frenzy {frenzy}, Thrall {thrall}", **chances)
        else:
            self.risk.setText(tr("Trigger risk {chance}", chance=wording.percent(risk.frenzy)))
            told = tr("On a personal trigger only: frenzy {frenzy}, Thrall {thrall}", **chances)
        now = tr("A Rage roll now: {pool}", pool=working(pool))
        self.risk.setToolTip(tip(f"{now}\n{told}"))
