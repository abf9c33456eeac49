"""The typeface that a PDF reader types in. Qt embeds only the letters on the page, so it goes in whole."""

from functools import cache

from pypdf import PdfWriter
from pypdf.generic import IndirectObject
from PySide6.QtGui import QFont, QRawFont

from garou_desktop.bundled import RESOURCES
from garou_desktop.printing.form.objects import added, dictionary, name, stream

_NAME = "Alegreya-Regular"
_EM = 1000
# Readers size and place their text by these. The font's own leave so much air that a line would be tiny.
_ASCENT, _DESCENT = 850, -250
_MAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange
<0000> <FFFF>
endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""
_MOST_IN_A_GROUP = 100  # the format's limit


@cache
def _typeface() -> tuple[bytes, list[int], bytes]:
    """The file, the width of each glyph, and the map from glyphs to characters."""
    data = (RESOURCES / "fonts" / f"{_NAME}.ttf").read_bytes()
    font = QRawFont(data, _EM, QFont.HintingPreference.PreferNoHinting)
    codes = [code for code in range(0x20, 0xD800) if font.supportsCharacter(code)]
    glyphs = font.glyphIndexesForString("".join(map(chr, codes)))
    characters = dict(zip(reversed(glyphs), reversed(codes), strict=True))  # the first that has the glyph
    widths = [round(each.x()) for each in font.advancesForGlyphIndexes(list(range(max(glyphs) + 1)))]
    pairs = [f"<{glyph:04X}> <{code:04X}>" for glyph, code in sorted(characters.items())]
    groups = (pairs[start : start + _MOST_IN_A_GROUP] for start in range(0, len(pairs), _MOST_IN_A_GROUP))
    table = "\n".join("\n".join((f"{len(group)} beginbfchar", *group, "endbfchar")) for group in groups)
    return data, widths, _MAP.format(table).encode()


def embed_font(pdf: PdfWriter) -> IndirectObject:
    data, widths, characters = _typeface()
    descriptor = dictionary(
        Type=name("FontDescriptor"),
        FontName=name(_NAME),
        Flags=34,  # serif, and not symbols
        FontBBox=[-_EM // 2, _DESCENT, 3 * _EM // 2, _ASCENT],
        ItalicAngle=0,
        Ascent=_ASCENT,
        Descent=_DESCENT,
        CapHeight=640,
        StemV=70,
        FontFile2=stream(pdf, data, Length1=len(data)),
    )
    glyphs = dictionary(
        Type=name("Font"),
        Subtype=name("CIDFontType2"),
        BaseFont=name(_NAME),
        CIDSystemInfo=dictionary(Registry="Adobe", Ordering="Identity", Supplement=0),
        FontDescriptor=added(pdf, descriptor),
        CIDToGIDMap=name("Identity"),
        W=[0, widths],
    )
    font = dictionary(
        Type=name("Font"),
        Subtype=name("Type0"),
        BaseFont=name(_NAME),
        Encoding=name("Identity-H"),
        DescendantFonts=[added(pdf, glyphs)],
        ToUnicode=stream(pdf, characters),
    )
    return added(pdf, font)
