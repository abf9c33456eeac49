"""Lists each value of an actor that nothing read, so that a field we never heard of can't vanish unseen."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from garou_desktop.core.language import marked, tr
from garou_desktop.core.progress import still_working
from garou_desktop.exchange.foundry.markup import paragraphs
from garou_desktop.exchange.foundry.record import Document, Reading, label

_MOST_LINES, _LONGEST_VALUE = 100, 120
# Keys that say nothing of the character, wherever they stand.
_BOOKKEEPING = "_id _key _stats uuid itemuuid folder ownership permission version parentid iscreated created"
_WORKED_OUT = "total roll woundlevel woundpenalty totalhealthlevels bearing"
_APPEARANCE = (
    "img image icon tokenimage token prototypeToken sort order placement groupname listdata era game combat "
    "isvisible isremovable isrollable isfavorited favoriterolls isweapon ismeleeweapon israngedweapon "
    "israngedeweapon ispower usesoaksettings"
)
_UNTOLD = frozenset(f"{_BOOKKEEPING} {_WORKED_OUT} {_APPEARANCE}".split())
# The switches of a sheet's layout, such as how many empty dots it draws.
_LAYOUT = re.compile(
    r"(.*\.)?(?<!container\.)max"
    r"|settings\.(\w+\.)?(has\w+|use\w+|is\w+|\w+temporary|defaultmaxvalue|alwaysspeciality|variant\w*)"
    r"|bio\.splatfields\.\w+\.(key|type|label)"
)
_EMPTY = ("", "0", "0.0", "false", "none")
_CAPTIONS = {
    "attack.accuracy": marked("Accuracy"),
    "bonus": marked("A bonus"),
    "changingbreed": marked("The Changing Breed"),
    "conditions.isignoringpain": marked("Ignoring pain at the moment"),
    "container.max": marked("What it can hold"),
    "container.value": marked("What it holds"),
    "custom.tribe": marked("A second name for the tribe"),
    "description": marked("The description"),
    "details": marked("The details"),
    "dice1": marked("The first trait of its roll"),
    "dice2": marked("The second trait of its roll"),
    "difficulty": marked("The difficulty"),
    "diff": marked("The difficulty of shifting"),
    "initiative.bonus": marked("A bonus to initiative"),
    "iscontainer": marked("Being a container"),
    "ismagical": marked("Being magical"),
    "label": marked("Another name"),
    "level": marked("The level"),
    "mode.hasreload": marked("The reload mode"),
    "mode.hasspray": marked("The spray mode"),
    "name": marked("Another name"),
    "permanent": marked("The permanent rating"),
    "piercing": marked("Armour piercing"),
    "reference": marked("The page in the book"),
    "settings.dicesetting": marked("The colours of the dice"),
    "speciality": marked("The specialty"),
    "spendblood": marked("A cost in Blood"),
    "spendglamour": marked("A cost in Glamour"),
    "temporary": marked("The temporary points"),
    "value": marked("The dots"),
    "worldanvil": marked("The World Anvil link"),
    "settings.soak.bashing.bonus": marked("A bonus to bashing soak"),
    "settings.soak.lethal.bonus": marked("A bonus to lethal soak"),
    "settings.soak.aggravated.bonus": marked("A bonus to aggravated soak"),
}


def _unread(value: Any, owner: str, path: str, reading: Reading) -> Iterator[tuple[str, str, Any]]:
    """Each single value, with its path from the nearest object that has a name, and that name."""
    if isinstance(value, list):
        for each in value:
            yield from _unread(each, owner, path, reading)
    elif not isinstance(value, dict):
        yield owner, path, value
    elif id(value) not in reading.dismissed:
        still_working()
        if id(value) in reading.names:
            owner, path = reading.names[id(value)], ""
        for key, each in value.items():
            if key not in _UNTOLD and (id(value), key) not in reading.read:
                yield from _unread(each, owner, f"{path}.{key}" if path else key, reading)


def _line(owner: str, path: str, value: Any) -> str | None:
    """None if the value is empty, or only what Foundry shows as a caption."""
    text = " ".join(paragraphs(str(value))[0].split())
    is_caption = path.endswith(("label", "name")) and (text == owner or label(text) != text)
    if text.lower() in _EMPTY or is_caption or _LAYOUT.fullmatch(path):
        return None
    caption = tr(_CAPTIONS.get(path, "")) or tr('The field "{field}"', field=path[:_LONGEST_VALUE])
    shown = tr("yes") if value is True else label(text)
    shown = shown if len(shown) <= _LONGEST_VALUE else f"{shown[:_LONGEST_VALUE]}…"
    return f"{caption} ({owner}): {shown}" if owner else f"{caption}: {shown}"


def _list_attachments(document: Document) -> None:
    """What Foundry itself and its add-ons hang on an actor or an item."""
    outer = document.outer
    for effect in outer.rows("effects"):
        name = effect.text("name") or effect.text("label")
        document.lose(
            tr('The active effect "{name}" on {owner}', name=name, owner=document.name)
            if name
            else tr("An unnamed active effect")
        )
        effect.dismiss()
    for add_on, data in outer.part("flags").values.items():
        if data and add_on not in ("core", "exportSource"):
            document.lose(tr('What the add-on "{add_on}" keeps in the file', add_on=add_on))
    outer.skip("flags")


def list_all(actor: Document, items: list[Document]) -> None:
    """To be called last, with all the items that the actor began with."""
    for document in (actor, *items):
        _list_attachments(document)
    actor.reading.names[id(actor.values)] = ""
    lines = filter(None, (_line(*each) for each in _unread(actor.outer.values, "", "", actor.reading)))
    for line in islice(lines, _MOST_LINES):
        actor.lose(line)
    if next(lines, None):
        actor.lose(tr("More fields besides these {limit}", limit=_MOST_LINES))
