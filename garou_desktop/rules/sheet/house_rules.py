"""Every house rule in plain words, with the values that it may take, and the action that sets them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import reduce
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.house_rules import Botch, FrenzyDifficulty, HouseRules, Tens, Trigger
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Damage, RageSystem
from garou_desktop.rules.character import health
from garou_desktop.rules.engine.action import out_of_range, unless
from garou_desktop.rules.play.bookkeeping import Bookkeeping
from garou_desktop.rules.rage import MAX_RAGE, RAGE_RULES
from garou_desktop.rules.rage.triggers import STANDARD_TRIGGERS, triggers
from garou_desktop.rules.sheet.editing import Write


class TableRules(Struct, frozen=True):
    """All that a table agrees on. `TableRules()` is the standard game."""

    rage_rules: RageSystem = RageSystem.RED_DICE
    house: HouseRules = HouseRules()

    @classmethod
    def of(cls, sheet: Sheet) -> "TableRules":
        return cls(sheet.rage_rules, sheet.house_rules)


def _with(record: Any, path: list[str], value: Any) -> Any:
    name, *rest = path
    return replace(record, **{name: _with(getattr(record, name), rest, value) if rest else value})


@dataclass(frozen=True)
class Switch:
    """A choice among `options`, or a number in a range, or one such number for each of `parts`."""

    key: str  # a field of HouseRules, dotted where it is nested, or "rage_rules"
    label: str
    options: Mapping[Any, str] | None = None
    low: int = 0
    high: int = 99
    parts: tuple[str, ...] = ()

    @property
    def _path(self) -> list[str]:
        return [self.key] if self.key == "rage_rules" else ["house", *self.key.split(".")]

    @property
    def standard(self) -> Any:
        return self.get(TableRules())

    def get(self, rules: TableRules) -> Any:
        return reduce(getattr, self._path, rules)

    def put(self, rules: TableRules, value: Any) -> TableRules:
        changed: TableRules = _with(rules, self._path, value)
        return changed

    def words(self, value: Any) -> str:
        if self.options:
            return self.options.get(value, str(value))
        return ", ".join(map(str, value)) if self.parts else str(value)

    def why_not(self, value: Any) -> str | None:
        if self.options:
            return unless(value in self.options, f"{self.label} can't be {value}.")
        numbers = value if self.parts else (value,)
        return next(filter(None, (out_of_range(self.label, n, self.low, self.high) for n in numbers)), None)


def _either(key: str, label: str, no: str, yes: str) -> Switch:
    return Switch(key, label, {False: no, True: yes})


def _numbers(record: str, **labels: str) -> tuple[Switch, ...]:
    return tuple(Switch(f"{record}.{field}", label) for field, label in labels.items())


_PRIORITIES = ("First", "Second", "Third")
_LEVELS = tuple(level.name for level in health.LEVELS)
_TRACKS = {"rage": "Rage", "gnosis": "Gnosis", "willpower": "Willpower"}
_FRENZY_TESTS = {
    FrenzyDifficulty.MOON: "Harder under a fuller moon",
    FrenzyDifficulty.MOON_AS_PRINTED: "Easier under a fuller moon",
    FrenzyDifficulty.SUCCESSES: "Reach a number of successes",
}
_TENS = {
    Tens.DOUBLE_WITH_SPECIALTY: "Count twice with a specialty",
    Tens.ALWAYS_DOUBLE: "Always count twice",
    Tens.EXPLODE_WITH_SPECIALTY: "Roll again with a specialty",
    Tens.ALWAYS_EXPLODE: "Always roll again",
}
_BOTCHES = {
    Botch.NO_SUCCESS_AND_A_ONE: "A 1 and no successful die",
    Botch.MORE_ONES_THAN_SUCCESSES: "More 1s than successes",
    Botch.NEVER: "Never",
}

GROUPS: dict[str, tuple[Switch, ...]] = {
    "Rage": (
        Switch("rage_rules", "Rage rules", {id: rules.name for id, rules in RAGE_RULES.items()}),
        Switch(
            "rage_roll_modifiers",
            "Own moon, Crinos and Rank",
            {None: "Alter Rage rolls under Classic", True: "Always alter Rage rolls", False: "Never do"},
        ),
    ),
    "Red dice": (
        Switch("frenzy_difficulty", "The test at Rage 10", _FRENZY_TESTS),
        Switch("frenzy_successes", "Successes, if it counts them", low=1, high=10),
        Switch("glabro_tokens", "Soak Tokens in Glabro", high=9),
        Switch("crinos_tokens", "Soak Tokens in Crinos", high=9),
        Switch("hispo_tokens", "Soak Tokens in Hispo", high=9),
    ),
    "Dice": (
        Switch("tens", "Tens", _TENS),
        _either("one_takes_whole_ten", "A 1 against a doubled 10", "Takes one success", "Takes both"),
        Switch("botch", "A botch", _BOTCHES),
        _either("ones_cancel_damage", "Ones on damage", "Do nothing", "Cancel successes"),
        _either("ones_cancel_soak", "Ones on soak", "Do nothing", "Cancel successes"),
    ),
    "Combat": (
        _either("initiative_once_a_fight", "Initiative is rolled", "Each turn", "Once a fight"),
        _either("wounds_on_initiative", "Wounds on initiative", "Don't count", "Count"),
        _either("wounds_on_damage", "Wounds on Strength damage", "Don't count", "Count"),
        Switch("claw_damage", "Dice that claws add to Strength", high=9),
        Switch("lupus_claws", "Claw damage in Lupus", {kind: kind.label for kind in Damage}),
    ),
    "Health": (
        _either("stun_needs_more_than_stamina", "A hit stuns if it", "Reaches Stamina", "Exceeds Stamina"),
        _either("lethal_soak_in_breed_form", "Lethal soak in breed form", "Not allowed", "Allowed"),
        _either("regenerate_lightest_first", "Regeneration heals", "Lethal first", "Bashing first"),
        Switch("health_boxes", "Health boxes", high=9, parts=_LEVELS),
    ),
    "Creation budgets": (
        Switch("budgets.attributes", "Attribute dots, by priority", parts=_PRIORITIES),
        Switch("budgets.abilities", "Ability dots, by priority", parts=_PRIORITIES),
        *_numbers(
            "budgets",
            highest_ability="Highest Ability before freebies",
            backgrounds="Background dots",
            freebies="Freebie points",
            most_from_flaws="Most freebies from Flaws",
        ),
    ),
    "Freebie costs": _numbers(
        "freebie_costs",
        attribute="Attribute",
        ability="Ability",
        background="Background",
        gift="Gift",
        **_TRACKS,
    ),
    "Experience costs": _numbers(
        "experience_costs",
        attribute="Attribute, times its rating",
        ability="Ability, times its rating",
        new_ability="New Ability",
        totem_or_fate="Totem or Fate",
        gift="Gift, times its level",
        foreign_gift="Others' Gift, times its level",
        **{id: f"{name}, times its rating" for id, name in _TRACKS.items()},
    ),
}
SWITCHES = {switch.key: switch for group in GROUPS.values() for switch in group}


def with_triggers(rules: TableRules, rows: tuple[Trigger, ...]) -> TableRules:
    table = None if rows == STANDARD_TRIGGERS else rows
    return replace(rules, house=replace(rules.house, triggers=table))


def new_trigger(rows: tuple[Trigger, ...]) -> Trigger:
    ids = (f"own_{number}" for number in range(1, len(rows) + 2))
    return Trigger(next(id for id in ids if all(row.id != id for row in rows)), "New trigger", 1, 1)


def why_not_triggers(rows: tuple[Trigger, ...]) -> str | None:
    for number, row in enumerate(rows):
        if reason := (
            unless(row.id, f"{row.name} needs an id.")
            or unless(all(row.id != other.id for other in rows[:number]), f"Two rows have the id {row.id}.")
            or out_of_range(f"The dice for {row.name}", row.dice, 1, MAX_RAGE)
            or out_of_range(f"The Rage for {row.name}", row.rage, 1, MAX_RAGE)
        ):
            return reason
    return None


def differences(old: TableRules, new: TableRules) -> Iterator[str]:
    for group, switches in GROUPS.items():
        for switch in switches:
            if switch.get(old) != switch.get(new):
                where = f"{group}, " if "." in switch.key else ""
                yield f"{where}{switch.label}: {switch.words(switch.get(new))}"
    if old.house.triggers != new.house.triggers:
        yield "The Rage-gain table"


class SetHouseRules(Bookkeeping, frozen=True):
    id = "set_house_rules"
    rules: TableRules

    def _writes(self) -> tuple[Write, ...]:
        return Write("rage_rules", self.rules.rage_rules), Write("house_rules", self.rules.house)

    def label(self, actor: Actor) -> str:
        changes = list(differences(TableRules.of(actor.sheet), self.rules))
        return f"House rule. {changes[0]}" if len(changes) == 1 else "Change the house rules"

    def why_not(self, actor: Actor) -> str | None:
        """An odd value that is on the sheet already doesn't stand in the way of other changes."""
        old, new = TableRules.of(actor.sheet), self.rules
        reasons = [s.why_not(s.get(new)) for s in SWITCHES.values() if s.get(new) != s.get(old)]
        if new.house.triggers != old.house.triggers:
            reasons.append(why_not_triggers(triggers(new.house)))
        return next(filter(None, reasons), None) or next(
            filter(None, (write.why_not(actor) for write in self._writes())), None
        )

    def run(self, actor: Actor) -> None:
        for write in self._writes():
            if getattr(actor.sheet, write.field) != write.value:
                write.run(actor)
