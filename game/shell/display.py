"""Draws the top scene whenever it may have changed, and glides a new screen in."""

import time
from functools import partial

from game.art.faces import look_art
from game.art.lands.scenery import SCENERY
from game.platform.interface import ReaderTarget
from game.play.by_ear import POSITION
from game.play.kit import GameServices
from game.scene.base import Scene
from game.shell.common_controls import draw_common_controls
from game.shell.hand import Hand
from game.shell.notices import Notices
from game.shell.scanning.scanner import Scanner
from game.ui.controls import Controls
from game.ui.low_vision.pages import page_kind
from game.ui.mirroring import AS_WRITTEN, MIRRORED
from game.ui.motion import Motion, ease_out
from game.ui.page import Attention, Focus, Page
from game.ui.widgets import focus_ring

GLIDE_SECONDS, GLIDE_DISTANCE = 0.25, 44


class Display:
    def __init__(self, services: GameServices, controls: Controls, notices: Notices) -> None:
        self._services, self._stack = services, services.stack
        self._controls = controls
        self._notices = notices
        self._notice = notices.shown
        self._drawn_at = 0.0
        self.scene: Scene | None = None  # the one that `page` shows
        self.page = Page(services.window.size, services.platform.fonts, Focus())
        self.glide = Motion()
        self.hand = Hand()
        self.scanner: Scanner | None = None  # while One switch is on
        self.is_stale = True
        self.has_moved = False  # time has passed for the scene's motion, and nothing else is new
        self._moves_in_parts = False  # all that follows the motion is in `Page.moving`
        self.has_blinked = False  # it is drawn again, but counts as still

    @property
    def seconds_still(self) -> float:
        return time.perf_counter() - self._drawn_at

    def draw(self) -> None:
        scene, notice = self._stack.top, self._notices.shown
        if self.scene and scene is not self.scene:
            self._change_over(self.scene, scene)
        is_stale = self.is_stale or (scene, notice) != (self.scene, self._notice)
        if is_stale or (self.has_moved and not self._has_moved_on()):
            self.page = self._laid_out()
            self.scene, self._notice = scene, notice
            self._drawn_at = time.perf_counter()
            self._offer_typing()
            self._services.window.offer_signposts(
                partial(targets_for_readers, self.page), self._services.language.code
            )
        elif self.has_blinked:
            self.page = self._laid_out()
        elif not (self.has_moved or self.page.drop):
            return
        self.has_moved = self.has_blinked = False
        self.is_stale, page = self.page.is_unfinished, self.page
        page.drop = round(GLIDE_DISTANCE * page.scale * (1 - ease_out(self.glide.progress("in"))))
        self._services.window.paint(page.strokes, page.drop)

    def _has_moved_on(self) -> bool:
        self._drawn_at = time.perf_counter()
        return self._moves_in_parts and self.page.move_on()

    def _face_for(self, letters: str) -> str:
        """Of the player in whose name they are, or else a guest's."""
        profiles = self._services.store.players.roster.profiles
        owners = (profile for profile in profiles if letters in profile.name)
        owner = min(owners, key=lambda profile: len(profile.name), default=None)
        return look_art(owner.look if owner else None)

    def scan(self, seconds: float, is_speaking: bool) -> None:
        """After `draw`, so that a scan steps only through what is on the screen."""
        is_wanted = self._services.store.settings.one_switch
        if is_wanted and not self.scanner:
            self.scanner = Scanner(self._services, self._controls)
        elif self.scanner and not is_wanted:
            self.scanner.close()
            self.scanner = None
        if self.scanner:
            self.is_stale |= self.scanner.tick(seconds, self.page, is_speaking)

    def _offer_typing(self) -> None:
        target = self._controls.focused(self.page)
        field = self.page.area_of(target.box) if target and target.on_text else None
        self._services.window.type_into(field)

    def _change_over(self, old: Scene, new: Scene) -> None:
        self._controls.let_go()
        self.hand.point_again()
        new.is_idle = False
        if old.is_hurried_along and not new.is_overlay:
            self._controls.wait_out_tapping()
        self.glide.finish()
        # Overlays open and close at once, over a scene that stays where it is. So does a land.
        if not (old.is_overlay or new.is_overlay or new.stands_in or new.settings.reduced_motion):
            self.glide.start("in", GLIDE_SECONDS)

    def _laid_out(self) -> Page:
        """Hover and focus depend on the layout, so a layout that moves them is done again."""
        self.page.focus = self._stack.top.focus
        page = self._page_for(self._controls.attention(self.page), self.page)
        attention = self._controls.attention(page)
        return page if attention == page.attention else self._page_for(attention, page)

    def _page_for(self, attention: Attention, previous: Page) -> Page:
        scene = self._stack.top
        settings, size = scene.settings, self._services.window.size
        kind = page_kind(settings.high_contrast, settings.larger_text)
        page = kind(size, previous.fonts, scene.focus, previous, self._notices.foot)
        page.reduced_motion, page.motion = settings.reduced_motion, scene.motion
        scene.motion.is_followed = False
        page.face_for = self._face_for
        page.catalogue = language = self._services.language
        with page.turned(MIRRORED if language.is_right_to_left else AS_WRITTEN):
            self._draw_behind(page)
            page.attention = attention
            scene.draw(page)
            draw_common_controls(page, self._services)
            pointing = scene.pointing()
            page.pointed = page.find(pointing.taps[0]) if pointing else None
            self._notices.draw(page)
        page.finish()
        if self.scanner and scene is self.scene:
            self.scanner.draw(page)
        focused = page.find(attention.focused) if attention.by_keys else None
        # After a roll it waits for the dice to rest, so that the instruction is heard first.
        if focused and self._services.is_listening and scene.motion.is_over("tumble"):
            page.say(focused.description)
        if focused and focused.radius is not None:
            focus_ring(page, focused.box, focused.radius)
        self.hand.draw(page, pointing, scene.settings.reduced_motion)
        self._moves_in_parts = not scene.motion.is_followed
        return page

    def _draw_behind(self, page: Page) -> None:
        backdrop = self._stack.backdrop
        scene = backdrop or self._stack.top
        page.seats = scene.seat_colours
        if land := self._services.land:
            page.land, page.felt = land, SCENERY[land].felt
            scene.draw_land(page, land)
        if backdrop:
            backdrop.draw(page)
            page.dim()
            page.targets.clear()


def targets_for_readers(page: Page) -> list[ReaderTarget]:
    # A screen reader keeps letters to itself, so the key that tells the position needs a button.
    return [
        ReaderTarget(
            target.id,
            page.words(target.description),
            page.area_of(target.box),
            takes_text=bool(target.on_text) and target.id == page.attention.focused,
        )
        for target in page.targets
        if target.focusable or target.id == POSITION
    ]
