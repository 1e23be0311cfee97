"""Every saved game, a page at a time, the tallies between players, and the bin."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.art.furniture import draw_plate
from game.art.players import mark_art, shortened, shown_names
from game.engine.computer import Computer, Level
from game.engine.match import Match
from game.engine.setup import RIVAL_NAMES, default_name
from game.language.dates import date_and_time, local_time
from game.language.messages import Text, listed, msg, plural, series
from game.people.gate import behind_gate
from game.play.kit import GameScene, GameServices
from game.play.review import open_game
from game.play.review.replay import ReplayScene
from game.rules.sums import number_text
from game.saves.games.bin import DAYS_KEPT
from game.saves.games.tallies import Tally
from game.scene.dialog import Answer, Dialog
from game.scene.files import draw_picker
from game.scene.frame import FREE_BAR, column
from game.scene.meadow import MeadowScene
from game.ui.colours import INK
from game.ui.geometry import Box, grid, rows
from game.ui.page import Page
from game.ui.pager import Pager
from game.ui.widgets import ON_CREAM, button

_foot, _body = column(1232, top=92, bottom=30).cut_bottom(54, gap=14)
LIST, SIDE = _body.cut_left(880, gap=20)
PAGER, _ = _foot.cut_right(SIDE.width)
PICKER, _ = FREE_BAR.cut_right(190)
ROWS = rows(LIST, 4, 12)
TALLIES_A_PAGE = 4

NO_GAMES = msg("No games yet. Every game that you play is kept here.")


class PastGamesScene(GameScene, MeadowScene):
    """On a guarded computer it shows only one's own games, until a grown-up asks for all."""

    def __init__(self, services: GameServices, *, with_grown_up: bool = False) -> None:
        super().__init__(services)
        self._shows_all = with_grown_up or not self.store.visit.is_guarded
        self._games = self.store.past_games(only_own=not self._shows_all)
        self._game_pager = Pager("games", len(ROWS))
        self._bin_pager = Pager("bin", len(ROWS))
        self._tally_pager = Pager("tallies", TALLIES_A_PAGE)
        self._shows_bin = False
        self._scan()

    def back(self) -> None:
        if self._shows_bin:
            self._shows_bin = False
        else:
            super().back()

    def draw(self, page: Page) -> None:
        draw_plate(page, SIDE)
        if self._shows_bin:
            self._draw_bin(page)
        else:
            self._draw_games(page)
            self._draw_tallies(page)
            draw_picker(page, PICKER, self.services)
        self.draw_heading(page, msg("The bin") if self._shows_bin else msg("Past games"))

    def _draw_games(self, page: Page) -> None:
        games = self._games
        start = self._game_pager.draw(page, PAGER.move_to(centerx=LIST.centerx), games.count)
        for number, match in enumerate(games.page(start, len(ROWS))):
            self._draw_game(page, ROWS[number], match)
            self._draw_buttons(page, ROWS[number], match, number)
        if not games.count:
            _draw_no_games(page, NO_GAMES if games.listed else msg("Looking…"))
        corner = PAGER.move_to(x=LIST.x, width=220)
        if not self._shows_all:
            show_all = partial(behind_gate, self.services, self._show_all)
            button(page, corner, "all games", msg("All games"), show_all, sign="lock")
        elif count := games.bin.count:
            label = plural("{count:,} in the bin", "{count:,} in the bin", count)
            button(page, corner, "bin", label, self._open_bin)

    def _draw_bin(self, page: Page) -> None:
        deleted = self._games.bin
        start = self._bin_pager.draw(page, PAGER.move_to(centerx=LIST.centerx), deleted.count)
        for number, match in enumerate(deleted.page(start, len(ROWS))):
            self._draw_game(page, row := ROWS[number], match)
            key, id = Box(row.right - 216, row.centery - 28, 200, 52), ("bring back", number)
            action = partial(self._bring_back, match)
            button(
                page,
                key,
                id,
                msg("Bring back"),
                action,
                colour=ON_CREAM,
                about=self._about(match, number),
            )
        if not deleted.count:
            _draw_no_games(page, msg("The bin is empty."))
        kept = plural(
            "A deleted game stays here for {count} day. Then it is gone for good.",
            "A deleted game stays here for {count} days. Then it is gone for good.",
            DAYS_KEPT,
        )
        page.text(kept, SIDE.inflate(-48, -28), 23, INK, bold=False, wrap=True, aloud=True)

    def _draw_game(self, page: Page, row: Box, match: Match) -> None:
        game, names = self.services.game_of(match), shown_names(match.setup)
        draw_plate(page, row)
        colours = self.services.colours_at(match.setup)
        with page.seated(colours, self.services.land_of(match.setup, match.seed)):
            game.kit.draw_still(page, Box(row.x + 14, row.y + 10, 104, 104), match.state)
        words = Box(row.x + 136, row.y + 12, 400, 36)
        cells, size = grid(words, 2, 1, 8), 23
        if len(names) > len(cells):
            cells, size = grid(words.inflate(0, 14), 2, 2, 0), 19
            words = words.move(0, 6)
        for player, (cell, name) in enumerate(zip(cells, names, strict=False), start=1):
            mark, rest = cell.cut_left(size, gap=6)
            page.sprite(mark_art(player, colours.of(player).plate), mark.center, size)
            page.text(name, rest, size, INK, align="left", wrap=True)
        page.text(self._result(match), words.move(0, 34), 22, INK, align="left")
        page.text(self._when(match), words.move(0, 64), 18, INK, bold=False, align="left")

    def _draw_buttons(self, page: Page, row: Box, match: Match, number: int) -> None:
        key, is_open = Box(row.right - 332, row.centery - 28, 122, 52), match.can_go_on
        label = msg("Resume") if is_open else msg("Results")
        resume, replay = partial(open_game, self.services, match), partial(self._replay, match)
        ask, bin_box = partial(self._ask, match), Box(key.x + 264, key.y, 52, 52)
        row_button = partial(button, page, colour=ON_CREAM, about=self._about(match, number))
        row_button(key, ("open", number), label, resume, gold=is_open, primary=not number)
        row_button(key.move(132, 0), ("replay", number), msg("Replay"), replay)
        if self._shows_all:
            row_button(bin_box, ("delete", number), msg("Delete"), ask, symbol="bin")

    def _when(self, match: Match) -> Text:
        title, date = self.services.game_of(match).title, local_time(match.started)
        return msg("{game} · {date}", game=title, date=date_and_time(date))

    def _about(self, match: Match, row: int) -> Text:
        """Two games may be alike in all but their place in the list."""
        players = listed(shown_names(match.setup))
        return series(str(row + 1), players, self._when(match), self._result(match))

    def _result(self, match: Match) -> Text:
        kit, outcome = self.services.game_of(match).kit, match.state.outcome
        options, names = match.setup.options, shown_names(match.setup)
        if outcome is None:
            return msg("Not finished")
        if len(names) == 1:
            alone = msg("{name} won") if outcome.winners else msg("{name} lost")
            return alone.filled(name=names[0])
        if options.is_team:
            return msg("The team won") if outcome.winners else msg("The team lost")
        figures = [kit.score(match.state, player) for player in options.seats]
        scores = _score_line(sorted(figures, reverse=True))
        if outcome.winner is None:
            return msg("A draw, {scores}", scores=scores)
        return msg("{name} won, {scores}", name=names[outcome.winner - 1], scores=scores)

    def _draw_tallies(self, page: Page) -> None:
        room, tallies = SIDE.inflate(-32, -28), self._games.tallies
        page.text(msg("Wins"), room.move_to(height=36), 26, INK)
        start = self._tally_pager.draw(page, PAGER, len(tallies))
        boxes = rows(Box(room.x, room.y + 46, room.width, room.height - 48), TALLIES_A_PAGE, 10)
        for tally, box in zip(tallies[start:], boxes, strict=False):
            self._draw_tally(page, box, tally)
        if not tallies:
            none = msg("Finish a game to start a tally.")
            page.text(none if self._games.tallied else msg("Counting…"), room, 21, INK, bold=False)

    def _draw_tally(self, page: Page, box: Box, tally: Tally) -> None:
        page.rounded(box, ON_CREAM, 14)
        computer = self.services.games[tally.game].kit.computer
        is_crowded = len(tally.names) > 2
        height, size = (19, 17) if is_crowded else (30, 21)
        line = Box(box.x + 14, box.y + (3 if is_crowded else 8), box.width - 28, height)
        page.text(self._tally_title(tally), line, 17, INK, bold=False, align="left")
        for name, level, wins in zip(tally.names, tally.levels, tally.wins, strict=True):
            line = line.move(0, height)
            width = page.text(msg("{count:,}", count=wins), line, size + 3, INK, align="right")
            who = _tally_name(name, level, computer)
            page.text(who, line.move_to(width=line.width - width - 10), size, INK, align="left")

    def _tally_title(self, tally: Tally) -> Text:
        game, count = self.services.games[tally.game], tally.unwon
        if game.options.is_team or len(tally.names) == 1:
            title = plural("{game} · {count:,} loss", "{game} · {count:,} losses", count)
        else:
            title = plural("{game} · {count:,} draw", "{game} · {count:,} draws", count)
        return title.filled(game=game.title) if count else game.title

    def _scan(self) -> None:
        self.tasks.cancel()
        self.tasks.start(self._games.scan())

    def _show_all(self) -> None:
        self.stack.swap(PastGamesScene(self.services, with_grown_up=True))

    def _open_bin(self) -> None:
        self._shows_bin = True

    def _replay(self, match: Match) -> None:
        self.stack.push(ReplayScene(self.services, match))

    def _ask(self, match: Match) -> None:
        answers = (
            Answer("keep", msg("Keep it")),
            Answer("confirm", msg("Delete"), partial(self._delete, match), destroys=True),
        )
        text = plural(
            "The game played by {players} goes to the bin. You can bring it back for {count} day.",
            "The game played by {players} goes to the bin. You can bring it back for {count} days.",
            DAYS_KEPT,
            players=listed(shown_names(match.setup)),
        )
        self.stack.push(Dialog(self.services, msg("Delete this game?"), text, answers))

    def _delete(self, match: Match) -> None:
        self._games.delete(match)
        self._scan()

    def _bring_back(self, match: Match) -> None:
        self._games.bring_back(match)
        self._scan()


def _draw_no_games(page: Page, why: Text) -> None:
    draw_plate(page, LIST)
    page.text(why, LIST.inflate(-48, 0), 26, INK, bold=False, aloud=True)


def _score_line(figures: Sequence[int]) -> Text:
    first, *rest = figures
    if not rest:
        return number_text(first)
    return msg("{score} to {next}", score=number_text(first), next=_score_line(rest))


def _tally_name(name: str, level: Level | None, computer: Computer[Any]) -> Text:
    usual = default_name(name, level)
    return RIVAL_NAMES[computer.rival_for(level)] if level and usual else usual or shortened(name)
