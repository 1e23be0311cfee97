"""All that a game gives to be played. It brings the screens of play, so it is loaded late."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Generic

from game.engine.match import Match, Step
from game.engine.mind import Mind, Position
from game.engine.sampler import SamplingMind
from game.engine.setup import Setup
from game.engine.skills import Skills
from game.engine.timeline import Line
from game.engine.tutorial import Tutorial
from game.language.messages import Text, msg
from game.puzzles.book import PuzzleBook
from game.rules.core import Event, Options, Player
from game.screens.base import Scene, Services
from game.screens.descriptor import RulesPage
from game.screens.files.printing import Printer
from game.screens.lessons.lesson import Lesson
from game.screens.play.area import PlayArea
from game.screens.play.ordinary_game import OrdinaryGame
from game.screens.play.scene import PlayScene
from game.screens.setup.scene import SetupScene
from game.ui.page import Page
from game.ui.theme import Box
from game.views.players import Standing


class Kit(ABC, Generic[Position]):
    """A game's screens, players and words. Whatever has a default here may be left out."""

    play_area: type[PlayArea[Position]]
    rules_pages: Sequence[RulesPage]
    setup: type[SetupScene[Any]] = SetupScene
    mind: Mind[Any] = SamplingMind()
    tutorial: Callable[[Any, Player], Tutorial[Position]] | None = None  # for a seat of options
    printing: Printer[Any] | None = None
    puzzles: PuzzleBook[Position] | None = None
    skills: Skills[Position] | None = None  # for a game that the Journey visits

    @abstractmethod
    def draw_position(
        self,
        page: Page,
        box: Box,
        state: Position,
        played: Sequence[Event] = (),
        better: Sequence[Event] = (),
    ) -> None:
        """The position after the moves `played` or, if there were `better` ones, before them."""

    @abstractmethod
    def standing(self, states: Sequence[Position], player: Player) -> Standing:
        """How a player stands in the last of a game's positions."""

    @abstractmethod
    def tell_turn(self, rolled: Position, moves: Sequence[Step], name: Text) -> Text: ...

    @abstractmethod
    def tell_ending(self, state: Position, names: Sequence[Text]) -> Text: ...

    def draw_still(self, page: Page, box: Box, state: Position) -> None:
        """A position as a picture, which no language mirrors."""
        with page.in_order(box):
            page.still(self.draw_position, box, state)

    def draw_line(self, page: Page, box: Box, line: Line[Position], made: int) -> None:
        """A turn after some of its moves. In a better turn, the next move is pointed out."""
        if line.instead_of and made < len(line.moves):
            played = () if made else line.instead_of
            self.draw_position(page, box, line.states[made], played, [line.moves[made]])
        else:
            self.draw_position(page, box, line.states[made], line.moves[:made])

    def explain_better(self, line: Line[Position]) -> Text:
        """Why a line beats the moves that it replaces, said to the player."""
        return msg("It gives you a better chance to win.")

    def tell_better(self, rolled: Position, moves: Sequence[Event], name: Text) -> Text:
        """What the player could have done instead."""
        return ""

    def tell_tries(self, roll: Step) -> Text:
        """What the game's note on a roll has to say, in the replay."""
        return ""

    def praise(self, match: Match, player: Player, name: Text) -> Text:
        """Something true that a person did well, to lead the results. It holds no marks."""
        if match.state.outcome and player in match.state.outcome.winners:
            return msg("{name} played all the way to a win.", name=name)
        return msg("{name} kept going to the very end.", name=name)

    def tell_progress(self, match: Match, player: Player, name: Text) -> Text:
        """A player's marks, from the game's notes. The results show one player's at a time."""
        return ""

    def other_rematch(self, match: Match) -> tuple[Text, Setup] | None:
        """A rematch under other rules that this ending calls for, with its button's caption."""
        return None

    def can_be_won(self, options: Options) -> bool:
        """False if no dice could ever bring a win."""
        return True

    def setup_with_file(self, services: Services, path: Path) -> bool:
        """Open this game's setup with a file, if it has a use for one. Raises FileError."""
        return False

    def lesson_scene(self, services: Services, options: Options) -> Scene:
        """For the current player, with the setup that they would be offered."""
        scene = self.setup(services, options, 1)
        scene.seat_the_likely_players()
        setup = scene.setup
        player = next(p for p in setup.options.seats if not setup.seat(p).is_computer)
        return PlayScene(Lesson(services, setup, player))

    def play_scene(self, services: Services, match: Match) -> Scene:
        return PlayScene(OrdinaryGame(services, match))
