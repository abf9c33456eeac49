"""The menu of an item: the ways to use it, the situations that it waits for, and its marks."""

from msgspec.structs import replace
from PySide6.QtWidgets import QMenu

from garou_desktop.core.items import Item, Kind
from garou_desktop.core.language import tr, tr_as
from garou_desktop.rules.character import costs, item_uses, modifiers
from garou_desktop.rules.combat import pins
from garou_desktop.rules.dice.scoring import MAX_DIFFICULTY, MIN_DIFFICULTY
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.play import unknowns
from garou_desktop.rules.play.fetishes import Attune, Dedicate
from garou_desktop.rules.play.item_use import UseItem, can_skip_roll, takes_willpower
from garou_desktop.rules.sheet.possessions import EditItem, SetSituation
from garou_desktop.text.describing import describe_cost
from garou_desktop.text.wording import capitalised, words
from garou_desktop.ui.binding.commands import add_action, add_tick
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.items.models import offer
from garou_desktop.ui.kit.widgets import literal


def _add(menu: QMenu, session: Session, text: str, action: Action, cost: str = "") -> None:
    facts = " · ".join(filter(None, (cost, offer(session, action).odds)))
    add_action(menu, session, action, (text, facts))


def _add_other_ways(menu: QMenu, session: Session, action: UseItem) -> None:
    item, use = action.find(session.actor)
    if can_skip_roll(item, action.way):
        sure = replace(action, skip_roll=True)
        _add(menu, session, tr("Without a roll"), sure, describe_cost(sure.find(session.actor)[1]))
    if takes_willpower(item, use):
        _add(
            menu, session, tr("With a success bought"), replace(action, willpower=True), words(costs.SUCCESS)
        )
    if use.pool:
        difficulties = menu.addMenu(tr("At another difficulty"))
        for difficulty in range(MIN_DIFFICULTY, MAX_DIFFICULTY + 1):
            _add(
                difficulties,
                session,
                tr("Difficulty {difficulty}", difficulty=difficulty),
                replace(action, difficulty=difficulty),
            )


def _add_uses(menu: QMenu, session: Session, key: str, item: Item) -> None:
    """With several uses, each one's variations wait in a menu of their own."""
    uses = item_uses.uses_of(item)
    names = [words(item.wording(use.name)) or tr_as("verb", "Use") for use in uses]
    for way, use in enumerate(uses):
        _add(menu, session, names[way], UseItem(key, way), describe_cost(use))
    for way, use in enumerate(uses):
        if use.pool:
            title = literal(tr("{use}: other ways", use=names[way]))
            holder = menu if len(uses) == 1 else menu.addMenu(title)
            _add_other_ways(holder, session, UseItem(key, way))


def _add_marks(menu: QMenu, session: Session, key: str, item: Item) -> None:
    if item.kind is Kind.TALEN:
        add_action(menu, session, EditItem(key, replace(item, count=item.count + 1)), tr("One more"))
        if item.count > 0:
            add_action(menu, session, EditItem(key, replace(item, count=item.count - 1)), tr("One fewer"))
    elif item.gnosis:
        toggled = EditItem(key, replace(item, attuned=not item.attuned))
        add_tick(menu, session, tr_as("an item", "Attuned"), toggled, ticked=item.attuned)
    if pins.can_be_pinned(item):
        add_tick(menu, session, tr("Pinned to Combat"), pins.toggle(key, item), ticked=pins.is_pinned(item))
    if item.dedicated or unknowns.can_be_dedicated(item):
        add_tick(
            menu,
            session,
            tr_as("an item", "Dedicated"),
            Dedicate(key, not item.dedicated),
            ticked=item.dedicated,
        )


def add_ways(menu: QMenu, session: Session, key: str) -> None:
    item, status = session.actor.sheet.items[key], session.actor.status
    if item_uses.needs_attuning(item):
        _add(menu, session, tr("Attune"), Attune(key))
    elif item_uses.can_be_used(item):
        _add_uses(menu, session, key, item)
    menu.addSeparator()
    of_effects = (m.when for effect in status.effects if effect.item == key for m in effect.modifiers)
    awaited = {*modifiers.switches_of(item), *of_effects}
    for when in (when for when in modifiers.situations(session.actor) if when in awaited):
        holds, name = when in status.situations, capitalised(modifiers.situation_name(when))
        add_tick(menu, session, name, SetSituation(when, not holds), ticked=holds)
    menu.addSeparator()
    _add_marks(menu, session, key, item)
    menu.addSeparator()
