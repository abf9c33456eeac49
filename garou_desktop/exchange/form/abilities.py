"""Copies a form's Abilities of the player's own."""

from msgspec.structs import replace

from garou_desktop.core.events import TraitSet
from garou_desktop.core.language import tr
from garou_desktop.core.terms import Group
from garou_desktop.core.trait_ids import id_for
from garou_desktop.exchange.form.answers import Answer
from garou_desktop.exchange.form.copying import Copying
from garou_desktop.exchange.form.places import Part
from garou_desktop.exchange.form.ratings import copy_specialty
from garou_desktop.rules.sheet.editing import SetDots
from garou_desktop.rules.sheet.possessions import AddAbility, RemoveAbility


def _new_ability(copying: Copying, group: Group, answer: Answer | None, marks: list[Answer]) -> None:
    if answer is None:
        copying.keep_nameless(marks)
        return
    name, dots = copying.rated(answer, marks)
    written = f"{name} {dots}"
    if copying.do(AddAbility(name, group), written):
        copying.do(SetDots(id_for(name), dots), written)
        copying.report.changed.append(tr("Ability added: {ability}", ability=written))


def _own_ability(copying: Copying, group: Group, id: str) -> None:
    """One that was printed. It keeps its id under a new name, so rolls that use it still work."""
    actor, answers = copying.actor, copying.answers
    if not (name := answers.changed(group, row=id)):
        return
    if (held := copying.backup.sheet.traits.get(id)) is None:
        _new_ability(copying, group, name, answers.take(id, Part.DOT))
        copy_specialty(copying, id_for(name.text), answers.changed(id, Part.SPECIALTY))
    elif name.text and id_for(name.text) != id and AddAbility(name.text, group).why_not(actor):
        copying.keep(name)
    elif name.text:
        actor.record(TraitSet(id, replace(held, name=name.text), actor.who))
        copying.tell(tr("Ability"), held.name, name.text)
    elif copying.do(RemoveAbility(id), tr("{name}, rubbed out", name=held.name)):
        copying.report.changed.append(tr("Ability removed: {name} {dots}", name=held.name, dots=held.dots))


def copy_abilities(copying: Copying, group: Group) -> None:
    answers = copying.answers
    for row, was_empty in answers.rows(group):
        if was_empty:
            name, marks = answers.changed(group, Part.NEW, row), answers.take(group, Part.NEW_DOT, row)
            _new_ability(copying, group, name, marks)
        else:
            _own_ability(copying, group, row)
