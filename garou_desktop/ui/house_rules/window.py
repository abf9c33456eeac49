"""The house rules, in a window that can stay open during play."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QFontMetrics, QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow, QWidget

from garou_desktop.core.language import tr, tr_as, tr_count
from garou_desktop.exchange import house_rules as rules_file
from garou_desktop.rules.sheet.house_rules import (
    GROUPS,
    RAGE_RULES_SWITCH,
    SWITCHES,
    RuleGroup,
    SetHouseRules,
    TableRules,
    changed_switches,
    differences,
)
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import cause
from garou_desktop.text.names import name_of_character
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.fields import Binding, ChoiceField
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.files.choosing import ask_what_to_open, ask_where_to_save, file_kinds
from garou_desktop.ui.house_rules.editors import SwitchRow, TriggerTable
from garou_desktop.ui.house_rules.rage_choice import RageChoice
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.scrolling import Folding, scrolling
from garou_desktop.ui.kit.widgets import (
    STRETCH,
    Button,
    Cell,
    Label,
    bring_forward,
    column,
    holding,
    row,
    set_title,
    size_for_screen,
)

_AROUND_AN_OPTION, _AROUND_THE_PAGE = 34, 44  # pixels, with an arrow or a scroll bar
_LEFT = (RuleGroup.RAGE, RuleGroup.RED_DICE, RuleGroup.DICE, RuleGroup.COMBAT, RuleGroup.HEALTH)


def _kind_of_file() -> tuple[str, str]:
    return tr("House rules"), f"*{rules_file.SUFFIX}"


class HouseRulesWindow(QMainWindow):
    """Destroyed when closed, so that its many editors cost nothing in play."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Dialog)
        self.session = session
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.rules = Binding(session, lambda actor: TableRules.of(actor.sheet), SetHouseRules)
        self.rows: dict[str, SwitchRow] = {}
        self._headings: dict[RuleGroup, QWidget] = {}
        self.message = Label(role="muted", wrap=True)
        self.rage_rules = RageChoice(session, self)
        left = self._groups(*_LEFT)
        self.triggers = TriggerTable(self.rules)
        right = self._groups(*(group for group in GROUPS if group not in _LEFT))
        self._even_out_choices()
        columns = row(
            holding(column(*left, STRETCH, spacing=2)),
            holding(column(8, self.triggers, *right, STRETCH, spacing=2)),
            spacing=20,
            margins=(4, 0),
        )
        page = Folding()
        page.set_row(columns)
        self.reset = Button(tr("Reset all"), lambda: self.rules.set(self.rules.get().standard))
        files = Button(tr("Import…"), self._choose_import), Button(tr("Export…"), self._choose_export)
        bottom = row(self.message, *files, self.reset, Button(tr_as("verb", "Close"), self.close))
        bottom.setStretch(0, 1)
        top = column(Label(tr("Rage rules"), "group"), self.rage_rules, margins=(4, 0))
        self.setCentralWidget(holding(column(top, scrolling(page), bottom, spacing=8, margins=(10, 8))))
        QShortcut(QKeySequence.StandardKey.Undo, self, session.undo)
        QShortcut(QKeySequence.StandardKey.Redo, self, session.redo)
        QShortcut(QKeySequence.StandardKey.Cancel, self, self.close)
        session.refused.connect(self._warn)
        session.watch(self.refresh)
        page.ensurePolished()
        needed = columns.minimumSize().width() * 100 // theme.px(100) + _AROUND_THE_PAGE
        size_for_screen(self, max(1020, needed), 630)
        self.rage_rules.buttons[session.actor.sheet.rage_rules].setFocus()

    def _groups(self, *groups: RuleGroup) -> list[Cell]:
        cells: list[Cell] = []
        for group in groups:
            self._headings[group] = holding(column(8, Label(words(group), "group"), spacing=0))
            cells.append(self._headings[group])
            for switch in GROUPS[group]:
                if switch is not RAGE_RULES_SWITCH:
                    self.rows[switch.key] = SwitchRow(self.rules, switch, group)
                    cells.append(self.rows[switch.key])
        return cells

    def _even_out_choices(self) -> None:
        """All are as wide as the longest option needs."""
        choices = [
            each for line in self.rows.values() for each in line.editors if isinstance(each, ChoiceField)
        ]
        width_of = QFontMetrics(theme.font()).horizontalAdvance
        widest = max(width_of(each.itemText(number)) for each in choices for number in range(each.count()))
        for each in choices:
            each.setFixedWidth(widest + theme.px(_AROUND_AN_OPTION))

    def refresh(self) -> None:
        """Only the switches that have an effect are shown."""
        rules = self.rules.get()
        for key, line in self.rows.items():
            line.setVisible(SWITCHES[key].applies(rules))
        for group, heading in self._headings.items():
            heading.setVisible(any(switch.applies(rules) for switch in GROUPS[group]))
        changed = len(changed_switches(rules)) + (rules.house.triggers is not None)
        set_title(self, tr("House rules for {name}", name=name_of_character(self.session.actor.sheet)))
        self.message.say(
            tr_count(
                "{count} rule changed from the standard, and saved with this character.",
                "{count} rules changed from the standard, and saved with this character.",
                changed,
            )
            if changed
            else tr("Every rule is standard. A change takes effect at once, and can be undone.")
        )
        self.reset.setEnabled(bool(changed))

    def _warn(self, text: str) -> None:
        self.message.say(text, "warning")

    def _choose_import(self) -> None:
        if path := ask_what_to_open(self, tr("Import house rules"), Path.home(), _kind_of_file()):
            self.import_from(path)

    def import_from(self, path: Path) -> None:
        self.session.flush_edits.emit()
        try:
            rules = rules_file.read(path, self.rules.get().rage_rules)
        except Unreadable as error:
            self._warn(tr("{name} was not imported: {reason}.", name=path.name, reason=error))
            return
        changed = len(list(differences(self.rules.get(), rules)))
        if self.rules.set(rules):
            self.message.say(
                tr_count(
                    "Imported {name}: {count} rule changed.",
                    "Imported {name}: {count} rules changed.",
                    changed,
                    name=path.name,
                )
            )

    def _choose_export(self) -> None:
        suggested = Path.home() / (tr("House rules") + rules_file.SUFFIX)
        if path := ask_where_to_save(self, tr("Export house rules"), file_kinds(_kind_of_file()), suggested):
            self.export_to(path)

    def export_to(self, path: Path) -> None:
        self.session.flush_edits.emit()
        try:
            rules_file.write(path, self.rules.get())
        except OSError as error:
            self._warn(tr("{name} could not be saved: {reason}.", name=path.name, reason=cause(error)))
        else:
            self.message.say(tr("Exported to {path}.", path=path))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.session.flush_edits.emit()


def show_house_rules(session: Session, parent: QWidget) -> None:
    """Brings forward the one that is open, if there is one."""
    shown = (each for each in parent.findChildren(HouseRulesWindow) if each.isVisible())
    window = next(shown, None) or HouseRulesWindow(session, parent)
    bring_forward(window)
