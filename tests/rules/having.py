"""Characters who own things, for the tests of the rules that work them."""

from pathlib import Path

from msgspec.structs import replace

from garou_desktop.content import catalogue
from garou_desktop.core.items import Item, Kind
from garou_desktop.rules.play.performing import why_not
from garou_desktop.rules.sheet.possessions import with_items
from garou_desktop.storage.files import CharacterFile
from tests.play import Play, given, id_of


def named(name, option=""):
    entry = next(item for kind in Kind if (item := catalogue.find(kind, name)))
    return next(each for each in catalogue.versions(entry) if option in ("", each.option))


def holding(state, *things):
    """Each thing is an item or a catalogue name. On an empty sheet their ids are "1", "2" and so on."""
    items = [thing if isinstance(thing, Item) else named(thing) for thing in things]
    return replace(state, cast=(replace(state.hero, sheet=with_items(state.hero.sheet, *items)),))


def having(*things, **values):
    """Under Classic unless told otherwise, where paying Rage throws no dice."""
    return Play(holding(given(**{"rage_rules": "classic"} | values), *things))


def refusal(play, action):
    """The id of the reason, or "" if the action is allowed."""
    return id_of(why_not(play.actor, action))


def parts(pool):
    return {id_of(part.name): part.amount for part in pool.parts}


def in_effect(play):
    return [effect.source for effect in play.status.effects]


def theurge():
    """Saved in format 5, with that release's entries and some things typed in by hand."""
    return Play(CharacterFile(Path(__file__).parents[1] / "saves" / "v5_theurge.garou").load().state)
