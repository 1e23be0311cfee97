"""Draw the icons from the game's own die: python -m tools.assets.icon"""

import struct
from io import BytesIO

import pygame

from game import assets_folder
from game.art.dice import die_art
from game.platform.desktop.svg import render_svg
from game.platform.strokes import ART_BOX
from tools.dev import ROOT

SIDES = (16, 24, 32, 48, 64, 128, 256)
HEADER = struct.Struct("<3H")  # nothing, 1 for an icon, the number of pictures
ENTRY = struct.Struct("<4B2H2I")  # width, height, palette, nothing, planes, bits, length, offset
MACOS_ICON = ROOT / "tools/release/macos.icns"
MACOS_SIDES = {b"ic07": 128, b"ic08": 256, b"ic09": 512}
MACOS_PART = struct.Struct(">4sI")  # its kind, and its length with this heading


def picture(side: int) -> bytes:
    tilt = -10 if side >= 32 else 0  # a few pixels cannot draw a slope
    png = BytesIO()
    pygame.image.save(render_svg(die_art(5, tilt), ART_BOX, (side, side)), png, "png")
    return png.getvalue()


def icon() -> bytes:
    directory, pictures = HEADER.pack(0, 1, len(SIDES)), b""
    for side in SIDES:
        png = picture(side)
        offset = HEADER.size + ENTRY.size * len(SIDES) + len(pictures)
        directory += ENTRY.pack(side % 256, side % 256, 0, 0, 1, 32, len(png), offset)
        pictures += png
    return directory + pictures


def macos_icon() -> bytes:
    def part(kind: bytes, data: bytes) -> bytes:
        return MACOS_PART.pack(kind, MACOS_PART.size + len(data)) + data

    return part(b"icns", b"".join(part(kind, picture(side)) for kind, side in MACOS_SIDES.items()))


if __name__ == "__main__":
    pygame.display.set_mode((1, 1), pygame.HIDDEN)  # sprites take their pixel format from it
    (assets_folder() / "icon.ico").write_bytes(icon())
    MACOS_ICON.write_bytes(macos_icon())
