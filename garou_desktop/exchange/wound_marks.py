"""The characters that stand for wounds in a form's health boxes."""

from garou_desktop.core.language import in_each, tr_as
from garou_desktop.core.spelling import searchable
from garou_desktop.core.terms import Damage
from garou_desktop.storage.languages import installed

WOUND_MARKS = {Damage.BASHING: "/", Damage.LETHAL: "X", Damage.AGGRAVATED: "*"}
# Also as a slash or a cross comes out on other keyboards.
_MEANT = {mark.casefold(): kind for kind, mark in WOUND_MARKS.items()}
_MEANT |= {"\\": Damage.BASHING, "×": Damage.LETHAL}


def wound_name(kind: Damage) -> str:
    """As it stands in the key to the marks, or after a number of dice."""
    return {
        Damage.BASHING: tr_as("damage", "bashing"),
        Damage.LETHAL: tr_as("damage", "lethal"),
        Damage.AGGRAVATED: tr_as("damage", "aggravated"),
    }[kind]


def wound_meant(mark: str) -> Damage | None:
    """By its mark, or by its initial in any language."""
    mark = searchable(mark.strip())
    if not mark or mark in _MEANT:
        return _MEANT.get(mark)
    initials = in_each(installed(), lambda: {searchable(wound_name(kind))[:1]: kind for kind in Damage})
    return next((each[mark] for each in initials if mark in each), None)
