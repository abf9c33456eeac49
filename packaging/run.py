"""Sets up Garou Desktop in this checkout's .venv, then runs it.

python3 packaging/run.py [FILE...]        start the app (any arguments go to `garou`)
python3 packaging/run.py test [ARGS...]   run the tests on every core (any arguments go to pytest)
python3 packaging/run.py check            run ruff, mypy and import-linter
python3 packaging/run.py bench [NAME...]  run the benchmarks
python3 packaging/run.py screenshots      make the pictures in docs/images again
python3 packaging/run.py languages [CODE] bring the translations up to date, or start one
python3 packaging/run.py wheel            build the wheel, and try it away from the checkout
python3 packaging/run.py bundle           build the self-contained app in dist/
python3 packaging/run.py libraries        as root on Linux, install Qt's system libraries and nothing else
"""

# An old Python must get far enough through this file to be told that it is too old.
from __future__ import annotations

import ctypes
import hashlib
import importlib.util
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
VENV = Path(os.environ.get("GAROU_VENV") or ROOT / ".venv").absolute()
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# Each library that Qt loads, and the Debian package that holds it.
QT_LIBRARIES = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libGL.so.1": "libgl1",
    "libEGL.so.1": "libegl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libdbus-1.so.3": "libdbus-1-3",
}
X11_LIBRARIES = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
PRINTER_LIBRARIES = {"libcups.so.2": "libcups2"}

# The arguments to Python of each task that runs from the root of the checkout.
TASKS = {
    "test": ["-m", "pytest", "--numprocesses=auto", "--maxprocesses=8", "--dist=worksteal"],
    "bench": ["-m", "tests.benchmarks"],
    "screenshots": ["packaging/screenshots.py"],
    "languages": ["packaging/languages.py"],
    "wheel": ["packaging/check_wheel.py"],
    "bundle": ["packaging/bundle.py"],
}
CHECKS = {
    "ruff check": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
    "mypy": ["-m", "mypy"],
    "import-linter": ["-c", "from importlinter.cli import lint_imports_command as lint; lint()"],
}


class SetupFailed(Exception):
    """The message says what is missing and how to get it."""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def succeeds(*command: str | Path) -> bool:
    """Run a step of the set-up. Its output goes to standard error, so that the app's own can be piped."""
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.call(command, cwd=ROOT, stdout=2, env=environment) == 0


def require_recent_python() -> None:
    if sys.version_info < OLDEST_PYTHON:
        needed, found = (".".join(map(str, version[:2])) for version in (OLDEST_PYTHON, sys.version_info))
        raise SetupFailed(f"Garou Desktop needs Python {needed} or later, and this is {found}.")


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def wants_x11(*, window: bool) -> bool:
    platform = os.environ.get("QT_QPA_PLATFORM")
    return "xcb" in platform if platform else window and bool(os.environ.get("DISPLAY"))


def provide_qt_libraries(*, window: bool, bundle: bool = False) -> None:
    """Whichever X11 library is missing, Qt blames xcb-cursor0, so all of them are checked here.

    A bundle carries copies of them, so it needs them even where there is no display.
    """
    wanted = {**QT_LIBRARIES, **(X11_LIBRARIES if bundle or wants_x11(window=window) else {})}
    missing = {library: package for library, package in wanted.items() if not loads(library)}
    if not missing:
        return
    if not apt_installs(*missing.values()):
        raise SetupFailed(f"Qt needs system libraries that are missing. {how_to_install(missing)}")


def mention_printer_libraries() -> None:
    """All else works without them, so they don't hold up a start."""
    if missing := {library: package for library, package in PRINTER_LIBRARIES.items() if not loads(library)}:
        say(f"Printers need a library that is missing; PDFs don't. {how_to_install(missing)}")


def how_to_install(missing: dict[str, str]) -> str:
    if shutil.which("apt-get"):
        return apt_advice(*missing.values())
    for installer in ("dnf", "zypper"):
        if shutil.which(installer):
            provided = " ".join(f"'{library}()(64bit)'" for library in missing)
            return f"Run this, then try again:\n  sudo {installer} install {provided}"
    return f"Install the packages that hold these, then try again:\n  {' '.join(missing)}"


def apt_advice(*packages: str) -> str:
    return f"Run this, then try again:\n  sudo apt-get update && sudo apt-get install -y {' '.join(packages)}"


def apt_installs(*packages: str) -> bool:
    """Only as root: this script never asks for a password."""
    if sys.platform != "linux" or os.geteuid() != 0 or not shutil.which("apt-get"):
        return False
    say(f"Installing system packages: {' '.join(packages)}")
    succeeds("apt-get", "update")  # one dead source fails this, though the install may still work
    return succeeds("apt-get", "install", "-y", "--no-install-recommends", *packages)


def has_pip() -> bool:
    return PYTHON.exists() and subprocess.call([PYTHON, "-c", "import pip"], stderr=subprocess.DEVNULL) == 0


def create_venv() -> None:
    if not all(map(importlib.util.find_spec, ("venv", "ensurepip"))):
        package = f"python{sys.version_info.major}.{sys.version_info.minor}-venv"
        if not apt_installs(package):
            advice = apt_advice(package) if shutil.which("apt-get") else "Install a full Python."
            raise SetupFailed(f"This Python lacks venv or ensurepip. {advice}")
    if not succeeds(sys.executable, "-m", "venv", VENV):
        raise SetupFailed(f"Could not create {VENV}. If that folder exists, delete it and try again.")


def provide_packages(*, dev: bool) -> None:
    """Install once for each content of pyproject.toml, so that a later run needs no network."""
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp, wanted = VENV / "installed.txt", f"{digest} dev" if dev else digest
    if PYTHON.exists() and stamp.exists() and stamp.read_text(encoding="utf-8").startswith(wanted):
        return
    say(f"Installing into {VENV}. This needs the network once.")
    if not has_pip():
        create_venv()
    pip = ("-m", "pip", "install", "--disable-pip-version-check", "--prefer-binary")
    if not succeeds(PYTHON, *pip, "--editable", ".[dev]" if dev else "."):
        raise SetupFailed(
            "The install failed, for the reason above. If pip could not connect, check the network. "
            f"If a package has no build for this Python yet, delete {VENV} and use an older Python."
        )
    stamp.write_text(wanted, encoding="utf-8")


def hand_over(*arguments: str) -> int:
    """Become the venv's Python where the system can, so that a signal reaches the app itself."""
    # The editable install remembers one place; this still finds a checkout that has been moved.
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, (str(ROOT), os.environ.get("PYTHONPATH"))))
    command = [str(PYTHON), *arguments]
    if os.name == "posix":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C reaches the app too, which needs time to save
    return subprocess.call(command)


def check() -> int:
    failed = [name for name, arguments in CHECKS.items() if subprocess.call([PYTHON, *arguments], cwd=ROOT)]
    say(f"Failed: {', '.join(failed)}" if failed else "All checks passed.")
    return 1 if failed else 0


def main(arguments: list[str]) -> int:
    task = arguments[0] if arguments else ""
    if task in ("-h", "--help"):
        print(__doc__)
        return 0
    try:
        if task == "libraries":
            provide_qt_libraries(window=True, bundle=True)
            return 0
        require_recent_python()
        if sys.platform == "linux" and task != "check":
            provide_qt_libraries(window=task not in ("test", "screenshots"), bundle=task == "bundle")
            if not arguments:
                mention_printer_libraries()
        provide_packages(dev=task in ("test", "check", "bench", "wheel", "bundle"))
    except (SetupFailed, OSError) as error:
        say(str(error))
        return 1
    if task == "check":
        return check()
    if task in TASKS:
        os.chdir(ROOT)
        return hand_over(*TASKS[task], *arguments[1:])
    return hand_over("-m", "garou_desktop", *arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
