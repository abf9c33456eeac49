"""What follows a use: the log's account of it, the user's own share, and any change to the sheet."""

from collections.abc import Sequence

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import ItemSet
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.messages import say
from garou_desktop.core.modifiers import MET_LATER, Aim, Effect, Gain, Quality
from garou_desktop.core.uses import Resistance
from garou_desktop.rules.character import item_uses
from garou_desktop.rules.character.modifiers import has_quality
from garou_desktop.rules.character.pool_building import name_of_pool
from garou_desktop.rules.engine import effects
from garou_desktop.rules.play.fetishes import Dedicate
from garou_desktop.rules.play.gains import bestow, is_at_once
from garou_desktop.rules.play.use_results import Result

_OWN = (Aim.SELF, *MET_LATER)  # what the user holds, as against what goes straight to others


def tell(actor: Actor, item: Item, found: Sequence[Effect], result: Result) -> None:
    """Logs what no modifier will: the tier reached, or that it is the Storyteller's to judge."""
    use, successes = result.use, result.successes
    reached = use.tier(successes)
    is_applied = any(effect.modifiers for effect in found)
    if not result.succeeded:
        if successes:
            actor.note(say("too_few_successes", count=use.needed))
    elif reached:
        actor.note(say("tier_reached", text=item.wording(reached.text)))
    elif not is_applied and not use.pool:
        actor.note(say("item_used", item=item.title))
    elif not is_applied and not item_uses.is_personal(item):
        actor.note(say("storyteller_judges", item=item.title, count=successes))


def _is_lasting(effect: Effect) -> bool:
    return not all(map(is_at_once, effect.modifiers))


def take_own_share(actor: Actor, item: Item, found: Sequence[Effect], result: Result) -> None:
    for effect in found:
        lingers = (
            effect is found[0] and result.succeeded and (result.use.lingers or item_uses.grows_a_weapon(item))
        )
        own = replace(
            effect, modifiers=tuple(m for m in effect.modifiers if m.to in _OWN and m.on != Gain.DEDICATION)
        )
        if own.modifiers:
            actor.note(say("user_gets_lasting") if _is_lasting(own) else say("user_gets"), effect=own)
        elif lingers:
            actor.note(say("lingers"), effect=own)
        bestow(actor, effects.added_up(actor, own) if result.use.adds_up else own, even_if_empty=lingers)


def leave_to_the_storyteller(actor: Actor, found: Sequence[Effect], result: Result) -> None:
    """With no target in the journal, the log says what the others get, and how they may resist."""
    for effect in found:
        theirs = replace(effect, modifiers=tuple(m for m in effect.modifiers if m.to not in _OWN))
        if theirs.modifiers:
            actor.note(say("others_get_lasting") if _is_lasting(theirs) else say("others_get"), effect=theirs)
    if result.succeeded and result.use.resisted_at:
        pool, count = name_of_pool(actor.sheet, result.use.resisting_pool), result.needed_to_resist
        if result.use.resistance is Resistance.SUBTRACT:
            actor.note(say("others_may_subtract", pool=pool, difficulty=result.resisted_at))
        else:
            actor.note(say("others_may_resist", pool=pool, difficulty=result.resisted_at, count=count))


def change_the_sheet(actor: Actor, key: str, way: int, result: Result) -> None:
    """Strikes out a use that works only once, uses up a talen that has worked, and dedicates gear."""
    item = before = actor.sheet.items[key]
    is_spent = item.kind is Kind.TALEN and (not item.gnosis or item_uses.is_activation(item, way))
    if result.use.once:
        item = replace(item, uses=item.uses[:way] + item.uses[way + 1 :])
    if result.succeeded and is_spent:
        item = _one_talen_fewer(actor, item)
    if item != before:
        actor.record(ItemSet(key, item, actor.who))
    if result.succeeded and item_uses.dedicates(result.use):
        _dedicate(actor, result.chosen)


def _dedicate(actor: Actor, key: str) -> None:
    """With no key, it is something that the sheet doesn't list."""
    if key:
        Dedicate(key).run(actor)
    actor.note(say("dedicated", item=actor.sheet.items[key].title if key else say("the_thing")))


def _one_talen_fewer(actor: Actor, talen: Item) -> Item:
    if has_quality(actor, Quality.KEEPS_A_TALEN):
        effects.end_those_with(actor, Quality.KEEPS_A_TALEN)
        actor.note(say("talen_kept", item=talen.title))
        return talen
    actor.note(say("talen_used_up", count=talen.count - 1))
    return replace(talen, count=talen.count - 1)
