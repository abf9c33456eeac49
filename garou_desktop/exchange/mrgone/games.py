"""Tells the W20 sheet from MrGone's others, which give the same field names to other traits."""

import re

from garou_desktop.core.language import tr
from garou_desktop.core.spelling import plain, searchable
from garou_desktop.core.trait_ids import ABILITIES
from garou_desktop.exchange.pdf_file import PdfFile

_ON_EVERY_SHEET = {"dot1", "dot9", "willdot1"}
_ONLY_ON_A_SHIFTERS = {"ragedot1", "gnosisdot1"}
# Each game's words: any one set is enough. A game comes before those whose words its sheet also has.
_GAMES = {
    "Werewolf: the Forsaken": ("forsaken", "harmony essence"),
    "Werewolf: the Apocalypse, 5th edition": ("w5", "werewolf 5th", "harano hauglosk"),
    "Vampire: the Requiem": ("requiem", "vitae covenant"),
    "Mage: the Awakening": ("awakening", "arcana mana"),
    "Changeling: the Lost": ("changeling lost", "wyrd clarity"),
    "Hunter: the Vigil": ("vigil",),
    "Vampire: the Dark Ages": ("vampire dark ages", "disciplines road"),
    "Vampire: the Masquerade": ("vampire", "v20", "v5", "disciplines"),
    "Mage: the Ascension": ("mage", "m20", "arete", "spheres"),
    "Changeling: the Dreaming": ("changeling", "c20", "glamour", "banality"),
    "Wraith: the Oblivion": ("wraith", "wr20", "arcanoi", "pathos"),
    "Demon: the Fallen": ("demon", "torment"),
    "Mummy: the Resurrection": ("mummy", "sekhem"),
    "Hunter: the Reckoning": ("hunter", "edges", "creed conviction"),
}
_FERA = (
    "Ajaba", "Ananasi", "Bastet", "Corax", "Gurahl", "Kitsune",
    "Mokolé", "Nagah", "Nuwisha", "Ratkin", "Rokea",
)  # fmt: skip
_OLDER_ABILITIES = {"dodge", "linguistics", "politics", "repair", "ride", "archery"}


def _words(text: str) -> set[str]:
    return set(re.findall(r"[a-z0-9]+", searchable(text)))


def _names(pdf: PdfFile) -> set[str]:
    return {field.name.strip().casefold() for field in pdf.fields}


def is_his(pdf: PdfFile) -> bool:
    """Some programs drop the author when they save."""
    names = _names(pdf)
    is_signed = "mrgone" in plain(pdf.properties.get("Author", ""))
    return is_signed or names >= _ON_EVERY_SHEET or names >= _ONLY_ON_A_SHIFTERS


def _game(*sources: set[str]) -> str | None:
    """By the first source that tells."""
    for words in sources:
        for game, signs in _GAMES.items():
            if any(words.issuperset(sign.split()) for sign in signs):
                return game
    return None


def _what_else(pdf: PdfFile) -> str | None:
    names, printed = _names(pdf), _words(pdf.front_text)
    title = _words(pdf.properties.get("Title", ""))
    if breed := next((each for each in _FERA if searchable(each) in printed | title), None):
        return tr("this is MrGone's sheet for the {breed}, a Changing Breed", breed=breed)
    if "fera" in printed | title or {"changing", "breeds"} <= printed | title:
        return tr("this is MrGone's sheet for the Changing Breeds")
    if names >= _ONLY_ON_A_SHIFTERS:
        has_ours = all(plain(id) in plain(pdf.front_text) for id in ABILITIES)
        if printed & _OLDER_ABILITIES and not has_ours:
            return tr("this is MrGone's sheet for another edition or era of Werewolf, with other Abilities")
        return None
    stems = {name.rstrip("0123456789").removesuffix("dot") for name in names}
    if not printed >= {"rage", "gnosis"} and (game := _game(printed, title, stems)):
        return tr("this is MrGone's sheet for {game}", game=game)
    return tr("this sheet of MrGone's lacks the W20 sheet's fields for Rage and Gnosis") if names else None


def why_not_w20(pdf: PdfFile) -> str | None:
    """What one of his sheets is instead."""
    if reason := _what_else(pdf):
        return tr("{reason}, and only his W20 sheet for Garou can be imported", reason=reason)
    if not pdf.fields:
        return tr(
            "this sheet of MrGone's has no form fields (use the fillable PDF itself, not a print of it)"
        )
    return None
