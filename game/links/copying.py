"""Copying a link, to hand out."""

from game.language.messages import msg
from game.links.parts import parts_of
from game.links.wrapping import wrapped
from game.play.kit import Linked
from game.scene.base import Services
from game.scene.dialog import Dialog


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
