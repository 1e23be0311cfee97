"""Who won, what each person did well, the final position, and the review as it fills in."""

from functools import partial

from game.art.charts import Graph
from game.art.effects import CONFETTI_SECONDS, SPARK, draw_confetti
from game.art.players import (
    TEAM_COLOUR,
    card_boxes,
    draw_card,
    draw_team_card,
    draw_turn_frame,
    shown_names,
)
from game.art.portraits import Portrait, draw_bubble, draw_face
from game.art.rivals import rival_art
from game.engine import review_words
from game.engine.computer import RIVALS, Level
from game.engine.match import Match
from game.engine.review import Review
from game.engine.setup import RIVAL_NAMES, Setup
from game.language.messages import Text, listed, msg
from game.play.by_ear import tell_scores
from game.play.faces import Faces
from game.play.kit import GameScene, GameServices
from game.play.review.replay import ReplayScene
from game.players.even_match import duel_seats
from game.rules.core import Player
from game.scene.dialog import Dialog
from game.scene.frame import column
from game.ui.colours import GOLD, PAPER, PLAYER_COLOURS, SOFT
from game.ui.geometry import Box, around, columns
from game.ui.page import Page
from game.ui.widgets import button

_head, _body = column(1232, top=8, bottom=22).cut_top(124, gap=4)
TITLE, ENDING = _head.centred(width=660).cut_top(72, gap=2)
FOOT, _body = _body.cut_bottom(60, gap=16)
# The side has the praise, the cards and the story, from the top down.
POSITION, SIDE = _body.cut_left(_body.height, gap=24)
SPEAKER = (74, 72)
LAST_WORDS = around(SPEAKER, 170, 68).move_to(x=TITLE.left - 170)  # between the face and the title
GAP, CARDS_HEIGHT, PRAISE_LINE, MARKS_HEIGHT, LEAST_CHART = 12, 150, 44, 50, 44
LINE = 30


def open_game(services: GameServices, match: Match) -> None:
    """A saved one. If it is over, looking at it changes nothing."""
    if match.state.outcome:
        services.stack.push(ResultsScene(services, match, is_past=True))
    else:
        services.play(match)


class ResultsScene(GameScene):
    space_chooses = False  # a player who means to roll must not start the next game

    def __init__(self, services: GameServices, match: Match, *, is_past: bool = False) -> None:
        super().__init__(services)
        self.match, self._is_past = match, is_past
        self._kit = services.game_of(match).kit
        self._names = shown_names(match.setup)
        self._review = Review(match.states, match.events, self._kit.computer)
        self._winners = match.state.outcome.winners if match.state.outcome else ()
        people = [p for p in match.setup.options.seats if not match.setup.seat(p).is_computer]
        self._praise = {p: self._kit.praise(match, p, self._names[p - 1]) for p in people}
        marks = {p: self._kit.tell_progress(match, p, self._names[p - 1]) for p in people}
        self._marks = {player: told for player, told in marks.items() if told}
        self._next_rival = self._better_match()
        self._faces = Faces(self, match, self._kit.computer)
        self._faces.see_ending(match.state)
        self.tasks.start(self._review.run())
        self._is_won = len(self._winners) == 1 or bool(
            self._winners and match.setup.options.is_team
        )
        if self._is_won:
            services.audio.play("win")
            self.animate("confetti", CONFETTI_SECONDS)

    @property
    def game(self) -> str:
        return self.match.setup.options.game

    def draw(self, page: Page) -> None:
        match = self.match
        page.panel(POSITION)
        self._kit.draw_still(page, POSITION.inflate(-32, -32), match.state)
        cards = Box(SIDE.x, self._draw_praise(page), SIDE.width, CARDS_HEIGHT)
        self._draw_cards(page, cards)
        top = cards.bottom + GAP
        self.draw_story(page, Box(SIDE.x, top, SIDE.width, SIDE.bottom - top))
        self.draw_buttons(page, *FOOT.cut_left(POSITION.width, gap=24))
        if self._is_won:
            draw_confetti(page, self.motion.progress("confetti"))
        self._draw_last_words(page)
        title, colour = self._title()
        page.raised_text(title, TITLE, 62, colour)
        ending = self._kit.tell_ending(match.state, self._names)
        page.text(ending, ENDING, 22, SOFT, bold=False, wrap=True)
        page.say_first(ending)
        page.say_first(title)

    def _title(self) -> tuple[Text, str]:
        names = [self._names[winner - 1] for winner in self._winners]
        if self.match.setup.options.is_team:
            return (msg("You did it!"), TEAM_COLOUR) if names else (msg("Not this time"), PAPER)
        if len(names) == 1:
            return msg("{name} wins!", name=names[0]), PLAYER_COLOURS[self._winners[0]]
        return msg("It’s a draw!"), PAPER

    def _draw_praise(self, page: Page) -> float:
        """Returns where the room below it begins. Marks are on show only if they are alone."""
        if not self._praise:
            return SIDE.y
        is_alone = len(self._praise) == 1
        height = PRAISE_LINE * len(self._praise) + (MARKS_HEIGHT if is_alone and self._marks else 0)
        panel = SIDE.move_to(height=height + 16)
        page.panel(panel)
        for number, (player, praise) in enumerate(self._praise.items()):
            row = Box(
                panel.x + 62, panel.y + 8 + PRAISE_LINE * number, panel.width - 76, PRAISE_LINE
            )
            page.sprite(SPARK.format(PLAYER_COLOURS[player]), (row.x - 26, row.centery), 32)
            if (marks := self._marks.get(player)) and is_alone:
                below = Box(row.x, row.bottom - 2, row.width, MARKS_HEIGHT)
                page.text(marks, below, 19, SOFT, bold=False, align="left", wrap=True, aloud=True)
            elif marks:
                key, name = Box(row.right - 116, row.y + 3, 116, 34), self._names[player - 1]
                show = partial(self.stack.push, Dialog(self.services, name, marks))
                button(page, key, ("marks", player), msg("My sums"), show, about=name)
                row = row.move_to(width=row.width - 128)
            page.text(praise, row, 25 if is_alone else 22, align="left", wrap=True, aloud=True)
        return panel.bottom + GAP

    def _draw_cards(self, page: Page, box: Box) -> None:
        standing = partial(self._kit.standing, self.match.states)
        seats = self.match.setup.options.seats
        if self.match.setup.options.is_team:
            faces = [self._face(player) for player in seats]
            draw_team_card(page, box, listed(self._names), standing(1), faces)
            return
        page.say(tell_scores(self._names, [standing(player).figure for player in seats]))
        for player, card in card_boxes(box, len(self._names)).items():
            face = self._face(player)._replace(words="")
            draw_card(page, card, player, self._names[player - 1], standing(player), face)
            if player in self._winners and len(self._winners) < len(self._names):
                draw_turn_frame(page, card, player)

    def _better_match(self) -> Level | None:
        """The suggested rival, if it is stronger after a win, or gentler after a loss."""
        setup = self.match.setup
        seats, suggested = duel_seats(setup), self.services.suggested_rival(setup)
        if not (seats and suggested) or (met := setup.seat(seats[1]).level) is suggested:
            return None
        is_stronger = RIVALS.index(suggested) > RIVALS.index(met)
        return suggested if is_stronger == (seats[0] in self._winners) else None

    def _face(self, player: Player) -> Portrait:
        return self._faces.portrait(player, self.match.state)

    def _draw_last_words(self, page: Page) -> None:
        """Beside the title, since the cards have the final scores to explain."""
        if remark := self._faces.reactions.remark:
            draw_face(page, self._face(remark.speaker), SPEAKER, 104)
            draw_bubble(page, remark.words, LAST_WORDS, SPEAKER, 21)

    def draw_story(self, page: Page, panel: Box) -> None:
        """The graph is left to the replay where many people's praise takes its room."""
        page.panel(panel)
        room, review = panel.inflate(-48, -20), self._review
        first = Box(room.x, room.bottom - 2 * LINE, room.width, LINE)
        chart = Box(room.x, room.y + 40, room.width, first.y - room.y - 48)
        if chart.height >= LEAST_CHART:
            self._draw_story_heading(page, room.move_to(height=32))
            graph = Graph(chart, review)
            graph.draw(page)
            if review.done and (turning := review_words.turning_point(review)):
                graph.draw_dot(page, review.turns.index(turning) + 1)
        else:
            first = first.move(0, room.centery - first.bottom)
        if not review.done:
            page.text(msg("Looking at every turn…"), first, 21, SOFT, bold=False, align="left")
            return
        told = review_words.turning_point_line(
            review, self._names, [step.note for step in self.match.steps]
        )
        if review_words.turned_on_a_slip(review):
            told = msg("Turning point: look back at the game to see it!")
        page.text(told, first, 22, GOLD, align="left", aloud=True)
        closing = review_words.closing_line(review, self._names)
        page.text(closing, first.move(0, LINE), 21, SOFT, bold=False, align="left", aloud=True)

    def _draw_story_heading(self, page: Page, row: Box) -> None:
        width = page.text(Graph.title(self.match.setup.options), row, 24, align="left")
        rest, review = Box(row.x + width + 16, row.y, row.width - width - 16, 32), self._review
        if review.done and review.turns and review.turns[-1].survivable:
            escape = msg("The last turn had a way out. Look back to see it!")
            page.text(escape, rest, 20, GOLD, align="right", aloud=True)
        else:
            page.text(msg("By the chance to win"), rest, 18, SOFT, bold=False, align="right")

    def draw_buttons(self, page: Page, left: Box, right: Box) -> None:
        home, middle = columns(left, 2, 18)
        other = self._kit.other_rematch(self.match)
        look, *spare, again = columns(right, 3 if other or self._next_rival else 2, 18)
        if self._is_past:
            button(page, home, "back", msg("Back"), self.back, sign="previous")
        else:
            undo = self._undo if self.match.can_undo else None
            button(page, home, "menu", msg("Menu"), self.back, sign="home")
            button(page, middle, "undo", msg("Undo"), undo, keys=("u", "ctrl+z"), sign="undo")
        button(page, look, "look back", msg("Look back at the game"), self.look_back)
        if other:
            rules, rematch = other[0], partial(self._rematch, other[1])
            button(page, spare[0], "other rules", msg("Play again"), rematch, caption=rules)
        elif rival := self._next_rival:
            label, art = msg("Try {rival}", rival=RIVAL_NAMES[rival]), rival_art(rival)
            button(page, spare[0], "next rival", label, self._meet_next_rival, picture=art)
        setup = self.match.rematch()
        first = setup.options.first
        starts = msg("{name} starts", name=self._names[first - 1]) if first else ""
        button(
            page,
            again,
            "rematch",
            msg("Play again"),
            partial(self._rematch, setup),
            gold=True,
            caption=starts,
            sign="again",
        )

    def _undo(self) -> None:
        self.match.undo()
        self.services.play(self.match)

    def look_back(self) -> None:
        self.stack.push(ReplayScene(self.services, self.match, self._review))

    def _meet_next_rival(self) -> None:
        """By way of the setup, which has that rival seated and may have advice about it."""
        self.store.remember_setup(self.match.setup)
        scene = self.services.game_of(self.match).setup_scene(self.services, people=1)
        self.stack.go_home(then=scene)

    def _rematch(self, setup: Setup) -> None:
        self.services.play(Match(setup))
