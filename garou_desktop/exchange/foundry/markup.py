"""HTML as plain paragraphs. Nothing in it is fetched or run."""

import re
from html.parser import HTMLParser

_BREAKS = dict.fromkeys(("p", "div", "ul", "ol", "table", "blockquote", "section", "hr", "pre"), "\n\n")
_BREAKS |= {f"h{level}": "\n\n" for level in range(1, 7)}
_OPENINGS = _BREAKS | {"br": "\n", "tr": "\n", "li": "\n• ", "td": " ", "th": " "}
_UNREAD = ("script", "style")
_MEDIA = ("img", "video", "audio", "iframe")
_TAG = re.compile(r"</[a-z]\w*>|<(br|hr|img|p)\b[^<>]*>", re.IGNORECASE)
_LINK = re.compile(r"@\w+\[[^\[\]]*\]\{([^{}]*)\}")  # Foundry's own, which shows the words in braces


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.text, self.has_media, self._reading = "", False, True
        self._after_bullet = False  # a list item has opened, and has no words yet
        self._address = ""  # of the link that is open

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._reading = tag not in _UNREAD
        self.has_media |= tag in _MEDIA
        if tag == "a":
            self._address = dict(attrs).get("href") or ""
        if tag in _OPENINGS and not (tag == "p" and self._after_bullet):
            self.text += _OPENINGS[tag]
            self._after_bullet = tag == "li"

    def handle_endtag(self, tag: str) -> None:
        self._reading = True
        if tag == "a" and self._address.startswith("http") and not self.text.endswith(self._address):
            self.text += f" ({self._address})"
        if tag in _BREAKS:
            self.text += _BREAKS[tag]
            self._after_bullet = False

    def handle_data(self, data: str) -> None:
        if self._reading:
            self.text += re.sub(r"\s+", " ", data)
            if data.strip():
                self._after_bullet = False


def paragraphs(text: str) -> tuple[str, bool]:
    """The words, and whether a picture or the like stood among them. Plain text keeps its lines."""
    reader = _Reader()
    if _TAG.search(text):
        reader.feed(text.replace("<![", "<!"))  # older parsers raise at a marked section they don't know
        reader.close()
        text = reader.text
    lines = (" ".join(line.split()) for line in _LINK.sub(r"\1", text).splitlines())
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip(), reader.has_media
