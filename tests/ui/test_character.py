import struct

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QImageIOHandler, QImageWriter
from PySide6.QtWidgets import QFileDialog

from garou_desktop.printing.picture import BadPicture, decode
from garou_desktop.storage.codec import Codec
from garou_desktop.ui.character.pictures import portrait_from
from tests.ui import chronicle, clicks
from tests.ui.clicks import bar_text, keys, press, sheet, type_in


def picture(path, width, height, kind=b"png", *, turned=False):
    image = QImage(width, height, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    writer = QImageWriter(str(path), kind)
    if turned:
        writer.setTransformation(QImageIOHandler.Transformation.TransformationRotate90)
    assert writer.write(image)
    writer.device().close()
    return path


def test_details_and_story_are_typed_onto_the_sheet(window_for):
    window = window_for()
    page = clicks.page(window, "Character")
    for field, editor in (page.details | {"nature": page.nature, "demeanor": page.demeanor}).items():
        type_in(editor, f"My {field}")
    clicks.activate(window)  # with no window manager, the suggestions keep the keyboard
    story, prose = chronicle.story(window), ("description", "history", "notes")
    for field in prose:
        type_in(getattr(story, field), f"My {field}")
    for field in ("player", "chronicle", "concept", "nature", "demeanor", "pack", "totem", *prose):
        assert getattr(sheet(window), field) == f"My {field}"


def test_a_portrait_is_chosen_saved_kept_through_a_bad_file_and_cleared(window_for, tmp_path, monkeypatch):
    window = window_for()
    names = iter([picture(tmp_path / "Þóra.png", 900, 1200), tmp_path / "gone.png"])
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(next(names)), ""))
    portrait = clicks.page(window, "Character").portrait
    press(portrait, "Choose")
    kept = sheet(window).portrait
    assert (kept[:2], portrait.frame.image.size().toTuple()) == (b"\xff\xd8", (450, 600))
    assert Codec().decode(Codec().encode(window.session.journal)).state.hero.sheet.portrait == kept
    press(portrait, "Choose")
    assert "gone.png: there is no such file" in bar_text(window)
    assert sheet(window).portrait == kept
    press(portrait, "Clear")
    assert (sheet(window).portrait, portrait.frame.image.isNull()) == (b"", True)
    keys(window, "Ctrl+Z")
    assert not portrait.frame.image.isNull()


def test_a_photo_stands_upright_whatever_its_name_says(tmp_path):
    path = picture(tmp_path / "photo.png", 1200, 800, b"jpeg", turned=True)
    assert decode(portrait_from(path)).size().toTuple() == (400, 600)


def test_a_small_picture_keeps_its_size_and_transparency_turns_white(tmp_path):
    image = decode(portrait_from(picture(tmp_path / "small.png", 30, 20)))
    assert (image.size().toTuple(), image.pixelColor(5, 5).name()) == ((30, 20), "#ffffff")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda bmp: b"", "empty"),
        (lambda bmp: b"Dear diary", "not a picture"),
        (lambda bmp: bmp[:20], "damaged"),
        (lambda bmp: bmp[:18] + struct.pack("<ii", 9000, 9000) + bmp[26:], "9000 by 9000"),
        (lambda bmp: bmp.ljust(30_000_001), "too large"),
    ],
)
def test_a_bad_picture_is_refused_with_its_cause_and_the_limits(tmp_path, spoil, cause):
    path = picture(tmp_path / "bad.bmp", 8, 8, b"bmp")
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(BadPicture, match=f"{cause}.*30 MB and 50 megapixels"):
        portrait_from(path)
