"""The rolls that a character has ready: attacks, manoeuvres, defences, and those that the player saved."""

from msgspec.structs import asdict, replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.items import SavedRoll
from garou_desktop.core.messages import Message, say
from garou_desktop.core.terms import Defence
from garou_desktop.rules.character import manoeuvres
from garou_desktop.rules.character.attacks import Attack
from garou_desktop.rules.character.manoeuvres import MANOEUVRES
from garou_desktop.rules.dice.scoring import held_to_range
from garou_desktop.rules.play.defences import BASIC_DEFENCES, DEFENCE_POOLS, defence_difficulty
from garou_desktop.rules.play.rolls import Roll


def is_usually_reflexive(pool: tuple[str, ...]) -> bool:
    """Noticing and resisting are called for by the Storyteller, and take no action (T2)."""
    return "perception" in pool or pool in (("willpower",), ("stamina",))


def attack_roll(attack: Attack) -> Roll:
    return Roll(attack.pool, attack.difficulty, attack=attack.id, usual=attack.difficulty)


def manoeuvre_rolls(actor: Actor) -> list[Roll]:
    """Those made with the body come first."""
    return [
        replace(attack_roll(attack), attack=weapon, manoeuvre=id)
        for id, weapon in sorted(manoeuvres.within_reach(actor), key=lambda each: bool(each[1]))
        if (attack := MANOEUVRES[id].attack_of(actor, weapon))
    ]


def other_rolls() -> list[tuple[Message, Roll]]:
    """The moves of a practice fight that are plain rolls at the table. The Storyteller sets a difficulty."""
    return [
        (say("move.taunt"), Roll(manoeuvres.taunting_traits(at_garou=False))),
        (say("taunt_a_garou"), Roll(manoeuvres.taunting_traits(at_garou=True), among_garou=True)),
        (say("move.break_free"), Roll(("strength", "brawl"))),
    ]


def in_present_form(actor: Actor, roll: Roll) -> Roll:
    """A kept attack follows its own difficulty through a shift, along with what the player added to it."""
    attack = roll.attack_of(actor) if roll.usual else None
    if attack is None or attack.difficulty == roll.usual:
        return roll
    difficulty = held_to_range(roll.difficulty + attack.difficulty - roll.usual)
    return replace(roll, difficulty=difficulty, usual=attack.difficulty)


def defence_roll(kind: Defence) -> Roll:
    return Roll(DEFENCE_POOLS[kind], defence_difficulty(kind), purpose=kind.value)


def as_usual(roll: Roll) -> Roll:
    """An attack or a defence, less the Storyteller's difficulty and dice and any specialty."""
    usual = defence_difficulty(Defence(roll.purpose)) if roll.purpose else roll.usual or roll.difficulty
    return replace(roll, difficulty=usual, extra_dice=0, specialty=False)


def defence_rolls() -> list[Roll]:
    return [defence_roll(kind) for kind in BASIC_DEFENCES]


def saved(roll: Roll) -> SavedRoll:
    return SavedRoll(**{field: getattr(roll, field) for field in SavedRoll.__struct_fields__})


def from_saved(roll: SavedRoll) -> Roll:
    return Roll(**asdict(roll))
