"""The characters that stand for wounds in a form's health boxes."""

from garou_desktop.core.terms import Damage

WOUND_MARKS = {Damage.BASHING: "/", Damage.LETHAL: "X", Damage.AGGRAVATED: "*"}
# Also by the initial of each kind, and as a slash or a cross comes out on other keyboards.
_MEANT = {mark.casefold(): kind for kind, mark in WOUND_MARKS.items()}
_MEANT |= {kind[0]: kind for kind in Damage} | {"\\": Damage.BASHING, "×": Damage.LETHAL}


def wound_meant(mark: str) -> Damage | None:
    return _MEANT.get(mark.strip().casefold())
