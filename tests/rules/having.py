"""Characters who own things, for the tests of the rules that work them."""

from msgspec.structs import replace

from garou_desktop.core.items import Item, Kind
from garou_desktop.rules.character import catalogue
from garou_desktop.rules.play.performing import why_not
from garou_desktop.rules.sheet.possessions import with_items
from tests.play import Play, given


def named(name):
    return next(item for kind in Kind if (item := catalogue.find(kind, name)))


def holding(state, *things):
    """Each thing is an item or a catalogue name. On an empty sheet their ids are "1", "2" and so on."""
    items = [thing if isinstance(thing, Item) else named(thing) for thing in things]
    return replace(state, cast=(replace(state.hero, sheet=with_items(state.hero.sheet, *items)),))


def having(*things, **values):
    """Under Classic unless told otherwise, where paying Rage throws no dice."""
    return Play(holding(given(**{"rage_rules": "classic"} | values), *things))


def refusal(play, action):
    return why_not(play.actor, action) or ""


def parts(pool):
    return {part.name: part.amount for part in pool.parts}


def in_effect(play):
    return [effect.name for effect in play.status.effects]
