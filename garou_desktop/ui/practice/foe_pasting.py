"""Makes a foe of the stat block on the clipboard."""

from functools import partial

from PySide6.QtWidgets import QApplication

from garou_desktop.content import foes
from garou_desktop.content.foe_file import Foe
from garou_desktop.core.language import tr, tr_as
from garou_desktop.core.terms import Track
from garou_desktop.exchange import plain_text
from garou_desktop.exchange.typed import foe as typed_foe
from garou_desktop.practice.foe_character import foe_character
from garou_desktop.rules.character import health, lineage
from garou_desktop.rules.character.anatomy import anatomy_of
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import cause
from garou_desktop.text.wording import words
from garou_desktop.ui.files.import_preview import Preview, confirmed
from garou_desktop.ui.kit.progress import with_progress


class NotPasted(Exception):
    """Its text tells the player why."""


def _sections(foe: Foe) -> dict[str, list[str]]:
    """Only what this kind of body has."""
    character, body = foe_character(foe), anatomy_of(foe.creature)
    sheet = character.sheet
    standing = [f"{words(track)} {number}" for track in Track if (number := getattr(foe, track))]
    standing += [f"{words(body.burns)} {sheet.fuel}"] if body.burns else []
    boxes = [words(level.name) for level, n in zip(health.LEVELS, foe.health, strict=True) for _ in range(n)]
    found = {
        tr_as("a heading over Rank, Rage and the like", "Standing"): [words(lineage.describe(sheet))]
        * body.shifts
        + [", ".join(standing)]
    }
    if body.has_traits:
        found |= plain_text.ratings(sheet) | {tr("Health boxes"): [", ".join(boxes)]}
    found |= plain_text.lists(sheet) | {tr_as("a description", "About"): [foe.text]}
    return {heading: lines for heading, lines in found.items() if any(lines)}


def paste_foe() -> str:
    """The id of the new foe, which is empty if the player cancels. Raises `NotPasted`."""
    if not (text := QApplication.clipboard().text()).strip():
        raise NotPasted(tr("There is no text on the clipboard. Copy a stat block, then paste it here."))
    try:
        if not (pasted := with_progress(tr("Reading the pasted text…"), partial(typed_foe.read, text))):
            return ""
        foe, report = pasted
        outcome = tr("It joins your foes, where you can edit it.")
        lists = {
            tr("Not understood, and kept under About"): report.unread,
            tr("No use in a fight, and kept under About"): report.left_out,
            tr("Adjusted"): report.adjusted,
        }
        remarks = {heading: lines for heading, lines in lists.items() if lines}
        preview = Preview(foe.name, words(foe.creature), _sections(foe), remarks, outcome)
        return foes.save(foe) if confirmed(preview) else ""
    except Unreadable as error:
        raise NotPasted(tr("The pasted text can't be made into a foe: {error}.", error=error)) from error
    except OSError as error:
        raise NotPasted(
            tr("The foe could not be saved in {path}: {error}.", path=foes.own_folder(), error=cause(error))
        ) from error
