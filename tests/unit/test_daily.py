"""The maze of each day."""

import datetime

import pytest

import maze
from maze.cli import main
from maze.links.payload import standing_of

# A week of them. These may never change, since results name a day and not its maze.
PINNED = {
    "2027-01-04": "c31e3beb32e6e9a8",
    "2027-01-05": "220269d6ba35630d",
    "2027-01-06": "3723aaf14f7a007a",
    "2027-01-07": "21535ba41974efcf",
    "2027-01-08": "bc83a2770d5b51b4",
    "2027-01-09": "f29cbcfdafff8906",
    "2027-01-10": "67a2188c58dc8576",
}
MONDAY = datetime.date(2027, 1, 4)


def test_the_week_is_frozen():
    assert {day: maze.daily(day).fingerprint for day in PINNED} == PINNED


def test_each_weekday_has_its_own_kind():
    picture, blocks, hexagons, rings, bridges, gems, locks = map(maze.daily, PINNED)
    assert picture.picture is not None
    assert (blocks.kind, hexagons.shape, rings.shape) == ("block", "hex", "polar")
    assert (len(bridges.bridges) > 5, len(gems.gems), len(locks.locks)) == (True, 4, 4)
    assert maze.solve(locks).moves > 1.5 * maze.solve(picture).moves


def test_mondays_hide_the_pictures_in_turn():
    mondays = [maze.daily(MONDAY + datetime.timedelta(weeks=weeks)) for weeks in range(8)]
    assert [m.fingerprint for m in mondays[1:]] == [
        "881e264aaf81e922",
        "0ca254043e3071a9",
        "2ec7bb5dc9130a1a",
        "fe81722b61dd593d",
        "e384efc6bd0f0ca9",
        "868c059d5d49142a",
        "bee2d815ec6ad5c4",
    ]
    assert len({m.recipe.hidden for m in mondays}) == 7


def test_a_day_may_be_a_date_a_time_or_today():
    assert maze.daily(MONDAY) == maze.daily(datetime.datetime(2027, 1, 4, 23, 59)) == maze.daily("2027-01-04")
    assert maze.daily() == maze.daily(datetime.date.today())


@pytest.mark.parametrize("date", ["2027-1-1", "20270101", "2027-02-30", "today", "", 5])
def test_a_day_has_one_spelling(date):
    with pytest.raises(maze.MazeError) as refusal:
        maze.daily(date)
    assert refusal.value.message.code == "day-malformed"


def test_a_link_to_a_day_of_release_2_keeps_its_maze_and_its_standing():
    link = "#v=1&kind=block&algorithm=dfs&rows=30&cols=30&seed=2027-01-01&start=top-left&goal=farthest"
    assert maze.from_link(link).fingerprint == "5efa24f0d714dd92"
    assert standing_of(maze.from_link(link)) == {"level": 12, "daily": 1}
    assert standing_of(maze.from_link(maze.daily(MONDAY).link)) == {"daily": 1}
    assert standing_of(maze.generate(5, 5, seed="2027-01-01")) == {}


@pytest.mark.parametrize("day", [[], ["2027-01-04"], ["2027-01-09"]])
def test_the_command_gives_a_days_maze(tmp_path, day):
    assert main(["generate", "--daily", *day, "-o", str(tmp_path / "day.json")]) == 0
    assert maze.load(tmp_path / "day.json") == maze.daily(*day)


@pytest.mark.parametrize(
    "flags", [["--rows", "9"], ["--seed", "1"], ["--count", "2"], ["--min-moves", "500"]]
)
def test_the_command_refuses_what_would_change_it(capsys, flags):
    assert main(["generate", "--daily", "2027-01-04", "--format", "jsonl", *flags]) == 2
    assert "day" in capsys.readouterr().err
