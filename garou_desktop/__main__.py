"""`python -m garou_desktop` is the `garou` command."""

import sys

from garou_desktop.cli import main

sys.exit(main())
