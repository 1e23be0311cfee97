"""The licences of all that a bundle holds, gathered into one text."""

import sys
import sysconfig
from collections.abc import Iterable, Iterator
from fnmatch import fnmatch
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from game import assets_folder
from game.saves.text_files import decode

# pygame-ce's wheels carry these libraries without their licences.
TEXTS = Path(__file__).with_name("licences")
# These carry their own.
PACKAGES = (
    *("platformdirs", "pydyf", "uharfbuzz", "chardet", "openpyxl", "et_xmlfile"),
    *("prismatoid", "cffi", "pyinstaller"),
)
RULE = "=" * 78
HEADING = """\
Roll & Claim is built with the work of others, under the licences below.

Portions of this software are copyright (c) The FreeType Project (www.freetype.org), and it is
based in part on the work of the Independent JPEG Group.

The libraries under the LGPL or the MPL are unchanged, and their sources are at the addresses
given. In the zipped folder each is a file of its own, which you may replace.
"""


class Library(NamedTuple):
    title: str
    files: str  # patterns, without any "lib" in front
    licence: str


LIBRARIES = (
    Library("pygame-ce (https://pyga.me)", "sdl2[-.]*", "lgpl-2.1"),
    Library("sse2neon, in pygame-ce for Arm", "sdl2[-.]*", "sse2neon"),
    Library("SDL", "sdl2[-.]*", "sdl"),
    Library("SDL_image", "sdl2_image*", "sdl-image"),
    Library("SDL_mixer", "sdl2_mixer*", "sdl-mixer"),
    Library("SDL_ttf", "sdl2_ttf*", "sdl-ttf"),
    # On Windows, these two are inside SDL_ttf.
    Library("FreeType", "freetype* sdl2_ttf*", "freetype"),
    Library("HarfBuzz, which is also inside uharfbuzz", "harfbuzz* sdl2_ttf*", "harfbuzz"),
    Library("Brotli", "brotli*", "brotli"),
    Library("libjpeg", "jpeg*", "jpeg"),
    Library("libpng", "png*", "png"),
    Library("LibTIFF", "tiff*", "tiff"),
    Library("libwebp", "webp* sharpyuv*", "webp"),
    Library("FLAC", "flac*", "flac"),
    Library("FluidSynth (https://www.fluidsynth.org)", "fluidsynth*", "lgpl-2.1"),
    Library("libsndfile (https://github.com/libsndfile/libsndfile)", "sndfile*", "lgpl-2.1"),
    Library("mpg123 (https://www.mpg123.de)", "mpg123*", "lgpl-2.1"),
    Library("ALSA (https://www.alsa-project.org)", "asound*", "lgpl-2.1"),
    Library("Ogg and Vorbis", "ogg* vorbis*", "ogg-vorbis"),
    Library("Opus", "opus[-.]*", "opus"),
    Library("opusfile", "opusfile*", "opusfile"),
    Library("WavPack", "wavpack*", "wavpack"),
    Library("libxmp", "xmp*", "xmp"),
    Library("Prism (https://github.com/ethindp/prism)", "prism*", "mpl-2.0"),
    # Prism brings these on Linux.
    Library(
        "GLib (https://gitlab.gnome.org/GNOME/glib)", "glib-* gio-* gobject-* gmodule-*", "lgpl-2.1"
    ),
    Library("glibmm (https://gitlab.gnome.org/GNOME/glibmm)", "glibmm-* giomm-*", "lgpl-2.1"),
    Library("libsigc++ (https://github.com/libsigcplusplus/libsigcplusplus)", "sigc-*", "lgpl-3"),
    Library("util-linux (https://github.com/util-linux/util-linux)", "mount* blkid*", "lgpl-2.1"),
    Library("PCRE2", "pcre2*", "pcre2"),
    Library("libselinux", "selinux*", "selinux"),
    Library("zlib", "z.* zlib* python*", "zlib"),
    Library("Expat", "expat* python*", "expat"),
    Library("OpenSSL", "crypto[-.]*", "openssl"),
    Library("libffi", "ffi*", "libffi"),
    Library("Microsoft Visual C++ Runtime", "vcruntime*", "visual-c-runtime"),
)


def shared_libraries(folder: Path) -> list[str]:
    """The names of the libraries in a bundle, without Python's extension modules."""
    names = {path.name.lower() for path in folder.rglob("*")}
    return sorted(name for name in names if _matches(name, "*.dll *.dylib lib*.so*"))


def libraries_in(file_name: str) -> list[Library]:
    return [each for each in LIBRARIES if _matches(file_name.removeprefix("lib"), each.files)]


def notices(file_names: Iterable[str]) -> str:
    """Refuses a library that it does not know, so that none is ever shipped without its licence."""
    found = {name: libraries_in(name) for name in file_names}
    if unknown := [name for name, libraries in found.items() if not libraries]:
        sys.exit(f"No licence is known for {', '.join(unknown)}. Add it to {__file__}.")
    bundled = [each for each in LIBRARIES if any(each in some for some in found.values())]
    titles: dict[Path, list[str]] = {}
    for title, path in _licence_files(bundled):
        titles.setdefault(path, []).append(title)
    sections = (
        "\n".join([RULE, *names, RULE, "", _text_of(path)]) for path, names in titles.items()
    )
    return "\n".join([HEADING, *sections])


def python_licence() -> Path:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    return next(path for folder in folders for path in folder.glob("LICENSE*.txt"))


def _licence_files(libraries: Iterable[Library]) -> Iterator[tuple[str, Path]]:
    yield "Python", python_licence()
    yield "The Nunito font", assets_folder() / "fonts" / "OFL.txt"
    yield "The Noto fonts", assets_folder() / "fonts" / "OFL-Noto.txt"
    yield "The music's instruments", assets_folder() / "music" / "FluidR3.txt"
    for package in PACKAGES:
        for file in distribution(package).files or ():
            if file.parts[0].endswith(".dist-info") and _matches(
                file.name, "LICEN[CS]E* COPYING* NOTICE apache-*"
            ):
                yield package, Path(file.locate())
    for library in libraries:
        yield library.title, TEXTS / f"{library.licence}.txt"


def _text_of(path: Path) -> str:
    """Not all are UTF-8, and not all have the same line ends."""
    return decode(path.read_bytes()).replace("\r\n", "\n")


def _matches(name: str, patterns: str) -> bool:
    return any(fnmatch(name, pattern) for pattern in patterns.split())
