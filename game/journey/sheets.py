"""What opens over the map: a new idea, what a stop asks, and prizes."""

from collections.abc import Sequence
from functools import partial

from game.art.dice import in_a_row
from game.art.effects import CONFETTI_SECONDS, draw_burst, draw_confetti
from game.art.faces import look_art
from game.art.pictograms import PLAY
from game.journey.art.signs import PICTURES, picture_art
from game.journey.progress import JourneyProgress
from game.journey.stars import draw_terms
from game.language.messages import Text, listed, msg
from game.people.maker import MakerScene
from game.play.puzzle_book import Idea
from game.players.looks import COLOURS, HATS, Look
from game.players.profile import Profile
from game.scene.base import Pointing, Scene, Services
from game.scene.dialog import draw_sheet
from game.ui.colours import GOLD, SOFT
from game.ui.geometry import Box
from game.ui.icons import icon
from game.ui.motion import bounce, ease_out, phase
from game.ui.page import Action, Page
from game.ui.widgets import button


class Sheet(Scene):
    """It has one gold way on."""

    is_overlay = True

    def pointing(self) -> Pointing | None:
        return Pointing(["go"]) if self.newcomer_is_waiting else None

    def draw_buttons(
        self, page: Page, room: Box, action: Action, label: Text = "", picture: str = PLAY
    ) -> None:
        def go() -> None:
            self.stack.pop()
            action()

        way_on = Box(room.centerx - 160, room.bottom - 76, 320, 76)
        button(page, Box(room.x, way_on.y + 20, 140, 56), "back", msg("Back"), self.back)
        button(page, way_on, "go", label or msg("Play"), go, gold=True, picture=picture)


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
    """Before a challenge or a whole game: what it is, and what its stars are for."""

    def __init__(
        self, services: Services, title: Text, art: str, terms: Sequence[Text], then: Action
    ) -> None:
        super().__init__(services)
        self._title, self._art, self._terms, self._then = title, art, terms, then

    def draw(self, page: Page) -> None:
        room = draw_sheet(page, 900, 500, self._title)
        page.sprite(self._art, (room.x + 130, room.y + 130), 240)
        draw_terms(page, Box(room.x + 290, room.y + 10, room.width - 290, 246), self._terms, 3)
        self.draw_buttons(page, room, self._then)


def prizes_for(totals: range) -> list[tuple[Text, dict[str, str]]]:
    """The hats and colours that these totals of stars open, each as a change to a look."""
    priced = [(hat.stars, hat.label, {"hat": key}) for key, hat in HATS.items()]
    priced += [(each.stars, each.label, {"colour": key}) for key, each in COLOURS.items()]
    return [prize[1:] for prize in sorted(priced, key=lambda p: p[0]) if prize[0] in totals]


class UnlockedScene(Sheet):
    def __init__(self, services: Services, totals: range) -> None:
        super().__init__(services)
        look, prizes = JourneyProgress(self.store).look, prizes_for(totals)[-3:]
        self._names = [name for name, _ in prizes]
        self._looks = [look._replace(**change) for _, change in prizes]
        services.audio.play("win")
        self.animate("prize", CONFETTI_SECONDS)

    def draw(self, page: Page) -> None:
        room = draw_sheet(page, 820, 560, msg("Your stars opened something new!"))
        progress, middle = self.motion.progress("prize"), (room.centerx, room.y + 146)
        for look, (x, y) in zip(self._looks, in_a_row(middle, len(self._looks), 240), strict=True):
            page.sprite(_RAYS, (x, y), 290)
            page.sprite(look_art(look, True), (x, y - 8 - 50 * bounce(progress, 2)), 230)
        draw_burst(page, middle, 260, 14, progress)
        page.text(
            listed(self._names), Box(room.x, room.y + 294, room.width, 50), 34, GOLD, aloud=True
        )
        draw_confetti(page, progress)
        look = self._looks[-1]
        dress = partial(dress_up, self.services, look)
        self.draw_buttons(page, room, dress, msg("Try it on"), look_art(look))


_RAYS = "".join(
    f'<path d="M0 0l-13-94q13-5 26 0z" fill="{GOLD}" opacity=".2" transform="rotate({turn})"/>'
    for turn in range(0, 360, 30)
)


def dress_up(services: Services, look: Look | None = None) -> None:
    """A guest makes a player on the way, who may keep the guest's stars."""
    store, player = services.store, services.player

    def go_on_as(profile: Profile) -> None:
        if not player:
            store.player = profile

    services.stack.push(MakerScene(services, services.player, go_on_as, look=look))
