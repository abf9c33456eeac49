"""Everything that can be typed, by the words that the player knows it by. The likeliest come first."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.items import Kind
from garou_desktop.core.messages import Words, say
from garou_desktop.core.moves import FireMode
from garou_desktop.core.terms import Cause, Damage, Defence, Form, Moon, ShiftBy, Track
from garou_desktop.rules.beast import frenzy, rage_actions
from garou_desktop.rules.beast.rage_rolls import RageRoll
from garou_desktop.rules.body import healing
from garou_desktop.rules.body.damage import MAX_LEVELS, Stun, TakeDamage
from garou_desktop.rules.body.shifting import PartialShift, Shift
from garou_desktop.rules.body.soak import FEET_A_DIE, Fall, Fire, Harm, SoakHit, TouchSilver
from garou_desktop.rules.character import attacks, item_uses, modifiers, shooting, tracks
from garou_desktop.rules.character.manoeuvres import CRUSH
from garou_desktop.rules.character.umbra import GAUNTLETS
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.play import questions, ready_rolls, turns
from garou_desktop.rules.play.bookkeeping import Set, SetForm
from garou_desktop.rules.play.conditions import Clear, conditions
from garou_desktop.rules.play.fetishes import Attune
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.play.nature import LoseToNature, RegainFromNature
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.rules.play.special_rolls import AbandonExtended, Reload, RollDamage, StepSideways
from garou_desktop.rules.rage import Feature, has
from garou_desktop.rules.rage.triggers import triggers
from garou_desktop.rules.sheet.possessions import EndEffect, SetSituation
from garou_desktop.text.wording import capitalised

DIFFICULTY = ("difficulty",)
_ATTACK_WORDS = {"bite": say("typed.bite"), "claw": say("typed.claw")}


class Command(NamedTuple):
    action: Action
    name: Words = ""  # empty for the action's own label
    numbers: tuple[str, ...] = ()  # the action's fields that typed numbers fill, in order
    also: Words = ""  # other words that find it; a comma begins another way to say it
    is_amount: bool = False  # its number is said first, as in "3 lethal"

    def title(self, actor: Actor) -> str:
        return capitalised(self.name or self.action.label(actor))


def _answers(actor: Actor) -> Iterator[Command]:
    if question := actor.draft.table.question:
        for choice in questions.choices(actor, question):
            also = {"yes": say("typed.yes"), "no": say("typed.no")}.get(choice.id, "")
            yield Command(questions.Answer(question.number, choice.id), choice.label, also=also)
        yield Command(questions.Dismiss(question.number), also=say("typed.dismiss"))


def _attacks(actor: Actor) -> Iterator[Command]:
    for attack in attacks.attacks(actor):
        roll = ready_rolls.attack_roll(attack)
        also = say("typed.shoot") if attack.ranged else _ATTACK_WORDS.get(attack.id, "")
        yield Command(roll, numbers=DIFFICULTY, also=also)
        for fire in shooting.fire_modes_of(attack) if attack.ranged else ():
            for reach in sorted(shooting.reaches_of(attack), key=lambda each: each is not roll.reach):
                shot = replace(roll, fire=fire, reach=reach)
                if reach is not roll.reach:
                    yield Command(shot, say("shot_at", shot=shot.label(actor), reach=reach), DIFFICULTY)
                elif fire is not FireMode.SINGLE:
                    yield Command(shot, numbers=DIFFICULTY)
    yield from (Command(ready_rolls.defence_roll(kind), numbers=DIFFICULTY) for kind in Defence)


def _lesser_moves(actor: Actor) -> Iterator[Command]:
    yield from (Command(roll, numbers=DIFFICULTY) for roll in ready_rolls.manoeuvre_rolls(actor))
    yield from (Command(roll, name, DIFFICULTY) for name, roll in ready_rolls.other_rolls())
    for attack in (*attacks.attacks(actor), CRUSH):
        yield Command(RollDamage(attack.id), numbers=("successes",))
        if attack.weapon.rounds:
            yield Command(Reload(attack.id))


def _items(actor: Actor) -> Iterator[Command]:
    for key, item in actor.sheet.items.items():
        if item.kind is Kind.ROLL and item.roll:
            yield Command(
                ready_rolls.in_present_form(actor, ready_rolls.from_saved(item.roll)), item.title, DIFFICULTY
            )
        elif item_uses.needs_attuning(item):
            yield Command(Attune(key))
        elif item_uses.can_be_used(item):
            for way, use in enumerate(item_uses.uses_of(item)):
                paid = ("paid",) if item_uses.open_cost(use) else ()
                yield Command(UseItem(key, way), numbers=DIFFICULTY if use.pool else paid)


def _forms(actor: Actor) -> Iterator[Command]:
    for form in Form:
        rolled, at_once = Shift(form, ShiftBy.ROLL), Shift(form, ShiftBy.RAGE)
        if not at_once.is_free(actor):
            yield from (Command(rolled, also=form.message), Command(at_once, also=form.message))
        else:
            yield Command(at_once, also=form.message)
            if not rolled.is_free(actor):
                yield Command(rolled, say("roll_for_form", form=form))
        yield Command(SetForm(form), say("form_by_hand", form=form))
    yield Command(PartialShift())


def _hits(actor: Actor) -> Iterator[Command]:
    kinds = (Damage.LETHAL, Damage.BASHING, Damage.AGGRAVATED)
    harms = [Harm(kind, silver) for silver in (False, True) for kind in kinds]
    for harm in harms:
        yield Command(SoakHit(1, harm), "", ("levels",), say("typed.damage"), is_amount=True)
    for harm in dict.fromkeys(each.as_it_lands(actor) for each in harms):
        yield Command(
            TakeDamage(1, harm.kind, harm.silver), "", ("levels",), say("typed.soaked"), is_amount=True
        )
    for fire in sorted(Fire, key=lambda each: each is not Fire.TORCH):
        burn = SoakHit(1, Harm(Damage.AGGRAVATED, fire=fire))
        yield Command(burn, "", ("levels",), say("typed.fire"), is_amount=True)
    yield Command(Fall(FEET_A_DIE), numbers=("feet",), is_amount=True)
    yield from (Command(TouchSilver()), Command(Stun()))


def _rage(actor: Actor) -> Iterator[Command]:
    yield from (Command(RageRoll(cause), also=say("typed.frenzy")) for cause in Cause)
    for cause in Cause:
        yield Command(RageRoll(cause, personal=True), say("personal_trigger_roll", cause=cause))
    yield Command(rage_actions.ExtraAction(), also=say("extra_action"))
    yield Command(rage_actions.SpendRage(), numbers=("points",))
    for row in triggers(actor.sheet.house_rules):
        yield Command(rage_actions.GainRage(row.id), say("gain_rage_for", trigger=row.title))
    if has(actor, Feature.BATTLE_FRENZY):
        yield Command(frenzy.BattleFrenzy())
    if has(actor, Feature.IGNORE_PAIN):
        yield Command(rage_actions.IgnorePain())
    if frenzy.in_frenzy(actor):
        yield Command(frenzy.CalmDown(), also=say("typed.calm"))
        yield from (Command(frenzy.PickTarget()), Command(frenzy.FelledFoe()))


def _time(actor: Actor) -> Iterator[Command]:
    yield Command(turns.NextTurn(upkeep=True))
    yield Command(turns.Initiative(), also=say("typed.start_a_fight"))
    yield from (Command(turns.EndFight()), Command(turns.NextScene()), Command(rage_actions.Moonrise()))
    yield from (Command(turns.SetMoon(moon)) for moon in Moon)


def _recovery(actor: Actor) -> Iterator[Command]:
    yield Command(
        healing.Regenerate(in_combat=False, levels=MAX_LEVELS),
        say("regenerate_fully"),
        also=say("typed.heal"),
    )
    yield Command(healing.Regenerate(in_combat=False), "", ("levels",), say("typed.heal"))
    yield Command(healing.Regenerate(), say("regenerate_in_combat"))
    yield from (Command(healing.Rest()), Command(healing.Wake()), Command(healing.NewStory()))
    yield Command(healing.Meditate(), numbers=("hours",), also=say("typed.hours"))
    yield from (Command(RegainFromNature()), Command(LoseToNature()))
    for track in Track:
        points = tracks.current(actor, track)
        if track is not Track.RAGE:
            yield Command(Set(track, points - 1), say("spend_a_point", track=track))
            yield Command(Set(track, points + 1), say("regain_a_point", track=track))
        yield Command(Set(track, points), say("set_track", track=track), ("value",))


def _states(actor: Actor) -> Iterator[Command]:
    yield Command(StepSideways(), numbers=("gauntlet",), also=say("typed.umbra"))
    for place, gauntlet in GAUNTLETS.items():
        yield Command(StepSideways(gauntlet), say("step_sideways_in", place=place))
    yield from (Command(SetSituation(when, not on)) for when, on in modifiers.situations(actor).items())
    yield from (Command(EndEffect(effect.source)) for effect in actor.status.effects)
    yield from (Command(Clear(condition)) for condition in conditions(actor))
    if actor.status.extended:
        yield Command(AbandonExtended())


PLAIN_DICE = Command(
    Roll((), extra_dice=1), "", ("extra_dice", *DIFFICULTY), say("typed.dice"), is_amount=True
)


def commands(actor: Actor) -> list[Command]:
    """All but plain dice and the pools of traits."""
    groups = (_answers, _attacks, _items, _forms, _rage, _time, _hits, _lesser_moves, _recovery, _states)
    return [command for group in groups for command in group(actor)]
