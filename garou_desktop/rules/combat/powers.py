"""Gifts in a fight, where their targets are really there."""

from functools import partial

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Phase, Step
from garou_desktop.core.items import (
    Against,
    Aim,
    Change,
    Effect,
    Gain,
    Item,
    Kind,
    Lasts,
    Quality,
    Takes,
    Use,
)
from garou_desktop.core.messages import say
from garou_desktop.core.moves import NOBODY, UsePower
from garou_desktop.rules.combat import board
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.situations import STUDIED
from garou_desktop.rules.dice.scoring import held_to_range
from garou_desktop.rules.engine import effects
from garou_desktop.rules.play import item_use
from garou_desktop.rules.play.item_use import UseItem

_BY_TOUCH = (Gain.KNOCKDOWN, Gain.HEALING)
_DEFENSIVE = ("defence", "dodge", "block", "parry", "soak", "armour", "ward", "attacked", Quality.FREE_DODGE)


def joins_an_attack(use: Use) -> bool:
    return use.takes is Takes.NO_TIME and any(m.on not in _DEFENSIVE for m in use.modifiers)


def needs_touch(use: Use) -> bool:
    return any(m.on in _BY_TOUCH and m.to in (Aim.FOE, Aim.ALLY) for m in use.modifiers)


def is_barbed(effect: Effect) -> bool:
    return any(m.on == Quality.BARBED and m.to is Aim.SELF for m in effect.modifiers)


def _as_felt_by(actor: Actor, effect: Effect) -> Effect:
    """Stared down, whoever has Rage stays but can't attack, and anyone else runs."""
    quality = Quality.CANNOT_ATTACK if actor.sheet.permanent_rage else Quality.FLEES
    felt = (replace(m, on=quality.value) if m.on == Quality.STARED_DOWN else m for m in effect.modifiers)
    return replace(effect, modifiers=tuple(felt))


def _on_the_board(actor: Actor, effect: Effect) -> None:
    gains = {m.on for m in effect.modifiers if m.change is Change.GAIN and m.to is Aim.SELF}
    if Gain.KNOCKDOWN in gains:
        board.knock_down(actor)
    if Gain.ESCAPE_FROM_A_HOLD in gains:
        board.free(actor)


def afflict(fight: FightDraft, actor: Actor, effect: Effect) -> None:
    """A gain can raise a question, so it waits while one is open."""
    if fight.draft.table.question and any(m.change is Change.GAIN for m in effect.modifiers):
        fight.next(Step(Phase.EFFECT, actor.who, effect=effect))
        return
    effect = _as_felt_by(actor, replace(effect, item=""))
    actor.note(say("afflicted"), effect=effect)
    item_use.bestow(actor, effect)
    _on_the_board(actor, effect)


def matters_in_a_fight(item: Item, use: Use) -> bool:
    """Not a use that only the Storyteller can judge, nor one that only gives Renown."""
    grows_a_weapon = item.weapon is not None and item.kind is Kind.GIFT
    return grows_a_weapon or any(m.on not in item_use.RENOWN_GAINS for m in use.modifiers)


def use_of(actor: Actor, move: UsePower) -> Use:
    """A use that is gone, such as a spent talen's, does nothing."""
    item = actor.sheet.items.get(move.item)
    return item.uses[move.use] if item and 0 <= move.use < len(item.uses) else Use()


def targets_for(actor: Actor, use: Use) -> list[int]:
    aims, side = {modifier.to for modifier in use.modifiers}, actor.status.fighter.side
    if Aim.ALLY in aims:
        friends = [a for a in actor.draft.cast if a.status.fighter.side is side and a is not actor]
        return [friend.who for friend in friends if not (friend.status.dead or friend.status.fighter.out)]
    if Aim.FOE in aims or any(modifier.when == STUDIED for modifier in use.modifiers):
        return [enemy.who for enemy in board.enemies(actor)]
    return [NOBODY]


def action_of(actor: Actor, move: UsePower) -> UseItem:
    """Against several, the hardest of them sets the difficulty."""
    use = use_of(actor, move)
    difficulty = 0
    if use.against is not Against.NOBODY:
        aimed_at = board.enemies(actor) if move.target == NOBODY else [actor.draft.cast[move.target]]
        if all(m.to is Aim.SELF and m.change is Change.GAIN for m in use.modifiers):
            aimed_at = [actor]
        hardest = max((item_use.difficulty_against(use, each) for each in aimed_at), default=use.difficulty)
        difficulty = held_to_range(hardest)
    return UseItem(move.item, move.use, use.rage + move.extra_rage, difficulty)


def use(fight: FightDraft, actor: Actor, move: UsePower) -> None:
    action_of(actor, move).run(actor, partial(_deliver, fight, move, use_of(actor, move)))


def _deliver(fight: FightDraft, move: UsePower, way: Use, actor: Actor, effect: Effect) -> None:
    _on_the_board(actor, effect)
    chosen = [] if move.target == NOBODY else [actor.draft.cast[move.target]]
    if any(modifier.when == STUDIED for modifier in effect.modifiers):
        board.mark(actor, studied=move.target)
    if needs_touch(way) and way.takes is Takes.NO_TIME:
        carried = tuple(replace(m, to=Aim.VICTIM) for m in effect.modifiers if m.to is Aim.FOE)
        effects.begin(actor, replace(effect, modifiers=carried, lasts=Lasts.ONE_HIT, turns=1))
        actor.note(say("rides_on_a_wound"), effect=effect)
        return
    receivers = {
        Aim.FOE: chosen,
        Aim.ALLY: chosen,
        Aim.FOES: board.enemies(actor),
        Aim.ALLIES: board.allies(actor),
    }
    for aim, each_of_them in receivers.items():
        theirs = tuple(replace(modifier, to=Aim.SELF) for modifier in effect.modifiers if modifier.to is aim)
        for receiver in each_of_them if theirs else ():
            if aim in (Aim.ALLY, Aim.ALLIES) or not item_use.resists(receiver, way):
                afflict(fight, receiver, replace(effect, modifiers=theirs))
