"""The character being printed, and the room that they are printed in."""

from typing import NamedTuple

from msgspec.structs import replace

from garou_desktop.core.draft import Actor, view
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Form
from garou_desktop.printing.layout.page import room_on
from garou_desktop.printing.options import Options, Subject
from garou_desktop.rules.character.samples import rested
from garou_desktop.rules.sheet.possessions import in_order
from garou_desktop.text.wording import words


class Printout(NamedTuple):
    actor: Actor
    blank: bool
    options: Options
    width: float
    height: float

    @classmethod
    def of(cls, subject: Subject, options: Options) -> "Printout":
        state, sheet = subject.state, subject.state.hero.sheet
        if subject.blank:
            state = rested(Sheet(rage_rules=sheet.rage_rules, house_rules=sheet.house_rules))
        return cls(view(state), subject.blank, options, *room_on(options.paper))

    @property
    def sheet(self) -> Sheet:
        return self.actor.sheet

    def items(self, *kinds: Kind) -> list[Item]:
        return [item for kind in kinds for item in in_order(self.sheet, kind).values()]

    def calm_in(self, form: Form) -> Actor:
        """With no wound, effect or Rage: paper outlasts them all."""
        actor = view(rested(self.sheet))
        actor.status = replace(actor.status, form=form, rage=0)
        return actor


def name_of(item: Item) -> str:
    return " ".join(words(item.title).split()) or words(item.kind)
