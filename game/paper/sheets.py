"""What is printed, in which layout, on which paper."""

from enum import StrEnum
from typing import Generic, NamedTuple, TypeVar

from game.language.messages import Text
from game.paper.page import Page
from game.rules.core import Options

WIDTH = 535  # of all that is printed, so that A4 keeps a centimetre at each side
MARGIN = 34  # at the top and the bottom
LARGE_TYPE = 18  # no word of large print is smaller

Rules = TypeVar("Rules", bound=Options)


class Layout(StrEnum):
    HALVES = "halves"
    PAGE = "page"
    LARGE = "large"


class Sheet(NamedTuple, Generic[Rules]):
    """All that one game at one table needs."""

    title: Text
    options: Rules
    code: str | None = None


def left_margin(page: Page) -> float:
    return (page.width - WIDTH) / 2
