"""A made-up language in which every vowel has an accent, and every text is 30% longer than its English.

So a plain vowel, on screen or on paper, is in a text that was never translated.
"""

import math
import re
from functools import cache
from io import BytesIO

from babel.messages.pofile import write_po

from garou_desktop.core import language
from garou_desktop.storage import languages, po_file

CODE = "ru"  # dates and Qt's own words then have no Latin letters
LONGER_BY = 0.3
_ACCENTED = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")
_KEPT = re.compile(r"(\{.*?\}|\(\*\..*?\))")  # gaps, and the patterns of a file dialog
_PATH = re.compile(r"(?:[A-Z]:)?[/\\]\S+[/\\].*|\S+\.(?:garou|pdf|toml|json|po|txt|md)\b|\S+\.[a-z]+…")
# The same in any language.
_NAMES = ("Garou Desktop", "Ctrl", "Shift", "Alt", "Enter", "Esc", "Del", "English", "Español")


def _lengthened(text):
    vowels = len(re.findall("[aeiouy]", text))
    more = math.ceil(len(text) * LONGER_BY) if vowels else 0
    extra = iter(more * (n + 1) // vowels - more * n // vowels for n in range(vowels))
    return re.sub("[aeiouy]", lambda vowel: vowel[0] * (1 + next(extra)), text).translate(_ACCENTED)


def translated(english):
    if re.fullmatch(r"[dMyEHhmsa ,:.'/-]+", english) and re.search("MM|HH|EEE", english):  # a date's pattern
        return english
    return "".join(part if n % 2 else _lengthened(part) for n, part in enumerate(_KEPT.split(english)))


@cache
def _file():
    catalogue = po_file.read((languages.BUNDLED / "es.po").read_bytes())
    for entry in filter(lambda each: each.id, catalogue):
        entry.string = tuple(map(translated, entry.id)) if entry.pluralizable else translated(entry.id)
    data = BytesIO()
    write_po(data, catalogue, width=0, no_location=True)
    return data.getvalue()


def install():
    """As a translator would: one file in the data folder. Returns the language, and speaks it."""
    languages.own_folder().mkdir(parents=True, exist_ok=True)
    (languages.own_folder() / f"{CODE}.po").write_bytes(_file())
    language.choose(languages.load(CODE))
    return language.current()


def english_in(text, own=()):
    """The words of a text that were not translated, leaving out the player's `own`, names and paths."""
    text = _PATH.sub(" ", re.sub(r"<[^>]*>|&\w+;", " ", text)).replace("&", "")
    allowed = {word.casefold() for each in (*own, *_NAMES) for word in re.findall(r"[^\W\d_]+", each)}
    found = re.findall(r"[^\W\d_]{2,}", text)
    return [word for word in found if re.search("[aeiouy]", word, re.I) and word.casefold() not in allowed]
