"""The Character page: who this Garou is, and what sets off their Rage."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QSizePolicy

from garou_desktop.core.items import Kind
from garou_desktop.core.language import marked, tr
from garou_desktop.core.terms import Auspice, Breed
from garou_desktop.rules.character import checks, silver, totem, tracks, traits
from garou_desktop.rules.play.bookkeeping import CarrySilver
from garou_desktop.rules.rage import RAGE_RULES, Feature, has, rage_rules
from garou_desktop.rules.sheet.editing import Write
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.fields import (
    Binding,
    ChoiceField,
    LineField,
    NumberField,
    TextField,
    form,
)
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.character.archetypes import ArchetypeField, NatureRule
from garou_desktop.ui.character.lineage import tribe_names
from garou_desktop.ui.character.portrait import Portrait
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.scrolling import Folding
from garou_desktop.ui.kit.widgets import STRETCH, Label, column, row, tip

_DETAILS = {
    "player": marked("Player"),
    "chronicle": marked("Chronicle"),
    "concept": marked("Concept"),
    "pack": marked("Pack"),
}
_SILVER = marked(
    "Dice lost from Gnosis: 1 for an item or five bullets, and 2 for a grand klaive. "
    "Your gear is counted already, until you put it away."
)


class CharacterPage(Folding):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session

        def sheet(field: str) -> Binding:
            return Binding.to_sheet(session, field)

        self.name = LineField(sheet("name"), tr("Name"))
        self.name.setAccessibleName(tr("Name"))
        self.setFocusProxy(self.name)
        self.breed = ChoiceField(sheet("breed"), {breed: words(breed) for breed in Breed})
        self.auspice = ChoiceField(sheet("auspice"), {auspice: words(auspice) for auspice in Auspice})
        self.tribe = ChoiceField(sheet("tribe"), {"": tr("No tribe")} | tribe_names())
        self.tribe.setAccessibleName(tr("Tribe"))
        self.rank = ChoiceField(
            sheet("rank"),
            {rank: f"{rank}, {words(traits.rank_name(rank))}" for rank in range(traits.HIGHEST_RANK + 1)},
        )
        self.rage_rules = ChoiceField(
            sheet("rage_rules"), {id: words(rules.name) for id, rules in RAGE_RULES.items()}
        )
        self.primal_instinct = NumberField(sheet("primal_instinct"), *checks.RANGES["primal_instinct"])
        self.primal_instinct.setToolTip(tip(tr("The most Rage that can be spent in one turn")))
        carried = Binding(
            session, silver.carried, lambda total: CarrySilver(total - silver.in_items(session.actor))
        )
        self.silver = NumberField(carried, 0, tracks.MAX_PERMANENT)
        self.silver.setToolTip(tip(tr(_SILVER)))
        self.summary = Label(role="muted", wrap=True)
        birth = form((tr("Breed"), self.breed), (tr("Auspice"), self.auspice), (tr("Rank"), self.rank))
        self.rules = form(
            (tr("Silver carried"), self.silver),
            (tr("Rage rules"), self.rage_rules),
            (tr("Primal Instinct"), self.primal_instinct),
        )
        identity = Folding()
        identity.set_row(row(birth, self.rules, spacing=4))
        labels = [*map(birth.labelForField, (self.breed, self.auspice, self.rank))]
        labels += map(self.rules.labelForField, (self.silver, self.rage_rules, self.primal_instinct))
        widest = max(label.sizeHint().width() for label in labels)
        for label in labels:  # so that they line up when one form is under the other
            label.setMinimumWidth(widest)
        lines = sheet("personal_triggers").through(
            "\n".join, lambda text: tuple(text.split("\n")) if text else ()
        )
        self.triggers = TextField(lines, tr("One a line, such as a phobia"))
        self.triggers.setAccessibleName(tr("Personal triggers"))
        self.triggers.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.triggers.setMinimumHeight(theme.px(30))
        self.triggers.setMaximumHeight(theme.px(110))
        self.details = {field: LineField(sheet(field)) for field in _DETAILS}
        totem_name = Binding(session, lambda actor: totem.name_of(actor.sheet), partial(Write, "totem"))
        self.details["totem"] = LineField(totem_name)
        self.nature, self.demeanor = ArchetypeField(sheet("nature")), ArchetypeField(sheet("demeanor"))
        self.nature_rule = NatureRule(session)
        self.portrait = Portrait(sheet("portrait"))
        details = form(
            *((tr(name), self.details[field]) for field, name in _DETAILS.items()),
            (words(Kind.TOTEM), self.details["totem"]),
        )
        archetypes = row(form((tr("Nature"), self.nature)), form((tr("Demeanor"), self.demeanor)), spacing=10)
        at_the_table = column(
            Label(tr("At the table"), "group"),
            row(details, self.portrait, spacing=10),
            archetypes,
            self.nature_rule,
            Label(tr("Personal triggers"), "group"),
        )
        at_the_table.addWidget(self.triggers, 100)
        at_the_table.addStretch(1)
        layout = row(
            column(
                Label(tr("Garou"), "group"),
                self.name,
                self.tribe,
                identity,
                self.summary,
                STRETCH,
            ),
            at_the_table,
            spacing=16,
            margins=(12, 8),
        )
        layout.setStretch(0, 10)
        layout.setStretch(1, 13)
        self.set_row(layout)
        session.watch(self.refresh)

    def _show_whether_totem_is_listed(self, is_listed: bool) -> None:
        """A listed totem is changed in its list, but the field isn't locked in the middle of typing."""
        field = self.details["totem"]
        field.setReadOnly(is_listed and (field.isReadOnly() or not field.hasFocus()))
        field.setToolTip(tip(tr("Change it under Advantages") if is_listed else ""))

    def refresh(self) -> None:
        actor = self.session.actor
        with QSignalBlocker(self.silver):
            self.silver.setMinimum(min(silver.in_items(actor), silver.carried(actor)))
        self._show_whether_totem_is_listed(totem.is_listed(actor.sheet))
        self.summary.setText(words(rage_rules(actor).summary))
        self.rules.setRowVisible(self.primal_instinct, has(actor, Feature.PRIMAL_INSTINCT))
