"""What Gifts and powers do to a blow as it is struck, and to whoever struck it."""

from collections.abc import Sequence

from msgspec.structs import replace

from garou_desktop.core import formulas
from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.limits import HIGHEST_NUMBER
from garou_desktop.core.messages import say
from garou_desktop.core.modifiers import Aim, Change, Effect, Lasts, Moment, Quality, RollTag
from garou_desktop.core.terms import Damage
from garou_desktop.rules.body.soak import Harm
from garou_desktop.rules.character import modifiers
from garou_desktop.rules.character.attacks import Attack
from garou_desktop.rules.character.modifiers import Held, has_quality
from garou_desktop.rules.combat import board, powers, wounds
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.situations import facing, meeting
from garou_desktop.rules.engine import effects
from garou_desktop.rules.engine.remembering import remembered
from garou_desktop.rules.play import unknowns

_OF_ANOTHER_HARM = (Quality.IGNORES_ARMOUR, Quality.DOUBLES_WOUNDS, Quality.WEAPON_DOES_AGGRAVATED)
_OF_A_MADE_BLOW = (*_OF_ANOTHER_HARM, Quality.ENDS_WITH_AN_ATTACK, Quality.NEVER_RELOADS)
_OF_A_MET_BLOW = (
    Quality.UNTOUCHABLE, Quality.ENDS_WHEN_ATTACKED, RollTag.ATTACKED, RollTag.ATTACKED_WITH_SILVER,
    RollTag.DAMAGE_TAKEN,
)  # fmt: skip


@remembered
def _strikes_plainly(actor: Actor) -> bool:
    return not any(each.modifier.on in _OF_A_MADE_BLOW for each in modifiers.held(actor))


@remembered
def _is_struck_plainly(target: Actor) -> bool:
    return all(effect.lasts is not Lasts.ONE_ATTACK for effect in target.status.effects) and not any(
        each.modifier.on in _OF_A_MET_BLOW or each.modifier.to is Aim.ATTACKER
        for each in modifiers.held(target)
    )


def as_empowered(harm: Harm, actor: Actor, target: Actor, attack: Attack) -> Harm:
    """What a blow is made of, after the attacker's qualities."""
    if _strikes_plainly(actor):
        return harm
    actor = facing(actor, target, attack)
    if has_quality(actor, Quality.IGNORES_ARMOUR):
        met = meeting(target, actor, attack)
        armour = sum(modifiers.total(met, Change.DICE, on) for on in (RollTag.ARMOUR, RollTag.WARD))
        harm = replace(harm, pierces=max(0, armour))
    if has_quality(actor, Quality.WEAPON_DOES_AGGRAVATED) and not attack.bodily:
        harm = replace(harm, kind=Damage.AGGRAVATED)
    return replace(harm, doubled=True) if has_quality(actor, Quality.DOUBLES_WOUNDS) else harm


def _wards(actor: Actor, target: Actor, attack: Attack) -> Sequence[Part]:
    """Each with the successes that it takes from the attack."""
    met = meeting(target, actor, attack)
    if untouchable := modifiers.parts(met, Change.QUALITY, Quality.UNTOUCHABLE):
        return [replace(untouchable[0], amount=HIGHEST_NUMBER)]
    tags = (RollTag.ATTACKED, RollTag.ATTACKED_WITH_SILVER) if attack.weapon.silver else (RollTag.ATTACKED,)
    parts = (part for tag in tags for part in modifiers.parts(met, Change.SUCCESSES, tag))
    return [replace(part, amount=-part.amount) for part in parts if part.amount < 0]


def turned_aside(actor: Actor, target: Actor, attack: Attack) -> int:
    """The successes that the target's Gifts take from an attack, besides any defence."""
    return 0 if _is_struck_plainly(target) else sum(part.amount for part in _wards(actor, target, attack))


def turn_aside(actor: Actor, target: Actor, attack: Attack) -> int:
    """As `turned_aside`, and the account says so."""
    if _is_struck_plainly(target):
        return 0
    wards = _wards(actor, target, attack)
    for ward in wards:
        if ward.amount == HIGHEST_NUMBER:
            target.note(say("cannot_be_hit", what=ward.name))
        else:
            target.note(say("turned_aside", what=ward.name, count=ward.amount))
    return sum(ward.amount for ward in wards)


def softening(actor: Actor, target: Actor, attack: Attack) -> tuple[Part, ...]:
    """What the target's Gifts do to the dice of its damage."""
    if _is_struck_plainly(target):
        return ()
    return tuple(modifiers.parts(meeting(target, actor, attack), Change.DICE, RollTag.DAMAGE_TAKEN))


def hurt(fight: FightDraft, actor: Actor, target: Actor, attack: Attack, levels: int, harm: Harm) -> int:
    """As `wounds.hurt`, with the soak that the target has only against such an attack."""
    met, usual = meeting(target, actor, attack), target.status.situations
    if met is target:
        return wounds.hurt(fight, actor, target, levels, harm)
    target.set(situations=met.status.situations)
    landed = wounds.hurt(fight, actor, target, levels, harm)
    target.set(situations=usual)
    return landed


def _reprisals(target: Actor, attacker: Actor, moments: Sequence[Moment]) -> list[Effect]:
    """What the target's modifiers do to an attacker at those moments, by their source."""

    def number(name: str) -> int:
        whose = attacker if name.startswith(formulas.TARGET) else target
        return unknowns.number_of(whose, name.removeprefix(formulas.TARGET))

    def is_due(held: Held) -> bool:
        modifier = held.modifier
        return modifier.to is Aim.ATTACKER and modifier.at in moments and modifiers.applies(target, modifier)

    found: dict[str, Effect] = {}
    for held in filter(is_due, modifiers.held(target)):
        theirs = replace(held.modifier, to=Aim.SELF, at=Moment.SUCCESS, forms=(), when="", lasts=None)
        effect = found.get(held.source) or Effect(held.source, held.name)
        if held.modifier.lasts is Lasts.TURNS:  # the rest of this one, and the next
            effect = replace(effect, lasts=Lasts.TURNS, turns=2)
        found[held.source] = replace(
            effect, modifiers=(*effect.modifiers, modifiers.multiplied(theirs, number, 1))
        )
    return list(found.values())


def after(fight: FightDraft, actor: Actor, target: Actor, attack: Attack, *, hit: bool, landed: int) -> None:
    """What a blow sets off, and what it uses up."""
    if not _strikes_plainly(actor):
        effects.end_those_with(actor, Quality.ENDS_WITH_AN_ATTACK)
        if attack.ranged and has_quality(actor, Quality.NEVER_RELOADS):
            board.mark(actor, fired={**actor.status.fighter.fired, attack.id: 0})
    if _is_struck_plainly(target):
        return
    happened = {
        Moment.MISS: not hit,
        Moment.SUCCESS: hit and attack.bodily and not attack.ranged,
        Moment.WOUND: landed > 0 and not attack.ranged,
    }
    for effect in _reprisals(target, actor, [moment for moment in happened if happened[moment]]):
        powers.afflict_after_a_blow(fight, actor, effect, target)
    effects.use_up_on_being_attacked(target)
    effects.end_those_with(target, Quality.ENDS_WHEN_ATTACKED)
