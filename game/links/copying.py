"""Copying a link, to hand out."""

from game.language.messages import msg
from game.links.parts import parts_of
from game.links.wrapping import wrapped
from game.screens.base import Services
from game.screens.dialog import Dialog
from game.screens.kit import Linked


def copy_link(services: Services, linked: Linked) -> None:
    address, fragment = services.platform.address, wrapped(parts_of(linked))
    assert address, "only a platform with an address offers links"
    if services.platform.clipboard.write(address.link_to(fragment)):
        advice = msg("Paste it where your class will find it. It holds no names.")
        dialog = Dialog(services, msg("The link is copied"), advice)
    else:
        advice = msg("Copy it from the browser’s address bar, while this message is open.")
        dialog = Dialog(services, msg("The link could not be copied"), advice)
        dialog.link = fragment
    services.stack.push(dialog)
