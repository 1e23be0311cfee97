"""Who is playing? A tap on a face says, and a guest needs none."""

from collections.abc import Callable, Collection
from functools import partial

from game.art.faces import look_art
from game.art.furniture import draw_plate
from game.engine.setup import Setup
from game.language.messages import Text, msg
from game.people.face_grid import FaceGrid
from game.people.layout import FACES, FOOT_LEFT, FOOT_RIGHT
from game.people.maker import MakerScene
from game.people.task_button import TaskReminder, task_of
from game.players.profile import Profile
from game.rules.core import Player
from game.scene.base import Services
from game.scene.meadow import MeadowScene
from game.ui.colours import BUTTON, GOLD, INK, PAPER
from game.ui.geometry import Box
from game.ui.page import Action, Page, Target
from game.ui.widgets import keycap

WHO_IS_PLAYING = msg("Who is playing?")
OFFER, _ = FACES.centred(width=1000).inset(top=340).cut_top(72)
NOW_SHARED = msg("This computer now asks who is playing, and each child taps their own face.")


class PickScene(MeadowScene):
    """One of the players, and nothing else."""

    def __init__(
        self,
        services: Services,
        title: Text,
        use: Callable[[Profile], object],
        without: Collection[str | None] = (),
    ) -> None:
        super().__init__(services)
        self._title, self._use, self._without = title, use, without
        self._faces = FaceGrid(self._pick)
        self.marked: str | None = None

    @property
    def profiles(self) -> list[Profile]:
        return [p for p in self.store.players.roster.profiles if p.id not in self._without]

    def draw(self, page: Page) -> None:
        self._faces.draw(page, self.profiles, [self.marked])
        self.draw_heading(page, self._title)

    def _pick(self, profile: Profile) -> None:
        self.stack.pop()
        self._use(profile)


class ChooserScene(PickScene):
    """A player, a new player, or None for a guest."""

    reminds_of_tasks = True

    def __init__(
        self,
        services: Services,
        use: Callable[[Profile | None], object],
        title: Text = WHO_IS_PLAYING,
        without: Collection[str | None] = (),
    ) -> None:
        super().__init__(services, title, use, without)
        self._use_guest = partial(use, None)

    def draw(self, page: Page) -> None:
        super().draw(page)
        is_empty, new_look = not self.profiles, self.store.players.rarest_look()
        if is_empty:
            page.sprite(look_art(new_look, True), (FACES.centerx, 270), 260)
            offer = msg("Make a player to get a die of your own, and to keep your stars.")
            draw_plate(page, OFFER)
            page.text(offer, OFFER.inflate(-48, -8), 28, INK, bold=False, wrap=True, aloud=True)
        face_button(
            page, FOOT_LEFT, "guest", msg("Play as a guest"), look_art(None), self._be_guest
        )
        art = look_art(new_look)
        face_button(
            page, FOOT_RIGHT, "new player", msg("New player"), art, self._make, gold=is_empty
        )

    def _pick(self, profile: Profile) -> None:
        go_on = partial(super()._pick, profile)
        may_remind = self.reminds_of_tasks and self.settings.shared
        if may_remind and (task := task_of(self.services, profile)):
            self.stack.push(TaskReminder(self.services, profile, task, go_on))
        else:
            go_on()

    def _be_guest(self) -> None:
        self.stack.pop()
        self._use_guest()

    def _make(self) -> None:
        self.stack.push(MakerScene(self.services, then=self._pick, group=self._faces.group))


def seat_chooser(
    services: Services,
    setup: Setup,
    player: Player,
    use: Callable[[Profile | None], object],
    without: Collection[str | None],
) -> ChooserScene:
    title = msg("Who is player {seat}?", seat=player) if len(setup.people) > 1 else WHO_IS_PLAYING
    return ChooserScene(services, use, title, without)


def asks_who_is_playing(services: Services) -> bool:
    return services.store.settings.shared and bool(services.store.players.roster.profiles)


def with_player(services: Services, action: Action) -> None:
    """Begin something for one player. A shared computer first asks who that is."""

    def begin(profile: Profile | None) -> None:
        services.store.player = profile
        action()

    if asks_who_is_playing(services):
        services.stack.push(ChooserScene(services, begin))
    else:
        action()


def face_button(
    page: Page, box: Box, id: str, label: Text, art: str, action: Action, *, gold: bool = False
) -> None:
    page.add(Target(id, label, box, action, primary=gold, sound="click"))
    face = keycap(page, id, box, GOLD if gold else PAPER if page.felt else BUTTON)
    page.sprite(art, (face.x + face.height * 0.6, face.centery), face.height * 0.95)
    indent = face.height * 1.15  # clear of the picture
    words = Box(face.x + indent, face.y, face.width - indent - 12, face.height)
    page.text(label, words, 24, INK if gold or page.felt else PAPER)
