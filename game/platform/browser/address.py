"""The page's address, whose fragment may hold a lesson."""

from game.platform.browser import host
from game.platform.input import Followed


class Address:
    def __init__(self, address: host.Address) -> None:
        self._address = address
        self._shown = ""

    def link_to(self, fragment: str) -> str:
        return f"{self._address.page}#{fragment}"

    def show(self, fragment: str) -> None:
        if fragment != self._shown:
            self._shown = fragment
            self._address.show(fragment)

    def followed(self, fragment: str) -> Followed:
        self._shown = fragment
        return Followed(fragment)
