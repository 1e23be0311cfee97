"""A page's targets, named and placed, for a platform that can offer them to a screen reader."""

from game.platform.interface import Signpost
from game.screens.play.by_ear import POSITION
from game.ui.page import Page


def signposts(page: Page) -> list[Signpost]:
    # A screen reader keeps letters to itself, so the key that tells the position needs a button.
    return [
        Signpost(
            target.id,
            page.words(target.description),
            page.area_of(target.box),
            takes_text=bool(target.on_text) and target.id == page.attention.focused,
        )
        for target in page.targets
        if target.focusable or target.id == POSITION
    ]
