"""Reads a picture of the player's, and makes it small enough to keep in a character's file."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt
from PySide6.QtGui import QColorSpace, QImage, QImageReader, QImageWriter, QPainter

LONGEST_SIDE = 600
MAX_MEGABYTES, MAX_MEGAPIXELS = 30, 50
LIMITS = f"a JPEG, PNG, WebP, GIF or BMP of up to {MAX_MEGABYTES} MB and {MAX_MEGAPIXELS} megapixels"
FILTER = "Pictures (*.jpg *.jpeg *.png *.webp *.gif *.bmp);;All files (*)"
_FORMATS = (b"jpeg", b"png", b"webp", b"gif", b"bmp")
_QUALITY = 85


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
        raise BadPicture("it is not a picture of a kind that can be read" if data else "it is empty")
    size = reader.size()
    if size.width() * size.height() > MAX_MEGAPIXELS * 10**6:
        raise BadPicture(f"it is {size.width()} by {size.height()} pixels")
    if max(size.width(), size.height()) > LONGEST_SIDE:
        fitted = size.scaled(LONGEST_SIDE, LONGEST_SIDE, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(fitted.expandedTo(QSize(1, 1)))
    if (image := reader.read()).isNull():
        raise BadPicture("it is damaged")
    return image


def _as_jpeg(image: QImage) -> bytes:
    """A JPEG has no transparency, so the picture is laid on white. Its metadata is left behind."""
    if image.colorSpace().isValid():
        image = image.convertedToColorSpace(
            QColorSpace(QColorSpace.NamedColorSpace.SRgb), QImage.Format.Format_ARGB32
        )
    flat = QImage(image.size(), QImage.Format.Format_RGB32)
    flat.fill(Qt.GlobalColor.white)
    with QPainter(flat) as painter:
        painter.drawImage(flat.rect(), image)
    target = QBuffer()
    writer = QImageWriter(target, QByteArray(b"jpeg"))
    writer.setQuality(_QUALITY)
    if not writer.write(flat):
        raise BadPicture(writer.errorString())
    return bytes(target.data().data())


def portrait_from(path: Path) -> bytes:
    """Raises `BadPicture`."""
    try:
        if not path.is_file():
            raise BadPicture("there is no such file")
        if path.stat().st_size > MAX_MEGABYTES * 10**6:
            raise BadPicture("the file is too large")
        return _as_jpeg(decode(path.read_bytes()))
    except (OSError, BadPicture) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise BadPicture(f"Can't use {path.name}: {cause}. A portrait is {LIMITS}.") from error
