"""Applies what has been changed on one of our forms over the backup that it carries."""

from collections.abc import Sequence
from dataclasses import replace

from garou_desktop.core.journal import Journal
from garou_desktop.core.language import marked, tr, tr_count
from garou_desktop.core.progress import counted
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.state import State
from garou_desktop.core.terms import Frenzy, RageSystem, Renown, Track
from garou_desktop.core.trait_ids import ABILITY_GROUPS
from garou_desktop.exchange.form import abilities, experience, items, profile, ratings
from garou_desktop.exchange.form.answers import Answers, by_character
from garou_desktop.exchange.form.captions import caption, shown
from garou_desktop.exchange.form.copying import Copying
from garou_desktop.exchange.form.places import Part, Place
from garou_desktop.exchange.imported import Imported, Report
from garou_desktop.exchange.pdf_file import FormField
from garou_desktop.exchange.transcript import UNREAD_HEADING
from garou_desktop.rules.character import lineage, tracks, traits
from garou_desktop.rules.character.forms import become, breed_form
from garou_desktop.rules.character.samples import rested
from garou_desktop.rules.play.performing import settle
from garou_desktop.storage.codec import Unreadable, checked
from garou_desktop.text.names import name_of_character
from garou_desktop.text.wording import words


def is_our_form(fields: Sequence[FormField]) -> bool:
    """Whether it has our page 1."""
    return any(field.name == Place(Track.RAGE, Part.PERMANENT, number=1).name for field in fields)


def _copy(copying: Copying) -> None:
    profile.copy_lines(copying)
    profile.copy_lineage(copying)
    for id in traits.all_ids(copying.backup.sheet):
        ratings.copy_trait(copying, id)
    for group in ABILITY_GROUPS:
        abilities.copy_abilities(copying, group)
    for kinds in items.TABLES:
        items.copy_items(copying, kinds)
    items.tell_lost_notes(copying)
    for track in Track:
        ratings.copy_track(copying, track)
    for kind in Renown:
        ratings.copy_renown(copying, kind)
    ratings.copy_wounds(copying)
    profile.copy_form(copying)
    experience.copy_experience(copying)
    profile.copy_texts(copying)
    for line in copying.answers.left_over():
        copying.keep(*line)


def _finished(copying: Copying) -> Journal:
    actor, unread = copying.actor, copying.report.unread
    notes = "\n\n".join(filter(None, (actor.sheet.notes.rstrip(), "\n".join((tr(UNREAD_HEADING), *unread)))))
    if unread:
        actor.write(notes=notes)
    return Journal(checked(actor.draft.state))


def _over_backup(backup: State, answers: Answers) -> tuple[Journal, Report]:
    copying = Copying(backup, answers)
    _copy(copying)
    actor, before = copying.actor, backup.hero.status
    if actor.status != before:
        settle(actor)
    copying.tell(caption("form"), words(before.form), words(actor.status.form))
    if before.frenzy is not Frenzy.NONE and actor.status.frenzy is Frenzy.NONE:
        copying.report.adjusted.append(tr("The frenzy ends, as the health track is full."))
    return _finished(copying), copying.report


def _from_nothing(answers: Answers) -> tuple[Journal, Report]:
    """Only a sheet under the Red dice rules has a line for Primal Instinct."""
    rules = RageSystem.RED_DICE if answers.has("primal_instinct") else RageSystem.CLASSIC
    empty = rested(Sheet(permanent_rage=0, permanent_willpower=0, permanent_gnosis=0, rage_rules=rules))
    unsaid = [key for key in ("breed", "auspice", "primal_instinct", "form") if not answers.is_filled(key)]
    unmarked = [track for track in Track if not answers.is_filled(track, Part.CURRENT)]
    copying = Copying(empty, answers)
    _copy(copying)
    actor, report = copying.actor, replace(copying.report, changed=[])
    if actor.sheet == empty.hero.sheet:
        raise Unreadable(tr("this form is blank: fill it in, save it, and open it again"))
    report.left_out.append(tr("Whatever is not in a field, as this PDF carries no backup"))
    for key, remark in (
        ("breed", marked("The breed is not filled in. It is {name} until you change it.")),
        ("auspice", marked("The auspice is not filled in. It is {name} until you change it.")),
    ):
        if key in unsaid:
            report.adjusted.append(tr(remark, name=shown(actor.sheet, key)))
    if "primal_instinct" in unsaid:
        actor.write(primal_instinct=lineage.STARTING_PRIMAL_INSTINCT[actor.sheet.breed])
    if "form" in unsaid:
        become(actor, breed_form(actor))
    for track in unmarked:
        tracks.set_track(actor, track, tracks.permanent(actor, track))
        points = tracks.current(actor, track)
        report.adjusted.append(
            tr_count(
                "No box of {track} is marked, so it starts at its {count} dot.",
                "No box of {track} is marked, so it starts at its {count} dots.",
                points,
                track=words(track),
            )
        )
    return _finished(copying), report


def read(fields: Sequence[FormField], backup: Imported) -> Imported:
    """With no character in the `backup`, the fields alone make one. Raises `Unreadable`."""
    forms = by_character(fields, from_nothing=not backup.journals)
    if backup.journals:
        states = counted([journal.state for journal in backup.journals])
        filled = [_over_backup(state, forms.pop(who, Answers())) for who, state in enumerate(states)]
    else:
        filled = [_from_nothing(forms.pop(who)) for who in counted(sorted(forms))]
    report = backup.report
    for journal, own in filled:
        report.take_in(own, name_of_character(journal.state.hero.sheet) if len(filled) > 1 else "")
    report.left_out += [
        tr("The pages of character {number}, whose backup is missing", number=who + 1) for who in forms
    ]
    return Imported([journal for journal, _ in filled], report)
