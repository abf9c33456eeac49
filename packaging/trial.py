"""Tries an installed `garou`, in a folder away from the checkout."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from pypdf import PdfReader

from garou_desktop import __version__
from garou_desktop.content.lists import ready_encounters

_PARTS = ["graph", "pages", "Practice", "Help", "About", "icon", "Spanish"]
_FIGHTS = 120  # enough for the lab to start processes


def require(holds: object, claim: str) -> None:
    if not holds:
        raise SystemExit(f"FAILED: {claim}")
    print(f"ok: {claim}", flush=True)


def output(folder: Path, *command: str | Path, **settings: str) -> str:
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    environment |= {"GAROU_HOME": str(folder / "home"), **settings}
    done = subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, encoding="utf-8", timeout=120
    )
    if done.returncode:
        raise SystemExit(f"FAILED: {' '.join(map(str, command))}\n{done.stdout}{done.stderr}")
    return done.stdout


def _embedded_fonts(page: Any) -> str:
    fonts = [font.get_object() for font in page["/Resources"]["/Font"].values()]
    descriptors = [font["/DescendantFonts"][0].get_object()["/FontDescriptor"] for font in fonts]
    return " ".join(each["/FontName"] for each in descriptors if "/FontFile2" in each)


def try_commands(program: Path, folder: Path) -> None:
    require(output(folder, program, "--version").split() == ["garou", __version__], "it gives its version")
    output(folder, program, "new", "--random", "--seed", "1", "-o", "hero.garou")
    name = json.loads(output(folder, program, "show", "hero.garou"))["name"]
    output(folder, program, "pdf", "hero.garou", "-o", "hero.pdf")
    page = PdfReader(folder / "hero.pdf").pages[0]
    require(name.lower() in page.extract_text().lower(), "it prints a new character")
    fonts = _embedded_fonts(page)
    require("Alegreya" in fonts and "Cinzel" in fonts, "the PDF embeds both fonts")
    output(folder, program, "pdf", "hero.garou", "-o", "hoja.pdf", "--language", "es")
    require("Destreza" in PdfReader(folder / "hoja.pdf").pages[0].extract_text(), "it prints in Spanish")
    output(folder, program, "import", "hero.pdf", "-o", "again.garou")
    require(
        json.loads(output(folder, program, "show", "again.garou"))["name"] == name, "it reads that PDF back"
    )
    fights = ("simulate", "hero.garou", next(iter(ready_encounters())), "--fights", str(_FIGHTS), "--json")
    require(json.loads(output(folder, program, *fights))["fights"] == _FIGHTS, "it plays practice fights")


def try_window(folder: Path, *command: str | Path) -> Path:
    """On the screen, if there is one. `command` runs window_probe.py. Returns where it found the package."""
    report = folder / "window.txt"
    settings = {"GAROU_WINDOW_TRIAL": str(report)}
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        settings["QT_QPA_PLATFORM"] = "offscreen"
    output(folder, *command, **settings)
    package, *shown = report.read_text(encoding="utf-8").splitlines()
    if shown != _PARTS:
        print(package, *shown, sep="\n")
    require(shown == _PARTS, f"its window opens, and shows: {', '.join(_PARTS)}")
    return Path(package)
