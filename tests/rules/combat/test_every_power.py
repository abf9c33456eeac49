"""Every fighting Gift, fetish, talen and power, used on the board by a Garou and by a foe."""

from collections import Counter

import pytest
from msgspec.structs import replace

from garou_desktop.content import catalogue
from garou_desktop.core.draft import Draft
from garou_desktop.core.fight import Out, Phase, Step
from garou_desktop.core.ground import Side
from garou_desktop.core.items import Kind
from garou_desktop.core.modifiers import (
    CHOSEN,
    MET_LATER,
    OF_THE_ROLL,
    Aim,
    Change,
    Gain,
    Moment,
    Quality,
    RollTag,
)
from garou_desktop.core.moves import NOBODY, Strike, UsePower
from garou_desktop.core.state import State
from garou_desktop.core.terms import Form, Frenzy, Moon, Purpose, Track
from garou_desktop.core.trait_ids import STANDARD_TRAITS
from garou_desktop.rules.character import health, item_uses
from garou_desktop.rules.character.anatomy import anatomy
from garou_desktop.rules.character.forms import breed_form
from garou_desktop.rules.combat import power_targets, powers, turn
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.play import gains
from tests.fights import Loaded, facing, garou

USER, ALLY, ENEMY = 0, 1, 2
KINDS = (Kind.GIFT, Kind.FETISH, Kind.TALEN, Kind.POWER)
ITEMS = [
    version
    for kind in KINDS
    for each in catalogue.bundled(kind).values()
    for version in catalogue.versions(each)
]
# Their formulas give these no dots: the one die goes to Strength, and a Crinos is past the limit of 5.
COME_TO_NOTHING = {
    ("Stronger on Stone", "On flooring"): ["stamina to self"],
    ("Hero's Mead", ""): ["strength to self"],
}
TABLE = replace(facing(garou()).table, moon=Moon.FULL)
GOOD = Loaded({Purpose.ITEM: (10,) * 6, Purpose.RAGE_ROLL: 3, Purpose.DAMAGE: 1})
ABLE = dict.fromkeys(STANDARD_TRAITS, 4) | {
    "rage_rules": "classic",
    "honor": 2,
    **dict.fromkeys(("permanent_gnosis", "gnosis", "permanent_willpower", "permanent_rage"), 8),
    **{"rage": 4, "willpower": 5, "bashing": 1, "lethal": 1, "aggravated": 1},
}


def _placed(character, **place):
    status = character.status
    return replace(character, status=replace(status, fighter=replace(status.fighter, **place)))


def _other(use, *, frenzied):
    """Someone whom the use can touch."""
    creature = use.only_on[0].value if use.only_on else "garou"
    form = "hispo" if creature == "garou" else "homid"
    return garou("Klaive", **ABLE | {"creature": creature, "form": form, "fuel": 20, "frenzy": frenzied})


def _state(item, use, side):
    own = {"form": use.forms[0].value} if use.forms else {}
    own |= (
        {"creature": "vampire", "form": "homid", "fuel": 10}
        if use.fuel or (item.kind is Kind.POWER and use.pool == ("rage",))
        else {}
    )
    user = garou(replace(item, attuned=item.gnosis > 0), "Sword", **ABLE | own)
    user = replace(user, sheet=replace(user.sheet, permanent_honor=2))
    calms = any(m.on == Gain.END_OF_FRENZY and m.at is Moment.SUCCESS for m in use.modifiers)
    other = _other(use, frenzied="berserk" if calms else "none")
    against = Side.FOES if side is Side.PACK else Side.PACK
    cast = (
        _placed(
            user, side=side, at=0, plan=(Strike(ENEMY, "punch"),), held_by=ENEMY if _slips(use) else NOBODY
        ),
        _placed(other, side=side, at=0, fallen_to_the_wyrm=True),
        _placed(other, side=against, at=1, fallen_to_the_wyrm=True),
    )
    if use.answers:
        cast = (*cast[:ENEMY], replace(cast[ENEMY], status=replace(cast[ENEMY].status, form=Form.CRINOS)))
    return State(cast, TABLE)


def _slips(use):
    return any(m.on == Gain.ESCAPE_FROM_A_HOLD for m in use.modifiers)


def _has_happened(modifier, before, after):
    """Whether a gain has left its mark."""
    was, now, on = before.status, after.status, modifier.on
    if on in gains.DAMAGE_GAINS:
        return health.marked(after) > health.marked(before)
    if on in gains.HEALING_GAINS:
        return health.marked(after) < health.marked(before)
    if on in set(Track):
        return (getattr(now, on) - getattr(was, on)) * modifier.amount > 0
    if on in gains.FORM_GAINS:
        return now.form is gains.FORM_GAINS[on]
    if on in gains.FRENZY_GAINS:
        return now.frenzy is not Frenzy.NONE
    return {
        Gain.BREED_FORM: now.form is breed_form(after),
        Gain.END_OF_FRENZY: was.frenzy is not Frenzy.NONE and now.frenzy is Frenzy.NONE,
        Gain.END_OF_EFFECT: not now.effects,
        Gain.ESCAPE_FROM_A_HOLD: was.fighter.held_by != now.fighter.held_by == NOBODY,
        Gain.FUEL: anatomy(after).fuel(after) < anatomy(before).fuel(before),
        Gain.KNOCKDOWN: now.fighter.prone,
        Gain.LOST_TURN: now.turn_lost or now.next_turn_lost,
        Gain.RAGE_ROLL: any(getattr(e, "purpose", None) is Purpose.RAGE_ROLL for e in after.draft.events),
        Gain.VANISHING: now.fighter.out is Out.FLED,
    }[on]


def _is_held(modifier, holder, chosen):
    on = (
        chosen
        if modifier.on == CHOSEN
        else Quality.CANNOT_ATTACK
        if modifier.on == Quality.STARED_DOWN
        else modifier.on
    )
    held = (m for effect in holder.status.effects for m in effect.modifiers)
    return any((m.change, m.on) == (modifier.change, on) and m.amount * modifier.amount >= 0 for m in held)


def _is_expected(modifier):
    """With a good roll, in daylight."""
    is_light = modifier.on == Quality.SEES_IN_THE_DARK and modifier.to is not Aim.SELF
    return (
        modifier.at not in (Moment.FAILURE, Moment.BOTCH)
        and modifier.on != RollTag.THIS_ROLL
        and not is_light
    )


def _faults(item, way, use, side):
    state = _state(item, use, side)
    fight, before = FightDraft(Draft(state, GOOD)), Draft(state, GOOD).cast
    user = fight.cast[USER]
    step = Step(Phase.DEFENCE, USER, ENEMY, Strike(USER, "1")) if use.answers else Step(Phase.INTENT, USER)
    offered = [m for m in choosing.offers(user, step) if isinstance(m, UsePower) and m.use == way]
    if not offered:
        return ["not offered"]
    move = offered[0]
    if reason := choosing.why_not(user, step, move):
        return [reason.id]
    choosing.rule_of(move).run(fight, user, move)
    fight.draft.set(question=None)
    for later in [each for each in fight.agenda if each.phase is Phase.EFFECT]:
        turn.run(fight, later)
    faults = []
    if item_uses.grows_a_weapon(item):
        faults += [] if Strike(ENEMY, "1") in choosing.offers(user, step) else ["no weapon"]
    for modifier in filter(_is_expected, use.modifiers):
        is_carried = power_targets.rides_on_a_wound(use)
        is_kept = is_carried or modifier.to in (Aim.SELF, *MET_LATER)
        is_now = modifier.at in OF_THE_ROLL and modifier.to not in MET_LATER and not is_carried
        who = USER if is_kept else ALLY if modifier.to in (Aim.ALLY, Aim.ALLIES) else ENEMY
        if is_now and modifier.change is Change.GAIN:
            is_done = _has_happened(modifier, before[who], fight.cast[who])
        else:
            is_done = _is_held(modifier, fight.cast[who], move.chosen)
        faults += [] if is_done else [f"{modifier.on} to {modifier.to}"]
    return faults


@pytest.mark.parametrize("side", list(Side))
def test_every_fighting_use_is_offered_and_does_what_its_modifiers_say(side):
    faults = {
        (item.name, use.name): found
        for item in ITEMS
        for way, use in enumerate(item.uses)
        if powers.matters_in_a_fight(item, use) and (found := _faults(item, way, use, side))
    }
    assert faults == COME_TO_NOTHING


def test_so_many_gifts_of_each_level_can_be_used_in_a_fight():
    gifts = catalogue.bundled(Kind.GIFT).values()
    usable = Counter(g.level for g in gifts if any(powers.matters_in_a_fight(g, use) for use in g.uses))
    assert usable == {1: 36, 2: 39, 3: 37, 4: 32, 5: 18}
