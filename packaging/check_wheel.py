"""Builds the wheel, installs it away from the checkout, and tries it there. It needs no network."""

import shutil
import sys
import sysconfig
import tempfile
import venv
from importlib.metadata import distributions
from pathlib import Path

from trial import output, require, try_commands, try_window

from garou_desktop.ui.help.licences import libraries

ROOT = Path(__file__).resolve().parent.parent


def _lend_libraries(site: Path) -> None:
    """Links in only what the wheel asks for, so that an undeclared import fails as it would for a player."""
    (installed,) = distributions(path=[str(site)])
    for library in libraries(installed).values():
        for top in {file.parts[0] for file in library.files or ()} - {"..", "__pycache__"}:
            if not (site / top).exists():
                (site / top).symlink_to(str(library.locate_file(top)))


def _files(folder: Path) -> set[Path]:
    files = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {path for path in files if not path.name.startswith(".")}


def check(away: Path) -> None:
    home = away / "venv"
    paths = sysconfig.get_paths("venv", {"base": str(home), "platbase": str(home)})
    scripts, site = Path(paths["scripts"]), Path(paths["purelib"])
    pip = (sys.executable, "-m", "pip", "--disable-pip-version-check")
    output(away, *pip, "wheel", "--no-deps", "--no-build-isolation", "--no-index", ROOT)
    (wheel,) = away.glob("*.whl")
    venv.create(home, symlinks=sys.platform != "win32")
    output(away, *pip, "--python", home, "install", "--no-deps", "--no-index", "--no-compile", wheel)
    _lend_libraries(site)
    for name in ("resources", "docs"):
        require(
            _files(site / "garou_desktop" / name) == _files(ROOT / name), f"{wheel.name} holds all of {name}/"
        )
    try_commands(scripts / "garou", away)
    probe = shutil.copy(ROOT / "packaging" / "window_probe.py", away)
    package = try_window(away, scripts / "python", probe)
    require(package.is_relative_to(home), "it runs from the installed copy")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        check(Path(folder).resolve())
