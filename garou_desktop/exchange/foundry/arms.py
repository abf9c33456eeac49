"""Weapons and armour. The numbers typed in Foundry stand, and the catalogue adds what Foundry can't say."""

import re

from msgspec.structs import replace

from garou_desktop.content import catalogue
from garou_desktop.core.items import Item, Kind, Weapon
from garou_desktop.core.modifiers import Change, Modifier
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Damage, Form
from garou_desktop.exchange.foundry.dots import trait_id
from garou_desktop.exchange.foundry.record import Document

_SHORT = {"hvy": "heavy", "lt": "light", "sm": "small", "lg": "large"}
_BUILT_IN = {"bite", "claw", "claws", "punch", "kick"}
_KINDS = {kind.value: kind for kind in Damage}


def _words(name: str) -> set[str]:
    return {_SHORT.get(word, word) for word in re.findall(r"\w+", name.casefold())}


def _known(name: str) -> Item | None:
    """Also by the name in a table of weapons, such as "Revolver, Lt."."""
    alike = (each for each in catalogue.entries(Kind.WEAPON).values() if _words(each.name) == _words(name))
    return catalogue.find(Kind.WEAPON, name) or next(alike, None)


def _as_typed(sheet: Sheet, source: Document, base: Weapon) -> Weapon:
    ability = source.word("attack.ability")
    for part, usual in (("attack", "dexterity"), ("damage", "strength")):
        if source.word(f"{part}.attribute") not in ("", usual):
            source.lose(
                f"{source.name}: the use of {source.label(f'{part}.attribute').title()} for its {part}"
            )
    if accuracy := source.number("attack.accuracy"):
        source.lose(f"{source.name}: its accuracy of {accuracy:+}")
    if ability and not trait_id(sheet, ability):
        source.lose(
            f"{source.name}: its Ability, which is not on the sheet, so it uses {base.ability.title()}"
        )
    return replace(
        base,
        ability=trait_id(sheet, ability) or base.ability,
        difficulty=source.number("difficulty") or base.difficulty,
        damage=source.number("damage.bonus"),
        adds_strength=bool(source.word("damage.attribute")),
        kind=_KINDS.get(source.word("damage.type"), base.kind),
        natural=source.flag("isnatural"),
        least_strength=source.number("minstrength") or base.least_strength,
        range=source.number("range") or base.range,
        rate=source.number("rate") or base.rate,
        rounds=source.number("clip.max") or base.rounds,
        automatic=source.flag("mode.hasfullauto") or source.flag("mode.hasburst") or base.automatic,
    )


def weapon(sheet: Sheet, source: Document) -> Item:
    known = _known(source.name)
    usual = Weapon(ability="firearms" if source.type == "rangedweapon" else "melee")
    item = known or Item(Kind.WEAPON, weapon=usual)
    if not known or source.word("damage.attribute") or source.number("damage.bonus"):
        item = replace(item, weapon=_as_typed(sheet, source, item.weapon or usual))
    # In use, it would give a Homid the claws of a Crinos.
    built_in = source.flag("isnatural") and not _BUILT_IN.isdisjoint(_words(source.name))
    return replace(item, name=source.name, active=not built_in)


def armour(source: Document) -> Item:
    soak = [source.number(f"soak.{kind}") for kind in Damage]
    dice, penalty = max(soak), abs(source.number("dexpenalty"))
    if min(soak) != dice:
        each = ", ".join(f"{number} {kind}" for number, kind in zip(soak, Damage, strict=True))
        source.lose(f"{source.name}: soak by kind of damage ({each}). It adds {dice} against each")
    worn_in = tuple(form for form in Form if source.flag(f"forms.has{form}"))
    forms = () if len(worn_in) == len(Form) else worn_in
    typed = (
        Modifier(Change.DICE, "armour", dice, forms),
        Modifier(Change.DIFFICULTY, "dexterity", penalty, forms),
    )
    item = catalogue.find(Kind.ARMOUR, source.name) or Item(Kind.ARMOUR)
    modifiers = tuple(each for each in typed if each.amount) or item.modifiers
    return replace(item, name=source.name, modifiers=modifiers, active=source.flag("isequipped"))
