"""The panel in which the player makes a plan and commits it, or waits for the Storyteller."""

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy

from garou_desktop.practice.fight import Choice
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
from garou_desktop.ui.practice.choice import faces
from garou_desktop.ui.practice.choice.asking import asking
from garou_desktop.ui.practice.choice.card import CardRow, Face
from garou_desktop.ui.practice.choice.decision import Decision
from garou_desktop.ui.practice.choice.menus import MENUS, Menus
from garou_desktop.ui.practice.choice.move_list import KEYS
from garou_desktop.ui.practice.choice.options import OPTIONS
from garou_desktop.ui.practice.choice.toggles import Toggle

_SIDEWAYS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class ChoicePanel(Panel):
    """It keeps one size whoever is to move."""

    go_on = Signal()  # the big button, or a second click on a card
    previewed = Signal(object)  # a plan, or None

    def __init__(self, decision: Decision) -> None:
        super().__init__()
        self.decision = decision
        self.asking = asking(decision)
        self._faces: list[Face] = []
        self._small_print: list[Paragraph] = []
        self._refusal, self._room = "", 0
        self._is_new = True  # the decision has yet to be announced
        self.heading, self.title = Label(role="heading"), Paragraphs("What is asked", 20)
        self.play_outs = Label(role="remark")
        self.cards, self.menus = CardRow(), Menus(decision)
        self.waiting = Paragraphs("Who is next", centred=True)
        self.notes = Paragraphs("About the plan", 32)
        self.toggles = {option.key: Toggle(decision, option) for option in OPTIONS}
        self.commit = Button("", self.go_on.emit, "commit")
        self._lay_out()
        self.setAccessibleName("Your move")
        self.cards.clicked.connect(self._click)
        self.cards.fitted.connect(self._show_notes, Qt.ConnectionType.QueuedConnection)
        self.cards.pointed_at.connect(self._preview)
        self.menus.list.pointed_at.connect(self._preview)
        self.menus.turned.connect(self._show_menu)
        decision.session.refused.connect(self._refuse)
        decision.opened.connect(self._begin)
        decision.changed.connect(self._show_plan)
        decision.weighed.connect(self._show_cards)
        self._begin()
        self._show_plan()

    def _lay_out(self) -> None:
        head = row(self.heading, self.title, self.play_outs, spacing=12)
        head.setStretch(1, 1)
        self._middle = row(self.menus.list, self.cards, self.waiting)
        for number, share in enumerate((3, 1, 1)):
            self._middle.setStretch(number, share)
        self._toggle_row = holding(row(*self.toggles.values(), STRETCH, spacing=4))
        self.commit.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        foot = row(column(self.menus, self._toggle_row, spacing=5), self.commit)
        self._centre = holding(self._middle)
        layout = column(head, self._centre, self.notes, foot, spacing=3, margins=(9, 6))
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._size()

    def _size(self) -> None:
        self.commit.setFixedWidth(theme.px(136))
        self._centre.setMinimumHeight(theme.px(132))
        for strip in (self.menus, self._toggle_row):
            strip.setFixedHeight(theme.px(26))

    def set_room(self, height: int) -> None:
        self._room = height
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
        self.waiting.show_text(Paragraph(now.title, size=22), Paragraph(now.detail, "muted", 15))
        self.waiting.setVisible(not deciding)
        self.cards.setVisible(deciding)
        self.commit.set_text("Commit (Enter)" if deciding else "Continue (Enter)")
        set_role(self.commit, "commit" if deciding else "continue")
        self.setAccessibleDescription(f"{now.title} {now.detail}".strip())
        self._faces = faces.faces(decision)
        self._is_new = True
        self.menus.begin()

    def _show_plan(self) -> None:
        decision = self.decision
        self._refusal = ""
        self._faces = faces.faces(decision)
        prompt, plan = decision.prompt, decision.plan
        self._small_print = faces.small_print(prompt, plan) if prompt and plan else []
        for toggle in self.toggles.values():
            toggle.refresh()
        self.menus.refresh()
        self._show_cards()
        self._preview(None)
        self._announce()

    def _announce(self) -> None:
        is_new, self._is_new = self._is_new, False
        if (face := self._selected()) is None:
            self.commit.setAccessibleDescription(self.asking.title)
            return
        plan = f"{face.name}. {faces.with_chance(face, self.decision.weighing).spoken}"
        self.commit.setAccessibleDescription(plan)
        now = self.asking
        names = ", ".join(f"{each.key} {each.name}" for each in self._faces) if self.decision.cards else ""
        told = (now.heading, now.title, now.detail, names, sentence("selected_plan", plan=plan))
        announce(self, ". ".join(each.rstrip(".") for each in told[0 if is_new else -1 :] if each))

    def _selected(self) -> Face | None:
        return next((face for face in self._faces if face.choice == self.decision.choice), None)

    def _show_menu(self) -> None:
        is_open = self.menus.open is not None
        self.menus.list.setVisible(is_open)
        self._show_cards()
        if is_open and not self._is_new:
            listed = zip(KEYS, self.menus.list.offers, strict=False)
            announce(self, ", ".join(f"{key} {offer.name}" for key, offer in listed if not offer.refused))

    def _show_cards(self) -> None:
        """Beside an open menu there is only the selected one, and the numbers are the menu's."""
        weighing, shown = self.decision.weighing, self._faces
        if self.menus.open and (selected := self._selected()):
            shown = [replace(selected, key="")]
        self.cards.show_faces([faces.with_chance(face, weighing) for face in shown], self.decision.choice)
        plays = weighing.plays if weighing else 0
        self.play_outs.setText(sentence("play_outs_each", count=plays) if plays else "")
        self._show_notes()

    def _show_notes(self) -> None:
        selected, deciding = self._selected(), self.decision.choice is not None
        why = selected.why if selected and not self.cards.shows_reasons else ""
        self.notes.show_text(
            Paragraph(self._refusal, "rage", bold=True),
            Paragraph(faces.comparison(self.decision), "gold"),
            Paragraph(self.asking.detail if deciding else ""),
            *(() if self._refusal else (Paragraph(why, size=13), *self._small_print)),
        )

    def _refuse(self, reason: str) -> None:
        self._refusal = reason
        self._show_notes()
        announce(self, reason)

    def _preview(self, pointed_at: Choice | None) -> None:
        self.previewed.emit(pointed_at if self.decision.prompt and pointed_at else self.decision.plan)

    def _click(self, choice: Choice) -> None:
        if choice == self.decision.choice and self.decision.touched:
            self.go_on.emit()
        else:
            self.decision.select(choice)

    def press(self, event: QKeyEvent) -> bool:
        """Whether the key is one of those that set up a plan."""
        decision, menus, key = self.decision, self.menus, Qt.Key(event.key())
        letter = chr(key) if Qt.Key.Key_0 <= key <= Qt.Key.Key_Z else ""
        number = KEYS.find(event.text()) if event.text() else -1
        group = next((group for group, (_, each) in MENUS.items() if each == letter), None)
        if decision.choice is None:
            return False
        if number >= 0 and menus.open:
            menus.list.choose(number)
        elif 0 <= number < len(decision.choices):
            decision.select(decision.choices[number])
        elif key in _SIDEWAYS:
            self._step(_SIDEWAYS[key])
        elif group:
            menus.toggle(group)
        elif letter in self.toggles:
            self.toggles[letter].step()
        elif key is Qt.Key.Key_T:
            decision.aim_at_the_next()
        elif key is Qt.Key.Key_Escape:
            return menus.close_menu()
        else:
            return menus.open is not None and menus.list.walk(event)
        return True

    def _step(self, by: int) -> None:
        """To the next card, or the next menu if one is open."""
        choices, choice = self.decision.choices, self.decision.choice
        if self.menus.open:
            self.menus.step(by)
        elif choice:
            self.decision.select(choices[(choices.index(choice) + by) % len(choices)])
