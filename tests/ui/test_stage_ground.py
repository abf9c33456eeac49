"""The stage's backdrops and cover, the bodies and conditions on it, and a cast that changes."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from garou_desktop.content.lists import ready_encounters
from garou_desktop.core.draft import view
from garou_desktop.core.events import StatusSet
from garou_desktop.core.fight import Look
from garou_desktop.core.fold import fold
from garou_desktop.core.ground import Cover, Ground, Side
from garou_desktop.core.moves import NOBODY, CloseIn, Command, Order, SplitPool, Strike, TakeCover, UsePower
from garou_desktop.core.terms import Form, Fuel
from garou_desktop.drawing import scenery
from garou_desktop.drawing.skeletons import Pose
from garou_desktop.practice.encounters import with_fight
from garou_desktop.practice.fight import Choose
from garou_desktop.practice.reins import Join, PlayByHand
from garou_desktop.rules.combat.ground import set_down
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.practice.picking.vignette import draw_vignette
from garou_desktop.ui.practice.stage import arrows
from garou_desktop.ui.practice.stage.backdrop import Setting, backdrop
from garou_desktop.ui.practice.stage.beats import Missile
from garou_desktop.ui.practice.stage.standings import health_left
from tests.ui import audit, staging
from tests.ui.crowd import crowd
from tests.ui.staging import SIZES, against, declared, foe, painted, play_until, tooltip

staged = staging.staged


def on(ground, state):
    return with_fight(
        replace(state, cast=tuple(set_down(each, ground) for each in state.cast)), ground=ground
    )


def marked(state, who, **values):
    return fold(state, [StatusSet({"fighter": replace(state.cast[who].status.fighter, **values)}, who)])


def small(setting):
    return backdrop(setting, QSize(240, 90), 1, 75).toImage()


def brightness(image):
    return sum(image.pixelColor(x, y).lightness() for x in range(0, 240, 8) for y in range(0, 75, 5))


def play_beat(stage):
    assert stage.busy
    for moment in (0.1, 0.4, 0.9):
        stage.show_moment(moment)
        stage.repaint()
    stage.skip()


def test_every_place_is_painted_differently_and_every_prop_is_used(qapp):
    places = scenery.places()
    assert len({bytes(small(Setting(id)).constBits()) for id in places}) == len(places)
    used = {row.prop for each in places.values() for row in each.scenery}
    assert used | {each.cover[0] for each in places.values()} == set(scenery.props())


def test_every_ready_encounter_names_a_backdrop_that_there_is():
    assert {each.ground.backdrop for each in ready_encounters().values()} <= {"", *scenery.places()}


@pytest.mark.parametrize("place", scenery.places())
def test_all_lettering_can_be_read_in_every_place(staged, place):
    ground = Ground(place, cover=(6, 12), umbra=place.startswith("umbral"))
    session, stage = staged(on(ground, against(foe("hunter", 12), foe("bane_soldier", 30))), SIZES[0])
    declared(session)
    assert stage.scene.setting.place == place and not list(audit.look(stage))


@pytest.mark.parametrize(("id", "place"), [("thug", "town"), ("guard_dog", "wild")])
def test_an_unknown_backdrop_is_the_town_or_the_wild(staged, id, place):
    assert staged(on(Ground("../the moon"), against(foe(id))))[1].scene.setting.place == place


def test_the_umbra_and_darkness_are_seen_and_named(staged):
    plain = brightness(small(Setting()))
    assert (
        brightness(small(Setting(dark=True))) < plain * 0.6 and brightness(small(Setting(umbra=True))) > plain
    )
    _, stage = staged(on(Ground(dark=True, umbra=True), against(foe("vampire"))))
    assert {sentence("stage.umbra"), sentence("stage.dark")} <= set(painted(stage))
    assert sentence("stage.is_dark") in stage.accessibleDescription()
    blind, seeing = ([tag.text for tag in stage.scene.cast[who].tags] for who in (0, 1))
    assert sentence("cannot_see") in blind and sentence("cannot_see") not in seeing
    assert sentence("darkness") not in blind + seeing


def test_the_vignette_shows_the_encounters_backdrop(qapp):
    def picture(place):
        image = QImage(200, 80, QImage.Format.Format_RGB32)
        image.fill(0)
        with QPainter(image) as painter:
            draw_vignette(painter, QRect(0, 0, 200, 80), on(Ground(place), against(foe("thug"))))
        return image

    assert picture("crypt") != picture("town") == picture("")


@pytest.mark.parametrize("size", [(480, 200), *SIZES])
@pytest.mark.parametrize(
    "state", [against(foe("hunter", 20), foe("thug", 900)), crowd()], ids=["few", "crowd"]
)
def test_cover_keeps_its_order_along_the_line(staged, state, size):
    yards = (-40, -1, 1, 3, 4, 19, 21, 899, 2000)
    scene = staged(on(Ground(cover=yards), state), size)[1].scene
    assert sorted(each.at for each in scene.shelters) == list(yards)
    line = [(each.at, scene.layout.x[each.who]) for each in scene.layout.line]
    xs = [x for _, x in sorted([*line, *((each.at, each.x) for each in scene.shelters)])]
    assert xs == sorted(xs) and 0 < xs[0] < xs[-1] < size[0]


def test_whoever_has_cover_crouches_behind_it(staged):
    state = on(Ground(cover=(20,)), against(foe("hunter", 20), foe("hunter", 20), foe("hunter", 30)))
    _, stage = staged(marked(state, 2, cover=Cover.HEAD_ONLY))
    scene = stage.scene
    assert stage.place_of(2).height() < stage.place_of(1).height() < stage.place_of(3).height()
    assert [each.who for each in scene.shelters] == [1, 2]
    assert all(each.x < scene.layout.x[each.who] for each in scene.shelters)
    assert sentence("stage.cover.head_only") in tooltip(stage, 2)


def test_taking_cover_is_previewed_and_then_played(staged):
    session, stage = staged(on(Ground(cover=(6,)), against(foe("thug", 200))), animate=True)
    play_until(session, lambda: session.prompt)
    plan, (free,) = Choose(TakeCover(6, Cover.HEAD_ONLY)), stage.scene.shelters
    stage.preview(plan)
    ghost = stage.scene.ghost
    assert free.who == NOBODY and ghost.of.pose is Pose.DUCK and stage.scene.layout.x[0] < ghost.x < free.x
    stage.preview(None)
    session.dispatch(plan)
    play_until(session, lambda: session.state.hero.status.fighter.cover)
    play_beat(stage)
    assert [each.who for each in stage.scene.shelters] == [0]


def test_ambushers_lie_in_wait_until_the_first_turn(staged):
    session, stage = staged(on(Ground(ambush=Side.FOES), against(foe("thug", 60))))
    assert sentence("stage.in_wait") in painted(stage) and stage.scene.cast[1].pose is Pose.CROUCH
    assert stage.scene.cast[0].pose is Pose.STAND
    play_until(session, lambda: session.prompt)
    assert sentence("stage.in_wait") not in painted(stage)


@pytest.mark.parametrize(
    ("values", "id", "arguments"),
    [
        ({"stripped": 2}, "stage.stripped", {"amount": -2}),
        ({"savaged": True, "prone": True}, "stage.savaged", {}),
        ({"hand_offs": 3}, "stage.harried", {"count": 3}),
        ({"at_stake": True}, "stage.to_catch", {}),
        ({"at_stake": True, "side": Side.PACK}, "stage.to_protect", {}),
        ({"order": Order(Command.SAVAGE, 2)}, "stage.ordered", {"command": Command.SAVAGE}),
        ({"cranked": "bow"}, "stage.cranked", {}),
        ({"held_by": 2}, "stage.held_back", {}),
        ({"edge": 2}, "stage.surprise", {"count": 2}),
    ],
)
def test_a_condition_is_written_under_the_figure_on_a_small_stage(staged, values, id, arguments):
    _, stage = staged(marked(against(foe("hunter"), foe("thug")), 1, **values), SIZES[0])
    assert sentence(id, **arguments) in painted(stage) and sentence(id, **arguments) in tooltip(stage, 1)
    assert stage.scene.layout.lines.tags == 2 and not list(audit.look(stage))


@pytest.mark.parametrize("umbra", [True, False])
def test_a_spirit_is_ethereal_with_essence_for_health_only_in_the_umbra(staged, umbra):
    state = on(Ground(umbra=umbra), against(foe("bane_balefire", look=None), foe("vampire", look=None)))
    _, stage = staged(fold(state, [StatusSet({"fuel_spent": 5}, 1)]))
    spirit, vampire = stage.scene.cast[1], stage.scene.cast[2]
    assert (spirit.costume.figure[0], vampire.costume.figure[0]) == (Look.BANE, Look.VAMPIRE)
    assert spirit.costume.ethereal == umbra != bool(spirit.marks) and not vampire.costume.ethereal
    assert health_left([spirit]) == (0.75 if umbra else 1)
    assert sentence("stage.gauge", name=Fuel.ESSENCE, count=15) in painted(stage)
    assert vampire.marks and words(Fuel.BLOOD) in tooltip(stage, 2)


def test_a_beaten_spirit_fades_into_slumber(staged):
    _, stage = staged(fold(against(foe("bane_soldier"), foe("thug")), [StatusSet({"dead": True}, 1)]))
    assert stage.scene.cast[1].gone and [tag.text for tag in stage.scene.cast[1].tags] == [
        sentence("stage.slumber")
    ]


def test_a_split_has_an_arrow_to_each_target(staged):
    session, stage = staged(against(foe("thug", 1), foe("thug", 1), foe("thug", -1), form=Form.CRINOS))
    play_until(session, lambda: session.prompt)
    stage.preview(Choose(SplitPool(Strike(1, "claw"), Strike(2, "claw"), third=Strike(3, "bite"))))
    assert {who for label, who in stage.scene.arrows.aimed if label.intent.who == 0} == {1, 2, 3}


def power_of(state, who, target):
    return UsePower(
        next(key for key, item in view(state, who).sheet.items.items() if item.uses), target=target
    )


def test_a_power_flies_from_its_user_to_its_target(staged):
    state = against(foe("bane_balefire", 12))
    session, stage = staged(with_fight(state, by_hand=(1,)), animate=True)
    play_until(session, lambda: session.prompt)
    session.dispatch(Choose(power_of(state, 1, 0)))
    session.land()
    assert (1, 0) in [(label.intent.who, who) for label, who in stage.scene.arrows.aimed]
    play_until(session, lambda: any(each.missile is Missile.POWER for each in stage.scene.beat.blows))
    assert [each[:2] for each in stage.scene.beat.blows] == [(1, 0)]
    play_beat(stage)


def test_a_power_that_falls_on_the_whole_pack_points_at_each(staged):
    state = on(Ground(umbra=True), against(foe("thug", 2), foe("bane_soldier", 4, powers=("umbraquake",))))
    state = marked(marked(state, 1, side=Side.PACK), 2, plan=(power_of(state, 2, NOBODY),))
    assert {who for _, who in staged(state)[1].scene.arrows.aimed} == {0, 1}


def test_a_foe_played_by_hand_keeps_its_place_and_colours_and_has_its_plans_previewed(staged):
    session, stage = staged(against(foe("thug", 12)))
    before = stage.scene
    session.dispatch(PlayByHand((1,)))
    play_until(session, lambda: session.prompt)
    was, now = before.cast[1], stage.scene.cast[1]
    assert (now.foe, now.facing, now.ink, now.costume.colour) == (
        True,
        was.facing,
        was.ink,
        was.costume.colour,
    )
    assert stage.scene.plates[1].name == sentence("stage.you", name=now.name)
    assert stage.scene.plates[0].name == stage.scene.cast[0].name
    assert stage.scene.plates[1].runs[0].tag.alarming and not list(audit.look(stage))
    stage.preview(Choose(CloseIn(0)))
    assert stage.scene.ghost.of.who == 1 and stage.scene.ghost.x < stage.scene.layout.x[1]


def test_a_newcomer_fades_in_and_is_gone_again_on_undo(staged):
    session, stage = staged(against(foe("thug")), animate=True)
    play_until(session, lambda: session.prompt)
    stage.repaint()
    session.dispatch(Join(foe("vampire"), yards=5))
    play_beat(stage)
    assert sentence("stage.joins") in [each.text for each in stage.scene.beat.callouts]
    stage.set_target(2)
    stage.preview(Choose(Strike(2, "punch")))
    session.undo()
    stage.repaint()
    assert set(stage.scene.plates) == {0, 1} and stage.scene.ghost is None


def test_labels_keep_off_the_moon(staged):
    session, stage = staged(against(*(foe("spiral_dancer", at) for at in (9, 30, 60))), SIZES[0])
    declared(session)
    scene = stage.scene
    assert scene.moon.intersects(QRectF(stage.place_of(3)).adjusted(0, -30, 0, 0))
    assert not any(label.rect.intersects(scene.moon) for label in scene.arrows.labels.placed)


def test_an_arrow_rises_over_a_label_in_its_way(staged, monkeypatch):
    def hidden():
        """How many pixels of arrow lie behind labels."""
        paths = []
        monkeypatch.setattr(arrows, "_draw_arrow", lambda painter, path, *rest: paths.append(path))
        session, stage = staged(crowd(), SIZES[2])
        declared(session)
        paths.clear()
        stage.grab()
        rects = [each.rect for each in stage.scene.arrows.labels.placed]
        points = [(path.pointAtPercent(n / 50), path.length() / 50) for path in paths for n in range(1, 50)]
        return sum(length for point, length in points if any(rect.contains(point) for rect in rects))

    routed = hidden()
    monkeypatch.setattr(arrows.Arrows, "_clear_of_labels", lambda self, start, end, peak, own: peak)
    assert routed < hidden()
