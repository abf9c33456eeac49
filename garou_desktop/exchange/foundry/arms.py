"""Weapons and armour. The numbers typed in Foundry stand, and the catalogue adds what Foundry can't say."""

import re

from msgspec.structs import replace

from garou_desktop.content import catalogue
from garou_desktop.core.items import Item, Kind, Weapon
from garou_desktop.core.language import marked, tr
from garou_desktop.core.modifiers import Change, Modifier
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Damage, Form
from garou_desktop.exchange.foundry.dots import rolled_trait, shown_trait
from garou_desktop.exchange.foundry.record import Document
from garou_desktop.text.describing import describe_weapon
from garou_desktop.text.names import trait_name

_SHORT = {"hvy": "heavy", "lt": "light", "sm": "small", "lg": "large"}
_BUILT_IN = {"bite", "claw", "claws", "punch", "kick"}
_KINDS = {kind.value: kind for kind in Damage}
_UNHIDDEN = marked("It can't be hidden.")
_HIDING = {
    "p": marked("It can be hidden in a pocket."),
    "j": marked("It can be hidden in a jacket."),
    "t": marked("It can be hidden in a trench coat."),
    "n": _UNHIDDEN,
    "na": _UNHIDDEN,
}


def _words(name: str) -> set[str]:
    return {_SHORT.get(word, word) for word in re.findall(r"\w+", name.casefold())}


def _known(name: str) -> Item | None:
    """Also by the name in a table of weapons, such as "Revolver, Lt."."""
    alike = (each for each in catalogue.entries(Kind.WEAPON).values() if _words(each.name) == _words(name))
    return catalogue.find(Kind.WEAPON, name) or next(alike, None)


def _ability(sheet: Sheet, source: Document, usual: str) -> str:
    ability = rolled_trait(sheet, source, "attack.ability", "attack.secondaryabilityid")
    source.skip("attack.secondaryabilityid")
    if not ability and (typed := source.label("attack.ability")):
        source.adjust(
            tr(
                '{name} uses {ability}, as its Ability ("{typed}") is not on the sheet.',
                name=source.name,
                ability=trait_name(sheet, usual),
                typed=typed,
            )
        )
    return ability or usual


def _with_its_damage(source: Document, base: Weapon) -> Weapon:
    attribute, kind = shown_trait(source.label("damage.attribute")), source.label("damage.type")
    if source.word("damage.attribute") not in ("", "strength"):
        source.adjust(
            tr(
                "{name} adds Strength to its damage here, and not {attribute}.",
                name=source.name,
                attribute=attribute,
            )
        )
    if kind and kind.lower() not in _KINDS:
        source.lose(tr('The kind of damage that {name} does ("{kind}")', name=source.name, kind=kind))
    base = replace(base, kind=_KINDS.get(kind.lower(), base.kind))
    return replace(base, damage=source.number("damage.bonus"), adds_strength=bool(attribute))


def _as_typed(sheet: Sheet, source: Document, base: Weapon) -> Weapon:
    if source.word("attack.attribute") not in ("", "dexterity"):
        attribute = shown_trait(source.label("attack.attribute"))
        source.adjust(
            tr(
                "{name} attacks with Dexterity here, and not with {attribute}.",
                name=source.name,
                attribute=attribute,
            )
        )
    bursts, full_auto = source.flag("mode.hasburst"), source.flag("mode.hasfullauto")
    if bursts != full_auto:
        source.adjust(
            tr("{name} is automatic, so here it can fire both bursts and full auto.", name=source.name)
        )
    rounds = source.number("clip.max") or base.rounds
    if (left := source.number("clip.value")) not in (0, rounds):
        source.adjust(
            tr("{name} arrives fully loaded. In Foundry its clip is at {left}.", name=source.name, left=left)
        )
    return replace(
        base,
        ability=_ability(sheet, source, base.ability),
        difficulty=source.number("difficulty") or base.difficulty,
        natural=source.flag("isnatural"),
        least_strength=source.number("minstrength") or base.least_strength,
        range=source.number("range") or base.range,
        rate=source.number("rate") or base.rate,
        rounds=rounds,
        automatic=bursts or full_auto or base.automatic,
    )


def _remarks(source: Document) -> str:
    """What no rule here uses."""
    source.expect("conceal", *_HIDING)
    hiding = tr(_HIDING.get(str(source.peek("conceal")).strip().lower(), ""))
    return " ".join(filter(None, (hiding, tr("It takes both hands.") if source.flag("istwohanded") else "")))


def weapon(sheet: Sheet, source: Document) -> Item:
    known = _known(source.name)
    usual = Weapon(ability="firearms" if source.type == "rangedweapon" else "melee")
    item = known or Item(Kind.WEAPON)
    typed = _as_typed(sheet, source, item.weapon or usual)
    if not known or source.word("damage.attribute") or source.number("damage.bonus"):
        typed = _with_its_damage(source, typed)
    else:
        source.expect("damage.type", typed.kind)
        source.adjust(
            tr(
                "{name} has no damage in Foundry. Here it has {numbers}.",
                name=source.name,
                numbers=describe_weapon(typed),
            )
        )
    if typed.silver:
        source.adjust(tr("{name} is silver here, as it is in the catalogue.", name=source.name))
    source.skip("isequipped")
    # In use, it would give a Homid the claws of a Crinos.
    built_in = typed.natural and not _BUILT_IN.isdisjoint(_words(source.name))
    return replace(item, name=source.name, weapon=typed, active=not built_in, text=_remarks(source))


def _worn_in(source: Document) -> tuple[Form, ...]:
    """Empty for every form. Foundry ignores the ticks on a `PC`."""
    ticked = tuple(form for form in Form if source.flag(f"forms.has{form}"))
    if source.reading.is_pc:
        return ()
    if not ticked and source.peek("forms"):
        source.adjust(
            tr("{name} is ticked for no form in Foundry. Here it protects in all five.", name=source.name)
        )
    return () if len(ticked) == len(Form) else ticked


def armour(source: Document) -> Item:
    bashing, lethal, aggravated = soak = [source.number(f"soak.{kind}") for kind in Damage]
    dice, penalty, forms = max(soak), abs(source.number("dexpenalty")), _worn_in(source)
    if min(soak) != dice:
        source.adjust(
            tr(
                "{name} soaks {dice} against every kind of damage. In Foundry it soaks {bashing} "
                "bashing, {lethal} lethal and {aggravated} aggravated.",
                name=source.name,
                dice=dice,
                bashing=bashing,
                lethal=lethal,
                aggravated=aggravated,
            )
        )
    if penalty:
        source.adjust(
            tr(
                "{name} makes Dexterity rolls {penalty} harder, where Foundry takes dice away.",
                name=source.name,
                penalty=penalty,
            )
        )
    typed = (
        Modifier(Change.DICE, "armour", dice, forms),
        Modifier(Change.DIFFICULTY, "dexterity", penalty, forms),
    )
    item = catalogue.find(Kind.ARMOUR, source.name) or Item(Kind.ARMOUR)
    modifiers = tuple(each for each in typed if each.amount)
    if item.modifiers and not modifiers:
        source.adjust(tr("{name} has no numbers in Foundry. Here it has the catalogue's.", name=source.name))
        modifiers = tuple(replace(each, forms=forms or each.forms) for each in item.modifiers)
    return replace(item, name=source.name, modifiers=modifiers, active=source.flag("isequipped"))
