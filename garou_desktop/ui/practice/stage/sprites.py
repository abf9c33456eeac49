"""Paints a figure in its colours, lit by the moon."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from garou_desktop.drawing.figures import Drawing, drawing, joined
from garou_desktop.drawing.skeletons import Pose, Stance, Tone, outlines
from garou_desktop.ui.practice.stage.night import GOLD, blank, faded, fading, mixed

_NIGHT, _MOONLIGHT, _BLOOD, _FURY = "#141c26", "#f4f7ff", "#8f1712", "#ff3b24"
_SKIN, _IVORY, _STEEL, _SILVER = "#cfa488", "#ddd5b4", "#8894a2", "#f2f8ff"
_PALLOR, _WARM_LIGHT, _PITCH = "#e4e6ee", "#fff6c4", "#08080e"
_EMBERS, _RAW = "#d2301a", "#dc9c8c"
_AURA = 0.7  # feet
_Mode = QPainter.CompositionMode
_GASHES = ((-0.1, 0.05, 0.0), (0.14, 0.3, 0.0), (-0.28, -0.12, 0.0), (0.0, 0.7, 75.0), (-0.2, 0.95, 75.0))


class Costume(NamedTuple):
    """All that decides how someone is painted, but for their pose."""

    figure: tuple[str, ...]
    colour: str
    eyes: str
    silver: bool = False  # their weapon
    frenzied: bool = False
    hurt: float = 0  # the share of their health that is gone
    stripped: bool = False  # of a patch of hide
    ethereal: bool = False
    burning: bool = False  # it gives light, so it has no shadows
    halo: str = ""  # a colour

    @property
    def aura(self) -> str:
        return _FURY if self.frenzied else self.halo


class Sprite(NamedTuple):
    image: QImage
    rect: QRectF  # in feet, about the ground under the figure


def draw_sprite(painter: QPainter, sprite: Sprite, ground: QPointF, scale: float) -> None:
    """On whole pixels, which keeps it sharp."""
    place = on_stage(ground, scale, 1).mapRect(sprite.rect)
    place.moveTopLeft(QPointF(place.topLeft().toPoint()))
    painter.drawImage(place, sprite.image)


def on_stage(ground: QPointF, scale: float, facing: int) -> QTransform:
    """From a figure's feet to pixels."""
    return QTransform(scale * facing, 0, 0, scale, ground.x(), ground.y())


@lru_cache(96)
def paint_sprite(costume: Costume, stance: Stance, facing: int, pixels: float) -> Sprite:
    """At so many `pixels` to a foot."""
    shape = drawing(costume.figure, stance)
    margin = _AURA if costume.aura else 0.15
    rect = QTransform.fromScale(facing, 1).mapRect(shape.bounds.adjusted(-margin, -margin, margin, 0))
    rect.setBottom(margin)
    image = blank(rect.size() * pixels)
    rect.setSize(image.size().toSizeF() / pixels)
    placing = on_stage(-rect.topLeft() * pixels, pixels, facing)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setClipRect(
            0, 0, image.width(), round((0.15 - rect.top()) * pixels)
        )  # the ground hides the rest
        painter.setTransform(placing)
        _paint_tones(painter, shape, costume)
    rim, aside = _tinted(image, mixed(costume.colour, _MOONLIGHT, 0.4)), max(1, round(pixels / 24))
    with QPainter(image) as painter:
        painter.setCompositionMode(_Mode.CompositionMode_DestinationOver)
        painter.setOpacity(min(1, pixels / 24))
        painter.drawImage(aside, -aside, rim)
        painter.setOpacity(1)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setCompositionMode(_Mode.CompositionMode_SourceAtop)
        painter.setTransform(placing)
        _paint_over(painter, shape, costume)
    if costume.aura:
        image = _with_aura(image, pixels, costume.aura)
    if costume.ethereal:
        _thin_out(image)
    return Sprite(image, rect)


def flashing(sprite: Sprite, flash: float) -> Sprite:
    """A `flash` of 1 makes it all white."""
    return Sprite(_tinted(sprite.image, faded("white", flash)), sprite.rect)


@lru_cache(8)
def ghost_sprite(figure: tuple[str, ...], pose: Pose, facing: int, pixels: float) -> Sprite:
    """A golden outline, faintly filled."""
    solid, rect = paint_sprite(Costume(figure, GOLD, GOLD), Stance(pose), facing, pixels)
    image, line = blank(solid.size().toSizeF()), max(1, round(pixels / 16))
    with QPainter(image) as painter:
        for x, y in ((line, 0), (-line, 0), (0, line), (0, -line)):
            painter.drawImage(x, y, solid)
        painter.setCompositionMode(_Mode.CompositionMode_SourceIn)
        painter.fillRect(image.rect(), QColor(GOLD))
        painter.setCompositionMode(_Mode.CompositionMode_DestinationOut)
        painter.setOpacity(0.8)
        painter.drawImage(0, 0, solid)
    return Sprite(image, rect)


def _paint_tones(painter: QPainter, shape: Drawing, costume: Costume) -> None:
    coat = mixed(costume.colour, _FURY, 0.14 if costume.frenzied else 0)
    colours = {
        Tone.FAR: mixed(coat, _EMBERS, 0.7) if costume.burning else mixed(coat, _NIGHT, 0.42),
        Tone.BODY: coat,
        Tone.SKIN: QColor(_SKIN),
        Tone.PALLOR: QColor(_PALLOR),
        Tone.DARK: mixed(coat, _NIGHT, 0.48),
        Tone.BONE: QColor(_IVORY),
        Tone.METAL: QColor(_STEEL),
        Tone.WEAPON: QColor(_SILVER if costume.silver else _STEEL),
        Tone.ARM: mixed(coat, _MOONLIGHT, 0.07),
        Tone.LIGHT: mixed(coat, _WARM_LIGHT, 0.55),
        Tone.HOLLOW: mixed(coat, _PITCH, 0.82),
    }
    for tone, colour in colours.items():
        if tone is Tone.ARM:  # its shadow sets it off from the body
            painter.setCompositionMode(_Mode.CompositionMode_SourceAtop)
            painter.fillPath(joined(shape.tones[tone]).translated(-0.04, 0.11), faded(_NIGHT, 0.28))
            painter.setCompositionMode(_Mode.CompositionMode_SourceOver)
        for path in shape.tones[tone]:
            painter.fillPath(path, colour)


def _paint_over(painter: QPainter, shape: Drawing, costume: Costume) -> None:
    """The dusk about its legs, its eyes and its wounds."""
    whole, shade = shape.bounds.adjusted(-0.2, -0.2, 0.2, 0.2), QLinearGradient(0, shape.bounds.top(), 0, 0)
    shade.setColorAt(0.15, faded(_NIGHT, 0))
    shade.setColorAt(1, faded(_NIGHT, 0.36))
    if not costume.burning:
        painter.fillRect(whole, shade)
    for glowing in shape.tones[Tone.GLOW]:
        painter.fillPath(glowing, QColor(_FURY if costume.frenzied else costume.eyes))
    if costume.stripped:
        _paint_bare_patch(painter, shape)
    _paint_gashes(painter, shape, costume.hurt)


def _paint_bare_patch(painter: QPainter, shape: Drawing) -> None:
    size = max(shape.bounds.width(), shape.bounds.height()) / 13
    patch = QPolygonF(
        [shape.chest + QPointF(x * 0.7 - 0.9, y * 1.2 + 0.7) * size for x, y in outlines()["blot"]]
    )
    painter.setPen(QPen(faded(_BLOOD, 0.6), size / 10))
    painter.setBrush(QColor(_RAW))
    painter.drawPolygon(patch)


def _thin_out(image: QImage) -> None:
    """The scenery shows through it, and more so toward the ground."""
    whole = QRectF(image.rect())
    with QPainter(image) as painter:
        painter.setCompositionMode(_Mode.CompositionMode_DestinationIn)
        painter.fillRect(whole, fading(whole, *(faded("black", alpha) for alpha in (1, 0.9, 0.7, 0.35))))


def _tinted(image: QImage, colour: QColor) -> QImage:
    tinted = image.copy()
    with QPainter(tinted) as painter:
        painter.setCompositionMode(_Mode.CompositionMode_SourceAtop)
        painter.fillRect(tinted.rect(), colour)
    return tinted


def _paint_gashes(painter: QPainter, shape: Drawing, hurt: float) -> None:
    gash = QPainterPath(QPointF(-0.42, 0.3))
    gash.quadTo(-0.08, -0.14, 0.42, -0.3)
    gash.quadTo(0.06, 0.08, -0.42, 0.3)
    size = max(shape.bounds.width(), shape.bounds.height()) / 8
    for x, y, degrees in _GASHES[: round(hurt * len(_GASHES) + 0.49)]:
        at = shape.chest + QPointF(x - 0.2, y) * size
        place = QTransform.fromTranslate(at.x(), at.y()).rotate(degrees).scale(size, size)
        painter.fillPath(place.map(gash), QColor(_BLOOD))


def _with_aura(image: QImage, pixels: float, colour: str) -> QImage:
    """A copy shrunk and stretched again is a cheap blur."""
    free, smooth = Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
    small = _tinted(image.scaled(image.size() / max(1, pixels * 0.4), free, smooth), QColor(colour))
    aura = small.scaled(small.size() * 2, free, smooth).scaled(image.size(), free, smooth)
    blur = aura.copy()
    with QPainter(aura) as painter:
        painter.drawImage(0, 0, blur)
        painter.drawImage(0, 0, image)
    return aura
