"""The end of a game: the crowns, the board and why it ended, the podium, and the way on."""

from collections.abc import Sequence
from typing import NamedTuple

from game.art.crowns import PLATE_HEIGHT, draw_crowns_plate
from game.art.effects import SPARK
from game.art.furniture import draw_plate, round_button
from game.art.players import shown_names
from game.engine.match import Match
from game.engine.review import Review
from game.engine.tasks import Script, wait_while
from game.language.messages import Text, msg
from game.play.by_ear import tell_crowns, tell_scores
from game.play.kit import GameScene, GameServices
from game.play.prize import (
    FOOT,
    ROUND_BUTTONS,
    WAYS_ON,
    Choice,
    draw_choice,
    draw_round_choice,
    draw_title,
    draw_ways_on,
    way_back,
)
from game.play.review.ceremony import Ceremony
from game.play.review.replay import ReplayScene
from game.play.review.ways_on import WaysOn
from game.play.standings import crowns_of, lasting_score, tell_lasting_score
from game.rules.core import Player
from game.scene.audio import Music
from game.ui.canvas import Canvas
from game.ui.colours import GOLD, INK, PAPER
from game.ui.geometry import STAGE, Box, rows
from game.ui.page import Page

_body = STAGE.inset(left=28, top=14, right=28, bottom=STAGE.bottom - FOOT.y + 28)
STORY, _side = _body.cut_left(476, gap=28)  # the board, over what is told about it
CROWNS, UNDER_CROWNS = STORY.cut_top(PLATE_HEIGHT, gap=16)
TITLE, PODIUM = _side.cut_top(116)
SAME_RULES = FOOT.inset(left=FOOT.width - WAYS_ON.width - 312).move_to(width=290).centred(height=66)
ENDING_HEIGHT = 66
REMARK_HEIGHTS = (0, 64, 54, 46, 44)  # of each, by how many there are


class Remark(NamedTuple):
    """A line under the board, beside a small picture."""

    picture: str
    words: Text


class ResultsScene(GameScene):
    space_chooses = False  # a player who means to roll must not start the next game
    can_undo = True  # in a look back
    has_crowns = True

    def __init__(
        self,
        services: GameServices,
        match: Match,
        *,
        is_past: bool = False,
        remarks: Sequence[Remark] = (),
        cup_for: tuple[Player, ...] = (),  # who, with no rounds, are celebrated as champions
    ) -> None:
        super().__init__(services)
        self.stand_at(match)
        self.match, self._is_past = match, is_past
        self._kit, self._names = services.game_of(match).kit, shown_names(match.setup)
        self._remarks = [*self._comforts(), *remarks]
        self._ways_on = WaysOn(services, match)
        # The latest wins against a rival say nothing about an old game.
        has_crowns = self.has_crowns and (match.rounds or not is_past)
        self._crowns_before, self._crowns = (
            crowns_of(services, match, with_this=each) if has_crowns else None
            for each in (False, True)
        )
        self._score = lasting_score(services, match) if has_crowns else ()
        self._ending = self._tell_ending()
        self._told, board = self._cut_story()
        self._count = self._kit.count(match.states, board, self._kit.draw_position)
        self.ceremony = Ceremony(self, match, self._count, PODIUM, cup_for)
        self._review = Review(match.states, match.events, self._kit.computer)
        if not is_past:
            self.ceremony.begin()
        self.tasks.start(self._prepare_look_back())

    def _cut_story(self) -> tuple[Box, Box]:
        """Room for what is told, which may be nothing, and the rest for the board."""
        room = (UNDER_CROWNS if self._crowns else STORY).inset(bottom=-8)
        height = len(self._remarks) * REMARK_HEIGHTS[len(self._remarks)]
        return room.cut_bottom(height + ENDING_HEIGHT * bool(self._ending), gap=22)

    def _prepare_look_back(self) -> Script:
        """Once all is still, so that a slow machine has its whole time for the ceremony."""
        yield from wait_while(lambda: self.motion.busy)
        yield from self._review.run()

    @property
    def game(self) -> str:
        return self.match.setup.options.game

    @property
    def music(self) -> Music | None:
        """It waits for the count and the fanfare."""
        return None if self.motion.busy else super().music

    def draw_next_lands(self, canvas: Canvas) -> None:
        rounds = self.match.rounds_now if self.match.awaits_next_round else None
        self.services.draw_table_ahead(canvas, self.match.setup, rounds.seed if rounds else None)

    @property
    def must_be_seen(self) -> bool:
        return self.ceremony.is_counting or self.ceremony.is_crowning

    def hurry(self) -> None:
        self.is_idle = False
        if not self.ceremony.hurry():
            super().hurry()

    def blink(self, seconds: float) -> bool:
        return self.ceremony.faces.blink(seconds)

    # Words

    def _comforts(self) -> list[Remark]:
        """For each person who has not won, one true thing that they did well."""
        match, rounds = self.match, self.match.rounds_now
        assert match.state.outcome
        winners = (*match.state.outcome.winners, *(rounds.champions if rounds else ()))
        return [
            Remark(
                SPARK.format(self.seat_colours.of(player).plate),
                self._kit.praise(match, player, self._names[player - 1]),
            )
            for player in match.setup.people
            if player not in winners
        ]

    def _tell_ending(self) -> Text:
        """Where the cup goes to another, the title no longer says who won this round."""
        match, rounds = self.match, self.match.rounds_now
        assert match.state.outcome
        if rounds and rounds.champions not in ((), match.state.outcome.winners):
            return self._round_title()
        reason = self._kit.tell_reason(match.states, self._names)
        return reason or self._kit.tell_ending(match.state, self._names)

    def _round_title(self) -> Text:
        match, outcome = self.match, self.match.state.outcome
        assert outcome
        if match.setup.options.is_team:
            return msg("You did it!") if outcome.winners else msg("Not this time")
        if not outcome.winner:
            if match.rounds:
                return msg("Round {number} is a draw!", number=match.rounds.number)
            return msg("It’s a draw!")
        name = self._names[outcome.winner - 1]
        if match.rounds:
            return msg("{name} wins round {number}!", name=name, number=match.rounds.number)
        return msg("{name} wins!", name=name)

    def _title(self) -> Text:
        if not self.ceremony.has_cup:
            return self._round_title()
        champion, *others = self.ceremony.winners
        if others:
            return msg("The cup is shared!")
        return msg("{name} wins the match!", name=self._names[champion - 1])

    # Drawing

    def draw(self, page: Page) -> None:
        """Nothing gives the result away before the count has."""
        ceremony = self.ceremony
        page.moving(ceremony.draw, page)
        page.moving(self._draw_crowns, page)
        if ceremony.is_counting:
            self._draw_story(page, self._kit.tell_ending(self.match.state, self._names), ())
            over = msg("The round is over!") if self.match.rounds else msg("The game is over!")
            page.outlined_text(over, TITLE.inflate(-128, 0), 64, PAPER)
            return
        self._draw_story(page, self._ending, self._remarks)
        if not self.match.setup.options.is_team:
            page.say(tell_scores(self._names, list(ceremony.scores.values())))
        page.say(tell_crowns(self._names, self._crowns))
        colour = GOLD if ceremony.winners else PAPER
        draw_title(page, TITLE.inflate(100, 0), self._title(), colour, ceremony.announced)
        if not ceremony.is_crowning:
            page.say(tell_lasting_score(self._names, self._score))
            self.draw_foot(page)

    def _draw_crowns(self, page: Page) -> None:
        ceremony, outcome = self.ceremony, self.match.state.outcome
        if outcome and (crowns := self._crowns_before if ceremony.is_counting else self._crowns):
            newest = (None if ceremony.is_counting else outcome.winner), ceremony.crown_stored
            score = () if self.must_be_seen else self._score
            draw_crowns_plate(page, CROWNS, self._names, crowns, score, newest)

    def _draw_story(self, page: Page, told: Text, remarks: Sequence[Remark]) -> None:
        if not (told or remarks):
            return
        draw_plate(page, self._told if remarks else self._told.move_to(height=ENDING_HEIGHT))
        ending, below = self._told.inflate(-32, 0).cut_top(ENDING_HEIGHT * bool(told))
        if told:
            page.text(told, ending.inflate(0, -4), 25, INK, wrap=True)
            page.say_first(told)
        lines = rows(below.inset(bottom=4), len(remarks), 0) if remarks else ()
        for remark, line in zip(remarks, lines, strict=True):
            picture, words = line.cut_left(34, gap=10)
            page.sprite(remark.picture, picture.center, picture.width)
            page.text(remark.words, words, 22, INK, align="left", wrap=True, aloud=True)

    def draw_foot(self, page: Page) -> None:
        if self._is_past:
            draw_round_choice(page, way_back(self.back))
        else:
            draw_round_choice(page, Choice("menu", msg("Menu"), self.back, sign="home"))
        self.draw_look_back(page, place=1)
        if same_rules := self._ways_on.same_rules:
            draw_choice(page, SAME_RULES, same_rules, is_gold=False)
        draw_ways_on(page, self._ways_on.gold, self._ways_on.beside)

    def draw_look_back(self, page: Page, place: int) -> None:
        label = msg("Look back at the game")
        round_button(page, ROUND_BUTTONS[place], "look back", label, self._look_back, symbol="look")

    def _look_back(self) -> None:
        can_undo = self.can_undo and not self._is_past
        replay = ReplayScene(self.services, self.match, self._review, can_undo=can_undo)
        self.stack.push(replay)
