"""Every house rule, with the values that it may take, and the action that sets them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import auto
from functools import reduce
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.content.lists import standard_triggers
from garou_desktop.core.draft import Actor
from garou_desktop.core.house_rules import (
    Botch,
    ExperienceCosts,
    FreebieCosts,
    FrenzyDifficulty,
    HouseRules,
    Tens,
    Trigger,
)
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Damage, RageSystem, Term
from garou_desktop.rules.character import health
from garou_desktop.rules.engine.action import out_of_range, unless
from garou_desktop.rules.play.bookkeeping import Bookkeeping
from garou_desktop.rules.rage import MAX_RAGE, RAGE_RULES, Feature
from garou_desktop.rules.rage.triggers import triggers
from garou_desktop.rules.sheet.editing import Write


class TableRules(Struct, frozen=True):
    """All that a table agrees on. Neither set of Rage rules is a house rule: each has its own standard."""

    rage_rules: RageSystem = RageSystem.RED_DICE
    house: HouseRules = HouseRules()

    @classmethod
    def of(cls, sheet: Sheet) -> "TableRules":
        return cls(sheet.rage_rules, sheet.house_rules)

    @property
    def standard(self) -> "TableRules":
        """The same Rage rules, with no house rule."""
        return TableRules(self.rage_rules)

    def has(self, feature: Feature) -> bool:
        return feature in RAGE_RULES[self.rage_rules].features


def _with(record: Any, path: list[str], value: Any) -> Any:
    name, *rest = path
    return replace(record, **{name: _with(getattr(record, name), rest, value) if rest else value})


@dataclass(frozen=True)
class Switch:
    """A choice among `options`, or a number in a range, or one such number for each of `parts`."""

    key: str  # a field of HouseRules, dotted where it is nested, or "rage_rules"
    options: tuple[Any, ...] = ()
    low: int = 0
    high: int = 99
    parts: tuple[Message, ...] = ()
    applies: Callable[[TableRules], bool] = lambda rules: True  # whether the other rules leave it any effect

    @property
    def label(self) -> Message:
        return say(f"house_rule.{self.key}")

    @property
    def _path(self) -> list[str]:
        return [self.key] if self.key == "rage_rules" else ["house", *self.key.split(".")]

    @property
    def standard(self) -> Any:
        return self.get(TableRules())

    def get(self, rules: TableRules) -> Any:
        return reduce(getattr, self._path, rules)

    def is_changed(self, rules: TableRules) -> bool:
        return bool(self.get(rules) != self.get(rules.standard))

    def put(self, rules: TableRules, value: Any) -> TableRules:
        changed: TableRules = _with(rules, self._path, value)
        return changed

    def name_of(self, value: Any) -> Words:
        """Of an option, or of any other value that it is given."""
        if isinstance(value, RageSystem | Damage):
            return value.message
        if value in self.options:
            return say(f"house_rule.{self.key}.{str(value).lower()}")
        return ", ".join(map(str, value)) if self.parts else str(value)

    def why_not(self, value: Any) -> Message | None:
        if self.options:
            return unless(value in self.options, say("no_such_option", rule=self.label, value=str(value)))
        numbers = value if self.parts else (value,)
        return next(filter(None, (out_of_range(self.label, n, self.low, self.high) for n in numbers)), None)


def _numbers(record: str, fields: Iterable[str]) -> tuple[Switch, ...]:
    return tuple(Switch(f"{record}.{field}") for field in fields)


class RuleGroup(Term):
    RAGE = auto()
    RED_DICE = auto()
    DICE = auto()
    COMBAT = auto()
    HEALTH = auto()
    CREATION_BUDGETS = auto()
    FREEBIE_COSTS = auto()
    EXPERIENCE_COSTS = auto()


def _tests_at_maximum(rules: TableRules) -> bool:
    return rules.has(Feature.TEST_AT_MAXIMUM)


def _test_counts_successes(rules: TableRules) -> bool:
    return _tests_at_maximum(rules) and rules.house.frenzy_difficulty is FrenzyDifficulty.SUCCESSES


def _has_tokens(rules: TableRules) -> bool:
    return rules.has(Feature.SOAK_TOKENS)


def _ones_meet_doubled_tens(rules: TableRules) -> bool:
    return rules.house.ones_cancel and rules.house.tens in (Tens.DOUBLE_WITH_SPECIALTY, Tens.ALWAYS_DOUBLE)


RAGE_RULES_SWITCH = Switch("rage_rules", tuple(RageSystem))
_NO_OR_YES = (False, True)
_PRIORITIES = (say("first_priority"), say("second_priority"), say("third_priority"))
_LEVELS = tuple(level.name for level in health.LEVELS)

GROUPS: dict[RuleGroup, tuple[Switch, ...]] = {
    RuleGroup.RAGE: (
        RAGE_RULES_SWITCH,
        Switch("rage_roll_modifiers", (None, True, False)),
    ),
    RuleGroup.RED_DICE: (
        Switch("frenzy_difficulty", tuple(FrenzyDifficulty), applies=_tests_at_maximum),
        Switch("frenzy_successes", low=1, high=10, applies=_test_counts_successes),
        Switch("glabro_tokens", high=9, applies=_has_tokens),
        Switch("crinos_tokens", high=9, applies=_has_tokens),
        Switch("hispo_tokens", high=9, applies=_has_tokens),
    ),
    RuleGroup.DICE: (
        Switch("tens", tuple(Tens)),
        Switch("one_takes_whole_ten", _NO_OR_YES, applies=_ones_meet_doubled_tens),
        Switch("botch", tuple(Botch)),
        Switch("ones_cancel", _NO_OR_YES),
        Switch("ones_cancel_damage", _NO_OR_YES),
        Switch("ones_cancel_soak", _NO_OR_YES),
        Switch("willpower_as_dice", _NO_OR_YES),
        Switch("willpower_dice", low=1, high=10, applies=lambda rules: rules.house.willpower_as_dice),
        Switch("specialty_dots", low=1, high=5),
        Switch("several_specialties", _NO_OR_YES),
    ),
    RuleGroup.COMBAT: (
        Switch("initiative_once_a_fight", _NO_OR_YES),
        Switch("wounds_on_initiative", _NO_OR_YES),
        Switch("wounds_on_damage", _NO_OR_YES),
        Switch("claw_damage", high=9),
        Switch("lupus_claws", tuple(Damage)),
    ),
    RuleGroup.HEALTH: (
        Switch("stun_needs_more_than_stamina", _NO_OR_YES),
        Switch("lethal_soak_in_breed_form", _NO_OR_YES),
        Switch("regenerate_lightest_first", _NO_OR_YES),
        Switch("health_boxes", high=9, parts=_LEVELS),
    ),
    RuleGroup.CREATION_BUDGETS: (
        Switch("budgets.attributes", parts=_PRIORITIES),
        Switch("budgets.abilities", parts=_PRIORITIES),
        *_numbers("budgets", ("highest_ability", "backgrounds", "freebies", "most_from_flaws")),
    ),
    RuleGroup.FREEBIE_COSTS: _numbers("freebie_costs", FreebieCosts.__struct_fields__),
    RuleGroup.EXPERIENCE_COSTS: _numbers("experience_costs", ExperienceCosts.__struct_fields__),
}
SWITCHES = {switch.key: switch for group in GROUPS.values() for switch in group}


def changed_switches(rules: TableRules) -> list[Switch]:
    """Those that are not standard, and have an effect."""
    return [each for each in SWITCHES.values() if each.applies(rules) and each.is_changed(rules)]


def with_triggers(rules: TableRules, rows: tuple[Trigger, ...]) -> TableRules:
    table = None if rows == standard_triggers() else rows
    return replace(rules, house=replace(rules.house, triggers=table))


def new_trigger(rows: tuple[Trigger, ...], name: str) -> Trigger:
    ids = (f"own_{number}" for number in range(1, len(rows) + 2))
    return Trigger(next(id for id in ids if all(row.id != id for row in rows)), name, 1, 1)


def why_not_triggers(rows: tuple[Trigger, ...]) -> Message | None:
    for number, row in enumerate(rows):
        if reason := (
            unless(row.id, say("trigger_needs_an_id", trigger=row.title))
            or unless(all(row.id != other.id for other in rows[:number]), say("trigger_id_twice", id=row.id))
            or out_of_range(say("trigger_dice", trigger=row.title), row.dice, 1, MAX_RAGE)
            or out_of_range(say("trigger_rage", trigger=row.title), row.rage, 1, MAX_RAGE)
        ):
            return reason
    return None


def differences(old: TableRules, new: TableRules) -> Iterator[Message]:
    for group, switches in GROUPS.items():
        for switch in switches:
            if switch.get(old) != switch.get(new):
                rule = (
                    say("rule_in_group", group=group, rule=switch.label)
                    if "." in switch.key
                    else switch.label
                )
                yield say("rule_set_to", rule=rule, value=switch.name_of(switch.get(new)))
    if old.house.triggers != new.house.triggers:
        yield say("rage_gain_table")


class SetHouseRules(Bookkeeping, frozen=True):
    id = "set_house_rules"
    rules: TableRules

    def _writes(self) -> tuple[Write, ...]:
        return Write("rage_rules", self.rules.rage_rules), Write("house_rules", self.rules.house)

    def label(self, actor: Actor) -> Words:
        changes = list(differences(TableRules.of(actor.sheet), self.rules))
        return (
            say("house_rule_changed", change=changes[0]) if len(changes) == 1 else say("change_house_rules")
        )

    def why_not(self, actor: Actor) -> Message | None:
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
