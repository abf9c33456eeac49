"""A small still picture of a fight about to begin, drawn with the stage's figures."""

from functools import lru_cache

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRect, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from garou_desktop.core.draft import view
from garou_desktop.core.ground import Side
from garou_desktop.core.state import State
from garou_desktop.core.terms import Creature, Form
from garou_desktop.drawing.figures import drawing
from garou_desktop.drawing.skeletons import Pose, Stance
from garou_desktop.ui.kit import theme
from garou_desktop.ui.practice.stage.backdrop import Setting, backdrop, setting_of
from garou_desktop.ui.practice.stage.costumes import costume_of
from garou_desktop.ui.practice.stage.sprites import Costume, draw_sprite, paint_sprite

_STANCE = Stance(Pose.STAND)
_GAP, _BETWEEN_SIDES, _LEAST_HEIGHT = 0.3, 3.0, 7.0  # feet
_Figure = tuple[Costume, bool]  # and whether it is a foe


@lru_cache(64)
def _picture(figures: tuple[_Figure, ...], setting: Setting, size: QSize, ratio: float) -> QPixmap:
    """The pack on the left faces the foes on the right, all to one scale."""
    ground = round(size.height() * 0.9)
    picture = backdrop(setting, size, ratio, ground).copy()
    bounds = [drawing(costume.figure, _STANCE).bounds for costume, _ in figures]
    both_sides = len({foe for _, foe in figures}) > 1
    feet = sum(each.width() + _GAP for each in bounds) + _BETWEEN_SIDES * both_sides
    tallest = max([_LEAST_HEIGHT, *(each.height() for each in bounds)])
    scale = min(size.width() * 0.94 / max(1, feet), ground * 0.92 / tallest)
    left = (size.width() - (feet - _GAP) * scale) / 2
    with QPainter(picture) as painter:
        for (costume, foe), box in zip(figures, bounds, strict=True):
            origin = (box.right() + _BETWEEN_SIDES * both_sides) if foe else -box.left()
            sprite = paint_sprite(costume, _STANCE, -1 if foe else 1, scale * ratio)
            draw_sprite(painter, sprite, QPointF(left + origin * scale, ground), scale)
            left += (box.width() + _GAP) * scale
    return picture


def in_war_form(scene: State) -> State:
    """For the picture of an encounter, whose Garou begin in their breed forms but won't stay in them."""
    cast = (
        replace(each, status=replace(each.status, form=Form.CRINOS))
        if each.sheet.creature is Creature.GAROU
        else each
        for each in scene.cast
    )
    return replace(scene, cast=tuple(cast))


def draw_vignette(painter: QPainter, rect: QRect, scene: State | None, *, foes_only: bool = False) -> None:
    """With no scene, it is an empty night."""
    cast = view(scene).draft.cast if scene else []
    everyone = ((costume_of(each, 0), each.status.fighter.side is Side.FOES) for each in cast)
    figures = tuple((costume, foe) for costume, foe in everyone if foe or not foes_only)
    setting, ratio = setting_of(scene) if scene else Setting(), painter.device().devicePixelRatio()
    if not rect.isEmpty():
        painter.drawPixmap(rect.topLeft(), _picture(figures, setting, rect.size(), ratio))


class Vignette(QWidget):
    """It takes whatever height is left over."""

    def __init__(self) -> None:
        super().__init__()
        self._scene: State | None = None
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def show_scene(self, scene: State | None) -> None:
        if scene != self._scene:
            self._scene = scene
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(360), theme.px(70))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_vignette(painter, self.rect(), self._scene)
