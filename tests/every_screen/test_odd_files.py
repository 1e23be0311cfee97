"""Files that open, but hold what the game would never write: every screen copes with them."""

import json
from datetime import UTC, datetime

import pytest

from game.journey.plan import STOPS
from game.language.dates import local_time
from game.rules.sums import SumKind
from game.saves.people.player_json import LARGEST_NUMBER
from game.saves.records import OWN_KEY
from game.solo.rush.rules import Way, best_key
from tests.saves.fuzzing import ODD_VALUES
from tests.saves.games import put
from tools.drive.robot import way_to

MIA = "55d1791a53b4712c"
ODD_TEXTS = ["", "\u0301\0a\nb\t\ud800\u202e{0}%s<&\U0010ffff", "ﷺ" * 200]
ODD_SUMS = "6/0=1 0+0=0 9+9=18 6×6×6=216 1-6=0 1+1=999hu ٣+٣=6 (1)=1 1÷6=0 6-6+1=1 = \ud800"
WAYS = [
    ("player",),
    ("journey",),
    ("puzzles",),
    ("rush", "clock"),
    ("practice",),
    ("past games",),
    (("territory", 1), ("seat", 2), "choose"),
    (("territory", 1), "start"),
    ("grown-ups", "players", "gate", ("player", MIA), "export"),
    ("grown-ups", "players", "gate", ("player", MIA), "remove"),
    ("grown-ups", "players", "gate", ("player", MIA), "games", "give"),
    ("grown-ups", "report", "gate", "save", "ok", "print"),
]


def entry(kind, body, date="2026-05-17T09:30:00+00:00"):
    return {"kind": kind, "date": date, "body": body}


@pytest.fixture
def look_everywhere(launch, window, data_folder):
    window.resize((640, 360))

    def look(facts=(), settings=(), figures=(), entries=()):
        facts = {key: [1, value] for key, value in {"name": "Mia", **dict(facts)}.items()}
        entries = [entry("practice", {"sums": "3+4=7 5-2=7 " * 9}), *entries]
        figures = {"journey/seen/table": 1, **dict(figures)}
        files = {
            "players.roster": {"players": {MIA: facts}},
            f"{MIA}.progress": {"figures": figures, "entries": dict(enumerate(entries))},
            "settings.json": {"settings": {"player": MIA, "read_aloud": True, **dict(settings)}},
        }
        for name, content in files.items():
            put(data_folder, name, json.dumps({"format": 2, **content}).encode())
        robot = launch()
        for first, *rest in WAYS:
            for step in (*way_to(first), *rest):
                robot.pass_gate() if step == "gate" else robot.click(step)
                if "Which sums do you like?" in robot.words:
                    robot.click(("table", "classic"))
            robot.app.stack.go_home()
            robot.settle()
        assert list(data_folder.glob("*.damaged")) == []

    return look


@pytest.mark.parametrize("text", ODD_TEXTS, ids=range(len(ODD_TEXTS)))
def test_any_text_in_the_roster_and_the_settings(look_everywhere, text):
    facts = dict.fromkeys(("name", "group", "table", "colour", "hat", "setting:language"), text)
    look_everywhere(facts, {"language": text, "guest_table": text, "pin": text})


def test_the_largest_figures(look_everywhere):
    keys = [f"{start}/{stop.id}" for start in ("stars/journey", "journey/puzzle") for stop in STOPS]
    keys += [best_key(kind, way) for kind in SumKind for way in Way]
    look_everywhere(figures=dict.fromkeys(keys, LARGEST_NUMBER))


def test_any_value_in_an_entry(look_everywhere):
    bodies = {
        "duel": {"game": "territory", "seed": 1, "rival": "owl", "share": 1},
        "journey game": {"stop": STOPS[0].id, "game": "1 1", "hinted": True, "over": False},
        "practice": {"sums": "3+4=7", "kind": "published", "answers": []},
    }
    values = [value for value in ODD_VALUES if value == value]  # not NaN, which is refused
    entries = [
        entry(kind, body | {key: value})
        for kind, body in bodies.items()
        for key in body
        for value in values
    ]
    dates = ("1970-01-01T00:00:00+23:59", "2999-12-31T23:59:59-23:59")
    look_everywhere(entries=entries + [entry("rush", {"sums": ODD_SUMS}, date) for date in dates])


def test_a_game_from_the_first_moment_of_1970(launch, data_folder):
    record = {"format": 1, "game": "territory", "options": {"first": 1}, "events": ["roll 1 2 3 4"]}
    record[OWN_KEY] = {"started": "1970-01-01T00:00:00+23:59"}
    put(data_folder, "territory-old.json", json.dumps(record).encode())
    robot = launch()
    robot.open("past games")
    assert "1969" in robot.words or "1970" in robot.words


def test_a_moment_that_windows_has_no_local_time_for_keeps_its_own():
    class OnWindows(datetime):
        def astimezone(self):
            raise OSError(22, "Invalid argument")

    assert local_time(OnWindows(1970, 1, 1, tzinfo=UTC)) == datetime(1970, 1, 1, tzinfo=UTC)
