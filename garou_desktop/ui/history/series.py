"""How each line of a graph looks, in the plot and in its legend."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPen

from garou_desktop.core.language import marked
from garou_desktop.ui.kit import theme


class Series(NamedTuple):
    field: str  # of a `Reading`, on the sheet's graph
    name: str  # this and `look` are shown through `tr`
    ink: str
    width: int
    style: Qt.PenStyle
    look: str

    def pen(self, *, crowded: bool = False) -> QPen:
        """Wide and dashed pens are too slow for a crowded plot."""
        pen = QPen(theme.colour(self.ink))
        pen.setCosmetic(True)
        if not crowded:
            pen.setWidth(self.width)
            pen.setStyle(self.style)
            pen.setCapStyle(Qt.PenCapStyle.FlatCap)
            pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
        return pen


# Each is narrower than the last and is drawn over it, so all three show where they lie at one level.
SERIES = (
    Series("rage", marked("Rage"), "rage", 4, Qt.PenStyle.SolidLine, marked("thick line")),
    Series("willpower", marked("Willpower"), "willpower", 2, Qt.PenStyle.SolidLine, marked("thin line")),
    Series(
        "permanent_rage", marked("Permanent Rage"), "text", 1, Qt.PenStyle.DashLine, marked("dashed line")
    ),
)
# Those of a practice fight.
THIN_RAGE = Series("rage", marked("Rage"), "rage", 2, Qt.PenStyle.SolidLine, marked("line of steps"))
CHANCE = Series(
    "chance",
    marked("Chance to win"),
    "gold",
    2,
    Qt.PenStyle.SolidLine,
    marked("line with a point for each choice"),
)
