"""What the cards of the Combat page do, and the menus behind them."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QMenu

from garou_desktop.core.items import Kind
from garou_desktop.core.language import tr, tr_count
from garou_desktop.core.moves import FireMode, Reach
from garou_desktop.rules.character import attacks, item_uses, shooting
from garou_desktop.rules.character.attacks import Attack
from garou_desktop.rules.combat import pins
from garou_desktop.rules.combat.powers import way_for_a_fight
from garou_desktop.rules.play import ready_rolls
from garou_desktop.rules.play.fetishes import Attune
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.play.performing import when_it_runs
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.rules.play.special_rolls import Reload, RollDamage, why_no_split
from garou_desktop.rules.sheet.possessions import EditItem, RemoveItem
from garou_desktop.text import wording
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.commands import add_action
from garou_desktop.ui.binding.next_roll import NextRoll
from garou_desktop.ui.combat import faces
from garou_desktop.ui.combat.shelf import Offer, Shelf
from garou_desktop.ui.items.ways import add_ways
from garou_desktop.ui.play.roll_forms import NameForm

_MOST_SUCCESSES = 12


class Offers:
    def __init__(self, next_roll: NextRoll, pinned: Shelf) -> None:
        self._next_roll, self._session, self._pinned = next_roll, next_roll.session, pinned
        self._actor = self._session.actor
        self._known: dict[object, Offer] = {}  # for that actor

    def _recall(self, make: Callable[..., Offer], *arguments: object) -> Offer:
        """A click that changes only the next roll leaves most cards as they were."""
        if self._actor is not self._session.actor:
            self._actor, self._known = self._session.actor, {}
        if arguments not in self._known:
            self._known[arguments] = make(*arguments)
        return self._known[arguments]

    def roll(self, roll: Roll, name: str = "", key: str = "") -> Offer:
        """`key` is that of a saved roll."""
        return self._recall(self._roll, self._next_roll.as_shown(roll), name, key)

    def _roll(self, roll: Roll, name: str, key: str) -> Offer:
        return Offer(
            key or "/".join(roll.identity),
            faces.of_roll(when_it_runs(self._session.actor, roll), roll, name),
            self._session.why_not(roll),
            partial(self._next_roll.throw, roll),
            partial(self._fill_roll_menu, roll, key),
        )

    def attack(self, attack: Attack, reach: Reach, fire: FireMode) -> Offer:
        """A gun that can't fire as asked offers to reload."""
        roll = ready_rolls.attack_roll(attack)
        if not attack.ranged:
            return self.roll(roll)
        reach = reach if reach in shooting.reaches_of(attack) else roll.reach
        fire = fire if fire in shooting.fire_modes_of(attack) else roll.fire
        reload = Reload(attack.id)
        if shooting.why_not_fire(self._session.actor, attack, fire):
            face, reason = faces.of_an_empty_gun(attack), self._session.why_not(reload)
            return Offer(attack.id, face, reason, partial(self._session.dispatch, reload))
        return self.roll(replace(roll, reach=reach, fire=fire), words(attack.name))

    def pinned(self) -> list[Offer]:
        actor, found = self._session.actor, []
        for key, item in actor.sheet.items.items():
            if item.kind is Kind.ROLL and item.roll:
                saved = ready_rolls.in_present_form(actor, ready_rolls.from_saved(item.roll))
                found.append(self.roll(saved, words(item.title), key))
            elif item.active and pins.is_pinned(item):
                found.append(self._recall(self._use, key))
        return found

    def _use(self, key: str) -> Offer:
        item = self._session.actor.sheet.items[key]
        way = way_for_a_fight(item)
        face, session = faces.of_use(self._session.actor, UseItem(key, way)), self._session
        action = Attune(key) if item_uses.needs_attuning(item) else UseItem(key, way)
        if isinstance(action, Attune):
            face = face._replace(corner="", footer=tr("Click to attune"))
        menu = partial(add_ways, session=session, key=key)
        return Offer(key, face, session.why_not(action), partial(session.request, action), menu)

    def _collect(self, roll: Roll) -> None:
        self._next_roll.load(roll)
        self._next_roll.collect()

    def _fill_roll_menu(self, roll: Roll, key: str, menu: QMenu) -> None:
        session = self._session
        menu.addAction(tr("Put it in Next roll"), partial(self._next_roll.load, roll))
        split = menu.addAction(tr("Add it to a split pool"), partial(self._collect, roll))
        split.setEnabled(why_no_split(session.actor) is None)
        if not roll.manoeuvre and (attack := roll.attack_of(session.actor)):
            self._add_damage(menu.addMenu(tr("Roll the damage alone")), attack)
            if attack.weapon.rounds:
                add_action(menu, session, Reload(attack.id))
        if key:
            menu.addAction(tr("Rename…"), partial(self._rename, key))
            add_action(menu, session, RemoveItem(key), tr("Remove"))

    def _add_damage(self, menu: QMenu, attack: Attack) -> None:
        for net in range(1, _MOST_SUCCESSES + 1 if attack.weapon.adds_successes else 2):
            dice = wording.dice(max(0, attacks.damage_after(self._session.actor, attack, net).dice))
            hit = tr_count("Hit with {count} success", "Hit with {count} successes", net)
            add_action(menu, self._session, RollDamage(attack.id, net), (hit, dice))

    def _rename(self, key: str) -> None:
        item = self._session.actor.sheet.items[key]
        NameForm(
            self._session,
            self._pinned.cards[key],
            tr("Rename"),
            item.name,
            lambda name: EditItem(key, replace(item, name=name)),
        ).drop()
