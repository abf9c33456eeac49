"""What each card of the Combat page says."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.items import Kind
from garou_desktop.core.terms import Damage, Defence, Track
from garou_desktop.rules.body.soak import Fire, Harm, fears_silver, soak_pool
from garou_desktop.rules.character import attacks, shooting
from garou_desktop.rules.character.attacks import Attack
from garou_desktop.rules.character.manoeuvres import MANOEUVRES
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.text import wording
from garou_desktop.text.describing import describe_cost, describe_outcome, time_left
from garou_desktop.text.modifiers import describe_modifiers
from garou_desktop.text.prospects import chance_of, dice_at, whole_percent
from garou_desktop.text.rolls import working
from garou_desktop.text.wording import capitalised, words
from garou_desktop.ui.play.card import Face

_GOOD_AGAINST: dict[str, str] = {
    Defence.DODGE: "Any attack",
    Defence.BLOCK: "Close blows",
    Defence.PARRY: "With a weapon",
    Defence.EVASIVE: "Opens them up",
}
_HARMS = {
    **{words(kind): Harm(kind) for kind in Damage},
    "Silver": Harm(Damage.LETHAL, silver=True),
    "Fire": Harm(Damage.AGGRAVATED, fire=Fire.TORCH),
}


def of_roll(actor: Actor, roll: Roll, name: str = "") -> Face:
    pool = roll.build(actor)
    face = Face(
        name or words(pool.label),
        whole_percent(chance_of(pool, roll.needed)),
        dice_at(pool) + (" · Willpower" if roll.willpower else ""),
        _GOOD_AGAINST.get(roll.purpose, "" if roll.is_plain_dice else words(pool.label)),
        working=working(pool),
    )
    attack = roll.attack_of(actor)
    return _with_damage(actor, face, roll, attack) if attack else face


def _with_damage(actor: Actor, face: Face, roll: Roll, attack: Attack) -> Face:
    manoeuvre = MANOEUVRES.get(roll.manoeuvre)
    if manoeuvre and not manoeuvre.wounds:
        return face._replace(footer="No damage", working=f"{face.working}\n{words(manoeuvre.hint())}")
    if attack.ranged and attack.weapon.rounds:
        face = face._replace(line=f"{face.line} · {shooting.rounds_left(actor, attack)} left")
    damage = attacks.damage_after(actor, attack)
    told = (face.working, f"Damage: {working(damage)}", words(manoeuvre.hint()) if manoeuvre else "")
    return face._replace(
        footer=f"{max(0, damage.dice)} {words(attacks.harm_name(attack)).lower()}",
        footer_ink="gold",
        working="\n".join(filter(None, told)),
    )


def of_an_empty_gun(attack: Attack) -> Face:
    return Face(words(attack.name), "", "Needs reloading", "Click to reload", "rage")


def of_soak(actor: Actor) -> Face:
    pools = {name: soak_pool(actor, harm) for name, harm in _HARMS.items()}
    bashing, lethal, aggravated, silver, _ = (max(0, pool.dice) for pool in pools.values())
    if fears_silver(actor):
        weakness = f"{silver or 'None'} against silver"
    elif lethal < bashing:
        weakness = f"{lethal or 'None'} against lethal"
    else:
        weakness = f"{aggravated or 'None'} if aggravated"
    lines = [f"{name}: {wording.sum_of(pool.parts) or 'no soak'}" for name, pool in pools.items()]
    return Face("Soak", "", wording.dice(bashing), weakness, "rage", working="\n".join(lines))


def of_use(actor: Actor, action: UseItem) -> Face:
    (item, use), pool = action.find(actor), action.build(actor)
    outcome = capitalised(describe_outcome(actor.sheet, use)) or item.about
    effect = next((each for each in actor.status.effects if each.item == action.item), None)
    is_known = pool and not action.unknowns(actor)
    corner = whole_percent(chance_of(pool)) if pool and is_known else ""
    paid_with = next((track.value for track in Track if track in action.costs(actor)), "muted")
    face = Face(
        words(item.title),
        f"×{item.count}" if item.kind is Kind.TALEN else corner,
        use.name or capitalised(describe_modifiers(actor.sheet, use.modifiers, use)) or outcome,
        describe_cost(use) or words(item.kind),
        paid_with,
        working="\n".join(filter(None, (outcome, working(pool) if pool else ""))),
    )
    if effect:
        return face._replace(
            corner="On", footer=capitalised(time_left(effect)), footer_ink="gold", is_on=True
        )
    return face
