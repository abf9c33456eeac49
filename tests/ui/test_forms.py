import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from garou_desktop.core.terms import Form
from garou_desktop.drawing.figures import draw_figure, silhouette
from garou_desktop.rules.play.bookkeeping import SetForm
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.kit import theme
from garou_desktop.ui.sheet.forms_bar import FormCards
from tests.ui import audit
from tests.ui.clicks import choose, click


@pytest.fixture
def session(session_for):
    return session_for(strength=4)


@pytest.fixture
def cards(qtbot, session):
    cards = FormCards(session)
    qtbot.addWidget(cards)
    with qtbot.waitExposed(cards):
        cards.show()
    return cards


def present(cards):
    return [form for form, card in cards.buttons.items() if card.isChecked()]


def test_figures_stand_on_the_ground_at_their_own_heights():
    bounds = {form: silhouette(form).bounds for form in Form}
    assert all(abs(each.bottom()) < 0.05 for each in bounds.values())
    by_height = sorted(Form, key=lambda form: bounds[form].height())
    assert by_height == [Form.LUPUS, Form.HISPO, Form.HOMID, Form.GLABRO, Form.CRINOS]


@pytest.mark.parametrize("form", list(Form))
def test_overlapping_pieces_leave_no_holes(form):
    image = QImage(200, 200, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        draw_figure(painter, form, QPointF(100, 195), 20, QColor("black"))
    near, _, bounds = silhouette(form)
    for piece in near.toSubpathPolygons():
        middle = piece.boundingRect().center()
        assert near.contains(middle) or not piece.containsPoint(middle, Qt.FillRule.OddEvenFill)
    assert image.pixelColor(100, round(195 - bounds.height() * 20 * 0.62)) == QColor("black")


def test_each_card_gives_the_physical_attributes_in_its_form(cards):
    ratings = [card.ratings for card in cards.buttons.values()]
    assert ratings == [(4, 3, 3), (6, 3, 5), (8, 4, 6), (7, 5, 6), (5, 5, 5)]
    strength = sentence("rating", what=sentence("trait.strength"), dots=8)
    assert cards.buttons[Form.CRINOS].accessibleDescription().startswith(strength)


def test_a_card_asks_how_to_shift_and_the_breed_form_is_free(cards, session):
    click(cards.buttons[Form.CRINOS])
    assert present(cards) == [Form.HOMID]
    choose("Set by hand")
    assert present(cards) == [Form.CRINOS]
    click(cards.buttons[Form.HOMID])
    assert (present(cards), session.actor.status.form) == ([Form.HOMID], Form.HOMID)


def test_hidden_cards_catch_up_when_they_are_shown(cards, session):
    cards.hide()
    session.dispatch(SetForm(Form.LUPUS))
    assert present(cards) == [Form.HOMID]
    cards.show()
    assert present(cards) == [Form.LUPUS]


@pytest.mark.parametrize("size", [(491, 54), (670, 54), (650, 110)])
@pytest.mark.parametrize("mode", [theme.Mode.DARK, theme.Mode.LIGHT])
def test_the_words_fit_and_can_be_read(cards, qapp, size, mode):
    theme.apply(mode)
    cards.resize(*size)
    qapp.processEvents()
    assert cards.size().toTuple() == size
    assert {words(form) for form in Form} <= {run.text for _, run in audit.written(cards)}
    assert list(audit.look(cards)) == []


def test_a_card_too_narrow_for_its_figure_paints_without_complaint(cards, qtlog):
    card = cards.buttons[Form.CRINOS]
    card.resize(30, card.height())
    assert card.grab().deviceIndependentSize().width() == 30
    assert not [each.message for each in qtlog.records if not each.ignored]
