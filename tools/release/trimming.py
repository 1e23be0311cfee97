"""What the game's bundles leave out. A single file unpacks all that it holds at every launch."""

import sys
from fnmatch import fnmatch
from pathlib import PurePath

UNUSED_MODULES = [
    *("ssl", "_ssl", "_hashlib", "socket", "email", "http", "urllib.request", "xml"),
    *("bz2", "lzma", "tarfile", "pickle", "_pickle", "logging", "importlib.resources"),
    *("_decimal", "readline", "numpy", "setuptools", "pkg_resources"),
    *("pygame._debug", "pygame._freetype", "pygame.freetype", "pygame.ftfont"),
    *("pygame.pixelarray", "pygame.sndarray", "pygame.surfarray"),
]
if sys.platform != "win32":
    # Windows needs ctypes to find the data folder, and in East Asia these codecs to print.
    UNUSED_MODULES += ["ctypes", "_multibytecodec"]
    UNUSED_MODULES += [f"_codecs_{name}" for name in ("cn", "hk", "iso2022", "jp", "kr", "tw")]

UNUSED_FILES = [
    "freesansbold.ttf",  # pygame's default font
    "icon.ico",  # inside the executable itself
    # Every Linux desktop has these, and an older copy than its own breaks its graphics drivers.
    *("libstdc++.so*", "libgcc_s.so*", "libz.so*"),
    # Part of Windows 10.
    *("ucrtbase.dll", "api-ms-win-*.dll"),
    # On Windows, SDL loads a codec only for a file that needs it. The game has only SVG and WAV.
    *("libjpeg*.dll", "libpng*.dll", "libtiff*.dll", "libwebp*.dll"),
    *("libogg*.dll", "libopus*.dll", "libwavpack*.dll", "libxmp*.dll"),
    *("freetype.dll", "portmidi.dll"),  # for pygame.freetype and pygame.midi
]
SECOND_COPIES = "sdl2*.dll"  # at the top of the bundle; pygame loads those in its own folder


def is_needed(name: str) -> bool:
    """`name` is a file's path inside the bundle."""
    path = PurePath(name.lower())
    is_unused = any(path.match(pattern) for pattern in UNUSED_FILES)
    return not is_unused and not fnmatch(str(path), SECOND_COPIES)
