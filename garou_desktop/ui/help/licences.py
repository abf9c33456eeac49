"""What the app is made of, and each part's licence, as the installed packages themselves state it."""

import re
from collections.abc import Iterable
from contextlib import suppress
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from pathlib import Path
from typing import NamedTuple

from garou_desktop.bundled import RESOURCES
from garou_desktop.core.language import tr

PROJECT = "garou-desktop"
_REQUIREMENT = re.compile(r"""([\w.-]+)\s*(?:\[(.*?)\])?(?:.*\bextra\s*==\s*["'](.*?)["'])?""")
_LICENCE_FILE = re.compile(r"\.dist-info/(licenses/|LICEN[CS]E|COPYING)")


class Component(NamedTuple):
    name: str
    files: list[Path]

    def text(self) -> str:
        return "\n\n\n".join(path.read_text(encoding="utf-8", errors="replace") for path in self.files)


def libraries(needy: Distribution, extras: Iterable[str] = ()) -> dict[str, Distribution]:
    """The installed packages that one needs, directly or not, by name."""
    found: dict[str, Distribution] = {}
    for match in filter(None, map(_REQUIREMENT.match, needy.requires or ())):
        name, its_extras, only_for = match.groups("")
        if not only_for or only_for in extras:
            with suppress(PackageNotFoundError):  # needed only by another system or Python
                library = distribution(name)
                found |= {library.name: library, **libraries(library, its_extras.split(","))}
    return found


def _part(name: str, package: Distribution) -> Component:
    files = [file for file in package.files or () if _LICENCE_FILE.search(file.as_posix())]
    return Component(name, [Path(file.locate()) for file in sorted(files, key=lambda file: len(file.parts))])


def parts() -> list[Component]:
    project, texts = distribution(PROJECT), RESOURCES / "licences"
    packages = sorted(libraries(project).values(), key=lambda each: each.name.lower())
    qt = next(each for each in packages if each.name.lower().startswith("pyside6"))
    fonts = sorted((RESOURCES / "fonts").glob("*-OFL.txt"))
    return [
        _part("Garou Desktop", project),
        *(Component(tr("{name} (font)", name=path.stem.removesuffix("-OFL")), [path]) for path in fonts),
        Component(
            tr("Qt and PySide6 {version}", version=qt.version),
            [texts / f"{n}.txt" for n in ("Qt", "LGPL-3.0", "GPL-3.0")],
        ),
        *(
            _part(f"{each.name} {each.version}", each)
            for each in packages
            if not each.name.lower().startswith(("pyside6", "shiboken6"))
        ),
        # A bundle also carries Python and some of the system's libraries.
        *(Component(path.stem, [path]) for path in sorted(texts.glob("bundle/*.txt"))),
    ]
