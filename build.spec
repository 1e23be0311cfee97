"""PyInstaller's recipe: `pyinstaller build.spec` makes the single file dist/roll-and-claim.

After a `--`, `--folder` also makes dist/roll-and-claim-folder, with an .app beside it on macOS, and
`--floor` builds the minimal program in place of the game.
"""

import sys
from argparse import ArgumentParser
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_submodules

ROOT = Path(SPECPATH)  # noqa: F821 (PyInstaller defines it)
sys.path.insert(0, str(ROOT))

from game import __version__  # noqa: E402
from tools.release import trimming  # noqa: E402
from tools.release.packing import MACOS_APP  # noqa: E402

PACKING = {"strip": sys.platform == "linux", "upx": False}  # virus scanners distrust UPX


def is_for_desktop(module):
    return not f"{module}.".startswith(("game.web.", "game.platform.browser."))


def voice_libraries():
    """prismatoid adds their folder to its path as it runs, where no analysis can see them."""
    package = find_spec("prism")
    files = Path(package.origin).with_name("_native").iterdir() if package else ()
    return [(str(file), "prism/_native") for file in files]


def analyse_game():
    found = Analysis(
        [str(ROOT / "main.py")],
        binaries=voice_libraries(),
        datas=[(str(ROOT / "assets"), "assets")],
        hiddenimports=[
            *collect_submodules("game", is_for_desktop, on_error="raise"),  # some by name
            "_cffi_backend",  # for the voice's libraries
        ],
        excludes=trimming.unused_modules(),
        optimize=2,
    )
    found.binaries = [entry for entry in found.binaries if trimming.is_needed(entry[0])]
    found.datas = [entry for entry in found.datas if trimming.is_needed(entry[0])]
    return found


def analyse_floor():
    return Analysis(
        [str(ROOT / "tools/bench/floor.py")],
        datas=[(str(ROOT / "assets/fonts/Nunito-ExtraBold.ttf"), "assets/fonts")],
        excludes=["ssl", "_ssl", "_hashlib"],
    )


def windows_details(name):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = [int(part) for part in f"{__version__}.0".split(".")]
    texts = {
        "ProductName": "Roll & Claim",
        "FileDescription": "Roll & Claim",
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "InternalName": name,
        "OriginalFilename": f"{name}.exe",
    }
    english, unicode = 0x0409, 0x04B0
    strings = [info.StringStruct(key, text) for key, text in texts.items()]
    return {
        "console": False,
        "icon": str(ROOT / "assets/icon.ico"),
        "manifest": (ROOT / "tools/release/windows.manifest").read_text(encoding="utf-8"),
        "version": info.VSVersionInfo(
            info.FixedFileInfo(filevers=numbers, prodvers=numbers),
            [
                info.StringFileInfo([info.StringTable(f"{english:04X}{unicode:04X}", strings)]),
                info.VarFileInfo([info.VarStruct("Translation", [english, unicode])]),
            ],
        ),
    }


def macos_app(folder):
    """Untried: nobody has built or opened it on a Mac."""
    BUNDLE(
        folder,
        name=MACOS_APP,
        icon=str(ROOT / "tools/release/macos.icns"),
        bundle_identifier="games.roll-and-claim",
        version=__version__,
        info_plist={
            "CFBundleVersion": __version__,
            "LSApplicationCategoryType": "public.app-category.educational-games",
            "NSHighResolutionCapable": True,
        },
    )


parser = ArgumentParser(prog="pyinstaller build.spec --")
parser.add_argument("--folder", action="store_true")
parser.add_argument("--floor", action="store_true")
wanted = parser.parse_args()

name, found = ("floor", analyse_floor()) if wanted.floor else ("roll-and-claim", analyse_game())
code = (PYZ(found.pure), found.scripts)
details = PACKING | (windows_details(name) if sys.platform == "win32" else {})

EXE(*code, found.binaries, found.datas, name=name, **details)
if wanted.folder:
    is_app = sys.platform == "darwin" and not wanted.floor
    launcher = EXE(*code, exclude_binaries=True, name=name, **{"console": not is_app} | details)
    folder = COLLECT(launcher, found.binaries, found.datas, name=f"{name}-folder", **PACKING)
    if is_app:
        macos_app(folder)
