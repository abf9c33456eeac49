"""The health track, the wounds on it and the five forms."""

from typing import Any

from msgspec.structs import replace

from garou_desktop.core.language import tr
from garou_desktop.core.modifiers import HEALTH, Change
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.spelling import plain
from garou_desktop.core.terms import Damage, Form
from garou_desktop.exchange import captions
from garou_desktop.exchange.foundry import bonuses
from garou_desktop.exchange.foundry.bonuses import Bonus, Bonuses
from garou_desktop.exchange.foundry.record import Document
from garou_desktop.rules.character.forms import SHAPES
from garou_desktop.rules.character.health import LEVELS
from garou_desktop.rules.sheet.house_rules import SWITCHES
from garou_desktop.text.wording import words

_FORMS = {form.value: form for form in Form}
_OUT_COLD = -99  # Foundry's penalty at Incapacitated


def form_of(item: Document) -> Form | None:
    return _FORMS.get(item.word("label")) or _FORMS.get(plain(item.name))


def read_form(actor: Document, owned: Bonuses, loose: dict[str, list[Bonus]]) -> Form | None:
    """The form that the actor is in. Bonuses that name a form as their parent are taken out of `loose`."""
    active = []
    for form in Form:
        shape = actor.part(f"shapes.{form}", words(form))
        shape.expect("diff", SHAPES[form].leaving_difficulty)
        active += [form] if shape.flag("isactive") else []
        for parent in [each for each in loose if plain(each) == form]:
            bonuses.compare_with_form(actor, form, words(form), loose.pop(parent))
    for item in actor.take("trait", "shapeform"):
        if (found := form_of(item)) is None:
            actor.lose(tr('The form "{name}"', name=item.name))
            item.dismiss()
            continue
        item.expect("difficulty", SHAPES[found].leaving_difficulty)
        item.expect("dice1", "stamina")
        item.expect("dice2", "primalurge")
        bonuses.compare_with_form(actor, found, item.name, owned[item])
        active += [found] if item.flag("isactive") else []
    if len(set(active)) > 1:
        actor.adjust(
            tr(
                "More than one form is switched on in Foundry. The form here is {form}.",
                form=words(active[0]),
            )
        )
    return next(iter(active), None)


def read_boxes(actor: Document, owned: Bonuses) -> list[int]:
    """At each level, with those that bonuses add. Such bonuses are taken out of `owned`."""
    boxes = {}
    for ours in LEVELS:
        name = words(ours.name)
        level, usual = (
            actor.part(f"health.{ours.id}", name),
            _OUT_COLD if ours is LEVELS[-1] else ours.penalty,
        )
        boxes[ours.id] = level.number("value", 1)
        if (penalty := level.number("penalty", usual)) != usual:
            actor.adjust(
                tr(
                    "The wound penalty at {name} is {penalty} in Foundry. Here it is the usual one.",
                    name=name,
                    penalty=penalty,
                )
            )
    for item, all_of_them in owned.items():
        added = [each for each in all_of_them if each.kind == "healthbuff" and each.target in boxes]
        owned[item] = [each for each in all_of_them if each not in added]
        for bonus in bonuses.switched_on(item, added):
            boxes[bonus.target] += bonus.amount
            actor.adjust(
                tr(
                    "The bonus of {name} ({bonus}) is now part of the health track.",
                    name=item.name,
                    bonus=bonus.shown,
                )
            )
    return list(boxes.values())


def with_boxes(sheet: Sheet, actor: Document, boxes: list[int]) -> Sheet:
    """A box that a Merit gives here, and that Foundry's track has already, must not count twice."""
    held = (each for item in sheet.items.values() if item.active for each in item.modifiers)
    given = sum(each.amount for each in held if (each.change, each.on) == (Change.BOXES, HEALTH))
    shared = max(0, min(given, boxes[0] - 1))
    if given != shared:
        actor.adjust(
            tr(
                "The catalogue changes the Bruised boxes by {change:+}, which Foundry doesn't.",
                change=given - shared,
            )
        )
    written: Any = (boxes[0] - shared, *boxes[1:])
    if SWITCHES["health_boxes"].why_not(written) or not any(written):
        actor.adjust(
            tr(
                "The health track has {count} boxes in Foundry. Here it has the usual seven.",
                count=sum(boxes),
            )
        )
        return sheet
    return replace(sheet, house_rules=replace(sheet.house_rules, health_boxes=written))


def read_damage(actor: Document) -> dict[str, int]:
    damage = {
        kind.value: actor.part("health.damage", captions.tallies()["wounds"]).number(kind) for kind in Damage
    }
    if min(damage.values()) < 0:
        actor.adjust(tr("Damage of {damage} counts as none.", damage=min(damage.values())))
    soaks = {kind: actor.flag(f"settings.soak.{kind}.isrollable", default=True) for kind in Damage}
    if any(soaks.values()) and not all(soaks.values()):  # none at all is a sheet that was never set up
        actor.adjust(
            tr("Foundry is set not to soak some kinds of damage. Here the form decides what is soaked.")
        )
    return {kind: max(0, levels) for kind, levels in damage.items()}
