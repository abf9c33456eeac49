"""Opens every page, dialog, popup and window in turn. A new one needs a line in `SCREENS`."""

import pkgutil
from importlib import import_module

from msgspec.structs import replace
from PySide6.QtCore import QEvent
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QTabBar, QWidget

from garou_desktop import ui
from garou_desktop.content import catalogue
from garou_desktop.content.lists import ready_encounters
from garou_desktop.core.dice import GivenDice, RandomDice
from garou_desktop.core.items import Kind
from garou_desktop.core.language import tr
from garou_desktop.core.terms import (
    Breed,
    Form,
    Frenzy,
    Moon,
)
from garou_desktop.exchange import importing
from garou_desktop.practice import drills, encounters
from garou_desktop.practice.packmates import ready_packmates
from garou_desktop.rules.beast.rage_actions import SpendRage
from garou_desktop.rules.beast.rage_rolls import RageRoll
from garou_desktop.rules.character import attacks
from garou_desktop.rules.character.samples import sample
from garou_desktop.rules.growth.advancement import AwardExperience
from garou_desktop.rules.growth.renown import AwardRenown
from garou_desktop.rules.making.creation import Surprise, new_character
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.play.ready_rolls import attack_roll, defence_rolls
from garou_desktop.rules.play.turns import Initiative
from garou_desktop.rules.sheet.catching_up import updates
from garou_desktop.rules.sheet.possessions import with_items
from garou_desktop.text.chronicle import Section
from garou_desktop.ui.files.import_preview import ImportPreview, of_characters
from garou_desktop.ui.help import menu as helping
from garou_desktop.ui.house_rules.window import show_house_rules
from garou_desktop.ui.items import save_to_pack
from garou_desktop.ui.items.catching_up import CatchUpDialog
from garou_desktop.ui.items.editor import ItemEditor
from garou_desktop.ui.items.listing import ItemList
from garou_desktop.ui.items.tribal_trait import TribalTraitEditor
from garou_desktop.ui.kit.preferences import Preferences
from garou_desktop.ui.kit.progress import ProgressDialog
from garou_desktop.ui.play import roll_forms
from garou_desktop.ui.play.damage_form import DamageForm
from garou_desktop.ui.play.roll_forms import Dropdown
from garou_desktop.ui.practice.account_view import AccountView
from garou_desktop.ui.practice.choice.move_list import MoveList
from garou_desktop.ui.practice.foe_editor import FoeEditor
from garou_desktop.ui.practice.reins.dialog import RulingDialog
from garou_desktop.ui.shell.open_windows import OpenWindows
from garou_desktop.ui.shell.page_list import CHRONICLE, SHEET
from tests.rules.having import holding, theurge
from tests.ui import clicks

# What the tour's player has typed, and so is never translated.
OWN_WORDS = ("Stood by Marrow", "Runa", "Marisol Hears-the-Deep")


def _latest(window):
    """The popup, dialog or other window that has just opened over this one."""
    others = (each for each in window.findChildren(QDialog) + window.findChildren(QMainWindow))
    return QApplication.activePopupWidget() or next(each for each in others if each.isVisible())


def _sheet_with_news(window):
    window.play_area.notice.tell(tr("Reading it was cancelled."), (tr("Show the pack"), lambda: None))
    return window


def _pages(window):
    window.play_area.notice.clear()
    window.session.dispatch(AwardExperience(12))
    clicks.pick(window, "strength", "brawl")
    window.play_area.next_roll.throw()
    return window.play_area.pages


def _chronicle(window):
    window.play_area.pages.turn_to(CHRONICLE)
    return window.play_area.pages.page(CHRONICLE)


def _closing(window):
    window.session.dispatch(AwardRenown(1, deed="Stood by Marrow"))
    page = _chronicle(window)
    page.close_evening()
    return page


def _closed_evening(window):
    page = _chronicle(window)
    clicks.press(page, "Close the evening")
    return page


def _section(section):
    def open(window):
        page = _chronicle(window)
        page.turn_to(section)
        return page

    return open


def _found(window):
    page = _chronicle(window)
    page.search.setText("marrow")
    return page


def _damage(window):
    window.play_area.pages.turn_to(SHEET)
    clicks.press(window.play_area.vitals, "Take damage")
    return _latest(window)


def _terms(window):
    roll_forms.TermsForm(window.play_area.next_roll, window.play_area.pool_builder).drop()
    return _latest(window)


def _save_roll(window):
    window.play_area.next_roll.load(defence_rolls()[0])
    roll_forms.ask_to_save(window.play_area.next_roll, window.play_area.pool_builder)
    return _latest(window)


def _split(window):
    window.play_area.next_roll.set_split(tuple(defence_rolls()[:2]))
    roll_forms.SplitForm(window.play_area.next_roll, window.play_area.pool_builder).drop()
    return _latest(window)


def _more(window):
    clicks.press(window.play_area.pool_builder, "More")
    return _latest(window)


def _picker(window):
    window.play_area.pages.page("gifts").findChild(ItemList).pick()
    return _latest(window)


def _save_to_pack(window):
    save_to_pack.for_item(window, window.session, next(iter(clicks.sheet(window).items))).open()
    return _latest(window)


def _editor(kind):
    def open(window):
        key = next(key for key, item in clicks.sheet(window).items.items() if item.kind is kind)
        ItemEditor(window, window.session, key).open()
        return _latest(window)

    return open


def _tribal_trait(window):
    TribalTraitEditor(window, window.session).open()
    return _latest(window)


def _house_rules(window):
    show_house_rules(window.session, window)
    return _latest(window)


def _pack(window):
    window.windows.show_pack()
    while window.windows.pack.roster.busy:
        QApplication.processEvents()
    return window.windows.pack


def _printing(window):
    clicks.keys(window, "Ctrl+P")
    return _latest(window)


def _import(window):
    outcome = tr("The pasted character goes into your library.")
    ImportPreview(of_characters(importing.read(window.document.path), outcome), window).open()
    return _latest(window)


def _restore(window):
    window.windows.show_backups(window)
    return _latest(window)


def _progress(window):
    ProgressDialog(window, tr("Opening {file}…", file="Runa.garou")).show()
    return _latest(window)


def _helping(show):
    def open(window):
        show(window)
        return _latest(window)

    return open


def _offering_updates(window):
    pages = window.windows.create(theurge().journal.state).play_area.pages
    pages.turn_to("gifts")
    offer = pages.page("gifts").catch_up
    while offer.isHidden():
        QApplication.processEvents()
    return offer.window()


def _catching_up(window):
    dialog = CatchUpDialog(window, window.session, updates(theurge().sheet))
    dialog.open()
    return dialog


def _asking(window):
    state = holding(sample(Breed.HOMID), "Rite of Binding")
    other = window.windows.create(state)
    other.session.request(UseItem(list(state.hero.sheet.items)[-1]))
    return other


def _real_dice(window):
    window.session.real_dice = True
    window.session.dispatch(RageRoll())
    window.session.real_dice = False
    return window.play_area.question_bar


def _red_dice(window):
    window.session.real_dice = True
    window.session.dispatch(SpendRage(2))
    window.session.real_dice = False
    return window.play_area.question_bar


def _attack(window):
    other = window.windows.create(holding(sample(Breed.HOMID), "Small SMG"))
    other.session.animate, other.session.dice = False, GivenDice([9] * 30)
    other.play_area.pages.turn_to("combat")
    other.session.dispatch(Initiative())
    other.play_area.next_roll.throw(attack_roll(attacks.find(other.session.actor, "punch")))
    return other


def _question(window):
    window.session.cancel_roll()
    window.session.dice = GivenDice([9] * 30)
    window.session.dispatch(RageRoll())
    assert window.session.state.table.question
    return window.play_area.question_bar


def _frenzy(window):
    clicks.answer(window, Form.CRINOS)
    assert clicks.status(window).frenzy is not Frenzy.NONE
    return window


def _practice(window):
    window.menus.show_practice()
    return window.menus.practice


def _foe_editor(window):
    FoeEditor(window, "mercenary").open()
    return _latest(window)


def _play_until(page, done):
    session = page.session
    while not done():
        session.dispatch(session.suggestion())
    return page


def _drill(window):
    page = window.menus.practice
    page.begin(drills.begin(sample(Breed.HOMID).hero, next(iter(drills.drills().values()))))
    return page


def _board(window):
    page, close = window.menus.practice, encounters.Encounter(foes=("mercenary",), distance=2)
    page.session.dice = RandomDice(1)
    page.begin(encounters.begin(sample(Breed.HOMID).hero, close, moon=Moon.NEW))
    return _play_until(page, lambda: page.session.prompt)


def _menu_of_moves(window):
    page = window.menus.practice
    clicks.press(page, "Manoeuvre…")
    return page


def _storytellers_turn(window):
    page = window.menus.practice
    clicks.click(page.board.choice.commit)
    assert page.board.decision.choice is None
    return page


def _reins(item):
    def open(window):
        clicks.press(window.menus.practice.board.controls, "Reins…", item)
        return _latest(window)

    return open


def _encounter(id):
    def open(window):
        page, encounter = window.menus.practice, ready_encounters()[id]
        mates = ready_packmates(encounter.rank)[: encounter.pack - 1]
        page.session.dice = RandomDice(1)
        page.begin(encounters.begin(sample(Breed.HOMID).hero, encounter, moon=Moon.HALF, packmates=mates))
        return _play_until(page, lambda: page.session.prompt)

    return open


def _menu_of_the_pack(window):
    clicks.press(window.menus.practice, "Pack…")
    return window.menus.practice


def _split_in_a_fight(window):
    page = window.menus.practice
    clicks.press(page, "Split…")
    return page


def _review(window):
    page = window.menus.practice
    _play_until(page, lambda: page.session.fight.result)
    while page.coaching.busy:  # its words grow as play-outs come in
        QTest.qWait(50)
    return page


def _creation(window):
    new = window.windows.create(new_character())
    new.session.dispatch(Surprise(1))
    return new.play_area.creation


def _entering(window):
    return window.windows.enter().play_area.creation


# In order: each takes the main window as the one before left it, and returns the widget to look at.
SCREENS = {
    "main window": _sheet_with_news,
    "pages": _pages,
    "closing an evening": _closing,
    "a closed evening": _closed_evening,
    "people met": _section(Section.PEOPLE),
    "ledger of deeds": _section(Section.RENOWN),
    "story": _section(Section.STORY),
    "search of the chronicle": _found,
    "damage form": _damage,
    "resisted roll": _terms,
    "save a roll": _save_roll,
    "split pool": _split,
    "more menu": _more,
    "picker": _picker,
    "save to a pack": _save_to_pack,
    "Gift editor": _editor(Kind.GIFT),
    "weapon editor": _editor(Kind.WEAPON),
    "Tribal Trait editor": _tribal_trait,
    "house rules": _house_rules,
    "pack": _pack,
    "print": _printing,
    "import": _import,
    "restore": _restore,
    "progress": _progress,
    "help": _helping(helping.show_help),
    "shortcuts": _helping(helping.show_shortcuts),
    "about": _helping(helping.show_about),
    "translations": _helping(helping.show_translating),
    "updates on offer": _offering_updates,
    "updates": _catching_up,
    "a use's numbers": _asking,
    "an attack": _attack,
    "real dice": _real_dice,
    "red dice": _red_dice,
    "question": _question,
    "frenzy": _frenzy,
    "practice": _practice,
    "foe editor": _foe_editor,
    "drill": _drill,
    "in the Umbra": _encounter("banes"),
    "pack tactics and orders": _menu_of_the_pack,
    "overruling": _reins("Overrule…"),
    "joining": _reins("Add a foe or an ally…"),
    "Kin to protect": _encounter("farm"),
    "in the dark": _encounter("lights_out"),
    "board": _board,
    "a menu of moves": _menu_of_moves,
    "a split in a fight": _split_in_a_fight,
    "the Storyteller's turn": _storytellers_turn,
    "review": _review,
    "creation": _creation,
    "entering": _entering,
}


def _settle(widget):
    if widget.window() is not QApplication.activePopupWidget():
        clicks.activate(widget.window())
    for _ in range(3):  # a layout that changes asks its parent's to follow
        QApplication.processEvents()
    # Qt tells a list's accessible cells that rows have gone only while a screen reader is running.
    for view in (*widget.findChildren(AccountView), *widget.findChildren(MoveList)):
        QAccessible.deleteAccessibleInterface(
            QAccessible.uniqueId(QAccessible.queryAccessibleInterface(view))
        )


def _tabs(name, widget):
    """The widget once for each of its tabs. The main window's have a screen of their own."""
    bars = (
        []
        if hasattr(widget, "play_area")
        else [bar for bar in widget.findChildren(QTabBar) if bar.isVisible()]
    )
    if not bars:
        yield name, widget
    for bar in bars[:1]:
        for number in range(bar.count()):
            bar.setCurrentIndex(number)
            _settle(widget)
            yield f"{name}: {bar.tabText(number)}", widget
        bar.setCurrentIndex(0)


def tour(theme="dark", text_size=100, size=None):
    """Yields a name and a widget for each screen, while it shows. With no `size`, the app chooses one."""
    preferences = Preferences()
    settings = {"animate": False, "practice_pace": "step", "theme": theme, "text_size": text_size}
    for key, value in settings.items():
        preferences.set(key, value)
    state, windows = sample(Breed.HOMID), OpenWindows(preferences)
    sheet = with_items(state.hero.sheet, next(iter(catalogue.entries(Kind.WEAPON).values())))
    window = windows.create(replace(state, cast=(replace(state.hero, sheet=sheet),)))
    window.session.dice = RandomDice(1)
    try:
        for name, open in SCREENS.items():
            _settle(window)
            widget = open(window)
            if size and widget.window() in windows.characters:
                widget.window().showNormal()
                widget.window().resize(size)
            _settle(widget)
            yield from _tabs(name, widget)
            if widget.window() is not window:
                widget.window().close()
    finally:
        windows.quit()
        if windows.pack:
            windows.pack.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def window_classes():
    """Every kind of page, dialog and window that the app has."""
    for module in pkgutil.walk_packages(ui.__path__, f"{ui.__name__}."):
        for each in vars(import_module(module.name)).values():
            ours = (
                isinstance(each, type)
                and each.__module__ == module.name
                and each not in (Dropdown, RulingDialog)
            )
            if ours and (issubclass(each, (QDialog, QMainWindow, Dropdown, DamageForm)) or is_page(each)):
                yield each


def is_page(kind):
    name = kind.__name__
    return issubclass(kind, QWidget) and name.endswith(("Page", "Step")) and not name.startswith("_")
