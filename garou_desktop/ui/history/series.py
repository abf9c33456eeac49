"""How each line of the graph looks, in the plot and in its legend."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPen

from garou_desktop.ui.kit import theme


class Series(NamedTuple):
    field: str  # of a `Reading`
    name: str
    ink: str
    width: int
    style: Qt.PenStyle
    look: str
    lift: int = 0  # pixels above its level, so that lines at one level lie side by side

    def pen(self, *, crowded: bool = False) -> QPen:
        """Wide and dashed pens are too slow for a crowded plot."""
        pen = QPen(theme.colour(self.ink))
        pen.setCosmetic(True)
        if not crowded:
            pen.setWidth(self.width)
            pen.setStyle(self.style)
            pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
        return pen


SERIES = (
    Series("rage", "Rage", "rage", 3, Qt.PenStyle.SolidLine, "thick line"),
    Series("willpower", "Willpower", "willpower", 2, Qt.PenStyle.SolidLine, "thin line", lift=-3),
    Series("permanent_rage", "Permanent Rage", "text", 1, Qt.PenStyle.DashLine, "dashed line", lift=3),
)
