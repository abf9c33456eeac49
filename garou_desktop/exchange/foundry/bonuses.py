"""Foundry's bonuses: as modifiers, as boxes of health, or as what a form gives anyway."""

from collections.abc import Iterable
from typing import NamedTuple

from garou_desktop.core.language import tr, tr_as
from garou_desktop.core.modifiers import Change, Modifier
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.spelling import plain
from garou_desktop.core.terms import Form
from garou_desktop.exchange.foundry.dots import shown_trait, trait_id
from garou_desktop.exchange.foundry.record import Document, Record
from garou_desktop.rules.character.forms import SHAPES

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
_UNSAID = ("attribute", "ability", "buff")


class Bonus(NamedTuple):
    kind: str  # such as "attributebuff"
    target: str
    amount: int
    is_on: bool  # by its own switch, whatever its item's says
    shown: str  # for the report


Bonuses = dict[Document, list[Bonus]]


def _shown(kind: str, target: str, amount: int) -> str:
    """Any other word of Foundry's stays as it is."""
    parts = kind.split("_")
    ours = {
        "soak": tr_as("what a bonus is on", "soak"),
        "initiative": tr_as("what a bonus is on", "initiative"),
    }
    others = (ours.get(word, word) for word in parts if word not in (*_UNSAID, "diff", "auto"))
    on = " ".join(filter(None, (shown_trait(target), *others)))
    if "diff" in parts:
        return tr("{on} difficulty {amount:+}", on=on, amount=amount).strip()
    return (
        tr("{on} successes {amount:+}", on=on, amount=amount) if "auto" in parts else f"{on} {amount:+}"
    ).strip()


def _bonus(row: Record) -> Bonus:
    kind, target, amount = row.text("type"), row.label("settingtype"), row.number("value")
    row.skip("name")
    return Bonus(plain(kind), plain(target), amount, row.flag("isactive"), _shown(kind, target, amount))


def gather(actor: Document) -> tuple[Bonuses, dict[str, list[Bonus]]]:
    """Those of each item, and the old `Bonus` items that belong to none, by the parent that they name."""
    tied: dict[str, list[Bonus]] = {}
    for row in actor.take("bonus"):
        tied.setdefault(row.text("parentid"), []).append(_bonus(row))
    owned = {}
    for item in actor.items:
        listed, old = (
            [_bonus(row) for row in item.rows("bonuslist")],
            tied.pop(item.id, []) if item.id else [],
        )
        owned[item] = listed + [each for each in old if each not in listed]
    return owned, tied


def modifiers(sheet: Sheet, source: Document, bonuses: Iterable[Bonus]) -> tuple[Modifier, ...]:
    found = []
    for bonus in bonuses:
        if bonus.kind in _ON_A_ROLL and bonus.target in ("", "all"):
            found.append(Modifier(*_ON_A_ROLL[bonus.kind], bonus.amount))
        elif bonus.kind in _ON_A_TRAIT and (id := trait_id(sheet, bonus.target)):
            found.append(Modifier(_ON_A_TRAIT[bonus.kind], id, bonus.amount))
        else:
            source.lose(tr("A bonus of {name} ({bonus})", name=source.name, bonus=bonus.shown))
    return tuple(each for each in found if each.amount)


def switched_on(source: Document, bonuses: list[Bonus]) -> list[Bonus]:
    """The others are listed."""
    for bonus in bonuses:
        if not bonus.is_on:
            source.lose(
                tr("A bonus of {name} that is switched off ({bonus})", name=source.name, bonus=bonus.shown)
            )
    return [bonus for bonus in bonuses if bonus.is_on]


def compare_with_form(actor: Document, form: Form, name: str, bonuses: Iterable[Bonus]) -> None:
    """The rules give each form its bonuses, so Foundry's are dropped. Those that differ are listed."""
    shape = SHAPES[form]
    ours = {("attributebuff", id, amount) for id, amount in shape.bonuses.items()}
    ours.add(("attributediff", "perception", shape.perception_difficulty))
    if form is Form.CRINOS:
        ours.add(("attributefixedvalue", "appearance", 0))
    for bonus in bonuses:
        if (bonus.kind, bonus.target, bonus.amount) not in ours:
            actor.lose(
                tr(
                    "A bonus of {name} that the form doesn't have here ({bonus})",
                    name=name,
                    bonus=bonus.shown,
                )
            )
