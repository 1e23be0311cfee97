"""What docs/reference/python.md promises."""

import inspect
import pickle
import re
import subprocess
import sys
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from pkgutil import resolve_name

import pytest

from game.rules.core import (
    Event,
    IllegalError,
    Options,
    Outcome,
    Reason,
    Roll,
    State,
    UnreadableError,
    one_of,
)
from game.rules.games import GAMES
from game.rules.terragon import Refusal
from game.rules.territory import TerritoryOptions
from tests.rules.players import after

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "reference" / "python.md").read_text(encoding="utf-8")
# A name on each line, with its parameters. Those that end in = could be left out.
FIRST_RELEASE = Path(__file__).with_name("first_release_names.txt").read_text().splitlines()


def find(name):
    return resolve_name("game.rules." + name.replace(".", ":", 1))


def test_every_name_of_the_first_release_takes_what_it_took():
    for line in FIRST_RELEASE:
        name, bracket, rest = line.partition("(")
        found = find(name)
        if bracket:
            old = re.findall(r"(\w+)(=?)", rest)
            now = {n: p for n, p in inspect.signature(found).parameters.items() if n != "self"}
            in_order = [n for n, p in now.items() if p.kind is not p.KEYWORD_ONLY][: len(old)]
            needed = {
                n for n, p in now.items() if p.default is p.empty and p.kind != p.VAR_POSITIONAL
            }
            assert {n for n, _ in old} <= set(now), line
            assert in_order in ([], [n for n, _ in old]), line
            assert needed <= {n for n, optional in old if not optional}, line


def test_the_page_lists_every_name_of_the_first_release_and_none_that_is_missing():
    rows = re.findall(r"^\| `(\w+)` \|(.*)\|$", PAGE, re.MULTILINE)
    promised = {f"{module}.{name}" for module, row in rows for name in re.findall(r"`(\w+)`", row)}
    assert {".".join(re.findall(r"\w+", line)[:2]) for line in FIRST_RELEASE} <= promised
    for name in promised:
        find(name)


def test_the_example_prints_what_the_page_says_and_needs_only_the_standard_library():
    code, printed = re.search(r"```python\n(.*?)```.*?```\n(.*?)```", PAGE, re.DOTALL).groups()
    command = [sys.executable, "-S", "-X", "utf8", "-c", code]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=True)
    assert ran.stdout == printed


def test_first_release_values_compare_and_print_as_they_did():
    passed = after(TerritoryOptions(first=1).opening(), "roll 1 1 1 1", "pass")
    assert passed == replace(TerritoryOptions(first=1).opening(), turn=2, pass_ends_game=True)
    assert after(passed, "roll 1 1 1 1", "pass").outcome == Outcome(None, Reason.PASSES)
    assert Refusal.TAKEN.value == "There is already a tile on {space}."
    assert Options.parse_event("roll 3") == Roll((3,))
    assert list(GAMES)[:2] == ["territory", "terragon"]
    with pytest.raises(UnreadableError) as refusal:
        one_of(7, [1], "Just {one}")
    assert refusal.value.args == ("Just {one}, not 7.",)


def test_an_error_keeps_its_message_on_the_way_to_another_process():
    with pytest.raises(IllegalError) as refusal:
        after(TerritoryOptions(first=1).opening(), "roll 1")
    copy = pickle.loads(pickle.dumps(refusal.value))
    assert (str(copy), copy.message) == ("Player 1 rolls 4 dice, not 1.", refusal.value.message)


class Finish(StrEnum):
    HOME = "home"


@dataclass(frozen=True)
class Run(Event):
    again: bool


@dataclass(frozen=True, kw_only=True)
class RaceOptions(Options):
    game = "race"
    title = "Race"
    player_counts = range(1, 4)

    def opening(self):
        return Race(options=self, starter=self.first, turn=self.first, run=(0,) * self.players)

    @classmethod
    def _parse_move(cls, verb, words):
        return {"again": Run(True), "stop": Run(False)}.get(verb)


@dataclass(frozen=True, kw_only=True)
class Race(State):
    """Roll one die as often as you like. A 1 ends your turn, and 10 in all wins."""

    run: tuple[int, ...]
    dice_to_roll = 1

    def legal_moves(self):
        return (Run(True), Run(False)) if self.dice else ()

    def summary(self):
        return {"run": self.run}

    def _rolled(self, dice):
        return self._handed_on() if dice == (1,) else super()._rolled(dice)

    def _moved(self, move):
        run = tuple(far + self.dice[0] * (i == self.turn) for i, far in enumerate(self.run, 1))
        now = replace(self, run=run, dice=())
        if max(run) >= 10:
            return replace(now, turn=None, outcome=Outcome(self.turn, Finish.HOME))
        return now if move.again else now._handed_on()

    def _handed_on(self):
        return replace(self, turn=self.options.seat_after(self.turn))


def test_a_game_from_outside_the_package_builds_on_options_and_state():
    options = RaceOptions.from_json({"players": 3})
    state = after(options.opening(), "rolloff 1 2 6", "roll 4", "again", "roll 1", "roll 2", "stop")
    assert (state.turn, state.summary(), state.points) == (2, {"run": (2, 0, 4)}, (0, 0, 0))
    state = after(state, "roll 6", "again", "roll 5", "stop")
    assert (state.outcome.winners, state.outcome.reason, state.points) == ((2,), "home", (0, 1, 0))
    assert (options.to_json(), options.oldest_format) == ({"players": 3}, 2)
    assert "race" not in GAMES
