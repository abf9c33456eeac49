"""Copies a form's dots and boxes: traits, tracks, Renown and wounds."""

from collections.abc import Callable

from garou_desktop.core.language import tr, tr_count
from garou_desktop.core.terms import Damage, Renown, Track
from garou_desktop.exchange.form.answers import Answer, any_changed
from garou_desktop.exchange.form.captions import specialty_in
from garou_desktop.exchange.form.copying import Copying
from garou_desktop.exchange.form.places import Part
from garou_desktop.exchange.wound_marks import wound_meant, wound_name
from garou_desktop.rules.character import health, tracks, traits
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.growth import renown
from garou_desktop.rules.play.bookkeeping import Set, mark_wounds
from garou_desktop.rules.sheet.editing import SetDots, SetSpecialty
from garou_desktop.text.names import trait_name
from garou_desktop.text.wording import words


def _rating(
    copying: Copying, key: str, part: Part, label: str, before: int, action: Callable[[int], Action]
) -> None:
    if (dots := copying.ticked(label, copying.answers.take(key, part), before)) is not None:
        copying.do(action(dots), f"{label}: {dots}")


def copy_specialty(copying: Copying, id: str, answer: Answer | None) -> None:
    if answer:
        copying.do(SetSpecialty(id, answer.text), answer.written)


def copy_trait(copying: Copying, id: str) -> None:
    actor = copying.actor
    label, before = trait_name(actor.sheet, id), traits.trait(actor.sheet, id)
    _rating(copying, id, Part.DOT, label, before.dots, lambda dots: SetDots(id, dots))
    copy_specialty(copying, id, copying.answers.changed(id, Part.SPECIALTY))
    after = traits.trait(actor.sheet, id)
    copying.tell(label, before.dots, after.dots)
    copying.tell(specialty_in(label), before.specialty, after.specialty)


def copy_track(copying: Copying, track: Track) -> None:
    """Points are told against the backup, as a lost dot takes its point with it."""
    dots, points = tracks.permanent(copying.backup, track), tracks.current(copying.backup, track)
    permanent, current = (
        tr("Permanent {track}", track=words(track)),
        tr("Current {track}", track=words(track)),
    )
    _rating(copying, track, Part.PERMANENT, permanent, dots, lambda dots: SetDots(track, dots))
    _rating(copying, track, Part.CURRENT, current, points, lambda points: Set(track, points))
    copying.tell(permanent, dots, tracks.permanent(copying.actor, track))
    copying.tell(current, points, tracks.current(copying.actor, track))


def copy_renown(copying: Copying, kind: Renown) -> None:
    actor = copying.actor
    dots, points = renown.permanent(actor.sheet, kind), renown.temporary(actor, kind)
    permanent = tr("Permanent {track}", track=words(kind))
    temporary = tr("Temporary {track}", track=words(kind))
    _rating(
        copying, kind, Part.PERMANENT, permanent, dots, lambda n: renown.SetRenown(kind, n, permanent=True)
    )
    _rating(copying, kind, Part.CURRENT, temporary, points, lambda n: renown.SetRenown(kind, n))
    copying.tell(permanent, dots, renown.permanent(actor.sheet, kind))
    copying.tell(temporary, points, renown.temporary(actor, kind))


def copy_wounds(copying: Copying) -> None:
    """A mark that can't be read leaves its box as it was."""
    actor, boxes = copying.actor, copying.answers.take("damage", Part.BOX)
    if not any_changed(boxes):
        return
    marks = []
    for number, box in enumerate(boxes, 1):
        kind = wound_meant(box.text)
        if box.text and not kind:
            copying.report.unread.append(
                tr("Health box {number}: {mark} (the marks are /, X and *)", number=number, mark=box.text)
            )
            kind = wound_meant(box.original)
        marks += [kind] if kind else []
    if health.marked(actor) and not any(box.original for box in boxes):
        copying.report.adjusted.append(
            tr("The form was made with empty boxes, so the backup's wounds stay, and the new ones are added.")
        )
        marks = [*health.marks(actor), *marks]
    if len(marks) > (room := len(health.boxes(actor))):
        copying.report.left_out.append(
            tr_count(
                "Wounds past the {count} box of the health track",
                "Wounds past the {count} boxes of the health track",
                room,
            )
        )
    before = actor.status
    mark_wounds(actor, marks[:room])
    for kind in Damage:
        label = tr("Damage, {harm}", harm=wound_name(kind))
        copying.tell(label, getattr(before, kind), getattr(actor.status, kind))
