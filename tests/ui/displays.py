"""Runs a module on a display of a given size. Qt fixes that as it starts, so each has a process."""

import json
import os
import subprocess
import sys
from pathlib import Path


def on_display(folder, width, height, scale, module, *arguments):
    folder.mkdir()
    screen = {"width": width, "height": height, "logicalDpi": 96, "logicalBaseDpi": 96}
    (folder / "screen.json").write_text(json.dumps({"screens": [screen]}))
    settings = {
        "QT_QPA_PLATFORM": "offscreen:configfile=screen.json",
        "QT_SCALE_FACTOR": str(scale),
        "GAROU_HOME": str(folder),
        "PYTHONPATH": str(Path(__file__).parents[2]),
        "PYTHONUTF8": "1",
    }
    command = [sys.executable, "-m", module, *map(str, arguments)]
    return subprocess.Popen(
        command, cwd=folder, env=os.environ | settings, stdout=subprocess.PIPE, encoding="utf-8"
    )
