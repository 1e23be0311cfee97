"""Make the game's fonts from Nunito and Noto: python -m tools.assets.fonts

Needs the fonts extra (python tools/dev.py setup fonts), and Debian 12's fonts-noto-core and
fonts-noto-cjk.
"""

import hashlib
import json
import sys
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from typing import Any

from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables.ttProgram import Program
from fontTools.varLib.instancer import OverlapMode, instantiateVariableFont

from game import assets_folder
from tools.assets import noto

# The package only delivers the files. The checksums are those of ofl/nunito in Google Fonts.
PACKAGE = "fontpkg-nunito"
FONT = "fontpkg_nunito/files/Nunito[wght].ttf"
LICENCE = "fontpkg_nunito/LICENSE"
CHECKSUMS = {
    FONT: "bb55a5ca5c2042335b3991af27c4d0705d0ef41cac6164ac737fd8f2a1e85207",
    LICENCE: "580df76c95a1ec5ab878ceb25bb3d85c6a076804e9c970c8c6972aea775fdf65",
}
WEIGHTS = {"Nunito-SemiBold": 600, "Nunito-ExtraBold": 800}
# The fonts have no hints. Unless a `prep` program is longer than seven bytes, FreeType makes up
# its own, which spreads the letters and doubles the time and memory that each size takes.
DO_NOTHING = ["PUSHB[ ]", "0", "POP[ ]"]
# Left to itself, fontTools writes other bytes where uharfbuzz happens to be installed.
REPACKER = "fontTools.ttLib.tables.otBase:USE_HARFBUZZ_REPACKER"


def upstream(name: str) -> bytes:
    data = Path(str(distribution(PACKAGE).locate_file(name))).read_bytes()
    if hashlib.sha256(data).hexdigest() != CHECKSUMS[name]:
        sys.exit(f"{name} is not the file expected. If it is meant to be new, change {__file__}.")
    return data


def at_weight(variable_font: bytes, weight: int) -> Any:
    font = TTFont(BytesIO(variable_font), recalcTimestamp=False)  # the same bytes every time
    instantiateVariableFont(
        font,
        {"wght": weight},
        inplace=True,
        updateFontNames=True,
        overlap=OverlapMode.KEEP_AND_DONT_SET_FLAGS,  # FreeType shades flagged glyphs differently
    )
    return font


def unhinted(font: Any) -> bytes:
    if "prep" not in font:
        font["prep"] = newTable("prep")
        font["prep"].program = Program()
        font["prep"].program.fromAssembly(DO_NOTHING * 2)
        font["maxp"].maxStackElements = 1
    program = font["prep"].program
    program.fromAssembly([*program.getAssembly(), *DO_NOTHING])
    font.cfg[REPACKER] = False
    output = BytesIO()
    font.save(output)
    return output.getvalue()


def letter_lists(fonts: dict[str, Any]) -> bytes:
    """Which letters each font has, so that the game can choose one without opening any."""
    letters = {name: "".join(map(chr, sorted(font.getBestCmap()))) for name, font in fonts.items()}
    return json.dumps(letters, ensure_ascii=False, indent=0).encode() + b"\n"


def files() -> dict[str, bytes]:
    """All that belongs in assets/fonts, by name."""
    licence = upstream(LICENCE)
    nunito = {name: at_weight(upstream(FONT), weight) for name, weight in WEIGHTS.items()}
    others = noto.files()
    terms = licence[licence.index(b"This Font Software is licensed") :]
    return {f"{name}.ttf": unhinted(font) for name, font in (nunito | others).items()} | {
        "letters.json": letter_lists(nunito | others),
        "OFL.txt": licence,
        "OFL-Noto.txt": "\n".join([*noto.copyrights(others.values()), "\n"]).encode() + terms,
    }


if __name__ == "__main__":
    for file_name, contents in files().items():
        (assets_folder() / "fonts" / file_name).write_bytes(contents)
