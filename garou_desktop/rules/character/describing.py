"""Modifiers, uses, weapons and effects in words, for the window and the printed sheet alike."""

from collections.abc import Iterable

from garou_desktop.core.items import Against, Aim, Change, Effect, Item, Lasts, Modifier, Takes, Use, Weapon
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Form, Track
from garou_desktop.rules.character import traits
from garou_desktop.rules.character.modifiers import ROLL_TAGS, Gain, Quality
from garou_desktop.rules.engine import wording

AGAINST = {
    Against.NOBODY: "a fixed difficulty",
    Against.WILLPOWER: "Willpower",
    Against.WILLPOWER_PLUS_3: "Willpower + 3",
    Against.RAGE: "Rage",
    Against.RAGE_OR_WILLPOWER_LESS_3: "the lower of Rage and Willpower − 3",
    Against.RANK_PLUS_5: "Rank + 5",
    Against.STAMINA_AND_ATHLETICS: "Stamina + Athletics",
    Against.WITS_AND_SUBTERFUGE: "Wits + Subterfuge",
}
AIMS = {
    Aim.SELF: "self",
    Aim.FOE: "the target",
    Aim.FOES: "every foe",
    Aim.ALLY: "an ally",
    Aim.ALLIES: "every ally",
    Aim.VICTIM: "whoever is wounded",
}
QUALITIES = {
    Quality.NO_PAIN: "no wound penalties",
    Quality.NO_BRUISED_LEVEL: "no Bruised health level",
    Quality.FIRE_IS_BASHING: "fire does bashing damage",
    Quality.FANGS_AND_CLAWS_IN_HOMID: "lethal bite and claws in Homid",
    Quality.BODY_DOES_BASHING: "bodily attacks do bashing damage",
    Quality.FREE_PARTIAL_SHIFT: "partial shifts cost no Willpower",
    Quality.FREE_ABORT: "aborting to a defence is free",
    Quality.FREE_DODGE: "one extra dodge",
    Quality.CANNOT_HEAL: "can't heal",
    Quality.CANNOT_ATTACK: "can't attack",
    Quality.FLEES: "flees",
    Quality.WEAPONS_JAMMED: "made weapons fail",
    Quality.STARED_DOWN: "flees, or can't attack if it has Rage",
    Quality.BARBED: "barbs that take a turn to pull out",
    Quality.BY_CLAW: "passed on by claw",
    Quality.BY_BITE: "passed on by bite",
}
GAINS = {
    **{gain: f"{{signed}} {gain.label}" for gain in Gain},
    Gain.HEALING: "heals {levels}",
    Gain.BASHING_HEALED: "heals {amount} bashing",
    Gain.LETHAL_HEALED: "heals {amount} lethal",
    Gain.AGGRAVATED_HEALED: "heals {amount} aggravated",
    Gain.AGGRAVATED_DAMAGE: "takes {amount} aggravated",
    Gain.BERSERK_FRENZY: "goes berserk",
    Gain.LOST_TURN: "loses a turn",
    Gain.KNOCKDOWN: "is knocked down",
    Gain.ESCAPE_FROM_A_HOLD: "slips a hold",
}
_QUALITIES_BY_ID: dict[str, str] = {quality.value: text for quality, text in QUALITIES.items()}
_GAINS_BY_ID: dict[str, str] = {gain.value: text for gain, text in GAINS.items()}
_PLAIN_NUMBERS = ("initiative", "glory_award", "honor_award", "wisdom_award")
_PROPER = ("Rage", "Willpower", "Gnosis", "Gift", "Physical", "Social", "Mental", "Glory", "Honor", "Wisdom")


def _rolls(sheet: Sheet, tag: str) -> str:
    name = ROLL_TAGS.get(tag)
    if name is None:
        return traits.name_of(sheet, tag)
    return "every roll" if tag == "any" else name if name.startswith(_PROPER) else name[0].lower() + name[1:]


def _forms(forms: Iterable[Form]) -> str:
    return " or ".join(form.label for form in forms)


def _change(sheet: Sheet, modifier: Modifier) -> str:
    on, amount, signed = modifier.on, modifier.amount, wording.signed(modifier.amount)
    match modifier.change:
        case Change.DICE if on in _PLAIN_NUMBERS:
            return f"{signed} to {_rolls(sheet, on)}"
        case Change.DICE:
            return f"{signed[0]}{wording.dice(abs(amount))} on {_rolls(sheet, on)}"
        case Change.DIFFICULTY:
            return f"{signed} difficulty on {_rolls(sheet, on)}"
        case Change.SUCCESSES:
            return f"{signed[0]}{wording.successes(abs(amount))} on {_rolls(sheet, on)}"
        case Change.DOTS:
            return f"{traits.name_of(sheet, on)} {signed}"
        case Change.CAP:
            return f"{traits.name_of(sheet, on)} at most {amount}"
        case Change.QUALITY:
            return _QUALITIES_BY_ID.get(on, on)
        case Change.GAIN:
            levels = wording.count(amount, "level")
            return (
                _GAINS_BY_ID[on].format(signed=signed, amount=amount, levels=levels)
                if on in _GAINS_BY_ID
                else on
            )


def describe_modifier(sheet: Sheet, modifier: Modifier, *, per: str = "success") -> str:
    text = _change(sheet, modifier)
    if modifier.per:
        text += f" per {per}" if modifier.per == 1 else f" for every {modifier.per} successes"
    if modifier.forms:
        text += f" in {_forms(modifier.forms)}"
    if modifier.when:
        text += f" ({modifier.when})"
    return text if modifier.to is Aim.SELF else f"{AIMS[modifier.to]}: {text}"


def describe_modifiers(sheet: Sheet, modifiers: Iterable[Modifier], *, per: str = "success") -> str:
    return "; ".join(describe_modifier(sheet, modifier, per=per) for modifier in modifiers)


def describe_cost(use: Use) -> str:
    """Such as "1 Rage, the turn". Empty if it costs nothing."""
    more = f"–{use.rage_up_to}" if use.rage_up_to > use.rage else ""
    costs = [f"{use.rage}{more} Rage"] if use.rage or more else []
    costs += [f"{n} {track.label}" for track in (Track.WILLPOWER, Track.GNOSIS) if (n := getattr(use, track))]
    costs += {Takes.THE_TURN: ["a full turn"], Takes.NO_TIME: ["reflexive"]}.get(use.takes, [])
    return ", ".join(costs + ["once a scene"] * use.once_a_scene + ["once only"] * use.once)


def describe_roll(sheet: Sheet, use: Use) -> str:
    """Such as "Stamina + Survival, difficulty 6". Empty if there is no roll."""
    pool = " + ".join(traits.name_of(sheet, id) for id in use.pool)
    if use.against is Against.NOBODY:
        return pool and f"{pool}, difficulty {use.difficulty}"
    return pool and f"{pool} against {AGAINST[use.against]}"


def _duration(lasts: Lasts, turns: int) -> str:
    if lasts is Lasts.TURNS:
        return "this turn" if turns == 1 else f"for {turns} turns"
    return f"for {lasts.label.lower()}"


def describe_outcome(sheet: Sheet, use: Use) -> str:
    """What a use does, and for how long. Empty if the app has nothing to apply."""
    text = describe_modifiers(sheet, use.modifiers, per="success" if use.pool else "point")
    if any(modifier.change is not Change.GAIN for modifier in use.modifiers):
        text += f", {_duration(use.lasts, use.turns)}"
    if text and use.resisted_at:
        text += f" (Willpower at difficulty {use.resisted_at} resists)"
    return text + (f"; only in {_forms(use.forms)}" if text and use.forms else "")


def time_left(effect: Effect) -> str:
    return _duration(Lasts.TURNS if effect.turns else effect.lasts, effect.turns)


def describe_weapon(weapon: Weapon) -> str:
    """Such as "difficulty 6, Strength +2 aggravated, silver"."""
    bonus = f" {wording.signed(weapon.damage)}" if weapon.damage else ""
    damage = f"Strength{bonus}" if weapon.adds_strength else wording.dice(weapon.damage)
    facts = [f"difficulty {weapon.difficulty}", f"{damage} {weapon.kind}", *["silver"] * weapon.silver]
    numbers = (("range {} yd", weapon.range), ("rate {}", weapon.rate), ("holds {}", weapon.rounds))
    return ", ".join(facts + [text.format(number) for text, number in numbers if number])


def describe_item(sheet: Sheet, item: Item) -> str:
    """All of an item's mechanics in a line, without the player's own text."""
    facts = [describe_weapon(item.weapon) if item.weapon else "", describe_modifiers(sheet, item.modifiers)]
    for use in item.uses:
        told = filter(None, (describe_cost(use), describe_roll(sheet, use), describe_outcome(sheet, use)))
        facts.append((f"{use.name}: " if use.name else "") + " · ".join(told))
    return ". ".join(fact[0].upper() + fact[1:] for fact in facts if fact)
