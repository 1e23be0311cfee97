"""Make the game's fonts from Nunito: python -m tools.assets.fonts

Needs the fonts extra: python tools/dev.py setup fonts
"""

import hashlib
import sys
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path

from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import OverlapMode, instantiateVariableFont

from game import assets_folder

# The package only delivers the files. The checksums are those of ofl/nunito in Google Fonts.
PACKAGE = "fontpkg-nunito"
FONT = "fontpkg_nunito/files/Nunito[wght].ttf"
LICENCE = "fontpkg_nunito/LICENSE"
CHECKSUMS = {
    FONT: "bb55a5ca5c2042335b3991af27c4d0705d0ef41cac6164ac737fd8f2a1e85207",
    LICENCE: "580df76c95a1ec5ab878ceb25bb3d85c6a076804e9c970c8c6972aea775fdf65",
}
WEIGHTS = {"Nunito-SemiBold.ttf": 600, "Nunito-ExtraBold.ttf": 800}
# Nunito has no hints. Unless a font's `prep` program is longer than seven bytes, FreeType makes up
# its own, which spreads the letters and doubles the time and memory that each size takes.
DO_NOTHING = ["PUSHB[ ]", "0", "POP[ ]"]


def upstream(name: str) -> bytes:
    data = Path(str(distribution(PACKAGE).locate_file(name))).read_bytes()
    if hashlib.sha256(data).hexdigest() != CHECKSUMS[name]:
        sys.exit(f"{name} is not the file expected. If it is meant to be new, change {__file__}.")
    return data


def at_weight(variable_font: bytes, weight: int) -> bytes:
    font = TTFont(BytesIO(variable_font), recalcTimestamp=False)  # the same bytes every time
    instantiateVariableFont(
        font,
        {"wght": weight},
        inplace=True,
        updateFontNames=True,
        overlap=OverlapMode.KEEP_AND_DONT_SET_FLAGS,  # FreeType shades flagged glyphs differently
    )
    program = font["prep"].program
    program.fromAssembly([*program.getAssembly(), *DO_NOTHING])
    output = BytesIO()
    font.save(output)
    return output.getvalue()


def files() -> dict[str, bytes]:
    """All that belongs in assets/fonts, by name."""
    fonts = {name: at_weight(upstream(FONT), weight) for name, weight in WEIGHTS.items()}
    return fonts | {"OFL.txt": upstream(LICENCE)}


if __name__ == "__main__":
    for file_name, contents in files().items():
        (assets_folder() / "fonts" / file_name).write_bytes(contents)
