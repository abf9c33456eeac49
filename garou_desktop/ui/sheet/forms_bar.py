"""The five forms, as buttons that shift: a slim bar of names, or cards with figures."""

from functools import lru_cache

from PySide6.QtCore import QEvent, QPointF, QRect, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QImage, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QStyle, QStyleOptionButton, QWidget

from garou_desktop.core.draft import view
from garou_desktop.core.language import cache_by_language, tr, tr_as
from garou_desktop.core.limits import MAX_DOTS
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Form, ShiftBy
from garou_desktop.drawing.figures import draw_figure, silhouette
from garou_desktop.rules.body import shifting
from garou_desktop.rules.body.shifting import Shift
from garou_desktop.rules.character import costs, traits
from garou_desktop.rules.character.forms import SHAPES, become
from garou_desktop.rules.play.bookkeeping import SetForm
from garou_desktop.text import wording
from garou_desktop.text.names import trait_name
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.binding.commands import MenuItem, fill_menu
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import Button, is_restyle, open_under, row, tip

_PHYSICAL = ("strength", "dexterity", "stamina")
_LEAST_CARD, _TALLEST_CARD = QSize(88, 54), 110
_THIN_DOT = "\N{HAIR SPACE}·\N{HAIR SPACE}"
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip


def _summary(form: Form) -> str:
    bonuses = [
        f"{trait_name(Sheet(), id)} {wording.signed(bonus) if bonus > -MAX_DOTS else 0}"
        for id, bonus in SHAPES[form].bonuses.items()
    ]
    return "\n".join(filter(None, (", ".join(bonuses), words(SHAPES[form].remark)))) or tr(
        "The dots as written"
    )


class FormButton(Button):
    def __init__(self, session: Session, form: Form) -> None:
        super().__init__(words(form), self._shift, "form")
        self.session, self.form = session, form
        self.popup = QMenu(self)
        self.setCheckable(True)
        self.setAccessibleName(tr("{form} form", form=words(form)))
        self.setToolTip(tip(_summary(form)))

    def refresh(self) -> None:
        self.setChecked(self.session.actor.status.form is self.form)

    def nextCheckState(self) -> None:
        """Only the rules change the form."""

    def _shift(self) -> None:
        actor, rolled = self.session.actor, Shift(self.form, ShiftBy.ROLL)
        if actor.status.form is self.form:
            return
        if rolled.is_free(actor) and not self.session.why_not(rolled):
            self.session.dispatch(rolled)
        else:
            fill_menu(self.popup, self.session, self._ways())
            open_under(self.popup, self)

    def _ways(self) -> list[MenuItem]:
        actor, by_rage = self.session.actor, Shift(self.form, ShiftBy.RAGE)
        pool, steps = shifting.shift_pool(actor), abs(shifting.steps_to(actor, self.form))
        chance = wording.percent(pool.odds.at_least(steps))
        return [
            (
                (
                    tr("Roll to shift"),
                    tr("{dice}, {chance} to get there", dice=wording.dice(max(0, pool.dice)), chance=chance),
                ),
                Shift(self.form, ShiftBy.ROLL),
            ),
            (
                (tr("Shift at once"), sentence("free") if by_rage.is_free(actor) else words(costs.SHIFT)),
                by_rage,
            ),
            None,
            (tr_as("command", "Set by hand"), SetForm(self.form)),
        ]


class FormsBar(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.buttons = {form: FormButton(session, form) for form in Form}
        self.setLayout(row(*self.buttons.values(), spacing=4))
        for button in self.buttons.values():
            session.watch(button.refresh)


@cache_by_language(8)
def _name_width(font: QFont) -> int:
    return max(QFontMetrics(font).horizontalAdvance(words(form)) for form in Form)


@lru_cache(32)
def _picture(form: Form, scale: float, ink: str, ratio: float) -> QImage:
    """A figure that stands on the bottom edge."""
    size = silhouette(form).bounds.size() * scale + QSizeF(2, 2)
    image = QImage((size * ratio).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(0)
    with QPainter(image) as painter:
        draw_figure(painter, form, QPointF(size.width() / 2, size.height() - 1), scale, QColor(ink))
    return image


class FormCard(FormButton):
    """A figure, the form's name, and the character's Physical Attributes in that form."""

    def __init__(self, session: Session, form: Form) -> None:
        super().__init__(session, form)
        self.ratings: tuple[int, ...] = ()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def refresh(self) -> None:
        super().refresh()
        shifted = view(self.session.state)
        become(shifted, self.form)
        ratings = tuple(traits.rating(shifted, id) for id in _PHYSICAL)
        if ratings != self.ratings:
            self.ratings = ratings
            told = ", ".join(
                words(traits.rated(traits.name_of(shifted.sheet, id), dots))
                for id, dots in zip(_PHYSICAL, ratings, strict=True)
            )
            self.setAccessibleDescription(told)
            self.setToolTip(tip(f"{told}\n{_summary(self.form)}"))
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(_LEAST_CARD.width()), theme.px(_LEAST_CARD.height()))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        roomy, present = self.width() >= theme.px(120), self.isChecked()
        name_font = theme.heading(13 if roomy else 12)
        stage, name, numbers = self._boxes(_name_width(name_font), roomy=roomy)
        # Every card is the same size, so the scale that fits Crinos is common to all.
        largest = silhouette(Form.CRINOS).bounds
        scale = max(0, min(stage.height() / largest.height(), stage.width() / largest.width()))
        ink = theme.colour("gold" if present else "muted").name()
        figure = _picture(self.form, scale, ink, self.devicePixelRatioF())
        size = figure.deviceIndependentSize().toSize()
        ground = stage.center().y() + round(largest.height() * scale / 2)
        frame = QStyleOptionButton()
        self.initStyleOption(frame)
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButtonBevel, frame, painter, self)
            left = max(stage.center().x() - size.width() // 2, stage.left() - theme.px(2))
            painter.drawImage(left, ground - size.height() + 1, figure)
            painter.setFont(name_font)
            painter.setPen(theme.colour("gold" if present else "text"))
            painter.drawText(name, _CENTRED, words(self.form))
            painter.setFont(theme.font(14 if roomy and max(self.ratings, default=0) < 10 else 13))
            painter.setPen(theme.colour("text" if present else "muted"))
            painter.drawText(numbers, _CENTRED, _THIN_DOT.join(map(str, self.ratings)))

    def _boxes(self, name_width: int, *, roomy: bool) -> tuple[QRect, QRect, QRect]:
        """Those of the figure, the name and the numbers. A tall card has its words under the figure."""
        margin, line = theme.px(5), theme.px(18)
        inside = self.rect().adjusted(margin, margin, -margin, -margin)
        if roomy and self.height() >= theme.px(92):
            name = QRect(inside.left(), inside.bottom() + 2 - line, inside.width() // 2, line)
            return inside.adjusted(0, 0, 0, -line), name, name.translated(name.width(), 0)
        width = name_width + margin * roomy
        name = QRect(inside.right() + 1 - width, inside.center().y() - line, width, line)
        return inside.adjusted(0, 0, -width, 0), name, name.translated(0, line)


class FormCards(QWidget):
    """Takes the height that it is given, up to a limit. It reads the character only while it is in view."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.buttons = {form: FormCard(session, form) for form in Form}
        self.setLayout(row(*self.buttons.values(), spacing=4))
        self.setMaximumHeight(theme.px(_TALLEST_CARD))
        session.watch(self._refresh)

    def _refresh(self) -> None:
        if self.isVisible():
            for card in self.buttons.values():
                card.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def changeEvent(self, event: QEvent) -> None:
        if is_restyle(event):
            self.setMaximumHeight(theme.px(_TALLEST_CARD))
