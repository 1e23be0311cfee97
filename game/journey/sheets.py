"""What opens over the map: a new idea, what a stop asks, and prizes."""

from collections.abc import Sequence
from functools import partial

from game.art.dice import in_a_row
from game.art.effects import CONFETTI_SECONDS, draw_burst, draw_confetti
from game.art.faces import look_art
from game.art.furniture import draw_plate
from game.art.pictograms import PLAY
from game.journey.art.signs import PICTURES, picture_art
from game.journey.progress import JourneyProgress
from game.journey.stars import draw_terms
from game.language.messages import Text, listed, msg
from game.people.maker import MakerScene
from game.play.prize import (
    FOOT,
    TITLE,
    Choice,
    draw_round_choice,
    draw_shine,
    draw_title,
    draw_ways_on,
    way_back,
)
from game.play.puzzle_book import Idea
from game.players.looks import COLOURS, HATS, Look
from game.players.profile import Profile
from game.scene.base import Pointing, Scene, Services
from game.scene.dialog import draw_sheet
from game.scene.frame import column
from game.ui.colours import GOLD, INK, SOFT
from game.ui.geometry import Box
from game.ui.icons import icon
from game.ui.motion import bounce, ease_out, phase
from game.ui.page import Action, Page
from game.ui.widgets import button

NAMES, SHOW = column(1100, top=TITLE.bottom, bottom=130).cut_bottom(64, gap=10)


class Sheet(Scene):
    """It has one gold way on."""

    is_overlay = True

    def pointing(self) -> Pointing | None:
        return Pointing(["go"]) if self.newcomer_is_waiting else None

    def close_and(self, action: Action) -> None:
        self.stack.pop()
        action()

    def draw_buttons(self, page: Page, room: Box, action: Action) -> None:
        go = partial(self.close_and, action)
        way_on = Box(room.centerx - 160, room.bottom - 76, 320, 76)
        button(
            page,
            Box(room.x, way_on.y + 10, 140, 56),
            "back",
            msg("Back"),
            self.back,
            sign="previous",
        )
        button(page, way_on, "go", msg("Play"), go, gold=True, picture=PLAY)


class IdeaScene(Sheet):
    def __init__(
        self, services: Services, key: str, idea: Idea, goal_art: str, then: Action
    ) -> None:
        super().__init__(services)
        self.key, self._idea, self._then = key, idea, then
        self._pictures = [picture_art(each) if each else goal_art for each in PICTURES[key]]
        self.animate("show", 1.0, delay=0.3)

    def draw(self, page: Page) -> None:
        room = draw_sheet(page, 820, 560, msg("New idea: {idea}", idea=self._idea.title))
        shown, y = phase(self.motion.progress("show"), 0, 0.5), room.y + 124
        before, after = self._pictures
        page.sprite(before, (room.centerx - 190, y), 240)
        page.sprite(icon("next", SOFT), (room.centerx, y), 76)
        if shown:
            page.sprite(after, (room.centerx + 190, y), 240, zoom=round(8 * ease_out(shown)) / 8)
        draw_burst(page, (room.centerx + 190, y), 170, 10, self.motion.progress("show"))
        page.text(
            self._idea.moral, Box(room.x, room.y + 260, room.width, 84), 29, wrap=True, aloud=True
        )
        self.draw_buttons(page, room, self._then)


class BriefingScene(Sheet):
    """Before a challenge, a duel or Snake: what it is, and what its stars are for."""

    def __init__(
        self,
        services: Services,
        title: Text,
        art: str,
        terms: Sequence[Text],
        then: Action,
        pass_by: Action | None = None,
    ) -> None:
        super().__init__(services)
        self._title, self._art, self._terms, self._then = title, art, terms, then
        self._pass_by = pass_by

    def draw(self, page: Page) -> None:
        room = draw_sheet(page, 900, 500, self._title)
        page.sprite(self._art, (room.x + 130, room.y + 130), 240)
        draw_terms(page, Box(room.x + 290, room.y + 10, room.width - 290, 246), self._terms, 3)
        self.draw_buttons(page, room, self._then)
        if self._pass_by:
            corner = room.inset(bottom=10).cut_bottom(56)[0].cut_right(200)[0]
            action = partial(self.close_and, self._pass_by)
            button(page, corner, "pass by", msg("Pass by"), action, sign="next")


def prizes_for(totals: range) -> list[tuple[Text, dict[str, str]]]:
    """The hats and colours that these totals of stars open, each as a change to a look."""
    priced = [(hat.stars, hat.label, {"hat": key}) for key, hat in HATS.items()]
    priced += [(each.stars, each.label, {"colour": key}) for key, each in COLOURS.items()]
    return [prize[1:] for prize in sorted(priced, key=lambda p: p[0]) if prize[0] in totals]


class UnlockedScene(Scene):
    """The die wears what its stars have opened, out in the map's land."""

    def __init__(self, services: Services, totals: range) -> None:
        super().__init__(services)
        self.stands_in = self.stack.top.stands_in
        look, prizes = JourneyProgress(self.store).look, prizes_for(totals)[-3:]
        self._names = [name for name, _ in prizes]
        self._looks = [look._replace(**change) for _, change in prizes]
        services.audio.play("win")
        self.animate("prize", CONFETTI_SECONDS)

    def pointing(self) -> Pointing | None:
        return Pointing(["go"]) if self.newcomer_is_waiting else None

    def draw(self, page: Page) -> None:
        progress = self.motion.progress("prize")
        for look, (x, y) in zip(
            self._looks, in_a_row(SHOW.center, len(self._looks), 380), strict=True
        ):
            draw_shine(page, (x, y), 500)
            page.sprite(look_art(look, True), (x, y - 50 * bounce(progress, 2)), 400)
        draw_burst(page, SHOW.center, 320, 14, progress)
        draw_title(
            page, TITLE, msg("Your stars opened something new!"), GOLD, phase(progress, 0, 0.3)
        )
        names = listed(self._names)
        plate = NAMES.centred(width=min(NAMES.width, page.width_of(names, 38) + 80))
        draw_plate(page, plate)
        page.text(names, plate.inflate(-40, 0), 38, INK, aloud=True)
        draw_confetti(page, progress)
        draw_round_choice(page, way_back(self.back))
        try_on = Choice("go", msg("Try it on"), self._try_on, look_art(self._looks[-1]))
        draw_ways_on(page, try_on, None, FOOT)

    def _try_on(self) -> None:
        self.stack.pop()
        dress_up(self.services, self._looks[-1])


def dress_up(services: Services, look: Look | None = None) -> None:
    """A guest makes a player on the way, who may keep the guest's stars."""
    store, player = services.store, services.player

    def go_on_as(profile: Profile) -> None:
        if not player:
            store.player = profile

    services.stack.push(MakerScene(services, services.player, go_on_as, look=look))
