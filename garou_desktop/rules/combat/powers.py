"""Gifts in a fight, where their targets are really there."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from garou_desktop.core import formulas
from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Phase, Step
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.messages import say
from garou_desktop.core.modifiers import Aim, Change, Effect, Gain, Lasts, Quality, RollTag
from garou_desktop.core.moves import NOBODY, UsePower
from garou_desktop.core.terms import Group
from garou_desktop.core.trait_ids import STANDARD_TRAITS
from garou_desktop.core.uses import Takes, Use
from garou_desktop.rules.character import item_uses
from garou_desktop.rules.combat import board
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.situations import STUDIED
from garou_desktop.rules.engine import effects
from garou_desktop.rules.play import gains, unknowns, use_results
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.play.use_results import Result

_BY_TOUCH = (Gain.KNOCKDOWN, Gain.HEALING, Gain.LESSER_HEALED)
_FIGHTING_TRAITS = ("strength", "dexterity", "stamina", "wits", "athletics", "brawl", "firearms", "melee")
_PEACEFUL = frozenset({
    *gains.RENOWN_GAINS, Group.SOCIAL, Group.MENTAL, RollTag.THIS_ROLL, RollTag.RITE, RollTag.STEP_SIDEWAYS,
    Quality.KEEPS_A_TALEN, Gain.PERMANENT_GNOSIS, *STANDARD_TRAITS,
}).difference(_FIGHTING_TRAITS)  # fmt: skip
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
    gained = {m.on for m in effect.modifiers if gains.is_at_once(m) and m.to is Aim.SELF}
    if Gain.KNOCKDOWN in gained:
        board.knock_down(actor)
    if Gain.ESCAPE_FROM_A_HOLD in gained:
        board.free(actor)


def afflict(fight: FightDraft, actor: Actor, effect: Effect) -> None:
    """A gain can raise a question, so it waits while one is open."""
    if fight.draft.table.question and any(m.change is Change.GAIN for m in effect.modifiers):
        fight.next(Step(Phase.EFFECT, actor.who, effect=effect))
        return
    effect = _as_felt_by(actor, replace(effect, item=""))
    actor.note(say("afflicted"), effect=effect)
    gains.bestow(actor, effect)
    _on_the_board(actor, effect)


def matters_in_a_fight(item: Item, use: Use) -> bool:
    """Not a rite or a Flaw, nor a use that needs the Storyteller, nor one that only helps in peace."""
    follows_up = use.table_only or (use.asks and use.takes is Takes.NO_TIME)
    if item.kind in (Kind.RITE, Kind.FLAW) or use.choose or use.while_down or follows_up:
        return False
    return item_uses.grows_a_weapon(item) or any(m.on not in _PEACEFUL for m in use.modifiers)


def use_of(actor: Actor, move: UsePower) -> Use:
    """A use that is gone, such as a spent talen's, does nothing."""
    item = actor.sheet.items.get(move.item)
    return item.uses[move.use] if item and 0 <= move.use < len(item.uses) else Use()


def targets_for(actor: Actor, use: Use) -> list[int]:
    aims = {modifier.to for modifier in use.modifiers}
    if Aim.ALLY in aims:
        return [friend.who for friend in board.friends(actor)]
    if Aim.FOE in aims or any(modifier.when == STUDIED for modifier in use.modifiers):
        return [enemy.who for enemy in board.enemies(actor)]
    return [NOBODY]


def is_on_offer(actor: Actor, move: UsePower) -> bool:
    item = actor.sheet.items.get(move.item)
    if not (item and item.active and 0 <= move.use < len(item.uses)):
        return False
    use = item.uses[move.use]
    return matters_in_a_fight(item, use) and move.target in targets_for(actor, use)


def action_of(actor: Actor, move: UsePower) -> UseItem:
    """Against several, the hardest of them sets the difficulty."""
    use = use_of(actor, move)
    action = UseItem(move.item, move.use, use.rage + move.extra_rage if move.extra_rage else 0)
    if not unknowns.unknowns(use):
        return action

    def against(target: Actor) -> UseItem:
        return replace(action, numbers=tuple(unknowns.numbers_of_target(use, target).items()))

    def difficulty(aimed: UseItem) -> int:
        return formulas.value(use.difficulty, partial(aimed.number, actor, 0))

    aimed_at = board.enemies(actor) if move.target == NOBODY else [actor.draft.cast[move.target]]
    return max(map(against, aimed_at), key=difficulty, default=action)


def use(fight: FightDraft, actor: Actor, move: UsePower) -> None:
    action_of(actor, move).run(actor, partial(_deliver, fight, move))


def _deliver(
    fight: FightDraft, move: UsePower, actor: Actor, found: Sequence[Effect], result: Result
) -> None:
    if not result.succeeded:
        return
    effect = found[0]
    _on_the_board(actor, effect)
    chosen = [] if move.target == NOBODY else [actor.draft.cast[move.target]]
    if any(modifier.when == STUDIED for modifier in effect.modifiers):
        board.mark(actor, studied=move.target)
    if needs_touch(result.use) and result.use.takes is Takes.NO_TIME:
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
        theirs = [share for each in found if (share := _share(each, aim)).modifiers]
        for receiver in each_of_them if theirs else ():
            if aim in (Aim.ALLY, Aim.ALLIES) or not use_results.resists(receiver, result):
                for share in theirs:
                    afflict(fight, receiver, share)


def _share(effect: Effect, aim: Aim) -> Effect:
    """The part of an effect that is aimed at someone, as they will hold it."""
    return replace(effect, modifiers=tuple(replace(m, to=Aim.SELF) for m in effect.modifiers if m.to is aim))
