"""Experience on the left, and Renown and Rank on the right."""

from collections.abc import Callable

from garou_desktop.ui.growth.experience import Experience
from garou_desktop.ui.growth.renown import RenownPanel
from garou_desktop.ui.kit.scrolling import Folding
from garou_desktop.ui.kit.widgets import row
from garou_desktop.ui.sheet.pen import Mode, Pen


class GrowthPage(Folding):
    def __init__(self, pen: Pen, show_sheet: Callable[[], None]) -> None:
        super().__init__()

        def spend() -> None:
            pen.set_mode(Mode.BUY)
            show_sheet()

        self.experience, self.renown = Experience(pen.session, spend), RenownPanel(pen)
        layout = row(self.experience, self.renown, spacing=20, margins=(12, 8))
        layout.setStretch(0, 3)
        layout.setStretch(1, 2)
        self.set_row(layout)
