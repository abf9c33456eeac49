"""Where dice come to rest: as large as lets every group fit, in even, centred rows."""

from collections.abc import Iterator, Sequence
from math import ceil

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF

from garou_desktop.ui.dice.reading import Die, Group
from garou_desktop.ui.kit import theme

SMALL_TEXT = 12
_ROW = 0.84  # a die is wider than it is tall
_RADIUS = 0.46


class Place(Struct, frozen=True):
    die: Die
    centre: QPointF
    radius: float
    word: QRectF | None  # for a red die's result


class Placing(Struct, frozen=True):
    places: tuple[Place, ...] = ()
    captions: tuple[tuple[Group, QRectF], ...] = ()


class _Block(Struct, frozen=True):
    group: Group
    columns: int
    pitch: float
    word: float  # the heights of its text, or 0 for none
    caption: float
    width: float
    height: float


def place(groups: Sequence[Group], area: QRectF) -> Placing:
    metrics = QFontMetricsF(theme.font(SMALL_TEXT))
    caption_widths = [metrics.horizontalAdvance(group.caption) + 2 for group in groups]
    line, gap = theme.px(SMALL_TEXT + 3), theme.px(12)
    shelves: list[list[_Block]] = []
    for cell, words, captions in _attempts(len(groups) > 1, min(area.width() / 3.6, area.height())):
        blocks = [
            _block(group, cell, area.width(), line * words, line * captions, width * captions)
            for group, width in zip(groups, caption_widths, strict=True)
        ]
        shelves = _shelve(blocks, area.width(), gap)
        if sum(map(_height, shelves)) <= area.height():
            break
    spare = area.height() - sum(map(_height, shelves))
    between = min(gap, spare / (len(shelves) + 1))
    top = area.top() + (spare - between * (len(shelves) - 1)) / 2
    places: list[Place] = []
    labels = []
    for shelf in shelves:
        left = area.center().x() - (sum(block.width + gap for block in shelf) - gap) / 2
        for block in shelf:
            if block.caption:
                labels.append((block.group, QRectF(left, top, block.width, block.caption)))
            places += _places(block, cell, left + block.width / 2, top + block.caption)
            left += block.width + gap
        top += _height(shelf) + between
    return Placing(tuple(places), tuple(labels))


def _attempts(several: bool, largest: float) -> Iterator[tuple[float, bool, bool]]:
    """Cell sizes, with words or not and captions or not. Text gives way before dice get too small to read."""
    for words, captions, smallest in ((True, several, 20), (False, several, 16), (False, False, 1)):
        cell = max(largest, 1)
        while cell >= smallest:
            yield cell, words, captions
            cell *= 0.96


def _block(group: Group, cell: float, room: float, word: float, caption: float, least: float) -> _Block:
    word *= any(die.result for die in group.dice)
    pitch = max(cell, theme.px(41)) if word else cell
    rows = ceil(len(group.dice) / max(1, room // pitch))
    columns = ceil(len(group.dice) / rows) if rows else 1
    width = min(room, max(columns * pitch, least)) if rows else room  # a caption alone takes a line
    return _Block(group, columns, pitch, word, caption, width, caption + rows * (cell * _ROW + word))


def _shelve(blocks: list[_Block], room: float, gap: float) -> list[list[_Block]]:
    shelves: list[list[_Block]] = []
    for block in blocks:
        if shelves and sum(each.width + gap for each in shelves[-1]) + block.width <= room:
            shelves[-1].append(block)
        else:
            shelves.append([block])
    return shelves


def _height(shelf: list[_Block]) -> float:
    return max(block.height for block in shelf)


def _places(block: _Block, cell: float, middle: float, top: float) -> Iterator[Place]:
    dice, tall = block.group.dice, cell * _ROW
    for start in range(0, len(dice), block.columns):
        row = dice[start : start + block.columns]
        for index, die in enumerate(row):
            x = middle + (index - (len(row) - 1) / 2) * block.pitch
            word = QRectF(x - block.pitch / 2, top + tall - 1, block.pitch, block.word)
            yield Place(die, QPointF(x, top + tall / 2), cell * _RADIUS, word if block.word else None)
        top += tall + block.word
