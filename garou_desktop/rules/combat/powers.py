"""Gifts, Charms and powers in a fight, where their targets are really there."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from garou_desktop.content import lists
from garou_desktop.core import formulas
from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Struck
from garou_desktop.core.fight import Out, Phase, Step
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.limits import HIGHEST_NUMBER
from garou_desktop.core.messages import say
from garou_desktop.core.modifiers import CHOSEN, Aim, Change, Effect, Gain, Lasts, Modifier, Quality, RollTag
from garou_desktop.core.moves import NOBODY, UsePower
from garou_desktop.core.terms import Group
from garou_desktop.core.trait_ids import STANDARD_TRAITS
from garou_desktop.core.uses import Choose, Takes, Use
from garou_desktop.rules.character import item_uses, modifiers
from garou_desktop.rules.character.umbra import UMBRA
from garou_desktop.rules.combat import board, power_targets, situations, wounds
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.engine import effects
from garou_desktop.rules.engine.remembering import remembered
from garou_desktop.rules.play import gains, moments, unknowns, use_results
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.play.use_results import Result

_FIGHTING_TRAITS = ("strength", "dexterity", "stamina", "wits", "athletics", "brawl", "firearms", "melee")
_PEACEFUL = frozenset({
    *gains.RENOWN_GAINS, Group.SOCIAL, Group.MENTAL, RollTag.THIS_ROLL, RollTag.RITE, RollTag.STEP_SIDEWAYS,
    Quality.KEEPS_A_TALEN, Quality.ENDS_WITH_A_SHIFT, Gain.PERMANENT_GNOSIS, Gain.DEDICATION,
    *STANDARD_TRAITS,
}).difference(_FIGHTING_TRAITS)  # fmt: skip
_DEFENSIVE = ("defence", "dodge", "block", "parry", "soak", "armour", "ward", "attacked", Quality.FREE_DODGE)
_ARISE_IN_A_FIGHT = frozenset({*situations.WORKED_OUT, *modifiers.AUTOMATIC, UMBRA})


# What there is to use.


def _tells_in_a_fight(modifier: Modifier) -> bool:
    """A situation in the player's own words may be anything, so it counts."""
    when = modifier.when
    return modifier.on not in _PEACEFUL and (
        not when or when in _ARISE_IN_A_FIGHT or when not in lists.situations()
    )


def matters_in_a_fight(item: Item, use: Use) -> bool:
    """Not a rite or a Flaw, nor a use that needs the Storyteller, nor one that only helps in peace."""
    follows_up = use.table_only or (use.asks and use.takes is Takes.NO_TIME)
    if item.kind in (Kind.RITE, Kind.FLAW) or use.while_down or follows_up:
        return False
    if use.choose in (Choose.GEAR, Choose.SOCIAL) and CHOSEN not in use.pool:
        return False
    return item_uses.grows_a_weapon(item) or any(map(_tells_in_a_fight, use.modifiers))


def way_for_a_fight(item: Item) -> int:
    """The number of its first use that matters in one, or else of its first."""
    return next((way for way, use in enumerate(item.uses) if matters_in_a_fight(item, use)), 0)


def _choices(actor: Actor, use: Use) -> list[str]:
    """The traits worth changing. One that is only rolled is left to be the best that there is."""
    changed = {modifier.on for modifier in use.modifiers}
    if CHOSEN not in changed:
        return [""]
    return [id for id in unknowns.choices(actor, use) if id in _FIGHTING_TRAITS and id not in changed]


@remembered
def at_hand(actor: Actor) -> Sequence[tuple[UsePower, Use]]:
    """Each way to use something in a fight, with no target yet."""
    return [
        (UsePower(key, number, chosen=chosen), use)
        for key, item in actor.sheet.items.items()
        for number, use in enumerate(item.uses if item.active else ())
        if matters_in_a_fight(item, use)
        for chosen in _choices(actor, use)
    ]


def is_at_hand(actor: Actor, move: UsePower) -> bool:
    wanted = (move.item, move.use, move.chosen)
    return any((each.item, each.use, each.chosen) == wanted for each, _ in at_hand(actor))


def use_of(actor: Actor, move: UsePower) -> Use:
    """A use that is gone, such as a spent talen's, does nothing."""
    item = actor.sheet.items.get(move.item)
    return item.uses[move.use] if item and 0 <= move.use < len(item.uses) else Use()


def is_in_force(actor: Actor, move: UsePower) -> bool:
    """Whether its item has left anything on the user."""
    return any(effect.item == move.item for effect in actor.status.effects)


def joins_an_attack(use: Use) -> bool:
    return (
        use.takes is Takes.NO_TIME and not use.answers and any(m.on not in _DEFENSIVE for m in use.modifiers)
    )


def is_barbed(effect: Effect) -> bool:
    return any(m.on == Quality.BARBED and m.to is Aim.SELF for m in effect.modifiers)


# Using it.


def action_of(actor: Actor, move: UsePower) -> UseItem:
    """Against several, the hardest of them sets the difficulty."""
    use = use_of(actor, move)
    paid = use.rage + move.extra_rage if move.extra_rage else 0
    action = UseItem(move.item, move.use, paid, chosen=move.chosen or None)
    if not unknowns.unknowns(use):
        return action

    def against(target: Actor) -> UseItem:
        return replace(action, numbers=tuple(unknowns.numbers_of_target(use, target).items()))

    def difficulty(aimed: UseItem) -> int:
        return formulas.value(use.difficulty, partial(aimed.number, actor, 0))

    aimed_at = board.enemies(actor) if move.target == NOBODY else [actor.draft.cast[move.target]]
    touched = (against(target) for target in aimed_at if power_targets.works_on(use, target))
    return max(touched, key=difficulty, default=action)


def use(fight: FightDraft, actor: Actor, move: UsePower) -> None:
    action_of(actor, move).run(actor, partial(_deliver, fight, move))


def _deliver(
    fight: FightDraft, move: UsePower, actor: Actor, found: Sequence[Effect], result: Result
) -> None:
    if not result.succeeded:
        return
    use = result.use
    for modifier in found[0].modifiers:
        if modifier.to is Aim.SELF and gains.is_due(actor, modifier):
            _on_the_board(actor, modifier)
    if modifiers.has_quality(actor, Quality.EXTRA_ACTION):  # which may have come since the turn opened
        board.mark(actor, free_actions=max(1, actor.status.fighter.free_actions))
    if power_targets.studies_a_foe(use):
        board.mark(actor, studied=move.target)
    rides = power_targets.rides_on_a_wound(use)
    limit = None if rides else power_targets.yards(use, result.number)
    for aim, others in power_targets.receivers(actor, use, move.target, limit).items():
        for other in others:
            for share in _shares(actor, move.item, found, result, aim, other):
                if rides and aim is Aim.FOE:
                    _carry(actor, use, share)
                else:
                    afflict(fight, other, effects.added_up(other, share) if use.adds_up else share, by=actor)


def _shares(
    actor: Actor, key: str, found: Sequence[Effect], result: Result, aim: Aim, other: Actor
) -> Iterator[Effect]:
    """The parts of a use's effects that reach someone, as they will hold them. A foe may resist."""

    def theirs(effect: Effect) -> tuple[Modifier, ...]:
        return tuple(replace(m, to=Aim.SELF) for m in effect.modifiers if m.to is aim and _is_felt(other, m))

    if not any(map(theirs, found)):
        return
    left = result if aim in (Aim.ALLY, Aim.ALLIES) else use_results.after_resistance(other, result)
    if left is None:
        other.note(say("shrugs_it_off", what=found[0].name))
        return
    for effect in found if left is result else use_results.effects_of(actor, key, left):
        if share := theirs(effect):
            yield replace(effect, modifiers=share)


def _is_felt(other: Actor, modifier: Modifier) -> bool:
    """A light is nothing to someone who is not in the dark."""
    return modifier.on != Quality.SEES_IN_THE_DARK or modifiers.has_quality(other, Quality.IN_DARKNESS)


def _carry(actor: Actor, use: Use, share: Effect) -> None:
    """Keeps the foe's share for whoever the user wounds next."""
    carried = (
        *(replace(modifier, to=Aim.VICTIM) for modifier in share.modifiers),
        *(Modifier(Change.QUALITY, Quality(f"by_{carrier}").value) for carrier in use.rides_on),
    )
    effects.begin(actor, replace(share, modifiers=carried, lasts=Lasts.ONE_HIT, turns=1, count=0))
    aimed = tuple(replace(modifier, to=Aim.FOE) for modifier in share.modifiers)
    actor.note(say("rides_on_a_wound"), effect=replace(share, modifiers=aimed))


# What it does to someone.


def _as_felt_by(actor: Actor, effect: Effect) -> Effect:
    """Stared down, whoever has Rage stays but can't attack, and anyone else runs."""
    quality = Quality.CANNOT_ATTACK if actor.sheet.permanent_rage else Quality.FLEES
    felt = (replace(m, on=quality.value) if m.on == Quality.STARED_DOWN else m for m in effect.modifiers)
    return replace(effect, modifiers=tuple(felt))


def _on_the_board(actor: Actor, modifier: Modifier) -> None:
    """The gains that the table leaves to the Storyteller."""
    if modifier.on == Gain.KNOCKDOWN:
        board.knock_down(actor)
    elif modifier.on == Gain.ESCAPE_FROM_A_HOLD:
        board.free(actor)
    elif modifier.on == Gain.DISARMING:
        wounds.drop(actor, wounds.weapon_in_hand(actor))
    elif modifier.on == Gain.VANISHING and not board.is_out(actor):
        board.mark(actor, out=Out.FLED)
        actor.note(say("vanishes"))


def _wounds_at_once(modifier: Modifier) -> bool:
    return gains.is_at_once(modifier) and modifier.on in gains.DAMAGE_GAINS


def _wound(fight: FightDraft, actor: Actor, effect: Effect, modifier: Modifier, by: Actor) -> None:
    harm = gains.harm_of(modifier)
    kind, from_afar = harm.as_it_lands(actor).kind, board.distance(actor, by) > board.CLOSE
    pierces = 0 if modifier.soakable else HIGHEST_NUMBER
    landed = wounds.hurt(fight, by, actor, modifier.amount, replace(harm, pierces=pierces))
    if by is not actor and fight.draft.keeps_events:
        by.tell(Struck(actor.who, effect.source, effect.name, from_afar, True, landed, kind))


def _befall(fight: FightDraft, actor: Actor, effect: Effect, modifier: Modifier, by: Actor) -> None:
    modifier = gains.rolled_out(by, effect.name, modifier)
    if modifier.on in gains.DAMAGE_GAINS:
        _wound(fight, actor, effect, modifier, by)
    else:
        gains.happen(actor, effect, modifier)
        _on_the_board(actor, modifier)


def afflict(fight: FightDraft, actor: Actor, effect: Effect, by: Actor | None = None) -> None:
    """A gain can raise a question, so it waits while one is open."""
    if fight.draft.table.question and any(m.change is Change.GAIN for m in effect.modifiers):
        fight.next(Step(Phase.EFFECT, actor.who, by.who if by else NOBODY, effect=effect))
        return
    effect = _as_felt_by(actor, replace(effect, item=""))
    if any(m.avoidable and gains.is_at_once(m) and m.on not in gains.FRENZY_GAINS for m in effect.modifiers):
        moments.bring(actor, [effect])
        return
    if not (by and all(map(_wounds_at_once, effect.modifiers))):  # which is told as a blow is
        actor.note(say("afflicted"), effect=effect)
    gains.put_in_force(actor, effect)
    due = sorted((m for m in effect.modifiers if gains.is_due(actor, m)), key=lambda m: m.on != Gain.THRALL)
    while due and not fight.draft.table.question:
        _befall(fight, actor, effect, due.pop(0), by or actor)
    if later := tuple(m for m in due if m.on not in gains.FRENZY_GAINS or gains.can_be_driven_wild(actor)):
        fight.next(
            Step(Phase.EFFECT, actor.who, by.who if by else NOBODY, effect=replace(effect, modifiers=later))
        )


def afflict_after_a_blow(fight: FightDraft, actor: Actor, effect: Effect, by: Actor) -> None:
    """A second wound is a step of its own."""
    if any(map(_wounds_at_once, effect.modifiers)):
        fight.next(Step(Phase.EFFECT, actor.who, by.who, effect=effect))
    else:
        afflict(fight, actor, effect, by)


def take_effect(fight: FightDraft, step: Step) -> None:
    """Runs a step in which an effect has waited."""
    if step.effect:
        afflict(
            fight, fight.cast[step.who], step.effect, None if step.other == NOBODY else fight.cast[step.other]
        )
