"""A seeded random player. It tries every action in `ACTIONS`, allowed or not.

A new action needs nothing here if its fields are enums, flags, numbers or records of those. Any other field
needs a row in `ARGUMENTS`, and fields that depend on each other need a row in `WHOLE_ACTIONS`.
"""

from collections.abc import Iterator
from enum import Enum
from functools import cache
from random import Random
from types import NoneType, UnionType
from typing import Annotated, Union, get_args, get_origin

import msgspec

from garou_desktop.content import catalogue
from garou_desktop.core.dice import RandomDice
from garou_desktop.core.house_rules import HouseRules, Trigger
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.modifiers import Change, Gain, Modifier
from garou_desktop.core.state import State
from garou_desktop.core.terms import Auspice, Breed, Damage, Moon, Track
from garou_desktop.core.trait_ids import ABILITIES, ATTRIBUTES, STANDARD_TRAITS
from garou_desktop.core.uses import Use
from garou_desktop.rules.character import attacks, modifiers
from garou_desktop.rules.character.forms import BREED_FORM
from garou_desktop.rules.character.manoeuvres import MANOEUVRES
from garou_desktop.rules.engine.action import Action, Refused
from garou_desktop.rules.play import questions
from garou_desktop.rules.play.conditions import Condition
from garou_desktop.rules.play.defences import DEFENCE_POOLS
from garou_desktop.rules.play.performing import perform
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.rules.rage.triggers import triggers
from garou_desktop.rules.registry import ACTIONS
from tests.play import NOW, Play, given

TRAIT_IDS = (*STANDARD_TRAITS, *(track.value for track in Track))
TEXTS = ("", "Runa", 'a "quote"\nand a \\', "<b>Þóra</b> 🐺")
STOCKED = (Kind.GIFT, Kind.WEAPON, Kind.ARMOUR, Kind.TOTEM, Kind.SCAR, Kind.DEFORMITY, Kind.FETISH)
STOCKED += (Kind.TALEN, Kind.RITE, Kind.MERIT, Kind.FLAW)
TRANCE = Item(Kind.GIFT, "Trance", uses=(Use(modifiers=(Modifier(Change.GAIN, Gain.LOST_TURN.value),)),))

# How often an action is tried, against 1 for the rest.
WEIGHTS = {"next_turn": 5, "rage_roll": 4, "gain_rage": 3, "roll": 3, "shift": 3, "set": 2, "calm_down": 2}
WEIGHTS |= {"use": 6, "regenerate": 4}

ONLY_IN_CREATION = {"turn_to", "choose_lineage", "prioritise", "surprise", "finish_creation"}
ONLY_IN_CREATION |= {"write_in", "choose_path", "enter_rank", "enter_experience"}
WEIGHTS |= dict.fromkeys(ONLY_IN_CREATION, 0)  # a character in play refuses them all

CHRONICLE_ACTIONS = ("WriteEvening", "CloseEvening", "RemoveEvening", "WritePerson", "RemovePerson")
CHRONICLE_ACTIONS += ("EditDeed", "StrikeDeed")

_fields = cache(msgspec.structs.fields)


def _entries(kind):
    return list(catalogue.bundled(kind).values())


def between(low, high):
    return lambda player: player.random.randint(low, high)


def one_of(*values):
    return lambda player: player.random.choice(values)


def _pool(player):
    if player.random.random() < 0.3:
        return (player.random.choice(list(Track)).value,)
    return player.random.choice(ATTRIBUTES), player.random.choice(ABILITIES)


def _trigger(player):
    return player.random.choice([row.id for row in triggers(player.sheet.house_rules)] + ["?"])


def _choice(player):
    offered = questions.choices(player.actor, player.question) if player.question else ()
    return player.random.choice([choice.id for choice in offered] or ["yes"])


def _item(player):
    entry = player.random.choice(_entries(player.random.choice(STOCKED)))
    return player.random.choice(catalogue.versions(entry))


def _key(player):
    return player.random.choice([*player.sheet.items, "?"])


def _attack(player):
    return player.random.choice([attack.id for attack in attacks.attacks(player.actor)] + ["claw"])


def _use(player):
    key = _key(player)
    ways = len(player.sheet.items[key].uses) if key in player.sheet.items else 0
    return {"item": key, "way": player.random.randrange(ways or 1), "paid": one_of(0, 0, 0, 2)(player)}


def _edit_item(player):
    key = _key(player)
    item = player.sheet.items.get(key) or _item(player)
    return {"key": key, "item": msgspec.structs.replace(item, active=player.random.random() < 0.7)}


def _split(player):
    rolls = tuple(Roll(_pool(player)) for _ in range(2))
    return {"rolls": rolls, "shares": (player.random.randint(0, 2), 1)}


def _write(player):
    fields = {field.name: field.type for field in _fields(type(player.sheet))}
    name = player.random.choice(
        ("name", "notes", "breed", "auspice", "rank", "primal_instinct", "permanent_rage", "house_rules")
    )
    return {"field": name, "value": player.value(fields[name])}


# By (record, field), or by field alone for every record. Some ranges overshoot, to draw refusals.
ARGUMENTS = {
    ("Set", "value"): one_of(*range(-1, 12), 0, 0, 10, 10),
    ("SetDots", "dots"): one_of(-1, 0, 2, 3, 4, 5, 5, 6, 7, 8, 10, 11),
    ("SetSpecialty", "specialty"): one_of(*TEXTS),
    ("Roll", "pool"): _pool,
    ("HouseRules", "health_boxes"): one_of((1,) * 7, (1,) * 7, (3, 1, 1, 2, 1, 1, 1), (0, 1, 1, 1, 1, 1, 1)),
    ("HouseRules", "triggers"): one_of(None, None, (Trigger("mocked", "Mocked", 4, 2),)),
    ("HouseRules", "frenzy_successes"): between(1, 4),
    ("BuyBackground", "background"): one_of("totem", "fate", "allies"),
    ("BuyGift", "item"): lambda player: Item(Kind.GIFT, player.value(str), player.random.randint(1, 2)),
    ("SetRenown", "amount"): between(-1, 12),
    ("LedgerRow", "text"): one_of(*TEXTS),
    ("Disgrace", "deed"): one_of(*TEXTS),
    ("AwardRenown", "deed"): one_of(*TEXTS),
    ("DeedRow", "text"): one_of(*TEXTS),
    "day": one_of(NOW.date()),
    **{(action, "key"): one_of("1", "1", "2", "") for action in CHRONICLE_ACTIONS},
    "entry": lambda player: player.random.choice([*player.sheet.ledger, "?"]),
    ("TableRules", "rage_rules"): lambda player: player.sheet.rage_rules,  # a game keeps to one set
    ("AddItem", "item"): _item,
    ("WriteIn", "item"): _item,
    ("EndEffect", "source"): lambda player: player.random.choice(
        [e.source for e in player.status.effects] or ["?"]
    ),
    ("AddAbility", "name"): one_of("Archery", "Archery", "Brawl", *TEXTS),
    ("RemoveAbility", "trait"): one_of("archery", "runa", "brawl"),
    ("Roll", "purpose"): one_of(*map(str, DEFENCE_POOLS), "?"),
    "when": lambda player: player.random.choice([*modifiers.situations(player.actor), "?"]),
    "key": _key,
    ("Attune", "item"): _key,
    ("Reload", "item"): lambda player: player.random.choice([*player.status.fighter.fired, "?"]),
    ("Roll", "manoeuvre"): one_of(*MANOEUVRES, "", "?"),
    ("Dedicate", "item"): _key,
    ("CatchUp", "updated"): lambda player: tuple(player.sheet.items)[-3:],
    "attack": _attack,
    "trait": one_of(*TRAIT_IDS, *TRAIT_IDS[-3:] * 5),
    "trigger": _trigger,
    "question": lambda player: player.question.number if player.question else 0,
    "choice": _choice,
    "levels": one_of(0, 1, 1, 2, 2, 3, 4, 7),
    "points": between(0, 3),
    "focus": between(0, 3),
    "difficulty": between(1, 11),
    "feet": between(0, 130),
}
WHOLE_ACTIONS = {"write": _write, "use": _use, "edit_item": _edit_item, "split": _split}


def random_character(random: Random, **values) -> State:
    breed, willpower, gnosis = random.choice(list(Breed)), random.randint(2, 8), random.randint(1, 8)
    gifts = random.sample([gift for gift in _entries(Kind.GIFT) if gift.uses], 6)
    others = [random.choice(_entries(kind)) for kind in (Kind.WEAPON, Kind.TOTEM, Kind.SCAR, Kind.FETISH)]
    others += [catalogue.bundled(Kind.GIFT)["heart_of_fury"], Item(Kind.MERIT, "Calm heart"), TRANCE]
    others.append(catalogue.bundled(Kind.WEAPON)["small_smg"])
    chosen = {
        "items": {str(number): item for number, item in enumerate(gifts + others, 1)},
        "breed": breed,
        "form": BREED_FORM[breed],
        "auspice": random.choice(list(Auspice)),
        "moon": random.choice(list(Moon)),
        "permanent_rage": random.randint(3, 9),
        "rage": random.randint(3, 10),
        "permanent_willpower": willpower,
        "willpower": willpower,
        "permanent_gnosis": gnosis,
        "gnosis": gnosis,
        "enigmas": 2,
        "in_fight": random.random() < 0.5,
        "fighter": {"fired": {str(len(gifts + others)): 1}},
        "nature": "Celebrant",
        "glory": 10,
        **dict.fromkeys(("permanent_glory", "permanent_honor", "permanent_wisdom"), 5),
        "ledger": {"1": {"day": NOW.date(), "text": "Award", "points": 20}},
        **{id: random.randint(1, 5) for id in ATTRIBUTES},
    }
    return given(**chosen | values)


class RandomPlayer(Play):
    """Plays a random character, or `state`. Keywords are those of a scenario's `given`."""

    def __init__(self, seed, state=None, **values):
        self.random = Random(seed)
        self.dice = RandomDice(f"dice {seed}")
        super().__init__(state or random_character(self.random, **values))

    def value(self, kind):
        """A random value of a type."""
        if get_origin(kind) is Annotated:
            return self.value(get_args(kind)[0])
        if get_origin(kind) in (Union, UnionType):
            return self.value(self.random.choice(get_args(kind)))
        if get_origin(kind) is tuple:
            return tuple(self.value(each) for each in get_args(kind) if each is not ...)
        if kind is NoneType:
            return None
        if kind is bool:
            return self.random.random() < 0.5
        if kind is int:
            return self.random.randint(0, 7)
        if kind is str:
            return self.random.choice(TEXTS)
        if isinstance(kind, type) and issubclass(kind, Enum):
            return self.random.choice(list(kind))
        if isinstance(kind, type) and issubclass(kind, msgspec.Struct):
            return self.record(kind)
        raise TypeError(f"no random {kind}: give its field a row in ARGUMENTS")

    def record(self, kind):
        """A record or an action, with most of its optional fields left alone."""
        if whole := WHOLE_ACTIONS.get(getattr(kind, "id", None)):
            return kind(**whole(self))
        values = {}
        for field in _fields(kind):
            if (
                field.required
                or field.name == "rage_rules"
                or self.random.random() < (0.5 if kind is HouseRules else 0.25)
            ):
                maker = ARGUMENTS.get((kind.__name__, field.name)) or ARGUMENTS.get(field.name)
                values[field.name] = maker(self) if maker else self.value(field.type)
        return kind(**values)

    def pick(self) -> Action:
        """The next action to try. It mostly answers an open question, and doesn't stay down for long."""
        luck = self.random.random()
        if self.question and luck < 0.8:
            return self.record(ACTIONS["answer" if luck < 0.72 else "dismiss"])
        if self.status.dead and luck < 0.6:
            return ACTIONS["clear"](Condition.DEAD)
        if self.status.fallen_to is Damage.BASHING and luck < 0.6:
            return self.record(ACTIONS[self.random.choice(("regenerate", "next_turn", "wake"))])
        if self.status.fallen_to and luck < 0.3:
            return ACTIONS["rest"]()
        (id,) = self.random.choices(list(ACTIONS), [WEIGHTS.get(id, 1) for id in ACTIONS])
        return self.record(ACTIONS[id])

    def attempt(self, action):
        """Runs an action. Returns its entry, or the refusal."""
        try:
            entry = perform(self.journal.state, action, self.dice, NOW)
        except Refused as refusal:
            return refusal
        self.journal.append(entry)
        return entry

    def steps(self, count) -> Iterator[tuple]:
        """Tries this many actions, yielding each with its entry or refusal."""
        for _ in range(count):
            action = self.pick()
            yield action, self.attempt(action)
