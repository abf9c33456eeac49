"""The panel in which the player makes a plan and commits it, or waits for the Storyteller."""

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QSize, Signal
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from garou_desktop.core.language import tr
from garou_desktop.practice.fight import Choice
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.text.wording import sentence
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.paragraphs import Paragraph, Paragraphs
from garou_desktop.ui.kit.widgets import (
    STRETCH,
    Button,
    Label,
    Panel,
    announce,
    column,
    holding,
    is_restyle,
    row,
    set_role,
)
from garou_desktop.ui.practice.account_view import Account
from garou_desktop.ui.practice.choice import faces, plans
from garou_desktop.ui.practice.choice.asking import asking
from garou_desktop.ui.practice.choice.card import CardRow, Face
from garou_desktop.ui.practice.choice.decision import Decision
from garou_desktop.ui.practice.choice.menus import Menus
from garou_desktop.ui.practice.choice.move_list import KEYS
from garou_desktop.ui.practice.choice.notes import Notes
from garou_desktop.ui.practice.choice.options import OPTIONS
from garou_desktop.ui.practice.choice.speech import read_out
from garou_desktop.ui.practice.choice.split_editor import SplitButton
from garou_desktop.ui.practice.choice.target import TargetButton
from garou_desktop.ui.practice.choice.toggles import Toggle
from garou_desktop.ui.practice.choice.waiting import Waiting

_GAP, _MARGIN = 4, 9
_LEAST_COMMIT, _AROUND_COMMIT = 132, 12  # the big button's width, and how much of that is not for words


def _plain_commitment(*, deciding: bool) -> str:
    return tr("Commit (Enter)") if deciding else tr("Continue (Enter)")


def _width_for(commitment: str) -> int:
    return QFontMetrics(theme.font(16, bold=True)).horizontalAdvance(commitment) + theme.px(_AROUND_COMMIT)


class ChoicePanel(Panel):
    """It keeps one size whoever is to move."""

    go_on = Signal()  # the big button, or a second click on a card
    previewed = Signal(object)  # a plan, or None

    def __init__(self, decision: Decision, account: Account) -> None:
        super().__init__()
        self.decision = decision
        self.asking = asking(decision)
        self._faces: list[Face] = []
        self._room = 0
        self._is_new = True  # the decision has yet to be announced
        self.heading, self.title = Label(role="heading"), Paragraphs(tr("What is asked"), 20)
        self.play_outs = Label(role="remark")
        self.cards, self.menus = CardRow(), Menus(decision)
        self.waiting = Waiting(decision.session, account)
        self.notes = Notes(decision)
        self.target = TargetButton(decision)
        self.toggles = {option.key: Toggle(decision, option) for option in OPTIONS}
        self.split = SplitButton(decision, self.menus.toggle_split)
        self.commit = Button("", self.go_on.emit, "commit")
        self._lay_out()
        self.setAccessibleName(tr("Your move"))
        self.cards.clicked.connect(self._click)
        self.cards.fitted.connect(self._show_notes)
        self.cards.pointed_at.connect(self._preview)
        self.menus.list.pointed_at.connect(self._preview)
        self.menus.turned.connect(self._show_menu)
        decision.committing.connect(self._keep_the_card)
        decision.opened.connect(self._begin)
        decision.changed.connect(self._show_plan)
        decision.weighed.connect(self._show_cards)
        self._begin()
        self._show_plan()

    def _lay_out(self) -> None:
        head = row(self.heading, self.title, self.play_outs, spacing=12)
        head.setStretch(1, 1)
        middle = row(self.menus.list, self.menus.split, self.waiting, self.cards)
        for number, share in enumerate((3, 3, 3, 1)):
            middle.setStretch(number, share)
        toggles: list[QWidget] = [*self.toggles.values()]
        toggles.insert(list(self.toggles).index("S"), self.split)  # those from there on come and go
        self._toggle_row = holding(row(*toggles, STRETCH, spacing=_GAP))
        self.commit.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self._menu_row = holding(row(self.menus, self.target, STRETCH, spacing=_GAP))
        self._foot = QGridLayout()
        self._foot.setSpacing(5)
        self._foot.addWidget(self._toggle_row, 1, 0)
        layout = column(head, holding(middle), self.notes, self._foot, spacing=3, margins=(_MARGIN, 6))
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._place_the_button(under=False)
        self._size()

    def _size(self) -> None:
        widths = (_width_for(_plain_commitment(deciding=each)) for each in (True, False))
        self.commit.setFixedWidth(max(theme.px(_LEAST_COMMIT), *widths))
        for strip in (self._menu_row, self._toggle_row):
            strip.setFixedHeight(theme.px(26))

    def _place_the_button(self, *, under: bool) -> None:
        """Beside both rows of buttons, or under the menus where those need all the width."""
        self._under = under
        for widget in (self._menu_row, self.commit):
            self._foot.removeWidget(widget)
        self._foot.addWidget(self._menu_row, 0, 0, 1, 2 if under else 1)
        self._foot.addWidget(self.commit, *((1, 1, 1, 1) if under else (0, 1, 2, 1)))

    def set_room(self, width: int, height: int, *, narrow: bool) -> None:
        """It allows for every menu, so that nothing moves from one decision to the next."""
        buttons = sum(each.sizeHint().width() + _GAP for each in (*self.menus.buttons.values(), self.target))
        spare = width - buttons - 2 * (_MARGIN + self.frameWidth())
        self._room, self.target.is_crowded_out = height, narrow or spare < 0
        self.target.refresh()
        self.play_outs.setVisible(not narrow)
        if (under := narrow or spare < self.commit.width()) != self._under:
            self._place_the_button(under=under)
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(0, self._room).expandedTo(self.minimumSizeHint())

    def changeEvent(self, event: QEvent) -> None:
        if is_restyle(event) and self.layout():
            self._size()
        super().changeEvent(event)

    def _begin(self) -> None:
        decision, now = self.decision, asking(self.decision)
        self.asking, deciding = now, decision.choice is not None
        set_role(self, "alarm" if now.alarming else "panel")
        self.heading.setText(now.heading)
        self.title.show_text(
            Paragraph(now.title if deciding else "", "text" if now.alarming else "muted", 15)
        )
        self.waiting.tell(now)
        self.waiting.setVisible(not deciding)
        self.cards.setEnabled(deciding)
        set_role(self.commit, "commit" if deciding else "continue")
        self.setAccessibleDescription(f"{now.title} {now.detail}".strip())
        self._faces = faces.faces(decision)
        self._is_new = True
        self.menus.begin()

    def _keep_the_card(self) -> None:
        if face := self._selected():
            self.waiting.keep(faces.with_chance(face, self.decision))

    def _show_plan(self) -> None:
        self._faces = faces.faces(self.decision)
        for toggle in self.toggles.values():
            toggle.refresh()
        self.split.refresh()
        self.target.refresh()
        self.menus.refresh()
        self.commit.set_text(self._commitment())
        self._show_cards()
        self._preview(None)
        self._announce()

    def _commitment(self) -> str:
        """The big button names the action, if there is room."""
        decision = self.decision
        if decision.prompt and decision.plan:
            actor = plans.before_the_action(decision.prompt, decision.plan).actor
            named = sentence("commit_to", move=choosing.name_of(actor, decision.plan.move))
            if _width_for(named) <= self.commit.width():
                return named
        return _plain_commitment(deciding=decision.choice is not None)

    def _announce(self) -> None:
        is_new, self._is_new = self._is_new, False
        if (face := self._selected()) is None:
            self.commit.setAccessibleDescription(self.asking.title)
            return
        plan = f"{face.name}. {faces.with_chance(face, self.decision).spoken}"
        self.commit.setAccessibleDescription(plan)
        now = self.asking
        names = ", ".join(f"{each.key} {each.name}" for each in self._faces) if self.decision.cards else ""
        told = (now.heading, now.title, now.detail, names, sentence("selected_plan", plan=plan))
        announce(self, read_out(*told[0 if is_new else -1 :]))

    def _selected(self) -> Face | None:
        return next((face for face in self._faces if face.choice == self.decision.choice), None)

    def _show_menu(self) -> None:
        is_open = self.menus.open is not None
        self.menus.list.setVisible(is_open)
        self.menus.split.setVisible(self.menus.is_splitting)
        self._show_cards()
        if is_open and not self._is_new:
            listed = zip(KEYS, self.menus.list.offers, strict=False)
            announce(self, ", ".join(f"{key} {offer.name}" for key, offer in listed if not offer.refused))

    def _show_cards(self) -> None:
        """Beside an open menu there is only the selected one, and the numbers are the menu's."""
        weighing, shown = self.decision.weighing, self._faces
        if (self.menus.open or self.menus.is_splitting) and (selected := self._selected()):
            shown = [replace(selected, key="")]
        shown = [faces.with_chance(face, self.decision) for face in shown] or self.waiting.kept()
        self.cards.setVisible(bool(shown))
        self.cards.show_faces(shown, self.decision.choice)
        plays = weighing.plays if weighing else 0
        self.play_outs.setText(sentence("play_outs_each", count=plays) if plays else "")
        self._show_notes()

    def _show_notes(self) -> None:
        selected = self._selected()
        is_unexplained = selected and selected.choice in self.cards.unexplained
        why = selected.why if selected and is_unexplained and selected.choice is not self.decision.own else ""
        if self.menus.is_splitting:
            why = sentence("how_to_split")
        self.notes.tell(self.asking.detail if selected else "", why)

    def _preview(self, pointed_at: Choice | None) -> None:
        self.previewed.emit(pointed_at if self.decision.prompt and pointed_at else self.decision.plan)

    def _click(self, choice: Choice) -> None:
        if choice == self.decision.choice and self.decision.touched:
            self.go_on.emit()
        else:
            self.decision.select(choice)
