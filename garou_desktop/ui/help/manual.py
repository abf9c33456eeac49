"""The pages of docs/, and a search of them."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from garou_desktop.bundled import DOCS
from garou_desktop.core.spelling import searchable

_FIRST = (
    "playing", "keys", "creation", "rules", "house-rules", "combat", "gifts-and-gear", "packs", "catalogue",
    "advancement", "chronicle", "practice", "encounters", "stage", "reins", "drills", "foes", "lab",
)  # fmt: skip
_LAST = ("files", "languages", "installing", "command-line")
# These are reached only by a link.
_FOR_MAINTAINERS = ("architecture", "performance", "scenarios", "extending", "file-format")
_CODE_OR_HEADING = re.compile(r"^```.*?^```|^#+ ([^\n]+)", re.MULTILINE | re.DOTALL)


class Section(NamedTuple):
    heading: str
    text: str


class Page(NamedTuple):
    name: str  # of its file, without .md
    markdown: str

    @property
    def title(self) -> str:
        return self.markdown.partition("\n")[0].lstrip("# ")

    @property
    def for_players(self) -> bool:
        return self.name not in _FOR_MAINTAINERS

    def sections(self) -> Iterator[Section]:
        headings = [match for match in _CODE_OR_HEADING.finditer(self.markdown) if match[1]]
        ends = [*(match.start() for match in headings[1:]), None]
        for match, end in zip(headings, ends, strict=False):
            yield Section(_plain(match[1]), _plain(self.markdown[match.start() : end]))


def _plain(markdown: str) -> str:
    return re.sub(r"\]\(.*?\)|[\[*`]", "", markdown)


def anchor(heading: str) -> str:
    """What follows # in a link to a heading."""
    return re.sub(r"[^\w -]", "", heading.strip().lower()).replace(" ", "-")


def read_manual(*made: Page) -> dict[str, Page]:
    """In the order of the contents, where a page that isn't named above goes in the middle."""
    found = {path.stem: Page(path.stem, path.read_text("utf-8")) for path in sorted(DOCS.glob("*.md"))}
    found |= {page.name: page for page in made}
    order = (*_FIRST, *(name for name in found if name not in _FIRST + _LAST), *_LAST)
    return {name: found[name] for name in order if name in found}


def search(pages: Iterable[Page], words: list[str]) -> list[tuple[Page, Section]]:
    """The sections that hold every word: first those headed by them, then those that say them most."""

    def counts(text: str) -> list[int]:
        return [searchable(text).count(searchable(word)) for word in words]

    hits = [(page, each) for page in pages for each in page.sections() if all(counts(each.text))]
    return sorted(hits, key=lambda hit: (-sum(counts(hit[1].heading)), -sum(counts(hit[1].text))))
