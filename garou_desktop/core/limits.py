"""How much a character may hold. Each is far above real use; docs/files.md has the table."""

from typing import Annotated

from msgspec import Meta

from garou_desktop.core.language import formatted

MAX_FILE_BYTES = 200_000_000
MAX_TOML_BYTES = 100_000
MAX_DEPTH = 32
MAX_ENTRIES = 250_000
MAX_COMBATANTS = 16
MAX_ITEMS = 1_000
MAX_LEDGER_ROWS = 5_000
MAX_EVENINGS = 2_000
MAX_PEOPLE = 2_000
MAX_DEEDS = 5_000
MAX_TRAITS = 200
MAX_LIST = 200
MAX_DICE = 100
MAX_DOTS = 10
MAX_FACES = 1_000  # of one throw, with its exploding 10s
MAX_HEALTH_BOXES = 20  # at each level
MAX_LINE = 5_000
MAX_TEXT = 500_000
MAX_PORTRAIT_BYTES = 2_000_000
MAX_PICTURE_BYTES = 30_000_000
MAX_PICTURE_PIXELS = 50_000_000
LOWEST_NUMBER, HIGHEST_NUMBER = -999, 9_999
HIGHEST_COUNT = 999_999_999

ShortText = Annotated[str, Meta(max_length=MAX_LINE)]
Text = Annotated[str, Meta(max_length=MAX_TEXT)]
Count = Annotated[int, Meta(ge=-HIGHEST_COUNT, le=HIGHEST_COUNT)]
FEW = Meta(max_length=MAX_LIST)


def megabytes(size: int) -> str:
    return formatted(size / 10**6, "g") + " MB"
