"""What a player does with a build, and what must come of it."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pygame

from game import __version__
from game.art.furniture import WOOD
from game.engine.match import Match
from game.games import GAMES
from game.journey.plan import DUEL, Stop, WholeGame
from game.players.even_match import ENCOUNTER
from game.players.progress import Entry
from game.rules.core import State
from game.saves.records import read_record
from game.scene.frame import RIGHT_CORNER
from game.solo.duel.screen import HAS_LEARNED
from game.ui.colours import GOLD
from game.ui.geometry import STAGE, Box
from game.ui.mirroring import AS_WRITTEN, Mirroring
from tools.drive.playtest.build import Build, PlaytestError
from tools.drive.playtest.desktop import Desktop
from tools.drive.playtest.keys import UNUSED_KEY, duel_guesses, keys_for
from tools.drive.playtest.tables import Table
from tools.drive.playtest.visits import (
    Sight,
    Visit,
    journey_in,
    prepare,
    progress_in,
    rehearse,
    rehearse_duel,
    rehearse_stop,
)
from tools.drive.workbooks import write_workbook

WAY_ON = Box(700, 630, 220, 50)  # gold on the results, and not in a game that has ended
DOUBLE_CLICK = 0.5  # seconds, after which a click counts as a new one
DEEPEST = 4  # screens on top of the menu
CLASS = ("Олена Шевченко", "Дмитро Бондаренко", "Марія Коваленко", "Андрій Мельник")
PATCH = 2000  # pixels of one colour: more than a word, and less than a button


def shows(picture: pygame.Surface, colour: str, box: Box = STAGE) -> bool:
    return pygame.mask.from_threshold(picture.subsurface(*box), colour, (2, 2, 2)).count() > PATCH


@dataclass(frozen=True)
class Playtest:
    build: Build
    desktop: Desktop
    pictures: Path

    def visit(self, visit: Visit) -> None:
        """Each screen on the way must look as it does in the checkout."""
        prepare(self.build.home)
        sights = rehearse(self.build.home, lambda robot: robot.click(*visit.taps))
        with self.build.running():
            self._follow(visit.name, sights)
            if visit.has_music:
                self._hear(visit.name)
            self._quit()
        print(f"{visit.name}: as in the checkout", flush=True)

    def travel(self, stop: Stop) -> None:
        """The next stop of the Journey, in a fresh run, so that the way there was saved."""
        home = self.build.home
        prepare(home)
        sights, earlier = rehearse_stop(home, stop), self._saves(stop.game)
        with self.build.running():
            self._follow(stop.id, sights)
            if isinstance(stop, WholeGame):
                self._play_to_the_end(stop.id, self._new_save(stop.game, earlier))
            self.build.wait_for("the way on", lambda: journey_in(home).has_passed(stop))
            self._quit()
        print(f"{stop.id}: {journey_in(home).stars_at(stop)} of 3 stars", flush=True)

    def play(self, table: Table) -> None:
        """To its end or, in a match, round after round."""
        saved, game = table.lay_in(self.build.home), table.setup.options.game
        way_on = table.mirroring.seen_box(WAY_ON)
        go_on = partial(self.desktop.click, way_on.center)
        earlier = self._saves(game)
        with self.build.running("--language", table.language, self._name_of(saved)):
            if table.setup.visits_lands:  # with its land's map, it is saved as a new game
                saved = self._new_save(game, earlier)
            while True:
                self._see(table.name, WOOD)
                match = self._play_to_the_end(table.name, saved)
                self._see(f"{table.name}-results", GOLD, box=way_on)
                if not match.awaits_next_round:
                    break
                saved = self._new_save(game, self._saves(game), go_on)
            self._quit(table.mirroring)
        if not any(self.build.recording.read_bytes()):
            raise PlaytestError("It made no sound.")
        if table.setup.visits_lands and "map" not in match.setup.options.to_json():
            raise PlaytestError("The last round had no map.")
        rounds = f"round {match.rounds.number}, " if match.rounds else ""
        print(f"{table.name}: {rounds}{self._checked_result(saved, match.state)}", flush=True)

    def duel(self) -> None:
        """The dice cannot be read from outside, so the warm-up is won by guessing."""
        home = self.build.home
        prepare(home)
        sights, guesses = rehearse_duel(home), duel_guesses()

        def results() -> list[Entry]:
            met = progress_in(home).entries_of(ENCOUNTER)
            return [entry for entry in met if entry.body["game"] == DUEL]

        with self.build.running():
            self._follow("duel", sights)
            self.build.wait_for(
                "a pull of the rope",
                lambda: progress_in(home).figure(HAS_LEARNED) > 0,
                lambda: self.desktop.press(*next(guesses)),
            )
            self._keep("duel")
            self.build.wait_for("the duel to end", lambda: bool(results()))
            self._see("duel-results", GOLD, box=WAY_ON)
            self._quit()
        print(f"duel: {results()[0].body}", flush=True)

    def print_boards(self) -> None:
        self.build.answer("print", "--out", "boards.pdf")
        if b"/FontFile2" not in (self.build.folder / "boards.pdf").read_bytes():
            raise PlaytestError("The printed boards lack their font.")

    def read_class_lists(self) -> None:
        """Each takes a library that nothing else loads."""
        workbook, text = self.build.folder / "class.xlsx", self.build.folder / "class.csv"
        write_workbook(workbook, {"Owls": [[name] for name in CLASS]})
        text.write_text("\n".join(CLASS), encoding="cp1251")
        for line in self.build.answer("class-list", workbook.name, text.name).splitlines():
            if json.loads(line)["rows"] != [[name] for name in CLASS]:
                raise PlaytestError(f"class-list printed {line}")

    def check_version(self) -> None:
        if __version__ not in (answer := self.build.answer("--version")):
            raise PlaytestError(f"--version printed {answer!r}.")

    def _follow(self, screen: str, sights: list[Sight]) -> None:
        for sight in sights:
            self.build.wait_for(f'the way to "{screen}"', partial(self._is_seen, screen, sight))
            if sight.tap:
                time.sleep(DOUBLE_CLICK)
                self.desktop.click(sight.tap)

    def _is_seen(self, screen: str, sight: Sight) -> bool:
        return sight.is_like(self._keep(screen))

    def _hear(self, screen: str) -> None:
        recording = self.build.recording
        self.build.wait_for(
            f'the music of "{screen}"', lambda: recording.exists() and any(recording.read_bytes())
        )

    def _name_of(self, saved: Path) -> str:
        return str(saved.relative_to(self.build.folder))

    def _saves(self, game: str) -> set[Path]:
        return set(self.build.home.glob(f"{game}-*.json"))

    def _new_save(
        self, game: str, earlier: set[Path], nudge: Callable[[], None] | None = None
    ) -> Path:
        self.build.wait_for("the game to be saved", lambda: self._saves(game) > earlier, nudge)
        [saved] = self._saves(game) - earlier
        return saved

    def _play_to_the_end(self, screen: str, saved: Path) -> Match:
        while (match := read_record(saved, GAMES)).state.outcome is None:
            if match.state.dice:
                self._keep(screen)
            self._play_on(saved, match)
        return match

    def _play_on(self, saved: Path, match: Match) -> None:
        state = match.state

        def has_moved() -> bool:
            return read_record(saved, GAMES).state != state

        if state.turn not in match.setup.people:  # the roll-off plays itself too
            hurry = partial(self.desktop.press, UNUSED_KEY)
            self.build.wait_for("the computer to move", has_moved, hurry, every=0)
        else:
            keys = keys_for(state)
            press = partial(self.desktop.press, *keys)
            self.build.wait_for(f"an answer to {' '.join(keys)}", has_moved, press)

    def _checked_result(self, saved: Path, state: State) -> str:
        name = self._name_of(saved)
        result = json.loads(self.build.answer("check", name))["result"]
        assert state.outcome
        if (result["winner"], result["reason"]) != (state.outcome.winner, state.outcome.reason):
            raise PlaytestError(f"check gives {result}, and the rules give {state.outcome}.")
        turns = json.loads(self.build.answer("review", name))["turns"]  # by Expert's networks
        return f"{len(turns)} turns, {result}"

    def _see(self, screen: str, *colours: str, box: Box = STAGE) -> None:
        """Wait until these colours are on the screen, and it is still."""
        earlier = b""

        def is_drawn() -> bool:
            nonlocal earlier
            picture = self._keep(screen)
            pixels = picture.get_buffer().raw
            is_still, earlier = pixels == earlier, pixels
            return is_still and all(shows(picture, colour, box) for colour in colours)

        self.build.wait_for(f'the screen "{screen}" to be drawn', is_drawn)

    def _keep(self, screen: str) -> pygame.Surface:
        picture = self.desktop.picture()
        pygame.image.save(picture, self.pictures / f"{screen}.jpg")
        return picture

    def _quit(self, mirroring: Mirroring = AS_WRITTEN) -> None:
        def to_the_menu_and_out() -> None:
            self.desktop.press(*["Escape"] * DEEPEST)
            self.desktop.click(mirroring.seen(RIGHT_CORNER))

        self.build.wait_for("Quit to end it", lambda: self.build.has_ended, to_the_menu_and_out)
