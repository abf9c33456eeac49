"""Which pages there are, in the order of their tabs. A page's module is imported when it is first shown."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from garou_desktop.core.language import tr
from garou_desktop.ui.binding.next_roll import NextRoll
from garou_desktop.ui.kit.pages import Tab
from garou_desktop.ui.sheet.pen import Pen

SHEET, GIFTS = "sheet", "gifts"
CHRONICLE = "story"  # an id is saved in the preferences, so it never changes


def page_list(
    sheet: QWidget,
    pen: Pen,
    next_roll: NextRoll,
    show_sheet: Callable[[], None],
    print_chronicle: Callable[[], None],
) -> list[Tab]:
    session = pen.session

    def combat() -> QWidget:
        from garou_desktop.ui.combat.page import CombatPage

        return CombatPage(next_roll)

    def character() -> QWidget:
        from garou_desktop.ui.character.page import CharacterPage

        return CharacterPage(session)

    def chronicle() -> QWidget:
        from garou_desktop.ui.chronicle.page import ChroniclePage

        return ChroniclePage(session, print_chronicle)

    def growth() -> QWidget:
        from garou_desktop.ui.growth.page import GrowthPage

        return GrowthPage(pen, show_sheet)

    def gifts() -> QWidget:
        from garou_desktop.ui.items.pages import GiftsPage

        return GiftsPage(session)

    def gear() -> QWidget:
        from garou_desktop.ui.items.pages import GearPage

        return GearPage(session)

    def advantages() -> QWidget:
        from garou_desktop.ui.items.pages import AdvantagesPage

        return AdvantagesPage(session, pen)

    return [
        Tab(SHEET, tr("Sheet"), lambda: sheet),
        Tab("combat", tr("Combat"), combat),
        Tab(GIFTS, tr("Gifts"), gifts),
        Tab("gear", tr("Gear"), gear),
        Tab("advantages", tr("Advantages"), advantages),
        Tab("character", tr("Character"), character),
        Tab(CHRONICLE, tr("Chronicle"), chronicle),
        Tab("growth", tr("Growth"), growth),
    ]
