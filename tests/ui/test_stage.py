from itertools import combinations
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QPoint, QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from garou_desktop.content import foes
from garou_desktop.core.events import Struck
from garou_desktop.core.fight import Look, Tactic
from garou_desktop.core.journal import Journal
from garou_desktop.core.moves import BackOff, ChangeForm, CloseIn, Defend, Strike
from garou_desktop.core.terms import Creature, Defence, Form, Frenzy, ShiftBy
from garou_desktop.drawing.figures import drawing
from garou_desktop.drawing.skeletons import Pose, Stance
from garou_desktop.practice.coach import threat
from garou_desktop.practice.fight import Choose
from garou_desktop.practice.setup import start_fight
from garou_desktop.rules.character.samples import samples
from garou_desktop.storage.keeping import CharacterFile
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.kit import theme
from garou_desktop.ui.practice.stage import motion
from garou_desktop.ui.practice.stage.beats import Ending, Missile
from garou_desktop.ui.practice.stage.night import Stamp
from garou_desktop.ui.practice.stage.standings import health_left
from tests.ui import audit, staging
from tests.ui.clicks import activate, click
from tests.ui.crowd import crowd
from tests.ui.staging import SIZES, against, declared, foe, painted, play_until, tooltip

staged = staging.staged

TO_CRINOS = ChangeForm(Form.CRINOS, ShiftBy.RAGE)


def throw_a_wound(session, stage):
    """Leaves the dice of the first blow that wounds in the air."""
    while True:
        stage.skip()
        session.dispatch(session.suggestion())
        if wounds := [each for each in session.journal.entries[-1].all_of(Struck) if each.landed]:
            return wounds[0]
        session.land()


def overlapping(rects):
    return [(one, other) for one, other in combinations(rects, 2) if one.intersects(other)]


def is_still(stage):
    return not stage.busy and not any(timer.isActive() for timer in stage.findChildren(QTimer))


@pytest.mark.parametrize("text_size", [100, 150])
@pytest.mark.parametrize("size", SIZES)
def test_sixteen_are_all_in_view_with_nothing_written_over_anything_else(
    staged, qtbot, monkeypatch, size, text_size
):
    monkeypatch.setattr(theme, "_scale", text_size / 100)
    session, stage = staged(crowd(), size)
    declared(session)
    scene, whole = stage.scene, QRectF(stage.rect())
    labels, chips = scene.arrows.labels.placed, scene.standings.chips
    assert len(scene.plates) == len(chips) == 16
    assert len(labels) == len(threat.intents(session.state)) > 10
    written = [each.rect for each in (*scene.plates.values(), *labels, *chips)]
    assert all(map(whole.contains, written)) and not overlapping(written)
    assert len({plate.name for plate in scene.plates.values()}) == len({chip.text for chip in chips}) == 16
    assert not list(audit.look(stage))
    for who in range(16):
        assert whole.contains(scene.layout.figure(scene.cast[who]))
        with qtbot.waitSignal(stage.picked) as picked:
            click(stage, stage.place_of(who).center().toPoint())
        assert picked.args == [who]


def test_a_stamp_cuts_off_nothing_that_is_drawn_on_it(staged, monkeypatch):
    def picture():
        session, stage = staged(crowd())
        declared(session)
        return stage.grab(stage.rect().adjusted(4, 4, -4, -4)).toImage()  # the edge shows the focus

    tight, make = picture(), Stamp.__init__
    monkeypatch.setattr(Stamp, "__init__", lambda stamp, rect: make(stamp, rect.adjusted(-40, -40, 40, 40)))
    assert picture() == tight


def test_the_order_along_the_line_is_true_and_long_gaps_are_labelled(staged):
    _, stage = staged(against(foe("hunter", 900), foe("thug", 12), foe("guard_dog", -30), foe("thug", 13)))
    assert sorted(range(5), key=lambda who: stage.place_of(who).center().x()) == [3, 0, 2, 4, 1]
    assert [gap.yards for gap in stage.scene.layout.gaps] == [30, 12, 887]
    assert sentence("stage.yards", count=887) in painted(stage)
    assert [stage.scene.cast[who].facing for who in range(4)] == [1, -1, -1, 1]


@pytest.mark.parametrize(
    "names",
    [
        ("Spiral warlord", "Spiral whelp"),
        ("Night shift security officer Abel", "Night shift security officer Baker"),
        ("Abel of the night shift security office", "Baker of the night shift security office"),
        ("Officer of the first night shift at the works", "Officer of the second night shift at the works"),
        ("W" * 40 + "a", "W" * 40 + "b"),
        ("A thug with a very long name indeed",) * 2,
    ],
)
def test_twins_are_told_apart_in_a_crowd(staged, names):
    session, stage = staged(
        against(*(foe("thug", name=name) for name in names), *[foe("hunter")] * 13), SIZES[0]
    )
    declared(session)
    plates, chips = stage.scene.plates, stage.scene.standings.chips
    assert plates[1].name != plates[2].name and {plates[1].name, plates[2].name} <= set(painted(stage))
    assert len({chip.text for chip in chips}) == len(chips)
    assert not overlapping([plate.rect for plate in plates.values()])


def test_a_name_like_html_stays_text(staged):
    name = "<b>Al</b> &amp;"
    _, stage = staged(against(foe("thug", name=name)))
    assert name in painted(stage)
    assert name in stage.accessibleDescription() and name in tooltip(stage, 1)


def test_pointing_at_a_figure_shows_its_traits(staged):
    _, stage = staged(against(foe("fomor_brute")))
    text = tooltip(stage, 1)
    assert sentence("rating", what=sentence("trait.strength"), dots=6) in text and "Bone hooks" in text


def test_the_intents_of_a_format_3_fight_are_told_from_their_moves(staged):
    journal = CharacterFile(Path(__file__).parents[1] / "saves" / "v3.garou").load()
    journal.move_to(next(n for n, state in enumerate(journal.states) if state.hero.status.fighter.plan))
    session, stage = staged(journal)
    names = [each.sheet.name for each in session.state.cast]
    claw = sentence("attack.claw")
    assert sentence("stage.intends_at", move=claw, target="Brute") in stage.accessibleDescription()
    assert "→" not in stage.accessibleDescription()
    (yours,) = [label for label in stage.scene.arrows.labels.placed if label.intent.who == 0]
    assert yours.lines[0].startswith(claw) and names[yours.intent.target] == "Brute"


def test_a_foe_with_no_look_gets_one_by_its_creature_and_weapons(staged):
    ids = [
        "thug",
        "enforcer",
        "mercenary",
        "hunter",
        "guard_dog",
        "blighted_bear",
        "fomor_brute",
        "fomor_spitter",
    ]
    _, stage = staged(against(*(foe(id, look=None) for id in ids), foe("thug", look=Look.BEAR)))
    assert [stage.scene.cast[who].costume.figure[0] for who in range(1, 10)] == [*list(Look)[:8], Look.BEAR]


def test_every_bundled_foe_is_garou_or_has_a_look():
    assert all((each.creature is Creature.GAROU) != bool(each.look) for each in foes.bundled().values())


@pytest.mark.parametrize(
    "figure", [*((look,) for look in Look), *((form, f"fallen_{form}") for form in Form)]
)
def test_every_figure_has_every_pose_and_lies_lower_than_it_stands(figure):
    bounds = {pose: drawing(figure, Stance(pose)).bounds for pose in Pose}
    assert len({each.getCoords() for each in bounds.values()}) == len(Pose)
    assert all(each.bottom() > -0.01 for each in bounds.values())
    assert bounds[Pose.FALLEN].top() > bounds[Pose.STAND].top() * 0.8


def test_packmates_and_the_wyrms_own_are_told_apart_from_the_player(staged):
    hero = samples()["homid"].hero
    _, stage = staged(start_fight(hero, [foe("spiral_dancer")], packmates=[hero] * 3))
    costumes = [stage.scene.cast[who].costume for who in range(5)]
    assert len({each.colour for each in costumes}) == 5 and "fallen_homid" in costumes[4].figure


def test_a_frenzy_turns_the_night_red(staged):
    (_, calm), (_, wild) = (
        staged(against(foe("thug"), frenzy=each)) for each in (Frenzy.NONE, Frenzy.BERSERK)
    )
    blue, red = (stage.grab().toImage().pixelColor(QPoint(20, 100)) for stage in (calm, wild))
    assert blue.blue() > blue.red() and red.red() > 2 * red.blue()
    assert words(Frenzy.BERSERK) in painted(wild) and wild.scene.cast[0].pose is Pose.ROAR


def test_a_preview_shows_the_plans_form_its_place_and_its_harm(staged):
    session, stage = staged(against(foe("spiral_dancer", 8)))
    play_until(session, lambda: session.prompt)
    plain, hero, enemy = stage.grab().toImage(), stage.scene.layout.x[0], stage.scene.layout.x[1]
    stage.preview(Choose(Strike(1, "claw"), (TO_CRINOS,)))
    ghost, label = stage.scene.ghost, stage.scene.arrows.labels.placed[0]
    assert ghost.of.costume.figure[0] == Form.CRINOS and hero < ghost.x < enemy
    assert (label.intent.who, label.intent.target) == (0, 1) and f"{label.intent.damage:.1f}" in label.lines[
        0
    ]
    stage.preview(Choose(BackOff()))
    assert stage.scene.ghost.x < hero and stage.grab().toImage() != plain
    for nothing in (Choose(CloseIn(0)), None):
        stage.preview(nothing)
        assert stage.grab().toImage() == plain


def test_a_preview_of_crinos_shows_what_silver_would_then_do(staged):
    slow = foe("hunter", traits={"dexterity": 0, "wits": 0, "firearms": 4})
    session, stage = staged(against(slow, slow, slow))
    play_until(session, lambda: session.prompt)

    def silver():
        return {each.intent.silver for each in stage.scene.arrows.labels.placed if each.intent.who}

    assert silver() == {False}
    stage.preview(Choose(CloseIn(1), (TO_CRINOS,)))
    assert silver() == {True}


def test_a_blow_winds_up_while_the_dice_fly_and_lands_with_them(staged, qtbot):
    session, stage = staged(against(foe("blighted_bear", 1), form=Form.CRINOS), animate=True)
    wound = throw_a_wound(session, stage)
    before = stage.scene
    assert session.in_flight and stage.timer.isActive() and not stage.busy
    assert not any(before.cast[wound.target].marks)
    session.land()
    after = stage.scene
    assert stage.busy and sum(map(bool, after.cast[wound.target].marks)) == wound.landed
    assert after.beat.callouts[0][:2] == (
        wound.target,
        sentence(f"stage.harm.{wound.kind}", levels=wound.landed),
    )
    puppets = {
        each.combatant.who: each
        for each in motion.playing(before.layout, after.layout, after.beat.blows, 0.4)
    }
    assert (puppets[wound.who].stance.pose, puppets[wound.target].stance.pose) == (Pose.STRIKE, Pose.FLINCH)
    assert health_left([after.cast[wound.target]]) < 1
    with qtbot.waitSignal(stage.settled):
        pass
    assert is_still(stage)


def test_skipping_ends_a_blow_at_once(staged, qtbot):
    session, stage = staged(against(foe("blighted_bear", 1)), animate=True)
    throw_a_wound(session, stage)
    session.land()
    with qtbot.waitSignal(stage.settled, timeout=0):
        stage.skip()
    assert is_still(stage)


def test_undo_redo_and_a_new_fight_jump(staged):
    session, stage = staged(against(foe("blighted_bear", 1)), animate=True)
    throw_a_wound(session, stage)
    session.land()
    for jump in (
        session.undo,
        session.redo,
        lambda: session.move_to(0),
        lambda: session.replace(Journal(crowd())),
    ):
        jump()
        assert is_still(stage) and len(stage.scene.cast) == len(session.state.cast)


def test_with_animation_off_no_timer_ever_runs_and_the_result_is_still_shown(staged):
    session, stage = staged(against(foe("hunter"), foe("fomor_brute")))
    blows = 0
    while not session.fight.result:
        session.dispatch(session.suggestion())
        assert is_still(stage)
        for struck in session.journal.entries[-1].all_of(Struck):
            blows += 1
            assert struck.target in [each.who for each in stage.scene.beat.callouts]
    assert blows


def test_every_beat_of_a_melee_paints_and_ends_as_its_events_say(staged):
    session, stage = staged(crowd(), (640, 200), animate=True)
    endings = set()
    while session.shown < 60 and not session.fight.result:
        session.dispatch(session.suggestion())
        session.land()
        blows = [each for each in stage.scene.beat.blows if each.missile is not Missile.POWER]
        for blow, struck in zip(blows, session.journal.entries[-1].all_of(Struck), strict=True):
            endings.add(blow.ending)
            assert (blow.ending is Ending.WOUNDED) == (struck.landed > 0)
            assert (blow.ending in (Ending.MISSED, Ending.AVOIDED)) != struck.hit
        for moment in (0.2, 0.4) if stage.busy else ():
            stage.show_moment(moment)
            stage.repaint()
    assert len(endings) >= 3


def test_a_dodge_is_named(staged):
    session, stage = staged(against(foe("guard_dog", 1, tactic=Tactic.ALL_OUT), form=Form.CRINOS))
    dodge = Choose(Defend(Defence.DODGE))
    while Ending.AVOIDED not in [each.ending for each in stage.scene.beat.blows]:
        assert not session.fight.result
        session.dispatch(session.suggestion() if session.refusal(dodge) else dodge)
    assert stage.scene.beat.callouts[0].text == sentence("stage.avoided.dodge")


def test_arrow_keys_go_along_the_line_and_say_who_is_reached(staged, said):
    session, stage = staged(against(foe("hunter", 12), foe("fomor_brute", 5)))
    declared(session)
    activate(stage)
    stage.setFocus()
    picked = []
    stage.picked.connect(picked.append)
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Left):
        QTest.keyClick(stage, key)
    assert picked == [2, 1, 0, 1]
    assert said[-1].startswith(sentence("stage.is.foe", name="Hunter", yards=sentence("yards", count=12)))
    assert all(each in stage.accessibleDescription() for each in said)
    other = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(stage, other)
    assert not other.isAccepted()
