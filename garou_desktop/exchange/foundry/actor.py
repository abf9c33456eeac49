"""A whole actor: whether it is a werewolf, and its sheet. Layouts are told apart by shape, not by version."""

from datetime import date
from typing import Any

from garou_desktop.core.items import Kind
from garou_desktop.core.journal import Journal
from garou_desktop.core.language import tr
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.spelling import plain
from garou_desktop.core.state import Character, State, Status
from garou_desktop.core.terms import Form, RageSystem, Renown, Track
from garou_desktop.exchange import captions
from garou_desktop.exchange.foundry import body, bonuses, dots, leftovers, lists, profile
from garou_desktop.exchange.foundry.record import Document, Reading, Record, unnamed_item
from garou_desktop.exchange.imported import Imported, Report
from garou_desktop.rules.character.forms import BREED_FORM
from garou_desktop.rules.sheet.possessions import with_items
from garou_desktop.storage.bounds import OutOfBounds
from garou_desktop.storage.codec import Unreadable, checked
from garou_desktop.text.wording import words

MAX_FOUNDRY_ITEMS = 20_000  # Abilities, bonuses and rows of experience are items too
_SYSTEM = "worldofdarkness"
# Every actor holds these, and shows one only if its settings have the switch named.
_OF_OTHER_GAMES = {"virtues": "hasvirtue"} | {
    id: f"has{id}"
    for id in (
        "glamour",
        "nightmare",
        "banality",
        "bloodpool",
        "faith",
        "vitality",
        "spite",
        "path",
        "quintessence",
    )
}


def is_actor(document: dict[str, Any]) -> bool:
    return "type" in document and any(isinstance(document.get(key), dict) for key in ("system", "data"))


def _why_not_a_garou_pc(actor: Document, name: str) -> str | None:
    splat, variant = actor.label("settings.splat"), actor.label("settings.variant")
    forms = {body.form_of(each) for each in actor.items if each.subtype == "shapeform"}
    if plain(splat) != "werewolf":
        # A Savage Age Garou has a splat of its own, which another creature shares.
        if actor.word("settings.variantsheet") == "werewolf" and forms >= set(Form):
            return None
        if splat:
            return tr("{name} is a Foundry PC of the {splat} splat", name=name, splat=splat)
        return tr("{name} is a Foundry PC with no splat", name=name)
    if plain(variant) not in ("", "general", "garou", "werewolf"):
        return tr("{name} is a Foundry PC on the {variant} template", name=name, variant=variant)
    if forms and forms.isdisjoint((Form.GLABRO, Form.HISPO, Form.LUPUS)):
        return tr("{name} is a Foundry PC with the forms of another Changing Breed", name=name)
    return None


def why_not_garou(document: dict[str, Any], name: str) -> str | None:
    """A clause that says what the actor is instead."""
    actor = Document(Record(document, "", Reading()))
    outer, kind = actor.outer, actor.outer.text("type") or "?"
    system = outer.text("_stats.systemId") or outer.text("flags.exportSource.system")
    if system and plain(system) != _SYSTEM:
        return tr("{name} is from the Foundry system {system}", name=name, system=system)
    if actor.type not in ("pc", "werewolf"):
        return tr('{name} is of the Foundry type "{kind}"', name=name, kind=kind)
    if actor.type == "pc" and (reason := _why_not_a_garou_pc(actor, name)):
        return reason
    if not actor.part("attributes.strength").values:
        return tr("{name} is a Foundry actor with no WoD20 Attributes", name=name)
    return None


def _advantages(actor: Document) -> dict[str, Record]:
    """Rage, Willpower, Gnosis, Renown and Rank. An actor that was updated may keep stale ones too."""
    found: dict[str, Record] = {}
    for item in actor.take("advantage"):
        id = item.word("id") or plain(item.name)
        if id in (*Track, *Renown, "rank") and id not in found:
            found[id] = item
            item.skip("group")
            continue
        if rating := item.number("permanent") or item.number("temporary"):
            actor.lose(f"{item.name} {rating}")
        item.dismiss()
    for id in (*Track, *Renown):
        places = [actor.part(path, words(id)) for path in (f"advantages.{id}", f"renown.{id}", id)]
        found.setdefault(id, next((each for each in places if each.values), places[0]))
        for place in places:
            if place is not found[id]:
                place.dismiss()
    rank = actor.text("renown.rank")
    found.setdefault("rank", Record({"permanent": rank}, captions.fields()["rank"], actor.reading))
    for id in (*Track, "rank"):
        if not found[id].text("permanent"):
            actor.adjust(tr("The file gives no {name}, so it is 0.", name=found[id].name))
    if dice := found[Track.RAGE].number("bonus"):
        actor.lose(tr("Extra dice on frenzy rolls: {dice}", dice=dice))
    for id, switch in _OF_OTHER_GAMES.items():
        for other in (actor.part(path, id.capitalize()) for path in (id, f"advantages.{id}")):
            other.expect("perturn", 1)
            if not actor.flag(f"settings.{switch}"):
                other.dismiss()
    return found


def _list_unplaced(actor: Document) -> None:
    for template in actor.take("splat"):
        template.dismiss()
    for item in actor.items:
        kind = " ".join(filter(None, (item.outer.text("type"), item.label("type").lower())))
        rating = item.number("value") or item.number("level")
        name = " ".join(filter(None, (item.name or unnamed_item(), str(rating or ""))))
        kind = kind or tr("no type")
        actor.lose(tr("{name} ({kind}), which has no place on this sheet", name=name, kind=kind))
        item.dismiss()


def _character(actor: Document) -> Character:
    if not actor.name:
        actor.adjust(tr("The file gives no name."))
    owned, loose = bonuses.gather(actor)
    advantages, boxes = _advantages(actor), body.read_boxes(actor, owned)
    permanent: dict[str, Any] = {
        f"permanent_{id}": advantages[id].number("permanent") for id in (*Track, *Renown)
    }
    sheet = Sheet(
        name=actor.name,
        rank=advantages["rank"].number("permanent"),
        rage_rules=RageSystem.CLASSIC,
        **profile.read_lineage(actor),
        traits=dots.read_traits(actor),
        ledger=lists.read_ledger(actor, date.today()),
        **permanent,
        **profile.read_biography(actor),
    )
    form = body.read_form(actor, owned, loose) or BREED_FORM[sheet.breed]
    sheet = body.with_boxes(with_items(sheet, *lists.read_items(sheet, actor, owned)), actor, boxes)
    if idle := [item.name for item in sheet.items.values() if item.kind is Kind.WEAPON and not item.active]:
        actor.adjust(
            tr(
                "Each form has its own attacks, so these weapons are put away: {names}.",
                names=", ".join(idle),
            )
        )
    for item in owned.keys() - actor.items:
        if item.subtype != "shapeform":
            loose.setdefault(item.name, []).extend(owned[item])
    for bonus in sorted(each for group in loose.values() for each in group):
        actor.lose(tr("A bonus that belongs to nothing in the sheet's lists ({bonus})", bonus=bonus.shown))
    marks: dict[str, Any] = {id.value: advantages[id].number("temporary") for id in (*Track, *Renown)}
    marks |= body.read_damage(actor)
    stunned = int(actor.flag("conditions.isstunned"))
    return Character(sheet, Status(form=form, stunned_turns=stunned, **marks))


def read(document: dict[str, Any]) -> Imported:
    """Raises `Unreadable`."""
    rows = document.get("items")
    if isinstance(rows, list | dict) and len(rows) > MAX_FOUNDRY_ITEMS:
        raise Unreadable(
            tr("there are more than the limit of {limit:,} Foundry items", limit=MAX_FOUNDRY_ITEMS)
        )
    actor = Document(Record(document, "", Reading()))
    if reason := why_not_garou(document, actor.name or tr("the actor")):
        raise Unreadable(tr("{reason}, and only WoD20 werewolves can be imported", reason=reason))
    actor.reading.is_pc, items = actor.type == "pc", list(actor.items)
    try:
        state = checked(State((_character(actor),)))
    except OutOfBounds as error:
        raise Unreadable(str(error)) from error
    _list_unplaced(actor)
    actor.skip("soak.bashing", "soak.lethal", "soak.aggravated", "initiative.base", "movement")  # worked out
    actor.skip("settings.splat")  # `why_not_garou` has read it
    actor.skip("conditions.isfrenzy")  # some releases store it inverted
    actor.skip("isequipped")  # a stray mark that equipping an item leaves on the actor
    leftovers.list_all(actor, items)
    report = actor.reading.report
    left_out, adjusted = (list(dict.fromkeys(lines)) for lines in (report.left_out, report.adjusted))
    return Imported([Journal(state)], Report(left_out=left_out, adjusted=adjusted))
