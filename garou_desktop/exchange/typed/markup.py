"""Takes the marks of forums, wikis, chats and Markdown off a line, and leaves its words and dots."""

import html
import re
import unicodedata
from typing import NamedTuple

from garou_desktop.exchange.typed.tokens import MARKS

_TAGS = (
    "b|i|u|s|em|strong|center|centre|left|right|size|color|colour|font|url|img|quote|code|pre|tt|spoiler|sblock"
    "|list|ul|ol|li|table|tbody|thead|tr|h[1-6]?|hr|br|p|div|span|indent|justify|align|a|details|summary|big|small"
)
_TAG = re.compile(rf"\[/?(?:{_TAGS})(?:[= ][^\[\]]*+)?\]|</?(?:{_TAGS})(?:[ /][^<>]*+)?>", re.IGNORECASE)
_CELL = re.compile(r"[\[<]/?t[dh]\b[^\[\]<>]*+[\]>]|!!|[│┃║]", re.IGNORECASE)
_BOX = r"[\[(]([xX*•●✓✔/ _]?)[\])]"
_BOXES = re.compile(rf"(?:{_BOX} ?){{2,20}}|(?<=\S )\[[xX ]\]")
_LINK = re.compile(r"\[\[(?:[^\[\]|]*+\|)?([^\[\]|]*+)\]\]|!?\[([^\[\]]*+)\]\(https?:[^()\s]*+\)")
# Stars that open a word and close one are emphasis. Any others may be dots.
_STARS = re.compile(r"(?<![^\W_])(?<![*\\])(\*{1,3})(?![oO0]++\b)(?=[\w\"“«(\[●•])([^*]++)(?<=\S)\1(?!\*)")
_STARS_OF_TWO_LINES = re.compile(r"(?<!\S)\*\*(?=[^\W\doO][^*]*+$)|(?<=:)\*\*(?= \d)")
_UNDERSCORES = re.compile(r"(?<!\w)(_{1,2})(?=[^\W_])([^_]++)(?<=\S)\1(?![^\W_])")
_WIKI_QUOTES = re.compile(r"'{2,5}|`++|~~")
_YAML_LIST = re.compile(r"^([a-z_]++:) \[([\"']?[^\W\d]{2}[^\[\]]*+)\]$")
_HEADING = re.compile(r"(?:#{1,6} |\+{1,3} |[-=~*_─═━]{2,}+ ?(?=\w))")
_BULLET = re.compile(r"(?:(?:>++ ?|[-–—+◦▪▸►‣→] ++|-(?=[A-ZÀ-ÖØ-Þ])|\[\*\] ?|\d{1,2}[.)] ++(?=\D))){1,5}")
_RULE = re.compile(r"[-=~*_#+|:.<>{}\s─-╿—–]*+|```\w*+|\{\|.*")
_PICTURES = re.compile(f"(?![{MARKS}])[\U0001f300-\U0001faff\u2694-\u27bf]|(?<!\\S):[a-z_]{{2,30}}+:(?!\\S)")
# A terminal's colour codes, and characters with no shape.
_UNSEEN = re.compile("\x1b\\[[0-9;]*+m|[\x00-\x08\x0e-\x1f\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")


class Bare(NamedTuple):
    text: str
    is_heading: bool = False
    is_bulleted: bool = False


def _as_dots(boxes: re.Match[str]) -> str:
    return "".join("●" if mark.strip(" _") else "○" for mark in re.findall(_BOX, boxes[0])) + " "


def bare(typed: str) -> Bare:
    """A rule across the page, or the line under a table's head, leaves no text."""
    text = unicodedata.normalize("NFKC", _UNSEEN.sub("", typed))
    text = re.sub(r"&#?\w{2,8};", lambda entity: html.unescape(entity[0]), text).replace("\xa0", " ")
    text = _WIKI_QUOTES.sub("", _TAG.sub("", _CELL.sub("|", text))) if "```" not in text[:3] else text
    if _RULE.fullmatch(text):
        return Bare("")
    text = _BOXES.sub(_as_dots, _LINK.sub(lambda link: link[1] or link[2] or "", text))
    text = _PICTURES.sub(" ", text)
    text = _STARS.sub(r"\2", _UNDERSCORES.sub(r"\2", _STARS.sub(r"\2", text)))
    text = _STARS_OF_TWO_LINES.sub("", text)
    text = re.sub(r"\\(?=[^\w\s])", "", text).strip().strip("`")
    text = re.sub(r"^\[([^\W\d][\w &]{2,40}+)\]$", r"# \1", text)
    text = re.sub(r"^\[([^\W\d][\w ]{2,20}+)\] (?=\w)", r"\1: ", text)
    text = _YAML_LIST.sub(r"\1 \2", text)
    bullet = _BULLET.match(text)
    text = text[bullet.end() :] if bullet else text
    heading = _HEADING.match(text)
    if heading and (heading[0][0] != "*" or text.endswith("**")):
        return Bare(text[heading.end() :].rstrip(heading[0]), is_heading=True)
    return Bare(text, is_bulleted=bool(bullet))
