"""The ways to use an item, with the roll that a rite has by its kind and a fetish by its Gnosis."""

from msgspec.structs import replace

from garou_desktop.core.formulas import Formula
from garou_desktop.core.items import Item, Kind, RiteKind
from garou_desktop.core.modifiers import CHOSEN, Gain
from garou_desktop.core.terms import Track
from garou_desktop.core.uses import Choose, Use
from garou_desktop.rules.dice.scoring import DEFAULT_DIFFICULTY

# The Attribute that goes with Rituals, and the difficulty. A minor rite has no roll.
_RITE_ROLLS: dict[RiteKind, tuple[str, Formula]] = {
    RiteKind.ACCORD: ("charisma", 7),
    RiteKind.CAERN: (CHOSEN, 7),
    RiteKind.DEATH: ("charisma", "8-target.rank"),
    RiteKind.MYSTIC: ("wits", 7),
    RiteKind.PUNISHMENT: ("charisma", 7),
    RiteKind.RENOWN: ("charisma", 6),
    RiteKind.SEASONAL: ("stamina", "8-caern_level"),
}
_TRACKS = tuple(Track)
_MEANT_TO_BE_USED = (Kind.GIFT, Kind.RITE, Kind.TALEN)


def activating_track(item: Item) -> Track:
    """What is rolled to attune or activate a fetish."""
    return Track.WILLPOWER if item.kinfolk else Track.GNOSIS


def is_activation(item: Item, way: int) -> bool:
    """Whether a use wakes the spirit of a fetish or a talen, and is no later roll of its own."""
    return item.gnosis > 0 and not (way < len(item.uses) and item.uses[way].pool)


def needs_attuning(item: Item) -> bool:
    return item.gnosis > 0 and item.kind is not Kind.TALEN and not item.attuned


def can_be_used(item: Item) -> bool:
    """A Gift that the catalogue gives no use is always at work. One of the player's own may be anything."""
    is_blank = item.kind in _MEANT_TO_BE_USED and not item.about
    return bool(item.uses or item.gnosis or item.rite or is_blank)


def _with_its_roll(item: Item, way: int, use: Use) -> Use:
    if is_activation(item, way):
        return replace(use, pool=(activating_track(item).value,), difficulty=use.difficulty or item.gnosis)
    if way == 0 and item.rite in _RITE_ROLLS:
        attribute, difficulty = _RITE_ROLLS[item.rite]
        if not use.pool:
            choose = Choose.ATTRIBUTE if attribute == CHOSEN else use.choose
            use = replace(use, pool=(attribute, "rituals"), choose=choose)
        return replace(use, difficulty=use.difficulty or difficulty)
    return replace(use, difficulty=use.difficulty or DEFAULT_DIFFICULTY)


def uses_of(item: Item) -> list[Use]:
    """Never empty: a thing with no mechanics is simply used, as an action."""
    return [_with_its_roll(item, way, use) for way, use in enumerate(item.uses or (Use(),))]


def least_costs(use: Use) -> dict[Track, int]:
    return {track: int(getattr(use, track)) for track in _TRACKS}


def open_cost(use: Use) -> tuple[Track, Formula] | None:
    """The track of which the player may pay more than the least, and the most that may be paid."""
    if not (use.rage_up_to or use.willpower_up_to or use.gnosis_up_to):
        return None
    limits = ((track, getattr(use, f"{track}_up_to")) for track in _TRACKS)
    return next(
        ((track, most) for track, most in limits if isinstance(most, str) or most > getattr(use, track)), None
    )


def is_personal(item: Item) -> bool:
    """A Flaw that calls for a Rage roll is one of the character's own triggers (F3)."""
    return item.kind is Kind.FLAW


def grows_a_weapon(item: Item) -> bool:
    """A Gift's weapon is there only while its effect lasts. So is a power's, if the power has to be used."""
    is_grown = item.kind is Kind.GIFT or (item.kind is Kind.POWER and bool(item.uses))
    return is_grown and item.weapon is not None


def dedicates(use: Use) -> bool:
    return use.choose is Choose.GEAR and any(modifier.on == Gain.DEDICATION for modifier in use.modifiers)
