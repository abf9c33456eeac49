"""Corrects the characters that Qt records for a PDF's glyphs."""

import re
import unicodedata

_TABLE = re.compile(rb" beginbfrange\n.*?\nendbfrange", re.DOTALL)
_LIST = re.compile(rb"\[[^\]]*\]")
_MISTAKEN = re.compile(rb"<(0009|2F[0-9A-D][0-9A-F])>")


def _meant(code: re.Match[bytes]) -> bytes:
    character = chr(int(code[1], 16)).replace("\t", " ")
    return b"<%04X>" % ord(unicodedata.normalize("NFKC", character))


def searchable(pdf: bytes) -> bytes:
    """Of the characters that share a glyph Qt takes the first: a tab for a space, a radical for an ideograph.

    Each code is replaced by one of the same length, so the file's offsets still hold.
    """
    return _TABLE.sub(lambda table: _LIST.sub(lambda codes: _MISTAKEN.sub(_meant, codes[0]), table[0]), pdf)
