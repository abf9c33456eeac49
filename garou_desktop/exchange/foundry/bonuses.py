"""Foundry's bonuses as modifiers."""

from collections.abc import Iterable

from garou_desktop.core.modifiers import Change, Modifier
from garou_desktop.core.sheet import Sheet
from garou_desktop.exchange.foundry.dots import trait_id
from garou_desktop.exchange.foundry.record import Record

_ON_A_TRAIT = {
    "attributebuff": Change.DOTS,
    "abilitybuff": Change.DOTS,
    "attributedicebuff": Change.DICE,
    "attributediff": Change.DIFFICULTY,
    "abilitydiff": Change.DIFFICULTY,
    "attributeautobuff": Change.SUCCESSES,
}
_ON_A_ROLL = {
    "soakbuff": (Change.DICE, "soak"),
    "soakdiff": (Change.DIFFICULTY, "soak"),
    "initiativebuff": (Change.DICE, "initiative"),
}


def describe(bonus: Record) -> str:
    kind = bonus.text("type").replace("_buff", "").replace("_diff", " difficulty").replace("_", " ")
    return " ".join(filter(None, (kind, bonus.label("settingtype"), bonus.text("value"))))


def _modifier(sheet: Sheet, bonus: Record) -> Modifier | None:
    kind, target, amount = bonus.word("type"), bonus.word("settingtype"), bonus.number("value")
    if kind in _ON_A_ROLL and target in ("", "all"):
        return Modifier(*_ON_A_ROLL[kind], amount)
    if kind in _ON_A_TRAIT and (id := trait_id(sheet, target)):
        return Modifier(_ON_A_TRAIT[kind], id, amount)
    bonus.lose(f"{bonus.name}: its bonus ({describe(bonus)})")
    return None


def modifiers(sheet: Sheet, bonuses: Iterable[Record]) -> tuple[Modifier, ...]:
    return tuple(found for bonus in bonuses if (found := _modifier(sheet, bonus)) and found.amount)
