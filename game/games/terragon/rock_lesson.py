"""What rocks do, shown once by the hand: two taps close a ring that has two rocks in it."""

from dataclasses import replace

from game.engine.match import Match
from game.engine.turns import SetTurn
from game.games.terragon.tutorial import NOT_THAT_SPACE, TRIANGLE, only_on
from game.language.messages import msg
from game.play.activity import Activity, Area, Buttons, HandHelp, PlayMode
from game.play.kit import GameServices
from game.play.top_bar import TopLine
from game.rules.core import Player
from game.rules.terragon import Terragon, TerragonOptions
from game.scene.base import Pointing

HAS_MET_ROCKS = "met/rocks"  # a figure in each player's progress
ROCKS = ((1, -1), (-1, 0))
CLOSE_THE_RING = SetTurn[Terragon](
    new_table=(*TRIANGLE, "roll 2"),
    accepts=only_on((0, -1), (-1, 1)),
    correction=NOT_THAT_SPACE,
)


class RockLesson(Activity):
    """It lies over the game that is about to be played, in the same land."""

    def __init__(self, services: GameServices, game: Match, learner: Player) -> None:
        options = TerragonOptions(first=learner, refills=False, rocks=ROCKS)
        mode = PlayMode(
            match=Match(replace(game.setup, options=options), game.seed),
            set_turn=CLOSE_THE_RING,
            buttons=Buttons.NONE,
            skip=services.stack.pop,
            hand=HandHelp.ALWAYS,
            last_look=1.2,
        )
        super().__init__(services, mode)

    @classmethod
    def if_new(cls, services: GameServices, game: Match) -> "RockLesson | None":
        """For a game among rocks in which somebody meets them. They then have, even by skipping."""
        options, players = game.setup.options, services.store.players
        assert isinstance(options, TerragonOptions)
        newcomers = [
            player
            for player in (game.setup.people if options.rocks else ())
            if players.raise_figure(services.id_of(game.setup.seat(player)), HAS_MET_ROCKS, 1)
        ]
        return cls(services, game, newcomers[0]) if newcomers else None

    def top_line(self, area: Area) -> TopLine:
        words = msg("Rocks help to close a ring!")
        return TopLine(words, words)

    def pointing(self, area: Area) -> Pointing | None:
        moves = area.pointed_moves()
        return Pointing(area.taps_to_nudge(moves[0])) if moves else None

    def leave(self, area: Area) -> None:
        self.services.stack.pop()
