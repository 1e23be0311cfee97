"""What the game's bundles leave out. A single file unpacks all that it holds at every launch."""

from fnmatch import fnmatch
from importlib.util import find_spec
from pathlib import PurePath

# Each of these wraps a native library that Python can be built without, so other code already
# copes with its absence. Any other standard module may be imported unguarded by some package.
OPTIONAL_IN_PYTHON = [
    *("ssl", "_ssl", "bz2", "_bz2", "lzma", "_lzma", "compression.zstd", "_zstd"),
    *("sqlite3", "_sqlite3", "tkinter", "_tkinter", "curses", "_curses", "readline"),
    *("_decimal", "_uuid"),  # decimal and uuid work without them
]
UNUSED_PACKAGES = [
    "multiprocessing",  # asyncio only names it, but a bundle that has it loads it at every launch
    *("numpy", "setuptools", "pkg_resources"),
    *("PIL", "lxml", "pandas"),  # openpyxl uses them if they happen to be installed
    *("pygame._debug", "pygame._freetype", "pygame.freetype", "pygame.ftfont"),
    *("pygame.pixelarray", "pygame.sndarray", "pygame.surfarray"),
]


def unused_modules() -> list[str]:
    # _hashlib is OpenSSL. Red Hat's Python has no other hashes, and random cannot load with none.
    has_own_hashes = find_spec("_sha2") or find_spec("_sha512")  # renamed in Python 3.12
    return [*OPTIONAL_IN_PYTHON, *UNUSED_PACKAGES, *(["_hashlib"] if has_own_hashes else [])]


UNUSED_FILES = [
    "freesansbold.ttf",  # pygame's default font
    "icon.ico",  # inside the executable itself
    "*.po",  # the game reads the compiled catalogues
    # Every Linux desktop has these, and an older copy than its own breaks its graphics drivers.
    *("libstdc++.so*", "libgcc_s.so*", "libz.so*"),
    # Part of Windows 10.
    *("ucrtbase.dll", "api-ms-win-*.dll"),
    # On Windows, SDL loads a codec only for a file that needs it. The game has only SVG and WAV,
    # and Ogg Vorbis, which is built in.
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
