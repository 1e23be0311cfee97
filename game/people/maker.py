"""Making a player, or dressing their die: a name, a colour and a hat."""

from collections.abc import Callable
from functools import partial

from game.art.faces import look_art
from game.art.stars import STAR
from game.language.languages import Language
from game.language.messages import Text, msg, plural
from game.people.face_grid import BEHIND_A_FACE
from game.people.language import draw_globe
from game.people.letter_keys import LetterKeys
from game.players.looks import COLOURS, HATS, Colour, Hat, Look
from game.players.profile import LONGEST_NAME, Profile, name_key
from game.scene.base import Services
from game.scene.dialog import Answer, Dialog
from game.scene.frame import FREE_BAR, column
from game.scene.meadow import MeadowScene
from game.ui.colours import GOLD, INK, PAPER
from game.ui.geometry import BUTTON_RADIUS, Box, grid
from game.ui.motion import bounce, swell
from game.ui.page import Guard, Page, Target
from game.ui.text_field import TextField
from game.ui.widgets import IS_CHOSEN, LOCKED, button, keycap

_foot, _body = column(1200, top=92, bottom=28).cut_bottom(70, gap=20)
DONE = _foot.centred(width=340)
PORTRAIT, _side = _body.cut_left(420, gap=30)
NAME_ROW, _ = PORTRAIT.inset(left=24, right=24, bottom=72).cut_bottom(60)
NAME, LETTERS_KEY = NAME_ROW.cut_left(296, gap=10)
COLOUR_KEYS, HAT_KEYS = _side.inset(top=36, bottom=4).cut_top(204, gap=56)  # each has a title above
GLOBE, _ = FREE_BAR.cut_right(48)


class MakerScene(MeadowScene):
    """With the current player's profile, it changes their look and language but not their name.

    A look is only tried on until Done.
    """

    def __init__(
        self,
        services: Services,
        profile: Profile | None = None,
        then: Callable[[Profile], object] = lambda _: None,
        group: str = "",
        *,
        is_for_the_guest: bool = True,
        look: Look | None = None,
    ) -> None:
        super().__init__(services)
        self._profile, self._then, self._group = profile, then, group
        self._may_claim = is_for_the_guest and not profile and self.store.visit.guest_has_played
        self._look = look or (profile.look if profile else self.store.players.rarest_look())
        self._name = TextField(services.platform, "name", "", LONGEST_NAME, self._leave_name)
        self._language = services.language
        self._note: Text = ""
        self.focus.id = None if profile else "name"

    @property
    def _stars(self) -> int:
        if self._profile or self._may_claim:
            return self.store.players.progress(self._profile.id if self._profile else None).stars
        return 0

    def draw(self, page: Page) -> None:
        self._draw_portrait(page)
        draw_globe(page, GLOBE, self.services, self._language, self._speak)
        for box, title in ((COLOUR_KEYS, msg("Colour")), (HAT_KEYS, msg("Hat"))):
            page.pill(title, (box.centerx, box.top - 24), 22, page.felt, PAPER)
        for (key, colour), cell in zip(COLOURS.items(), grid(COLOUR_KEYS, 6, 2, 14), strict=True):
            self._draw_key(page, cell, ("colour", key), colour, Look(key), colour=key)
        for (key, hat), cell in zip(HATS.items(), grid(HAT_KEYS, 6, 2, 14), strict=True):
            self._draw_key(page, cell, ("hat", key), hat, self._look._replace(hat=key), hat=key)
        button(page, DONE, "done", msg("Done"), self._finish, gold=True)
        self.draw_heading(page, msg("Dress your die") if self._profile else msg("Make your die"))

    def _draw_portrait(self, page: Page) -> None:
        page.panel(PORTRAIT)
        hop = self.motion.progress("hop")
        centre = PORTRAIT.centerx, PORTRAIT.y + 200 - 30 * bounce(hop, 1)
        page.sprite(look_art(self._look, hop < 1), centre, 320, zoom=1 + 0.05 * swell(hop))
        if self._profile:
            page.text(self._profile.name, NAME_ROW, 40, wrap=True)
        else:
            self._name.draw(page, NAME, msg("Your name"), msg("Your name"), 30)
            keys = self._open_letter_keys
            button(page, LETTERS_KEY, "letters", msg("Letters to tap"), keys, symbol="keyboard")
        note = Box(PORTRAIT.x + 20, NAME.bottom + 8, PORTRAIT.width - 40, 56)
        page.text(
            self._name.complaint or self._note, note, 21, GOLD, bold=False, wrap=True, aloud=True
        )

    def _draw_key(
        self,
        page: Page,
        box: Box,
        id: tuple[str, str],
        item: Colour | Hat,
        shown: Look,
        **part: str,
    ) -> None:
        wanted = self._look._replace(**part)
        is_worn = wanted == self._look
        is_locked = item.stars > self._stars and not is_worn
        action = partial(self._tell_price, item) if is_locked else partial(self._wear, wanted)
        state = IS_CHOSEN if is_worn else LOCKED if is_locked else ""
        page.add(Target(id, item.label, box, action, guard=Guard.NONE, state=state))
        face = keycap(page, id, box, page.felt if is_locked else BEHIND_A_FACE)
        if is_worn:
            page.outline(face.inflate(6, 6), INK, BUTTON_RADIUS + 3, 6)
        if is_locked:
            page.sprite(look_art(shown), (face.centerx, face.centery - 14), 64, opacity=0.55)
            page.sprite(STAR, (face.centerx - 21, face.bottom - 17), 22)
            price = Box(face.centerx - 6, face.bottom - 31, 50, 28)
            page.text(str(item.stars), price, 20, PAPER, align="left")
        else:
            page.sprite(look_art(shown), (face.centerx, face.centery + 1), 88)

    def _wear(self, look: Look) -> None:
        self._look, self._note = look, ""
        self.services.audio.play("claim")
        self.animate("hop", 0.7)

    def _speak(self, language: Language) -> None:
        self._language = language
        if self._profile:
            self.services.set_language(language)

    def _tell_price(self, item: Colour | Hat) -> None:
        self.services.audio.play("click")
        self._note = plural(
            "{thing}: win {count} more star to wear it.",
            "{thing}: win {count} more stars to wear it.",
            item.stars - self._stars,
            thing=item.label,
        )

    def _leave_name(self) -> None:
        self.focus.id = None

    def _open_letter_keys(self) -> None:
        self.stack.push(LetterKeys(self.services, msg("Your name"), self._name))

    def _finish(self) -> None:
        name, profiles = name_key(self._name.text), self.store.players.roster.profiles
        if self._profile:
            self.store.players.change(self._profile.id, look=self._look)
            self.stack.pop()
        elif not name:
            self._note, self.focus.id = msg("What is your name? Type it here."), "name"
        elif any(name_key(profile.name) == name for profile in profiles):
            answers = (
                Answer("keep", msg("Change the name")),
                Answer("confirm", msg("Make another"), self._ask_about_guest),
            )
            text = msg("If that is somebody else, a letter of your last name tells you apart.")
            title = msg("There is a player with this name")
            self.stack.push(Dialog(self.services, title, text, answers))
        else:
            self._ask_about_guest()

    def _ask_about_guest(self) -> None:
        if not self._may_claim:
            self._add(is_the_guest=False)
            return
        text = msg("Somebody has played here as a guest. If that was you, all of it becomes yours.")
        if self._stars:
            text = plural(
                "A guest has won {count} star here. If that was you, all of it becomes yours.",
                "A guest has won {count} stars here. If that was you, all of it becomes yours.",
                self._stars,
            )
        answers = (
            Answer("mine", msg("Yes, it was me"), partial(self._add, True), sign="tick"),
            Answer("not mine", msg("No, I am new"), partial(self._add, False), sign="cross"),
        )
        self.stack.push(Dialog(self.services, msg("Were you the guest?"), text, answers))

    def _add(self, is_the_guest: bool) -> None:
        add = self.store.visit.add_the_guest if is_the_guest else self.store.players.add
        look = self._look if is_the_guest else self._look.without_prizes()
        own = {"language": self._language.code}
        profile = add(self._name.text, look, group=self._group, settings=own)
        self.services.audio.play("win")
        self.stack.pop()
        self._then(profile)
