"""A whole actor: whether it is a werewolf, and its sheet. Layouts are told apart by shape, not by version."""

from datetime import date
from typing import Any, TypeVar

from garou_desktop.content.lists import tribes
from garou_desktop.core.house_rules import HouseRules
from garou_desktop.core.items import Kind
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.spelling import plain
from garou_desktop.core.state import Character, State, Status
from garou_desktop.core.terms import Auspice, Breed, Damage, Form, RageSystem, Renown, Term, Track
from garou_desktop.exchange.foundry import dots, lists
from garou_desktop.exchange.foundry.record import Document, Record
from garou_desktop.rules.character import health, lineage
from garou_desktop.rules.character.forms import BREED_FORM
from garou_desktop.rules.sheet.house_rules import SWITCHES
from garou_desktop.rules.sheet.possessions import with_items
from garou_desktop.storage.codec import Unreadable
from garou_desktop.text.wording import words

_T = TypeVar("_T", bound=Term)
_DANCERS = "Black Spiral Dancers"
_SYSTEM = "worldofdarkness"
_FORMS = {form.value: form for form in Form}
_NO_PLACE = {
    "derangement": "The derangement",
    "roleplaytip": "The roleplaying tips",
    "worldanvil": "The World Anvil link",
}


def is_actor(document: dict[str, Any]) -> bool:
    return "type" in document and any(isinstance(document.get(key), dict) for key in ("system", "data"))


def _why_not_garou(actor: Document) -> str | None:
    outer, kind = actor.outer, actor.outer.text("type") or "untyped"
    system = outer.text("_stats.systemId") or outer.text("flags.exportSource.system")
    if system and plain(system) != _SYSTEM:
        return f"from the Foundry system {system}"
    if actor.type == "pc":
        splat, variant = actor.label("settings.splat"), actor.label("settings.variant")
        if plain(splat) != "werewolf":
            return f"a Foundry PC of the {splat} splat" if splat else "a Foundry PC with no splat"
        forms = {each.word("label") for each in actor.items if each.subtype == "shapeform"}
        if plain(variant) not in ("", "general", "garou", "werewolf"):
            return f"a Foundry PC on the {variant} template"
        if forms and forms.isdisjoint((Form.GLABRO, Form.HISPO, Form.LUPUS)):
            return "a Foundry PC with the forms of another Changing Breed"
    elif actor.type != "werewolf":
        return f'of the Foundry type "{kind}"'
    return None if actor.part("attributes.strength").values else "a Foundry actor with no WoD20 Attributes"


def _lineage(actor: Document, key: str, old_key: str = "") -> str:
    return actor.label(f"bio.splatfields.{key}.value") or actor.label(old_key or key)


def _one_of(actor: Document, key: str, otherwise: _T) -> _T:
    given = _lineage(actor, key)
    for term in type(otherwise):
        if term == plain(given):
            return term
    cause = f'"{given}" is not one of ours' if given else "the file gives none"
    actor.lose(f"The {key}: {cause}. It is {words(otherwise)} until you change it on the Character page")
    return otherwise


def _tribe(actor: Document) -> str:
    given = _lineage(actor, "tribe")
    given = actor.text("custom.tribe") if plain(given) == "custom" else given
    names = {plain(tribe.name): id for id, tribe in tribes().items()} | {plain(_DANCERS): _DANCERS}
    word = plain(given)
    return names.get(word) or names.get(f"{word}s") or names.get(f"{word[:-1]}ies") or given


def _advantages(actor: Document) -> dict[str, Record]:
    items: dict[str, Record] = {item.word("id") or plain(item.name): item for item in actor.take("advantage")}
    found: dict[str, Record] = {}
    for id in (*Track, *Renown):
        places = [actor.part(path, words(id)) for path in (f"advantages.{id}", f"renown.{id}", id)]
        found[id] = items.pop(id, next((each for each in places if each.values), places[0]))
    found["rank"] = items.pop("rank", Record({"permanent": actor.get("renown.rank")}, "Rank", actor.left_out))
    for id in Track:
        if not found[id].text("permanent"):
            actor.lose(f"{words(id)}: the file gives none, so it is 0")
    for other in items.values():
        if rating := other.number("permanent") or other.number("temporary"):
            actor.lose(f"{other.name} {rating}")
    return found


def _house_rules(actor: Document) -> HouseRules:
    levels = [actor.part(f"health.{level.id}", words(level.name)) for level in health.LEVELS]
    for level, ours in zip(levels[:-1], health.LEVELS, strict=False):
        if (penalty := level.number("penalty", ours.penalty)) != ours.penalty:
            actor.lose(f"A wound penalty of {penalty} at {words(ours.name)}: it is {ours.penalty} here")
    boxes: Any = tuple(level.number("value", 1) for level in levels)
    if SWITCHES["health_boxes"].why_not(boxes) or not any(boxes):
        actor.lose(f"A health track of {sum(boxes)} boxes: it has the usual seven")
        return HouseRules()
    return HouseRules(health_boxes=boxes)


def _profile(actor: Document) -> dict[str, Any]:
    bio = actor.part("bio") if actor.type == "pc" else actor
    gear = actor.prose("gear.notes") or actor.prose("gear")
    for key, name in _NO_PLACE.items():
        if text := " ".join(bio.prose(key).split()):
            actor.lose(f"{name}: {text[:200]}")
    for path, name in (
        ("gear.money.carried", "Money carried"),
        ("gear.money.bank", "Money in the bank"),
        ("initiative.bonus", "A bonus to initiative"),
        *((f"settings.soak.{kind}.bonus", f"A bonus to {kind} soak") for kind in Damage),
    ):
        if actor.text(path) not in ("", "0", "0.0"):
            actor.lose(f"{name}: {actor.text(path)}")
    picture = actor.outer.text("img")
    if picture and not picture.startswith(("icons/", "systems/")):
        actor.lose("The portrait, which Foundry keeps outside the file")
    if effects := len(actor.outer.rows("effects")):
        actor.lose(f"Foundry's active effects ({effects})")
    return {
        **{key: bio.label(key) for key in ("concept", "nature", "demeanor")},
        "pack": _lineage(actor, "pack", "packname"),
        "totem": _lineage(actor, "totem", "packtotem"),
        "description": bio.prose("appearance"),
        "history": bio.prose("background"),
        "notes": "\n\n".join(filter(None, (bio.prose("notes"), gear and f"Gear:\n{gear}"))),
    }


def _sheet(actor: Document, advantages: dict[str, Record]) -> Sheet:
    if not actor.name:
        actor.lose("The name: the file gives none")
    breed, tribe = _one_of(actor, "breed", Breed.HOMID), _tribe(actor)
    permanent: dict[str, Any] = {
        f"permanent_{id}": advantages[id].number("permanent") for id in (*Track, *Renown)
    }
    return Sheet(
        name=actor.name,
        breed=breed,
        auspice=_one_of(actor, "auspice", Auspice.AHROUN),
        tribe=tribe,
        rank=advantages["rank"].number("permanent"),
        primal_instinct=lineage.STARTING_PRIMAL_INSTINCT[breed],
        tribal_trait=lineage.suggested_trait(tribe),
        rage_rules=RageSystem.CLASSIC,
        traits=dots.read_traits(actor),
        house_rules=_house_rules(actor),
        ledger=lists.read_ledger(actor, date.today()),
        **permanent,
        **_profile(actor),
    )


def _status(actor: Document, advantages: dict[str, Record], forms: list[Document], breed: Breed) -> Status:
    active = [form for form in Form if actor.flag(f"shapes.{form}.isactive")]
    for item in forms:
        form = _FORMS.get(item.word("label")) or _FORMS.get(plain(item.name))
        if form is None:
            actor.lose(f'The form "{item.name}"')
        elif item.flag("isactive"):
            active.append(form)
    if actor.flag("conditions.isignoringpain"):
        actor.lose("Ignoring pain at the moment")
    marks: dict[str, Any] = {id.value: advantages[id].number("temporary") for id in (*Track, *Renown)}
    marks |= {kind.value: max(0, actor.part("health.damage", "Damage").number(kind)) for kind in Damage}
    stunned = int(actor.flag("conditions.isstunned"))  # `isfrenzy` is not read: some releases invert it
    return Status(form=active[0] if active else BREED_FORM[breed], stunned_turns=stunned, **marks)


def read(document: dict[str, Any]) -> tuple[State, list[str]]:
    """The character, and a line for each thing not carried over. Raises `Unreadable` or `OutOfBounds`."""
    actor = Document(Record(document, "", []))
    if reason := _why_not_garou(actor):
        raise Unreadable(f"{actor.name or 'it'} is {reason}, and only WoD20 werewolves can be imported")
    advantages, forms = _advantages(actor), actor.take("trait", "shapeform")
    sheet = _sheet(actor, advantages)
    sheet = with_items(sheet, *lists.read_items(sheet, actor, forms))
    status = _status(actor, advantages, forms, sheet.breed)
    idle = [i for i in sheet.items.values() if i.kind is Kind.WEAPON and not i.active]
    if idle:
        names = ", ".join(item.name for item in idle)
        actor.lose(f"{names} as separate attacks: listed, but put away, as each form has its own")
    actor.take("splat")
    for item in actor.items:
        kind = " ".join(filter(None, (item.outer.text("type"), item.label("type").lower())))
        actor.lose(
            f"{item.name or 'An unnamed item'} ({kind or 'no type'}), which has no place on this sheet"
        )
    return State((Character(sheet, status),)), list(dict.fromkeys(actor.left_out))
