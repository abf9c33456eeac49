from datetime import UTC, datetime, timedelta
from itertools import groupby

import pytest

from garou_desktop.core.terms import Moon
from garou_desktop.rules.beast.rage_rolls import rage_pool
from garou_desktop.rules.rage.moon import moon_at, under_moon
from tests.play import given

# The sun is eclipsed only at new moon, and the moon only when it is full.
SOLAR_ECLIPSES = ["1919-05-29T13:00Z", "1999-08-11T11:00Z", "2017-08-21T18:00Z", "2024-04-08T18:00Z"]
LUNAR_ECLIPSES = ["2000-01-21T05:00Z", "2015-09-28T03:00Z", "2018-07-27T20:00Z", "2025-03-14T07:00Z"]


@pytest.mark.parametrize(
    ("time", "moon"),
    [
        *[(time, Moon.NEW) for time in SOLAR_ECLIPSES],
        *[(time, Moon.FULL) for time in LUNAR_ECLIPSES],
        ("2024-04-12T06:00Z", Moon.CRESCENT),
        ("2024-04-15T19:00Z", Moon.HALF),
        ("2024-04-19T21:00Z", Moon.GIBBOUS),
        ("2024-04-24T00:00Z", Moon.FULL),
        ("2024-04-27T18:00Z", Moon.GIBBOUS),
        ("2024-05-01T11:00Z", Moon.HALF),
        ("2024-05-04T19:00Z", Moon.CRESCENT),
    ],
)
def test_known_dates(time, moon):
    assert moon_at(datetime.fromisoformat(time)) is moon


def test_a_year_waxes_and_wanes_through_each_moon_in_order():
    start = datetime(2024, 4, 8, 18, tzinfo=UTC)
    moons = [moon for moon, _ in groupby(moon_at(start + timedelta(days=day)) for day in range(355))]
    month = ["new", "crescent", "half", "gibbous", "full", "gibbous", "half", "crescent"]
    assert moons == [*month * 12, "new"]


def test_the_moon_goes_by_the_instant_and_not_by_the_clock_on_the_wall():
    assert moon_at(datetime.fromisoformat("2024-04-10T09:00+12:00")) is Moon.NEW
    assert moon_at(datetime.fromisoformat("2024-04-10T09:00-12:00")) is Moon.CRESCENT


def test_looking_under_another_moon_leaves_the_table_alone():
    state = given(moon="half")
    assert [rage_pool(under_moon(state, moon)).scoring.difficulty for moon in Moon] == [8, 7, 6, 5, 4]
    assert state.table.moon is Moon.HALF
