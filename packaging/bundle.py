"""Builds the self-contained bundle in dist/, and holds what garou.spec uses to trim and license it."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

from trial import try_commands, try_window

from garou_desktop import __version__
from garou_desktop.bundled import ICON

ROOT = Path(__file__).resolve().parent.parent
MOST_MEGABYTES = 200

# As PyInstaller lists a file: its place in the bundle, where it comes from, and its kind.
Entry = tuple[str, str, str]

UNUSED_MODULES = [
    *("tkinter", "readline", "curses", "ssl", "_ssl"),
    # Optional imports would bring in the tools that happen to be installed.
    *("setuptools", "pkg_resources", "pytest", "_pytest", "mypy", "pygments", "rich", "PIL", "yaml"),
    *("pyqtgraph.examples", "pyqtgraph.opengl", "numpy.f2py"),
    *("PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtQml", "PySide6.QtQuick"),
]
_UNUSED_FILES = re.compile(
    r"/plugins/(egldeviceintegrations|generic|networkinformation|tls|xcbglintegrations|wayland-graphics.*)/"
    r"|/(lib)?q(eglfs|linuxfb|minimal|vkkhrdisplay|vnc|gtk3|pdf|tvirtualkeyboard|direct2d)\w*\.\w+$"
    r"|/translations/(?!qtbase_)|/opengl32sw\.dll$"
    # Every Linux desktop has these, and its own match its fonts, printers and drivers.
    r"|/lib(stdc\+\+|gcc_s|fontconfig|freetype|cups|dbus-1|g(lib|thread)-2\.0|X11(-xcb)?)\.so"
)
# A player may add any language. These also get their own dates and numbers, and Qt's dialogs.
# Those of every language would add 30 MB.
_LANGUAGES = "root|en|ca|cs|da|de|es|fi|fr|hu|it|ja|ko|nl|pl|pt|pt_BR|ru|sv|tr|uk"
_OTHER_LANGUAGES = re.compile(rf"/(locale-data/|translations/qtbase_)(?!({_LANGUAGES})\.)\w+\.(dat|qm)$")


def _is_used(entry: Entry) -> bool:
    place = f"/{Path(entry[0]).as_posix()}"
    return not (_UNUSED_FILES.search(place) or _OTHER_LANGUAGES.search(place))


def with_pythons_own(binaries: list[Entry]) -> list[Entry]:
    """Conda's Python needs its own libraries, but Qt may have led PyInstaller to the system's older ones."""
    own = {path.name: str(path) for path in Path(sys.base_prefix, "lib").glob("*.so.*")}
    return [(place, own.get(place, source), kind) for place, source, kind in binaries]


def trimmed(binaries: list[Entry]) -> list[Entry]:
    """Drops the unused plug-ins and, on Linux, the libraries that only they needed."""
    kept = list(filter(_is_used, binaries))
    if sys.platform != "linux":
        return kept
    shared = {Path(each[0]).name: each for each in kept if each[2] == "BINARY" and "/plugins/" not in each[0]}
    waiting = [each for each in kept if each not in shared.values() or "libpython" in each[0]]
    needed = set(waiting)
    while waiting:
        headers = subprocess.run(["objdump", "-p", waiting.pop()[1]], capture_output=True, text=True).stdout
        found = {shared[name] for name in re.findall(r"NEEDED\s+(\S+)", headers) if name in shared}
        waiting += found - needed
        needed |= found
    return [each for each in kept if each in needed]


def stripped(binaries: list[Entry], folder: Path) -> list[Entry]:
    """Drops Python's own debugging symbols. PyInstaller's `strip` would also break numpy's libraries."""

    def strip(place: str, source: str, kind: str) -> Entry:
        if sys.platform != "linux" or not re.search(r"libpython|lib-dynload", place):
            return place, source, kind
        copy = str(folder / Path(place).name)
        subprocess.run(["strip", "--strip-debug", "-o", copy, source], check=True)
        return place, copy, kind

    return [strip(*each) for each in binaries]


def trimmed_data(datas: list[Entry], binaries: list[Entry]) -> list[Entry]:
    """Also drops links to what has gone, and the installer's note of where this checkout is."""
    kept = [each for each in datas if _is_used(each) and not each[0].endswith("direct_url.json")]
    places = {each[0] for each in binaries}
    return [each for each in kept if each[2] != "SYMLINK" or sys.platform != "linux" or each[1] in places]


def licences(binaries: list[Entry]) -> list[Entry]:
    """Those of Python and of its own and the system's libraries. Packages carry their own."""
    found = {"Python": python_licence()}
    for source in (Path(each[1]) for each in binaries):
        if "site-packages" in source.parts or re.search(
            r"(lib)?python[\d.]*\.|\.pyd$|lib-dynload", source.as_posix()
        ):
            continue
        if notices := _conda_notices(source) or _debian_notices(source):
            found |= notices
        elif sys.platform == "linux":  # elsewhere, Python's own notice covers the libraries that it brings
            print(f"No licence was found for {source}: add it before sharing the bundle.", file=sys.stderr)
    # Debian's notices point to these for the full texts.
    for path in {Path(each) for notice in found.values() for each in _cited(notice)}:
        found[path.name] = path
    folder = "garou_desktop/resources/licences/bundle"
    return [(f"{folder}/{name}.txt", str(path), "DATA") for name, path in found.items() if path.exists()]


def python_licence() -> Path:
    """On Windows, conda's Python calls it LICENSE_PYTHON.txt."""
    for home in (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)):
        for path in home.glob("LICENSE*.txt"):
            return path
    raise SystemExit(f"The bundle must carry Python's licence, and there is none in {sys.base_prefix}.")


@cache
def _conda_packages() -> dict[Path, dict[str, Any]]:
    """By each file that they installed. There are none, unless this Python is conda's."""
    home = Path(sys.base_prefix)
    packages = [json.loads(path.read_bytes()) for path in home.glob("conda-meta/*.json")]
    return {home / file: package for package in packages for file in package["files"]}


def _conda_notices(library: Path) -> dict[str, Path]:
    """They stay in conda's cache of packages."""
    if not (package := _conda_packages().get(Path(os.path.normpath(library)))):
        return {}
    notices = (
        path
        for path in Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
        if path.is_file()
    )
    return {f"{package['name']} {path.stem}": path for path in notices}


def _cited(notice: Path) -> list[str]:
    text = notice.read_text(encoding="utf-8", errors="replace") if notice.exists() else ""
    return re.findall(r"/usr/share/common-licenses/[\w.-]*\w", text)


def _debian_notices(library: Path) -> dict[str, Path]:
    if not shutil.which("dpkg-query"):
        return {}
    # Debian lists some files of /usr/lib under /lib.
    pattern = "*" + str(library.resolve()).removeprefix("/usr")
    owner = subprocess.run(["dpkg-query", "-S", pattern], capture_output=True, text=True).stdout
    package = owner.partition(":")[0]
    return {package: Path("/usr/share/doc", package, "copyright")} if package else {}


def drawn_icon(path: Path, pixels: int) -> str:
    """Writes the icon in the format that the path's suffix names."""
    from PySide6.QtCore import QSize
    from PySide6.QtGui import QImageReader

    reader = QImageReader(str(ICON))
    reader.setScaledSize(QSize(pixels, pixels))
    if not reader.read().save(str(path)):
        raise SystemExit(f"Could not write {path}.")
    return str(path)


def offer_runtime_to_wine(folder: Path) -> None:
    """Wine 8's C runtime lacks a function that numpy needs.

    It takes another only from beside the program. Windows always uses its own.
    """
    for runtime in folder.glob("_internal/ucrtbase.dll"):
        shutil.copy(runtime, folder)


def main() -> int:
    dist = ROOT / "dist"
    places = ["--distpath", str(dist), "--workpath", str(ROOT / "build")]
    build = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level", "WARN", *places]
    if status := subprocess.call([*build, ROOT / "packaging" / "garou.spec"]):
        return status
    folder = dist / ("Garou Desktop.app" if sys.platform == "darwin" else "garou-desktop")
    program = folder / {"darwin": "Contents/MacOS/garou", "win32": "garou.exe"}.get(sys.platform, "garou")
    offer_runtime_to_wine(folder)
    with tempfile.TemporaryDirectory() as away:
        try_commands(program, Path(away))
        try_window(Path(away), folder / "Garou Desktop.exe" if sys.platform == "win32" else program)
    megabytes = sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir()) / 1e6
    print(f"Built Garou Desktop {__version__} in {folder}: {megabytes:.0f} MB.")
    if megabytes > MOST_MEGABYTES:
        raise SystemExit(f"That is over the limit of {MOST_MEGABYTES} MB.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
