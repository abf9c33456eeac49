"""Decodes a picture within the limits, for the page and for the window."""

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage, QImageReader

from garou_desktop.core.language import tr
from garou_desktop.core.limits import MAX_PICTURE_PIXELS

LONGEST_SIDE = 600
_FORMATS = (b"jpeg", b"png", b"webp", b"gif", b"bmp")
_JPEG_START, _JPEG_SCAN, _JPEG_END = b"\xff\xd8", b"\xff\xda", b"\xff\xd9"


class BadPicture(Exception):
    """The message says what is wrong, in the player's words."""


def decode(data: bytes) -> QImage:
    """Upright, and no longer than `LONGEST_SIDE`. Its size is checked before any pixel is read."""
    source = QBuffer()
    source.setData(data)
    source.open(QBuffer.OpenModeFlag.ReadOnly)
    reader = QImageReader(source)
    reader.setAutoTransform(True)
    if reader.format().data() not in _FORMATS:
        raise BadPicture(tr("it is not a picture of a kind that can be read") if data else tr("it is empty"))
    size = reader.size()
    if size.width() * size.height() > MAX_PICTURE_PIXELS:
        raise BadPicture(tr("it is {width} by {height} pixels", width=size.width(), height=size.height()))
    if max(size.width(), size.height()) > LONGEST_SIDE:
        fitted = size.scaled(LONGEST_SIDE, LONGEST_SIDE, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(fitted.expandedTo(QSize(1, 1)))
    if _is_cut_short(data):
        raise BadPicture(tr("it is damaged or cut short"))
    if (image := reader.read()).isNull():
        raise BadPicture(tr("it is damaged"))
    return image


def image_or_null(data: bytes) -> QImage:
    try:
        return decode(data)
    except BadPicture:
        return QImage()


def _is_cut_short(data: bytes) -> bool:
    """Qt fills in the missing part of these three kinds, and reports no error."""
    if data.startswith(_JPEG_START):
        at = len(_JPEG_START)
        # Past the segments before the scan, as a thumbnail among them has an end of its own.
        while data.startswith(b"\xff", at) and not data.startswith(_JPEG_SCAN, at):
            at += 1 if data.startswith(b"\xff\xff", at) else 2 + int.from_bytes(data[at + 2 : at + 4])
        return data.find(_JPEG_END, at) < 0
    if data.startswith(b"BM"):
        return len(data) < int.from_bytes(data[2:6], "little")
    return data.startswith(b"GIF") and not data.rstrip(b"\0\r\n").endswith(b";")
