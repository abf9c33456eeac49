"""The steps in which dots are placed: Attributes, Abilities, Backgrounds and freebies."""

from collections.abc import Mapping, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QBoxLayout, QWidget

from garou_desktop.content import catalogue
from garou_desktop.core.items import Kind
from garou_desktop.core.language import tr, tr_count
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.spelling import searchable
from garou_desktop.core.terms import Group, Renown, Track
from garou_desktop.core.trait_ids import ATTRIBUTES
from garou_desktop.rules.character import lineage, tracks, traits
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.growth import renown
from garou_desktop.rules.making import budgets
from garou_desktop.rules.making.creation import Prioritise
from garou_desktop.rules.sheet.editing import SetDots, SetSpecialty
from garou_desktop.rules.sheet.possessions import AddItem, EditItem, RemoveItem, items_of
from garou_desktop.text import describing
from garou_desktop.text.names import trait_name, traits_in_order
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.fields import Binding, ChoiceField, LineField, form
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.creation.dot_rows import DescribedView, Dots, DotsModel, dots_view
from garou_desktop.ui.creation.lists import StartingList
from garou_desktop.ui.items import kinds
from garou_desktop.ui.kit.widgets import STRETCH, Label, column, holding, row


def side_by_side(*columns: QBoxLayout, spacing: int = 32) -> QWidget:
    layout = row(spacing=spacing)
    for each in columns:
        layout.addLayout(each, 1)
    return holding(layout)


def trait_rows(group: Group, sheet: Sheet) -> list[Dots]:
    return [
        Dots(id, trait_name(sheet, id), traits.trait(sheet, id).dots) for id in traits_in_order(sheet, group)
    ]


def _noted_traits(group: Group, sheet: Sheet) -> list[Dots]:
    return [
        each if budgets.free_dots(sheet, each.id) else each._replace(note=tr("freebies only"))
        for each in trait_rows(group, sheet)
    ]


class Specialties(QWidget):
    """A field for each trait of the groups that has the dots for a specialty, or has one already."""

    def __init__(self, session: Session, *groups: Group) -> None:
        super().__init__()
        self.session, sheet = session, session.actor.sheet
        self.fields = {each.id: self._field(each.id) for group in groups for each in trait_rows(group, sheet)}
        self._form = form(*((trait_name(sheet, id), field) for id, field in self.fields.items()))
        self._form.setContentsMargins(4, 0, 0, 0)
        self.setLayout(self._form)
        session.watch(self.refresh)

    def _field(self, id: str) -> LineField:
        binding = Binding(
            self.session, lambda actor: traits.trait(actor.sheet, id).specialty, partial(SetSpecialty, id)
        )
        several = self.session.actor.sheet.house_rules.several_specialties
        field = LineField(binding, tr("One, or several with commas") if several else tr("Name a specialty"))
        field.setAccessibleName(tr("{trait} specialty", trait=trait_name(self.session.actor.sheet, id)))
        return field

    def refresh(self) -> None:
        sheet = self.session.actor.sheet
        for id, field in self.fields.items():
            self._form.setRowVisible(
                field, traits.may_specialise(sheet, id) or bool(traits.specialties(sheet, id))
            )


def set_trait(id: str, dots: int) -> Action:
    return SetDots(id, max(dots, id in ATTRIBUTES))


def _group(session: Session, group: Group) -> QBoxLayout:
    groups = budgets.groups_beside(group)
    place = Binding(
        session,
        lambda actor: budgets.priorities(actor.sheet, groups).index(group),
        partial(Prioritise, group),
    )
    first, second, third = budgets.allowances(session.actor.sheet, groups)
    captions = (
        tr_count("First priority: {count} dot", "First priority: {count} dots", first),
        tr_count("Second priority: {count} dot", "Second priority: {count} dots", second),
        tr_count("Third priority: {count} dot", "Third priority: {count} dots", third),
    )
    priority = ChoiceField(place, dict(enumerate(captions)))
    priority.setAccessibleName(tr("Priority of {group}", group=words(group)))
    dots = dots_view(session, words(group), partial(_noted_traits, group), set_trait)
    return column(
        Label(words(group), "group"), priority, dots, Specialties(session, group), STRETCH, spacing=8
    )


def traits_step(groups: Sequence[Group], session: Session) -> QWidget:
    return side_by_side(*(_group(session, group) for group in groups))


def _held_backgrounds(sheet: Sheet) -> Mapping[str, str]:
    """The key of each, by the id of its row. That is its entry's, unless it has none or is a second."""
    held: dict[str, str] = {}
    for key, item in items_of(sheet, Kind.BACKGROUND).items():
        held[item.entry if item.entry and item.entry not in held else f"own/{key}"] = key
    return held


def background_rows(sheet: Sheet) -> list[Dots]:
    listed = sorted(
        catalogue.entries(Kind.BACKGROUND).values(), key=lambda each: searchable(kinds.name_of(each))
    )
    items = {each.entry: replace(each, level=0) for each in listed} | {
        id: sheet.items[key] for id, key in _held_backgrounds(sheet).items()
    }
    return [
        Dots(id, kinds.name_of(item), item.level, about=describing.about(item)) for id, item in items.items()
    ]


def _noted_backgrounds(sheet: Sheet) -> list[Dots]:
    tribe = lineage.tribe_of(sheet)
    notes = dict.fromkeys(tribe.restricted, tr("ask the Storyteller"))
    notes |= dict.fromkeys(tribe.discouraged, tr("freebies only"))
    notes |= {id: tr("at least {dots}", dots=dots) for id, dots in tribe.required.items()}
    return [each._replace(note=notes.get(each.id, "")) for each in background_rows(sheet)]


def set_background(session: Session, id: str, dots: int) -> Action | None:
    sheet = session.actor.sheet
    if (key := _held_backgrounds(sheet).get(id)) is not None:
        return EditItem(key, replace(sheet.items[key], level=dots)) if dots else RemoveItem(key)
    entry = catalogue.entries(Kind.BACKGROUND).get(id)
    return AddItem(replace(entry, level=dots)) if entry and dots else None


def backgrounds_step(session: Session) -> QWidget:
    model = DotsModel(session, _noted_backgrounds, partial(set_background, session))
    dots = DescribedView(tr("Backgrounds"), model)
    return holding(column(dots, STRETCH))


def track_rows(sheet: Sheet) -> list[Dots]:
    return [
        Dots(track.value, words(track), getattr(sheet, f"permanent_{track}"), most=tracks.MAX_PERMANENT)
        for track in Track
    ]


def _priced_tracks(sheet: Sheet) -> list[Dots]:
    costs = sheet.house_rules.freebie_costs
    return [
        each._replace(note=tr("{price} a dot", price=getattr(costs, each.id))) for each in track_rows(sheet)
    ]


def renown_rows(sheet: Sheet, most: int = traits.USUAL_DOTS) -> list[Dots]:
    return [Dots(kind.value, words(kind), renown.permanent(sheet, kind), most=most) for kind in Renown]


def set_renown(id: str, dots: int) -> Action:
    return renown.SetRenown(Renown(id), dots, permanent=True)


def freebies_step(session: Session) -> QWidget:
    def set_track(id: str, dots: int) -> Action:
        return SetDots(id, max(dots, lineage.starting_tracks(session.actor.sheet)[Track(id)]))

    left = column(
        Label(tr("Rage, Willpower and Gnosis"), "group"),
        dots_view(session, tr("Rage, Willpower and Gnosis"), _priced_tracks, set_track),
        12,
        Label(tr("Renown"), "group"),
        Label(tr("Set by your auspice. A Ragabash shares it out freely."), "muted", wrap=True),
        dots_view(session, tr("Renown"), renown_rows, set_renown),
        STRETCH,
    )
    right = column(StartingList(session, Kind.FLAW), 16, StartingList(session, Kind.MERIT), STRETCH)
    return side_by_side(left, right)
