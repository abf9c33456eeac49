"""The picture in the tray for one entry at one size: felt, dice and words."""

from collections.abc import Sequence
from random import Random

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPen, QRadialGradient

from garou_desktop.core.language import marked, tr
from garou_desktop.text.wording import words
from garou_desktop.ui.dice import d10
from garou_desktop.ui.dice.placing import SMALL_TEXT, place
from garou_desktop.ui.dice.reading import Die, Group, foremost
from garou_desktop.ui.dice.tumble import Tumble
from garou_desktop.ui.kit import theme

HINT = marked("Dice land here when you roll.")
_REACH = 2  # of a bouncing die and its shadow, in radii
_FADE_FROM = 0.6  # the part of a flight after which only the results stay numbered


class Scene:
    def __init__(self, groups: Sequence[Group], size: QSize) -> None:
        self._groups = groups
        self._panel = QRectF(0, 0, size.width(), size.height())
        inside = self._panel.adjusted(theme.px(8), theme.px(7), -theme.px(8), -theme.px(6))
        line, head = theme.px(18), theme.px(24)
        self._line = QRectF(inside.left(), inside.bottom() - line, inside.width(), line)
        self._headline = QRectF(inside.left(), self._line.top() - head, inside.width(), head)
        self.area = inside.adjusted(0, 0, 0, -line - head - theme.px(2))
        self.placing = place(groups, self.area)
        # Seeded by the faces, so that the same roll lies the same way after a resize or an undo.
        chance = Random(str([each.die.face for each in self.placing.places]))
        self._tumbles = [
            Tumble(each.centre.x(), each.centre.y(), each.radius, (size.width(), size.height()), chance)
            for each in self.placing.places
        ]

    def paint_felt(self, painter: QPainter) -> None:
        felt, panel = theme.colour("felt"), self._panel
        glow = QRadialGradient(self.area.center(), max(panel.width(), panel.height()) * 0.6)
        glow.setColorAt(0, felt.lighter(140 if felt.lightness() < 128 else 105))
        glow.setColorAt(1, felt)
        painter.setBrush(glow)
        painter.setPen(QPen(theme.colour("line"), 1))
        painter.drawRoundedRect(panel.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)

    def paint_flight(self, painter: QPainter, fraction: float) -> None:
        """Nothing here gives the verdict away."""
        painter.setClipRect(self._panel.adjusted(1, 1, -1, -1))
        poses = zip(self.placing.places, [tumble.at(fraction) for tumble in self._tumbles], strict=True)
        in_sight = [(each, pose) for each, pose in poses if pose.x + _REACH * pose.radius > 0]
        for _, pose in in_sight:
            d10.paint_shadow(painter, pose)
        settled = max(0, (fraction - _FADE_FROM) / (1 - _FADE_FROM))
        for each, pose in sorted(in_sight, key=lambda it: it[1].height):
            d10.paint_die(painter, each.die, pose, settled=settled)

    def paint_rest(self, painter: QPainter) -> None:
        if not self._groups:
            self._paint_hint(painter)
            return
        if not self.placing.places:
            self._paint_results(painter)
            return
        felt, small = theme.colour("felt"), theme.font(SMALL_TEXT)
        resting = list(zip(self.placing.places, [tumble.rest for tumble in self._tumbles], strict=True))
        for _, pose in resting:
            d10.paint_shadow(painter, pose)
        for each, pose in resting:
            d10.paint_die(painter, each.die, pose, settled=1, dim=felt if each.die.missed else None)
        for each, pose in resting:
            d10.paint_mark(painter, each.die, pose)
            if each.word and each.die.result:
                font = theme.font(14) if each.word.width() > theme.px(56) else small
                _write(
                    painter, each.word, words(each.die.result), "muted" if each.die.missed else "text", font
                )
        for group, box in self.placing.captions:
            _write(painter, box, group.caption, "rage" if group.ominous else "gold", small)
        last = foremost(self._groups)
        ink = "rage" if last.ominous else "text"
        _write(painter, self._headline, last.headline, ink, *map(theme.heading, (19, 17, 15, 13)))
        _write(painter, self._line, last.footnote, "muted", *map(theme.font, (14, 13, 12)))

    def _paint_results(self, painter: QPainter) -> None:
        """Of real dice that were only counted: each roll's name, a large result, and the pool."""
        share = (self._panel.height() - theme.px(12)) / len(self._groups)
        line = min(theme.px(18), share / 2)
        explained = share >= 3.5 * line
        large = min(theme.px(40 if len(self._groups) == 1 else 29), share - line * (1 + explained))
        fonts = [theme.heading(size) for size in (32, 27, 23, 19, 17, 15, 13) if theme.px(size) < large]
        for number, group in enumerate(self._groups):
            top = theme.px(6) + share * number + (share - large - line * (1 + explained)) / 2
            name = QRectF(self._line.left(), top, self._line.width(), line)
            result = name.adjusted(0, line, 0, large)
            _write(painter, name, group.label, "gold", theme.font(14 if explained else SMALL_TEXT))
            ink = "rage" if group.ominous else "text"
            _write(painter, result, group.headline, ink, *fonts, theme.heading(SMALL_TEXT))
            if explained:
                _write(painter, name.translated(0, line + large), group.explanation, "muted", theme.font(14))

    def _paint_hint(self, painter: QPainter) -> None:
        centre, radius = self._panel.center(), theme.px(30)
        pose = Tumble(centre.x(), centre.y() - theme.px(14), radius, (0, 0), Random(5)).rest
        d10.paint_die(painter, Die(10), pose, settled=1, dim=theme.colour("felt"))
        box = QRectF(self._line)
        box.moveTop(pose.y + radius + theme.px(4))
        _write(painter, box, tr(HINT), "muted", theme.font(14, italic=True))


def _write(painter: QPainter, box: QRectF, text: str, ink: str, *fonts: QFont) -> None:
    """In the first font that fits, or cut short in the last."""
    text = " ".join(text.split())
    font = next((f for f in fonts if QFontMetricsF(f).horizontalAdvance(text) <= box.width()), fonts[-1])
    painter.setFont(font)
    painter.setPen(theme.colour(ink))
    text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, box.width() + 1)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)
