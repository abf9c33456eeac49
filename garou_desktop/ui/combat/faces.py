"""What each card of the Combat page says."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.items import Kind
from garou_desktop.core.language import marked, tr, tr_as, tr_count
from garou_desktop.core.terms import Damage, Defence, Track
from garou_desktop.rules.body.soak import Fire, Harm, fears_silver, soak_pool
from garou_desktop.rules.character import attacks, shooting
from garou_desktop.rules.character.attacks import Attack
from garou_desktop.rules.character.manoeuvres import MANOEUVRES
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.text import wording
from garou_desktop.text.describing import about, describe_cost, describe_outcome, time_left
from garou_desktop.text.modifiers import describe_modifiers
from garou_desktop.text.prospects import chance_of, dice_at, whole_percent
from garou_desktop.text.rolls import working
from garou_desktop.text.wording import capitalised, sentence, words
from garou_desktop.ui.play.card import Face

_GOOD_AGAINST: dict[str, str] = {
    Defence.DODGE: marked("Any attack"),
    Defence.BLOCK: marked("Close blows"),
    Defence.PARRY: marked("With a weapon"),
    Defence.EVASIVE: marked("Opens them up"),
}


def of_roll(actor: Actor, roll: Roll, name: str = "") -> Face:
    pool = roll.build(actor)
    face = Face(
        name or words(pool.label),
        whole_percent(chance_of(pool, roll.needed)),
        " · ".join((dice_at(pool), tr_as("little room", "Willpower"))) if roll.willpower else dice_at(pool),
        tr(_GOOD_AGAINST.get(roll.purpose, "")) or ("" if roll.is_plain_dice else words(pool.label)),
        working=working(pool),
    )
    attack = roll.attack_of(actor)
    return _with_damage(actor, face, roll, attack) if attack else face


def _with_damage(actor: Actor, face: Face, roll: Roll, attack: Attack) -> Face:
    manoeuvre = MANOEUVRES.get(roll.manoeuvre)
    if manoeuvre and not manoeuvre.wounds:
        return face._replace(footer=tr("No damage"), working=f"{face.working}\n{words(manoeuvre.hint())}")
    if attack.ranged and attack.weapon.rounds:
        # Translators: rounds in a gun. There is very little room.
        left = tr_count("{count} left", "{count} left", shooting.rounds_left(actor, attack))
        face = face._replace(line=f"{face.line} · {left}")
    damage = attacks.damage_after(actor, attack)
    told = (
        face.working,
        tr("Damage: {pool}", pool=working(damage)),
        words(manoeuvre.hint()) if manoeuvre else "",
    )
    return face._replace(
        footer=sentence("harm_dice", count=max(0, damage.dice), harm=attacks.harm_name(attack)),
        footer_ink="gold",
        working="\n".join(filter(None, told)),
    )


def of_an_empty_gun(attack: Attack) -> Face:
    return Face(words(attack.name), "", tr("Needs reloading"), tr("Click to reload"), "rage")


def of_soak(actor: Actor) -> Face:
    harms = [
        *((words(kind), Harm(kind)) for kind in Damage),
        (tr("Silver"), Harm(Damage.LETHAL, silver=True)),
        (tr_as("flames", "Fire"), Harm(Damage.AGGRAVATED, fire=Fire.TORCH)),
    ]
    pools = [(name, soak_pool(actor, harm)) for name, harm in harms]
    bashing, lethal, aggravated, silver, _ = (max(0, pool.dice) for _, pool in pools)
    if fears_silver(actor):
        weakness = tr("{dice} against silver", dice=silver) if silver else tr("None against silver")
    elif lethal < bashing:
        weakness = tr("{dice} against lethal", dice=lethal) if lethal else tr("None against lethal")
    else:
        weakness = tr("{dice} if aggravated", dice=aggravated) if aggravated else tr("None if aggravated")
    no_soak = sentence("no_soak_prospect")
    lines = [f"{name}: {wording.sum_of(pool.parts) or no_soak}" for name, pool in pools]
    return Face(tr_as("card", "Soak"), "", wording.dice(bashing), weakness, "rage", working="\n".join(lines))


def of_use(actor: Actor, action: UseItem) -> Face:
    (item, use), pool = action.find(actor), action.build(actor)
    outcome = capitalised(describe_outcome(actor.sheet, use)) or about(item)
    effect = next((each for each in actor.status.effects if each.item == action.item), None)
    is_known = pool and not action.unknowns(actor)
    corner = whole_percent(chance_of(pool)) if pool and is_known else ""
    paid_with = next((track.value for track in Track if track in action.costs(actor)), "muted")
    face = Face(
        words(item.title),
        f"×{item.count}" if item.kind is Kind.TALEN else corner,
        words(item.wording(use.name))
        or capitalised(describe_modifiers(actor.sheet, use.modifiers, use))
        or outcome,
        describe_cost(use) or words(item.kind),
        paid_with,
        working="\n".join(filter(None, (outcome, working(pool) if pool else ""))),
    )
    if effect:
        return face._replace(
            corner=tr_as("an effect", "On"),
            footer=capitalised(time_left(effect)),
            footer_ink="gold",
            is_on=True,
        )
    return face
