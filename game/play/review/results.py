"""The end of a game: the board and why it ended, the podium, and the way on."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.art.effects import SPARK
from game.art.furniture import draw_plate, round_button
from game.art.pictograms import PLAY
from game.art.players import shown_names
from game.art.rivals import rival_art
from game.engine.computer import RIVALS, Level
from game.engine.match import Match
from game.engine.review import Review
from game.engine.setup import RIVAL_NAMES
from game.engine.tasks import Script
from game.language.messages import Text, msg, sentences
from game.play.by_ear import tell_scores
from game.play.kit import GameScene, GameServices
from game.play.prize import (
    FOOT,
    ROUND_BUTTONS,
    Choice,
    draw_round_choice,
    draw_title,
    draw_ways_on,
)
from game.play.review.ceremony import Ceremony
from game.play.review.replay import ReplayScene
from game.play.setup.seating import keep_choice_of_rival
from game.players.even_match import person_and_rival
from game.scene.audio import Music
from game.ui.canvas import Canvas
from game.ui.colours import GOLD, INK, PAPER
from game.ui.geometry import STAGE, rows
from game.ui.page import Page

_body = STAGE.inset(left=28, top=14, right=28, bottom=STAGE.bottom - FOOT.y + 28)
STORY, _side = _body.cut_left(476, gap=28)  # the board, over what is told about it
TITLE, PODIUM = _side.cut_top(116)
ENDING_HEIGHT = 80
REMARK_HEIGHTS = (0, 62, 56, 48, 44)  # of each, by how many there are


class Remark(NamedTuple):
    """A line under the board, beside a small picture."""

    picture: str
    words: Text


def open_game(services: GameServices, match: Match) -> None:
    """A saved one. If it is over, looking at it changes nothing."""
    if match.state.outcome:
        services.stack.push(ResultsScene(services, match, is_past=True))
    else:
        services.play(match)


class ResultsScene(GameScene):
    space_chooses = False  # a player who means to roll must not start the next game
    can_undo = True  # in a look back

    def __init__(
        self,
        services: GameServices,
        match: Match,
        *,
        is_past: bool = False,
        remarks: Sequence[Remark] = (),
    ) -> None:
        super().__init__(services)
        self.stand_at(match)
        self.match, self._is_past = match, is_past
        self._kit, self._names = services.game_of(match).kit, shown_names(match.setup)
        self._remarks = [*self._comforts(), *remarks]
        height = ENDING_HEIGHT + len(self._remarks) * REMARK_HEIGHTS[len(self._remarks)]
        self._told, board = STORY.inset(bottom=-4).cut_bottom(height, gap=26)
        self._count = self._kit.count(match.states, board, self._kit.draw_position)
        self.ceremony = Ceremony(self, match, self._count, PODIUM)
        self._next_rival = self._better_match()
        self._review = Review(match.states, match.events, self._kit.computer)
        if not is_past:
            self.ceremony.begin()
        self.tasks.start(self._prepare_look_back())

    def _prepare_look_back(self) -> Script:
        """Once all is still, so that a slow machine has its whole time for the ceremony."""
        while self.motion.busy:
            yield 0.05
        yield from self._review.run()

    @property
    def game(self) -> str:
        return self.match.setup.options.game

    @property
    def music(self) -> Music | None:
        """It waits for the count and the fanfare."""
        return None if self.motion.busy else super().music

    def draw_next_lands(self, canvas: Canvas) -> None:
        self.services.draw_table_ahead(canvas, self.match.setup)

    @property
    def must_be_seen(self) -> bool:
        return self.ceremony.is_counting or self.ceremony.is_crowning

    def hurry(self) -> None:
        if self.ceremony.is_counting:
            self.ceremony.finish_count()
        elif not self.ceremony.is_crowning:
            super().hurry()

    def blink(self, seconds: float) -> bool:
        return self.ceremony.faces.blink(seconds)

    def _comforts(self) -> list[Remark]:
        """For each person who has not won, one true thing that they did well."""
        match = self.match
        assert match.state.outcome
        return [
            Remark(
                SPARK.format(self.seat_colours.of(player).plate),
                self._kit.praise(match, player, self._names[player - 1]),
            )
            for player in match.setup.people
            if player not in match.state.outcome.winners
        ]

    def _better_match(self) -> Level | None:
        """The suggested rival, if it is stronger after a win, or gentler after a loss."""
        setup = self.match.setup
        seats, suggested = person_and_rival(setup), self.services.suggested_rival(setup)
        if not (seats and suggested) or (met := setup.seat(seats[1]).level) is suggested:
            return None
        is_stronger = RIVALS.index(suggested) > RIVALS.index(met)
        return suggested if is_stronger == (seats[0] in self.ceremony.winners) else None

    # Drawing

    def draw(self, page: Page) -> None:
        ceremony = self.ceremony
        ceremony.draw(page)
        self._draw_story(page)
        if ceremony.is_counting:
            page.outlined_text(msg("The game is over!"), TITLE.inflate(-128, 0), 64, PAPER)
            return
        if not self.match.setup.options.is_team:
            page.say(tell_scores(self._names, list(ceremony.scores.values())))
        colour = GOLD if ceremony.winners else PAPER
        draw_title(page, TITLE, self._title(), colour, self.motion.progress("rise"))
        if not ceremony.is_crowning:
            self.draw_foot(page)

    def _title(self) -> Text:
        winners = self.ceremony.winners
        if self.match.setup.options.is_team:
            return msg("You did it!") if winners else msg("Not this time")
        if len(winners) == 1:
            return msg("{name} wins!", name=self._names[winners[0] - 1])
        return msg("It’s a draw!")

    def _draw_story(self, page: Page) -> None:
        """Nothing on it gives the result away before the count has."""
        ending, below = self._told.inflate(-32, 0).cut_top(ENDING_HEIGHT)
        told, is_counting = (
            self._kit.tell_ending(self.match.state, self._names),
            self.ceremony.is_counting,
        )
        if is_counting and not told:
            return
        draw_plate(page, self._told.move_to(height=ENDING_HEIGHT) if is_counting else self._told)
        reason = "" if is_counting else self._count.reason(self._names)
        page.text(sentences(told, reason), ending.inflate(0, -4), 27, INK, wrap=True)
        page.say_first(reason)
        page.say_first(told)
        if self._remarks and not is_counting:
            lines = rows(below.move(0, -6), len(self._remarks), 0)
            for remark, line in zip(self._remarks, lines, strict=True):
                picture, words = line.cut_left(34, gap=10)
                page.sprite(remark.picture, picture.center, picture.width)
                page.text(remark.words, words, 23, INK, align="left", wrap=True, aloud=True)

    def draw_foot(self, page: Page) -> None:
        if self._is_past:
            draw_round_choice(page, Choice("back", msg("Back"), self.back, sign="previous"))
        else:
            draw_round_choice(page, Choice("menu", msg("Menu"), self.back, sign="home"))
        self.draw_look_back(page, place=1)
        setup, start = self.match.rematch(), self.services.play_anew
        first = setup.options.first
        starts = msg("{name} starts", name=self._names[first - 1]) if first else ""
        again = Choice("rematch", msg("Play again"), partial(start, setup), PLAY, caption=starts)
        beside = None
        if other := self._kit.other_rematch(self.match):
            beside = Choice("other rules", other[0], partial(start, other[1]))
        elif rival := self._next_rival:
            label = msg("Try {rival}", rival=RIVAL_NAMES[rival])
            beside = Choice("next rival", label, self._meet_next_rival, rival_art(rival))
        draw_ways_on(page, again, beside)

    def draw_look_back(self, page: Page, place: int) -> None:
        label = msg("Look back at the game")
        round_button(page, ROUND_BUTTONS[place], "look back", label, self._look_back, symbol="look")

    def _look_back(self) -> None:
        can_undo = self.can_undo and not self._is_past
        replay = ReplayScene(self.services, self.match, self._review, can_undo=can_undo)
        self.stack.push(replay)

    def _meet_next_rival(self) -> None:
        """By way of the setup, which has that rival seated and may have advice about it."""
        setup, last = self.match.setup, self.store.last_setup(self.game, people=1)
        # A rematch names its starter, but only for that one game.
        first = last.options.first if last and len(last.seats) == len(setup.seats) else None
        self.store.remember_setup(replace(setup, options=replace(setup.options, first=first)))
        keep_choice_of_rival(self.services, setup, None)
        scene = self.services.game_of(self.match).setup_scene(self.services, people=1)
        self.stack.go_home(then=scene)
