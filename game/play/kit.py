"""What a game gives to the screens, and what the screens of games use beyond any other's.

They stand in one file because each speaks of the others. Nothing here imports a screen.
"""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from game.art.dice import DiceView
from game.art.faces import look_art
from game.art.lands.table import draw_land
from game.art.rivals import rival_art
from game.engine.computer import RIVALS, Level, Position
from game.engine.dice import new_seed
from game.engine.journey_goals import JourneyGoals
from game.engine.match import Match, Step
from game.engine.rounds import Rounds
from game.engine.setup import Setup
from game.language.messages import Text, msg
from game.play.area_kit import AreaKit
from game.play.count import Count
from game.play.faces import who_sits
from game.play.pads import Pads
from game.play.puzzle import Puzzle
from game.play.puzzle_book import PuzzleBook
from game.players.even_match import ENCOUNTER, encounter_entry, person_and_rival, suggested_rival
from game.players.looks import Look
from game.players.roster import seat_key
from game.rules.core import Event, Options, Player
from game.saves.notes import Notes
from game.scene.base import GAMES_FINISHED, Scene, Services
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.page import Page
from game.ui.seat_colours import Seats, seat_colours

if TYPE_CHECKING:  # the menu needs none of these
    from game.engine.timeline import TurnMoves
    from game.engine.tutorial import Tutorial
    from game.paper.printer import Printer
    from game.play.area import PlayArea

Linked: TypeAlias = Setup | Puzzle[Any]  # what a link opens
FARM = Level.CHICK  # the land with no map and no rocks
FINISHED = "finished/{game}"  # a figure in a player's progress, for each game that they have ended


class RulesPage(NamedTuple):
    title: Text
    paragraphs: tuple[Text, ...]
    picture: Callable[[DiceView, Box], None]
    ruling: Text = ""  # what we decided where the published rules are silent
    is_only_for: Callable[[Any], object] | None = None  # a match whose options pass this test


class Handicap(NamedTuple):
    options: Options  # with it
    label: Text
    picture: str


class Remedy(NamedTuple):
    """Another rule, which an ending calls for."""

    label: Text
    refusal: Text  # for the button that does without it
    change: Callable[[Any], Options]


class Kit(AreaKit[Position]):
    """A game's screens, players and words. Whatever has a default here may be left out."""

    play_area: "type[PlayArea[Position]]"
    count: type[Count[Position]] = Count
    rules_pages: Sequence[RulesPage]
    setup: Callable[["GameServices", Any, int], "GameSetup"]  # for its options, and so many people
    tutorial: Callable[[Any, Player], "Tutorial[Position]"] | None = None  # for a seat of options
    printing: "Printer[Any] | None" = None
    print_screen: Callable[["GameServices", "Game", Any], Scene]  # if it has a printer
    puzzles: PuzzleBook[Position] | None = None
    journey_goals: JourneyGoals[Position] | None = None  # for a game that the Journey visits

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
    def tell_ending(self, state: Position, names: Sequence[Text]) -> Text: ...

    def draw_ground(self, canvas: Canvas, land: Level, options: Any) -> None:
        """Whatever is large and the same all through a game, to be painted ahead with its land."""

    def draw_still(self, page: Page, box: Box, state: Position) -> None:
        """A position as a picture, which no language mirrors."""
        with page.in_order(box):
            page.still(self.draw_position, box, state)

    def draw_line(self, page: Page, box: Box, line: "TurnMoves[Position]", made: int) -> None:
        """A turn after some of its moves. In a better turn, the next move is pointed out."""
        if line.instead_of and made < len(line.moves):
            played = () if made else line.instead_of
            self.draw_position(page, box, line.states[made], played, [line.moves[made]])
        else:
            self.draw_position(page, box, line.states[made], line.moves[:made])

    def explain_better(self, line: "TurnMoves[Position]") -> Text:
        """Why a line beats the moves that it replaces, said to the player."""
        return msg("It gives you a better chance to win.")

    def tell_better(self, rolled: Position, moves: Sequence[Event], name: Text) -> Text:
        """What the player could have done instead."""
        return ""

    def tell_tries(self, roll: Step) -> Text:
        """What the game's note on a roll has to say, in the replay."""
        return ""

    def praise(self, match: Match, player: Player, name: Text) -> Text:
        """Something true that a person did well, for one who has not won. It holds no marks."""
        if match.state.outcome and player in match.state.outcome.winners:
            return msg("{name} played all the way to a win.", name=name)
        return msg("{name} kept going to the very end.", name=name)

    def tell_progress(self, match: Match, player: Player, name: Text) -> Text:
        """A player's marks, from the game's notes. A look back shows one player's at a time."""
        return ""

    def tell_reason(self, states: Sequence[Position], names: Sequence[Text]) -> Text:
        """One true reason for the result that can be seen on the board, in place of its ending."""
        return ""

    def remedy(self, ending: Position) -> Remedy | None:
        return None

    def in_land(self, options: Any, land: Level) -> Any:
        """With that land's map or rocks, if the game has such things."""
        return options

    def handicap(self, setup: Setup, last: Player) -> Handicap | None:
        """One step more of help for the player who has come last in a round, if one is left."""
        return None

    def round_options(self, chosen: Setup, played: int, rng: Random) -> Options:
        """For the round that follows so many with this setup."""
        return chosen.options

    def can_be_won(self, options: Options) -> bool:
        """False if no dice could ever bring a win."""
        return True

    def setup_with_file(self, services: "GameServices", path: Path) -> bool:
        """Open this game's setup with a file, if it has a use for one. Raises FileError."""
        return False


@dataclass(frozen=True, kw_only=True)
class Game:
    """What the menu and the saves need at launch. The rest is in its kit."""

    options: type[Options]  # also gives its name in records, and its player counts
    title: Text
    tagline: Text
    credit: Text
    draw_cover: Callable[[DiceView, Box], None]
    load_kit: Callable[[], Kit[Any]]
    icon: str = ""  # a sprite, for a small place on the menu
    cover_colour: str = "#69ca68"  # behind its cover
    notes: Notes = field(default_factory=Notes)

    @property
    def name(self) -> str:
        return self.options.game

    @cached_property
    def kit(self) -> Kit[Any]:
        return self.load_kit()

    def setup_scene(self, services: "GameServices", people: int) -> "GameSetup":
        return self.kit.setup(services, self.options(), people)

    def lesson_scene(self, services: "GameServices") -> Scene:
        return self.setup_scene(services, people=1).lesson_scene()

    def print_scene(self, services: "GameServices", given: Options | None = None) -> Scene:
        return self.kit.print_screen(services, self, given)


@dataclass(kw_only=True)
class GameServices(Services):
    games: Mapping[str, Game]
    # The two ways up: the results lead to a table again, and a link can open any screen.
    show_table: Callable[["GameServices", Match], None]
    copy_link: Callable[["GameServices", Linked], None]
    last_played: Match | None = None
    pads: Pads = field(default_factory=Pads)

    def face(self, setup: Setup, player: Player) -> str:
        """A seat's picture, as a sprite."""
        computer, roster = self.games[setup.options.game].kit.computer, self.store.players.roster
        sitter = who_sits(roster, computer, setup.seat(player), self.colours_at(setup).of(player))
        return look_art(sitter) if isinstance(sitter, Look) else rival_art(sitter)

    def colours_at(self, setup: Setup) -> Seats:
        """Players have their own die's colour where they can. Guests and rivals get free ones."""
        profiles = (self.store.players.roster.get(seat.player_id) for seat in setup.seats)
        return seat_colours(*(profile.look.colour if profile else None for profile in profiles))

    def land_of(self, setup: Setup, seed: int | None = None) -> Level:
        """The rival's own, or among people the seed's. With no seed, that of the next game."""
        level = next(filter(None, (seat.level for seat in setup.seats)), None)
        if level and not setup.has_rounds:
            computer = self.games[setup.options.game].kit.computer
            return level if level in RIVALS else computer.rival_for(level)
        return _land_by_seed(setup, self._next_seed if seed is None else seed)

    def in_its_land(self, setup: Setup, seed: int | None = None) -> Setup:
        """With the map or the rocks that it asks for. The seed is as in `land_of`."""
        if not setup.visits_lands:
            return setup
        kit, land = self.games[setup.options.game].kit, self.land_of(setup, seed)
        return replace(setup, options=kit.in_land(setup.options, land))

    def without_land(self, options: Options) -> Any:
        """With no map and no rocks, as on the Farm."""
        return self.games[options.game].kit.in_land(options, FARM)

    def draw_table_ahead(self, canvas: Canvas, setup: Setup, seed: int | None = None) -> None:
        """For `draw_next_lands`. The seed is as in `land_of`."""
        land, options = self.land_of(setup, seed), self.in_its_land(setup, seed).options
        draw_land(canvas, land)
        self.games[options.game].kit.draw_ground(canvas, land, options)

    @cached_property
    def _next_seed(self) -> int:
        """Drawn early, so that its land can be painted in time. It is not the last game's land."""
        seed, last = new_seed(), self.last_played
        is_same = last and self.land_of(last.setup, last.seed) is _land_by_seed(last.setup, seed)
        return seed ^ 1 if is_same else seed

    def suggested_rival(self, setup: Setup) -> Level | None:
        """For the first person at the table. A team has no use for an even match."""
        people = [seat for seat in setup.seats if not seat.is_computer]
        if setup.options.is_team or not people:
            return None
        return suggested_rival(
            self.store.players.progress(self.id_of(people[0])), setup.options.game
        )

    def note_ending(self, match: Match) -> None:
        """A game counts for its people once, however often it is taken back and ended again."""
        players, setup = self.store.players, match.setup
        for id in {self.id_of(setup.seat(player)) for player in setup.people}:
            if players.raise_figure(id, FINISHED.format(game=match.key), 1):
                players.count(id, GAMES_FINISHED)
                if seats := person_and_rival(setup):
                    players.add_entry(id, ENCOUNTER, encounter_entry(match, *seats))

    def game_of(self, match: Match) -> Game:
        return self.games[match.setup.options.game]

    def begin(self, setup: Setup) -> None:
        """Start a new game, and offer its setup again next time."""
        self.store.remember_setup(setup)
        self.pads.free_all()
        self.play_anew(setup)

    def play_anew(self, setup: Setup, after: Rounds | None = None) -> None:
        """A game or a match of rounds, in the land that `land_of` has foretold."""
        seed = self._next_seed
        del self._next_seed
        if setup.has_rounds:
            rounds = after.anew(seed) if after else Rounds(seed, setup.options)
            self.play(self._new_round(setup, rounds))
        else:
            self.play(Match(self.in_its_land(setup, seed), seed))

    def play_next_round(self, ended: Match, rounds: Rounds) -> None:
        """The new round is saved first, so that at every moment one of the two can go on."""
        self._take_seats(ended)
        self.store.keep(ended)
        self.play(self._new_round(ended.rematch(), rounds))
        ended.hand_on()
        self.store.save_all()

    def _new_round(self, setup: Setup, rounds: Rounds) -> Match:
        """`setup` says who plays and who starts. The rest comes from what was chosen."""
        kit = self.games[setup.options.game].kit
        chosen = replace(setup, options=replace(rounds.chosen, first=setup.options.first))
        played, rng = rounds.rounds_before + len(rounds.winners), Random(f"{rounds.seed} round")
        setup = replace(setup, options=kit.round_options(chosen, played, rng))
        for player in rounds.helped:
            if handicap := kit.handicap(setup, player):
                setup = replace(setup, options=handicap.options)
        match = Match(self.in_its_land(setup, rounds.seed), rounds.seed)
        match.rounds = rounds
        return match

    def play(self, match: Match) -> None:
        """Open a game where it stands, and save it from now on."""
        if not match.state.outcome:
            self._take_seats(match)
        if not self.last_played or self.last_played.setup.seats != match.setup.seats:
            self.pads.free_all()
        self.store.keep(match)
        self.last_played = match
        self.show_table(self, match)

    def _take_seats(self, match: Match) -> None:
        """Players play on as themselves in games that were given to them."""
        players, setup = self.store.players, match.setup
        owners = players.roster.owners(match.key, setup.seats)
        for player, (seat, owner) in enumerate(zip(setup.seats, owners, strict=True), start=1):
            if owner and not self.id_of(seat):
                match.reseat(player, replace(seat, name=owner.name, player_id=owner.id))
        if (seated := list(filter(None, owners))) and self.player not in seated:
            self.store.player = seated[0]  # so that their own settings hold
        match setup.people:
            case [alone] if not (seated or setup.seat(alone).name or setup.seat(alone).player_id):
                players.note_guests_seat(seat_key(match.key, alone))


def _land_by_seed(setup: Setup, seed: int) -> Level:
    """Those who have asked for maps are never sent to the one land that has none."""
    lands = [land for land in RIVALS if not (setup.visits_lands and land is FARM)]
    return lands[seed % len(lands)]


class GameScene(Scene):
    """A screen that has to do with the games."""

    services: GameServices
    stands_at: Options | None = None  # those of the match that it shows

    def __init__(self, services: GameServices) -> None:
        super().__init__(services)

    def stand_at(self, match: Match) -> None:
        """In that match's land, and with its players' colours."""
        self.stands_at = match.setup.options
        self.stands_in = self.services.land_of(match.setup, match.seed)
        self.seat_colours = self.services.colours_at(match.setup)


class GameSetup(GameScene):
    @abstractmethod
    def lesson_scene(self) -> Scene:
        """The tutorial for the current player, with the setup that they would be offered."""

    @abstractmethod
    def play_at_once(self, people: int) -> None:
        """In the top screen's place. It shows only if it has something to ask or to warn of."""
