"""A use whose difficulty is the target's asks for it."""

from garou_desktop.content import catalogue
from garou_desktop.core import formulas
from garou_desktop.core.items import Kind
from garou_desktop.rules.play.item_use import UseItem
from tests.rules.having import having


def test_every_gift_rolled_against_a_target_asks_for_their_number():
    asked = {}
    for gift in catalogue.bundled(Kind.GIFT).values():
        for way, use in enumerate(gift.uses):
            if theirs := {n for n in formulas.names_in(use.difficulty) if n.startswith(formulas.TARGET)}:
                action, actor = UseItem("1", way=way), having(gift.name).actor
                asked[gift.entry, way] = action.needs_asking(actor) and theirs <= set(action.unknowns(actor))
    assert ("mothers_touch", 0) in asked
    assert [key for key, is_asked in asked.items() if not is_asked] == []
