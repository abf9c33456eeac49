"""Reads a picture of the player's, and makes it small enough to keep in a character's file."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, Qt
from PySide6.QtGui import QColorSpace, QImage, QImageWriter, QPainter

from garou_desktop.core.language import tr
from garou_desktop.core.limits import MAX_PICTURE_BYTES, MAX_PICTURE_PIXELS, megabytes
from garou_desktop.printing.picture import BadPicture as BadPicture
from garou_desktop.printing.picture import decode as decode
from garou_desktop.storage.files import cause

_QUALITY = 85


def limits() -> str:
    return tr(
        "A portrait is a JPEG, PNG, WebP, GIF or BMP of up to {size} and {megapixels} megapixels.",
        size=megabytes(MAX_PICTURE_BYTES),
        megapixels=MAX_PICTURE_PIXELS // 10**6,
    )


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
            raise BadPicture(tr("there is no such file"))
        if path.stat().st_size > MAX_PICTURE_BYTES:
            raise BadPicture(tr("the file is too large"))
        return _as_jpeg(decode(path.read_bytes()))
    except (OSError, BadPicture) as error:
        why = cause(error) if isinstance(error, OSError) else error
        raise BadPicture(tr("Can't use {file}: {why}.", file=path.name, why=why) + " " + limits()) from error
