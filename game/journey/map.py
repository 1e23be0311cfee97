"""One land's map: its stops, the player's die, and one gold thing to do."""

import math
from functools import partial

from game.art.faces import look_art
from game.art.lands.table import draw_land
from game.art.pictograms import CUP
from game.engine.computer import RIVALS, Level
from game.engine.match import Match
from game.engine.tasks import Script, wait_while
from game.journey.art.course import course_of
from game.journey.art.painting import draw_map
from game.journey.ending import EndingScene
from game.journey.map_parts import RIVAL_SIZE, STOP_SIZE, draw_lands, draw_purse, draw_stop
from game.journey.opening import name_of, visit
from game.journey.plan import LANDS, Land, Stop, Tug, is_match, land_of
from game.journey.progress import JourneyProgress
from game.journey.sheets import UnlockedScene, dress_up, prizes_for
from game.journey.stars import TRAVELLER
from game.journey.whole_game import StopGame
from game.language.messages import msg
from game.people.level import draw_level_button
from game.play.kit import GameScene, GameServices
from game.play.scene import PlayScene
from game.scene.audio import Music
from game.scene.base import Pointing
from game.scene.frame import CORNER_BUTTON, FREE_BAR, column
from game.ui.canvas import Canvas
from game.ui.colours import PAPER
from game.ui.geometry import Point, around
from game.ui.motion import between, swell, wobble
from game.ui.page import Page, Target
from game.ui.widgets import LOCKED, button, count_stars, standalone

TITLE, _ = column(640, top=14).cut_top(76)
TABLE_KEY, _ = FREE_BAR.cut_left(176)
CUP_KEY = CORNER_BUTTON.move(0, CORNER_BUTTON.height + 14).move_to(height=56)
DIE_SIZE, HOP_HEIGHT = 118, 34
ON_A_STOP, ON_THE_PATH = 84, 14  # how high the die's middle is
STARS_SECONDS, HOP_SECONDS, HOPS_A_STOP = 0.9, 0.75, 2


def resume(services: GameServices, stop: Stop, match: Match) -> None:
    """A stop's game, over its land's map."""
    if (player := services.player) and not match.setup.seat(TRAVELLER).player_id:
        match.reseat(TRAVELLER, player.seat)  # it was begun as the guest whom they took over from
    game = PlayScene(StopGame(services, match, stop))
    services.stack.go_home(game, over=MapScene(services, stop))


class MapScene(GameScene):
    lends_its_land = True

    def __init__(self, services: GameServices, at: Stop | None = None) -> None:
        super().__init__(services)
        self._journey = journey = JourneyProgress(self.store)
        self.land = land_of(at) if at else journey.land
        self.stands_in = self.land.rival
        self._stop = at or journey.next_in(self.land)  # where the die stands, or is hopping to
        self._hop = (self._place, self._place)  # from and to, in stops along the path
        self._stars_shown = journey.stars_at(self._stop)
        self._furthest_land = journey.land  # when the die last moved
        if not at:
            self._go_to(self._stop, start=self._place - 1)

    @property
    def music(self) -> Music:
        return Music(self.land.rival)

    @property
    def gold(self) -> Stop | None:
        is_between = self._is_leaving or self._has_just_arrived
        return None if is_between else self._journey.next_in(self.land)

    @property
    def _has_just_arrived(self) -> bool:
        return self._journey.is_complete and not self._journey.has_seen("ending")

    @property
    def _is_leaving(self) -> bool:
        return self._journey.land is not self._furthest_land

    @property
    def _place(self) -> int:
        return self.land.stops.index(self._stop)

    def pointing(self) -> Pointing | None:
        is_new = self._journey.stops_behind < 2 or self.is_idle
        return Pointing([self.gold.id]) if self.gold and is_new and not self._is_moving else None

    @property
    def _is_moving(self) -> bool:
        return self.motion.busy or self.tasks.busy

    # What happens

    def on_top(self) -> None:
        self.store.put_away()
        self.focus.id = None
        self.tasks.cancel()
        self.tasks.start(self._catch_up())

    def _catch_up(self) -> Script:
        """Stars land, the die hops on, and whatever that has opened is shown."""
        journey = self._journey
        if (stars := journey.stars_at(self._stop)) > self._stars_shown:
            self._stars_shown = stars
            self.services.audio.play_note(stars)
            self.animate("stars", STARS_SECONDS)
            yield from self._at_rest()
        if self._has_just_arrived:
            self._show_ending()
            return
        if self._is_leaving:
            self._hop = (self._place, len(self.land.stops))
            self.animate("hop", HOP_SECONDS)
            yield from self._at_rest()
            self.services.audio.play("turn")
            self._show(journey.land)
        elif (onward := journey.next_in(self.land)) != self._stop:
            self._go_to(onward)
        yield from self._at_rest()
        if prizes_for(totals := journey.take_new_stars()):
            self.stack.push(UnlockedScene(self.services, totals))

    def _at_rest(self) -> Script:
        yield from wait_while(lambda: self.motion.busy)

    def _show(self, land: Land) -> None:
        self.land, self._furthest_land, self.focus.id = land, self._journey.land, None
        self.stands_in = land.rival
        self._go_to(self._journey.next_in(land), start=-1)

    def _go_to(self, stop: Stop, start: int | None = None) -> None:
        start = self._place if start is None else start
        self._stop, self._stars_shown = stop, self._journey.stars_at(stop)
        self._hop = (start, self._place)
        self.animate("hop", HOP_SECONDS * min(2, abs(self._place - start)))

    def _choose_land(self, land: Land) -> None:
        self._show(land)
        self.on_top()

    def _choose(self, stop: Stop) -> None:
        if self._journey.is_open(stop):
            self._stop, self._stars_shown = stop, self._journey.stars_at(stop)
            self._hop = (self._place, self._place)
            visit(self.services, stop)
        else:
            self.services.audio.play("pass")
            self.animate("beckon", 0.6)

    def _show_ending(self) -> None:
        self.stack.push(EndingScene(self.services))

    # Drawing

    def draw_land(self, canvas: Canvas, land: Level) -> None:
        draw_map(canvas, LANDS[RIVALS.index(land)])

    def draw_next_lands(self, canvas: Canvas) -> None:
        draw_land(canvas, self.land.rival)
        for land in (self._journey.land, *LANDS):
            draw_map(canvas, land)

    def draw(self, page: Page) -> None:
        land, journey, gold = self.land, self._journey, self.gold
        for stop, place in zip(land.stops, course_of(land).stops, strict=True):
            self._draw_stop(page, stop, place, stop == gold)
        self._draw_die(page)
        draw_lands(page, journey, land, self._choose_land)
        page.outlined_text(land.title, TITLE, 56, PAPER)
        page.say_first(land.title)
        draw_purse(page, self.services, journey.look, partial(dress_up, self.services))
        button(page, CORNER_BUTTON, "back", msg("Back"), self.back, sign="previous")
        draw_level_button(page, self.services, TABLE_KEY)
        if journey.is_complete:
            button(page, CUP_KEY, "ending", msg("Party"), self._show_ending, picture=CUP)

    def _draw_stop(self, page: Page, stop: Stop, place: Point, is_gold: bool) -> None:
        journey = self._journey
        size = RIVAL_SIZE if is_match(stop) else STOP_SIZE
        step = self.land.stops.index(stop)
        # Translators: a place on the Journey's path.
        number = msg("Stop {number}", number=step + 1)
        page.add(
            Target(
                stop.id,
                standalone(name_of(self.services, stop), number),
                around(place, size),
                partial(self._choose, stop),
                primary=is_gold,
                step=step,
                is_futile=not journey.is_open(stop),
                radius=size / 2,
                is_ringed=True,
                sound="click" if journey.is_open(stop) else None,
                state=count_stars(journey.stars_at(stop)) if journey.is_open(stop) else LOCKED,
            )
        )
        if is_gold:
            place = (place[0] + 10 * wobble(self.motion.progress("beckon")), place[1])
        stars, landing = journey.stars_at(stop), 1.0
        if stop == self._stop:
            stars, landing = self._stars_shown, self.motion.progress("stars")
        draw_stop(page, stop, place, stars, landing, is_open=journey.is_open(stop), is_gold=is_gold)

    def _draw_die(self, page: Page) -> None:
        """It stands on its stop, on the path beside a duel, or before the rival."""
        course, share = course_of(self.land), self.motion.progress("hop")
        start, end = self._hop
        place = between(start, end, share)
        x, y = course.footing(place)
        stops = enumerate(self.land.stops)
        on_foot = (
            1 - abs(place - n) for n, each in stops if is_match(each) or isinstance(each, Tug)
        )
        hops = share * HOPS_A_STOP * min(2, abs(end - start))
        lift = between(ON_A_STOP, ON_THE_PATH, max(0, *on_foot))
        lift += HOP_HEIGHT * abs(math.sin(math.pi * hops)) + 26 * swell(
            self.motion.progress("stars")
        )
        is_glad = self.motion.busy or self._stop == self.gold
        page.sprite(look_art(self._journey.look, is_glad), (x, y - lift), DIE_SIZE)
