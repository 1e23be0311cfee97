"""What lets a browser install the game, and keep it for when there is no network."""

import hashlib
import json
from base64 import b64encode
from io import BytesIO

import pygame

from tools.web.page import COLOUR, DIE, TITLE, WEB

ICON_SIDES = (192, 512)


def app_files() -> dict[str, bytes]:
    """With no id in the manifest, a copy in another folder is another app."""
    icons = {f"icon-{side}.png": side for side in ICON_SIDES}
    manifest = {
        "name": TITLE,
        "start_url": ".",
        "display": "standalone",
        "background_color": COLOUR,
        "theme_color": COLOUR,
        "icons": [
            {"src": name, "sizes": f"{side}x{side}", "purpose": "any maskable"}
            for name, side in icons.items()
        ],
    }
    pictures = {name: _icon(side) for name, side in icons.items()}
    return pictures | {"manifest.json": json.dumps(manifest, indent=2).encode()}


def service_worker(version: str, page: str, files: dict[str, bytes]) -> bytes:
    """The page is inside it, since some hosts add to a page, which would fail a checksum."""
    checksums = {
        name: f"sha256-{b64encode(hashlib.sha256(data).digest()).decode()}"
        for name, data in sorted(files.items())
    }
    values = {"VERSION": version, "PAGE": page, "CHECKSUMS": checksums}
    names = "".join(f"const {name} = {json.dumps(value)};\n" for name, value in values.items())
    code = (WEB / "worker" / "service-worker.js").read_text(encoding="utf-8")
    # In one block, so that a browser refuses a file that is only half uploaded.
    return f"{{\n{names}\n{code}}}\n".encode()


def _icon(side: int) -> bytes:
    """The die has room around it, since a system may cut the icon to a circle."""
    svg = (
        f'<svg width="{side}" height="{side}" viewBox="-125 -121 250 250">'
        f'<rect x="-125" y="-121" width="250" height="250" fill="{COLOUR}"/>{DIE}</svg>'
    )
    png = BytesIO()
    pygame.image.save(pygame.image.load(BytesIO(svg.encode()), "svg"), png, "png")
    return png.getvalue()
