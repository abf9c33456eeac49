"""What the bundle's programs run: the `garou` command or, for the build's own trial, the window's probe."""

import os
import sys
from pathlib import Path

# Taken out, or the processes that Practice starts would each run the probe too.
if report := os.environ.pop("GAROU_WINDOW_TRIAL", ""):
    import window_probe

    sys.exit(window_probe.main(Path(report)))

from garou_desktop.cli import main

sys.exit(main())
