"""Count the taps and seconds that each game takes, through real events: python -m tools.bench.taps.

The player is a guest on a fresh computer, who knows each move at once, waits until the screen is
still, and takes half a second over a tap. A rival's thinking counts at this processor's speed.
"""

import argparse
import os
import time
from collections import Counter
from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from game.app import App
from game.engine.computer import Level
from game.engine.match import Match
from game.games import GAMES
from game.platform.desktop.parts import desktop
from game.platform.desktop.storage import DiskStorage
from game.platform.desktop.window import USUAL_SIZE, Window
from game.play.scene import PlayScene
from game.rules.core import Expects, Player, Roll, Rolloff
from game.rules.terragon import Place
from game.saves.store import Store
from tools.drive.robot import Robot
from tools.drive.screens.games import sensible_move

FRAME, TAP = 0.05, 0.5  # seconds
PERSON, RIVAL = "person", "rival"
HEADINGS = (
    *("Game", "Who", "To the first roll", "A person's turn", "Tiles in it"),
    *("A rival's turn", "Tiles in it", "A whole match", "Rounds"),
)


class Lineup(NamedTuple):
    name: str
    people: int
    rival: Level | None = None  # if not the one that is offered


SOLO, TOGETHER = Lineup("Solo", 1), Lineup("Together", 2)
DRAGON = Lineup("Against Dragon", 1, Level.DRAGON)


class TimedPlayer:
    """`counts` has taps, seconds, turns and tiles, for the whole match and for its parts."""

    def __init__(self, robot: Robot, frame: float = FRAME) -> None:
        self._robot, self._frame = robot, frame
        self.counts: dict[str, Counter[str]] = {}

    def play_to_first_roll(self, game: str, lineup: Lineup) -> None:
        """From the menu. Choosing a rival is not counted."""
        robot, key = self._robot, (game, lineup.people)
        if robot.app.page.find(key):
            self.tap(key)
            if lineup.rival:
                robot.click(("face", 2), ("rival", lineup.rival))
            self.tap("start")
        else:
            self.tap("more games", ("play", *key))
        while not any(map(robot.match.rolls_of, robot.match.setup.people)):
            self.act()
        self.counts["first roll"] = self.counts["match"].copy()

    def play_to_the_end(self) -> None:
        while True:
            while self._robot.activity:
                self.act()
            self._count_turns(self._robot.match)
            if not self._robot.match.awaits_next_round:
                return
            self.tap(self._robot.app.page.attention.focused)

    def act(self) -> None:
        """Roll, or make one move. Any short cut is taken, and the game finds a tile's colour."""
        robot, scene = self._robot, self._robot.scene
        assert isinstance(scene, PlayScene)
        if robot.match.state.expects is not Expects.MOVE:
            self.tap(scene.area.tap_before_roll())
        elif robot.app.page.find("loop"):
            self.tap("loop")
        elif isinstance(move := sensible_move(robot.match), Place):
            self.tap(("space", move.space))
        else:
            self.tap(*robot.steps_for(move))

    def tap(self, *ids: Hashable) -> None:
        for id in ids:
            self._charge("taps", 1, partial(self._robot.tap, id))
            waited = 0.0
            while waited < TAP - self._frame / 2 or self._robot.is_busy:
                self._charge("ms", round(1000 * self._frame), self._pass_a_frame)
                waited += self._frame

    def _pass_a_frame(self) -> None:
        robot, until = self._robot, time.process_time() + self._frame
        while robot.scene.tasks.computing and not robot.is_reviewing:
            robot.app.work(until=0)
            if time.process_time() > until:
                break
        robot.frame(elapsed=self._frame)

    def _charge(self, unit: str, amount: int, do: Callable[[], None]) -> None:
        """To the turn of whoever the banner names, between the roll-off and the end."""
        scene = self._robot.scene
        self._add("match", unit, amount)
        if not isinstance(scene, PlayScene) or scene.turns.state.outcome:
            do()
            return
        match, mover = scene.turns.match, scene.area.shown_mover
        do()
        if not all(isinstance(event, Rolloff) for event in match.events):
            self._add(_whose(match, mover), unit, amount)

    def _count_turns(self, match: Match) -> None:
        self._add("match", "rounds", 1)
        for before, event in zip(match.states, match.events, strict=False):
            if isinstance(event, Roll | Place):
                unit = "turns" if isinstance(event, Roll) else "tiles"
                self._add(_whose(match, before.mover), unit, 1)

    def _add(self, part: str, unit: str, amount: int) -> None:
        self.counts.setdefault(part, Counter())[unit] += amount


def _whose(match: Match, player: Player) -> str:
    return RIVAL if match.setup.seat(player).is_computer else PERSON


def measure(window: Window, game: str, lineup: Lineup, matches: int) -> list[str]:
    """A row of the table: means over so many seeded matches."""
    sums: dict[str, Counter[str]] = {}
    for seed in range(matches):
        luck = Random(seed)
        with (
            TemporaryDirectory() as data,
            patch("game.engine.dice.SystemRandom", return_value=luck),
            patch.object(window, "paint"),  # nobody looks at it
        ):
            player = TimedPlayer(Robot(App(desktop(window), Store(GAMES, DiskStorage(Path(data))))))
            player.play_to_first_roll(game, lineup)
            player.play_to_the_end()
        for part, counts in player.counts.items():
            sums.setdefault(part, Counter()).update(counts)
    row = [str(GAMES[game].title), lineup.name, _cost(sums["first roll"], matches)]
    for whose in (PERSON, RIVAL):
        counts = sums.get(whose, Counter())
        row += [_cost(counts, counts["turns"]), _mean(counts["tiles"], counts["turns"])]
    return [*row, _cost(sums["match"], matches), _mean(sums["match"]["rounds"], matches)]


def _mean(total: float, count: int) -> str:
    return f"{total / count:.1f}" if total else ""


def _cost(counts: Counter[str], times: int) -> str:
    figures = (_mean(counts["taps"], times), "taps"), (_mean(counts["ms"] / 1000, times), "s")
    return ", ".join(f"{figure} {unit}" for figure, unit in figures if figure)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.taps", description=__doc__)
    parser.add_argument("--matches", type=int, default=5, help="for each row")
    parser.add_argument("--only", choices=GAMES, nargs="+", default=list(GAMES))
    given = parser.parse_args()
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "LANGUAGE": "en"}
    window = Window(USUAL_SIZE)
    print("|", " | ".join(HEADINGS), "|\n" + "|---" * len(HEADINGS) + "|")
    for game in given.only:
        for lineup in (SOLO, TOGETHER, *([] if GAMES[game].options.is_team else [DRAGON])):
            print("|", " | ".join(measure(window, game, lineup, given.matches)), "|", flush=True)


if __name__ == "__main__":
    main()
