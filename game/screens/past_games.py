"""Every saved game, a page at a time, and the tally between each pair of players."""

from functools import partial

from game.engine.match import Match
from game.language.messages import msg
from game.rules.core import PLAYERS
from game.rules.sums import number_text
from game.saves.tallies import Tally
from game.screens.base import Scene, Services
from game.screens.dialog import Answer, Dialog
from game.screens.replay import ReplayScene
from game.ui.page import Page
from game.ui.pager import Pager
from game.ui.text import counted
from game.ui.theme import GOLD, PAPER, SOFT, TABLE, Box, rows
from game.ui.widgets import button
from game.views.players import draw_name, shortened, shown_names

LIST = Box(24, 92, 880, 530)
TALLIES = Box(924, 92, 332, 530)
PAGER = Box(0, 640, 332, 56)
ROWS = rows(LIST, 4, 12)
TALLIES_A_PAGE = 4
NO_GAMES = "No games yet. Every game that you play is kept here."


class PastGamesScene(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._games = self.store.past_games()
        self._game_pager = Pager("games", len(ROWS))
        self._tally_pager = Pager("tallies", TALLIES_A_PAGE)
        self.tasks.start(self._games.scan())

    def draw(self, page: Page) -> None:
        games = self._games
        if games.listed:
            start = self._game_pager.draw(page, PAGER.move_to(centerx=LIST.centerx), games.count)
            for number, match in enumerate(games.page(start, len(ROWS))):
                self._draw_game(page, ROWS[number], match)
                self._draw_buttons(page, ROWS[number], match, number)
        if not games.count:
            page.text(NO_GAMES if games.listed else "Looking…", LIST, 26, SOFT, bold=False)
        self._draw_tallies(page)
        self.draw_heading(page, "Past games")

    def _draw_game(self, page: Page, row: Box, match: Match) -> None:
        kit, names = self.services.kit_for(match), shown_names(match.setup)
        page.panel(row)
        kit.draw_position(page, Box(row.x + 14, row.y + 10, 104, 104), match.state)
        words = Box(row.x + 136, row.y + 12, 400, 36)
        for player in PLAYERS:
            half = Box(words.x + 204 * (player - 1), words.y, 196, words.height)
            draw_name(page, half, player, names[player - 1], 23)
        colour = PAPER if match.state.outcome else GOLD
        page.text(self._result(match), words.move(0, 34), 22, colour, align="left")
        started = match.started.astimezone()
        when = f"{kit.options.title} · {started.day} {started:%B %Y, %H:%M}"
        page.text(when, words.move(0, 64), 18, SOFT, bold=False, align="left")

    def _draw_buttons(self, page: Page, row: Box, match: Match, number: int) -> None:
        key, is_open = Box(row.right - 332, row.centery - 28, 122, 52), not match.state.outcome
        label, resume = "Resume" if is_open else "Results", partial(self.services.play, match)
        button(page, key, ("open", number), label, resume, gold=is_open, primary=not number)
        replay = partial(self._replay, match)
        button(page, key.move(132, 0), ("replay", number), msg("Replay"), replay)
        ask, bin_box = partial(self._ask, match), Box(key.x + 264, key.y, 52, 52)
        button(page, bin_box, ("delete", number), msg("Delete"), ask, symbol="bin")

    def _result(self, match: Match) -> str:
        kit, outcome = self.services.kit_for(match), match.state.outcome
        if outcome is None:
            return "Not finished"
        figures = [kit.standing(match, len(match.steps), player).figure for player in PLAYERS]
        scores = " to ".join(map(number_text, sorted(figures, reverse=True)))
        if outcome.winner is None:
            return f"A draw, {scores}"
        return f"{shown_names(match.setup)[outcome.winner - 1]} won, {scores}"

    def _draw_tallies(self, page: Page) -> None:
        page.panel(TALLIES)
        room, tallies = TALLIES.inflate(-32, -28), self._games.tallies
        page.text("Wins", room.move_to(height=36), 26)
        start = self._tally_pager.draw(page, PAGER.move_to(x=TALLIES.x), len(tallies))
        boxes = rows(Box(room.x, room.y + 46, room.width, room.height - 48), TALLIES_A_PAGE, 10)
        for tally, box in zip(tallies[start:], boxes, strict=False):
            self._draw_tally(page, box, tally)
        if not tallies:
            words = "Finish a game to start a tally." if self._games.tallied else "Counting…"
            page.text(words, room, 21, SOFT, bold=False)

    def _draw_tally(self, page: Page, box: Box, tally: Tally) -> None:
        page.rounded(box, TABLE, 14)
        line = Box(box.x + 14, box.y + 8, box.width - 28, 30)
        draws = f" · {counted(tally.draws, 'draw')}" if tally.draws else ""
        title = self.services.games[tally.game].options.title
        page.text(title + draws, line, 17, SOFT, bold=False, align="left")
        for name, wins in zip(map(shortened, tally.names), tally.wins, strict=True):
            line = line.move(0, 30)
            width = page.text(f"{wins:,}", line, 24, GOLD, align="right")
            page.text(name, line.move_to(width=line.width - width - 10), 21, align="left")

    def _replay(self, match: Match) -> None:
        self.stack.push(ReplayScene(self.services, match))

    def _ask(self, match: Match) -> None:
        answers = (
            Answer("keep", msg("Keep it")),
            Answer("confirm", msg("Delete"), partial(self._games.delete, match)),
        )
        text = f"The game between {' and '.join(shown_names(match.setup))} will be gone for good."
        self.stack.push(Dialog(self.services, "Delete this game?", text, answers))
