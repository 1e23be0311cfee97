"""What goes into a release. The builds themselves are made and played by .ci/run."""

import ast
import hashlib
import os
import re
import stat
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pygame
import pytest

from game import assets_folder
from game.language.languages import TRANSLATED
from tools.assets import icon as make_icon
from tools.dev import ROOT, requirements
from tools.release import notices, trimming
from tools.release.packing import MACOS_APP, pack


def dotted_names(source):
    """All that a module imports, and every `pygame.something` that it uses."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import(names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(module, names):
                yield from (f"{module}.{alias.name}" for alias in names)
            case ast.Attribute(ast.Name("pygame"), attribute):
                yield f"pygame.{attribute.lower()}"


def test_the_game_uses_no_module_that_the_bundles_leave_out():
    left_out = tuple(f"{module}." for module in trimming.unused_modules())
    used = {
        name for path in (ROOT / "game").rglob("*.py") for name in dotted_names(path.read_bytes())
    }
    assert "pygame.mixer" in used
    assert [name for name in used if f"{name}.".startswith(left_out)] == []


def run_without(modules, program):
    """Run a program in a Python that refuses these modules, as a bundle does."""
    refusal = f"import sys; sys.modules.update(dict.fromkeys({modules!r}))"
    command = [sys.executable, "-c", f"{refusal}\n{program}"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, timeout=60)
    assert (done.returncode, done.stderr.decode()) == (0, "")


OPEN_AND_CLOSE = """
import contextlib, runpy, threading, time

def keep_closing_the_window():
    while True:
        time.sleep(0.05)
        with contextlib.suppress(KeyError, AttributeError, RuntimeError):  # not open yet
            pygame = sys.modules["pygame"]  # the game must be the first to import it
            pygame.event.post(pygame.Event(pygame.QUIT))

threading.Thread(target=keep_closing_the_window, daemon=True).start()
runpy.run_path("main.py", run_name="__main__")
"""


def test_the_game_starts_on_a_python_whose_only_hashes_are_openssls():
    """Red Hat's has none of these."""
    run_without(["_md5", "_sha1", "_sha2", "_sha256", "_sha512", "_sha3"], OPEN_AND_CLOSE)


def test_the_game_starts_without_what_the_bundles_leave_out():
    run_without(trimming.unused_modules(), OPEN_AND_CLOSE)


def test_the_standard_modules_that_libraries_expect_work_in_a_bundle():
    program = """
import asyncio, ctypes, decimal, email.message, gettext, hashlib, importlib.metadata
import importlib.resources, logging, pickle, pkgutil, plistlib, random, shutil, socket, subprocess
import concurrent.futures, tarfile, threading, urllib.request, uuid, zipfile
import chardet, openpyxl, platformdirs, pydyf, pygame, uharfbuzz
assert chardet.detect("Zoë and José".encode("cp1252"))["encoding"]
assert hashlib.sha256(b"abc").hexdigest().startswith("ba7816bf")
assert "\\u3042".encode("euc-jp") == b"\\xa4\\xa2"
"""
    run_without(trimming.unused_modules(), program)


@pytest.mark.parametrize("module", ["_ssl", "_bz2", "_lzma", "_zstd", "_sqlite3", "_uuid"])
def test_no_module_brings_in_a_library_that_the_game_does_not_need(module):
    assert module in trimming.unused_modules()


@pytest.mark.parametrize(("hashes", "is_kept"), [("_sha2", False), ("_sha512", False), ("", True)])
def test_openssl_stays_only_in_a_python_with_no_hashes_of_its_own(monkeypatch, hashes, is_kept):
    monkeypatch.setattr(trimming, "find_spec", lambda name: name == hashes)
    assert ("_hashlib" not in trimming.unused_modules()) == is_kept


@pytest.mark.parametrize("name", ["libcrypto.so.3", "libexpat.so.1", "libffi.so.8", "ffi-8.dll"])
def test_the_libraries_of_the_standard_modules_that_stay_have_licences(name):
    assert len(notices.libraries_in(name)) == 1


def test_every_asset_but_the_icon_and_the_catalogues_sources_is_bundled_and_needs_no_codec():
    assets = [path.relative_to(ROOT) for path in assets_folder().rglob("*.*")]
    bundled = {path for path in assets if trimming.is_needed(str(path))}
    sources = {f"{language.code}.po" for language in TRANSLATED}
    assert {path.name for path in assets if path not in bundled} == {"icon.ico", *sources}
    kinds = {".json", ".jsonl", ".mo", ".ogg", ".ttf", ".txt", ".wav"}
    assert {path.suffix for path in bundled} <= kinds


@pytest.mark.parametrize(
    ("name", "is_needed"),
    [
        ("pygame/SDL2_mixer.dll", True),
        ("SDL2_mixer.dll", False),
        ("pygame/libopus-0.dll", False),
        ("pygame_ce.libs/libopus-ddd6afb9.so.0.11.1", True),  # on Linux, SDL cannot load without
        ("libSDL2-2-50d19f93.0.so.0.3200.10", True),
        ("libstdc++.so.6", False),
        ("VCRUNTIME140.dll", True),
    ],
)
def test_only_libraries_that_never_load_are_trimmed(name, is_needed):
    assert trimming.is_needed(name) == is_needed


def test_the_notices_hold_each_licence_of_what_is_bundled_once(monkeypatch):
    monkeypatch.setattr(notices, "PACKAGES", ["pydyf"])  # the tests do not install PyInstaller
    text = notices.notices(["libsdl2-2.so.0", "libmpg123-8b.so.0", "libsndfile.1.dylib"])
    for words in ("PYTHON SOFTWARE FOUNDATION", "OPEN FONT LICENSE", "\npydyf\n", "Sam Lantinga"):
        assert words in text
    assert "\nmpg123" in text
    assert text.count("Version 2.1, February 1999") == 1
    assert "WavPack" not in text


def test_a_library_with_no_known_licence_stops_the_release():
    with pytest.raises(SystemExit, match=r"No licence is known for libmystery\.so\.1\."):
        notices.notices(["sdl2.dll", "libmystery.so.1"])


def test_every_dependency_and_library_has_a_licence_and_no_text_is_spare():
    needed = {re.split("[<>=]", line)[0] for line in requirements([])["game"]}
    assert needed - set(notices.PACKAGES) == {"pygame-ce"}
    texts = {path.stem for path in notices.TEXTS.iterdir()}
    assert texts == {library.licence for library in notices.LIBRARIES}


@pytest.fixture
def built(tmp_path):
    folder = tmp_path / "folder"
    (folder / "_internal").mkdir(parents=True)
    for name in ("game", "folder/game", "folder/_internal/libSDL2.so.0", "folder/_internal/a.pyd"):
        (tmp_path / name).write_text(name)
        (tmp_path / name).chmod(0o755)
    return tmp_path / "game", folder


def test_libraries_are_told_from_extension_modules(built):
    assert notices.shared_libraries(built[1]) == ["libsdl2.so.0"]


def test_a_release_replaces_the_last_and_has_a_checksum_for_each_file(built, tmp_path):
    into = tmp_path / "1.0-system"
    into.mkdir()
    (into / "stale").touch()
    pack(*built, "Licence ©", into)
    sums = dict(line.split()[::-1] for line in (into / "SHA256SUMS").read_text().splitlines())
    assert sums.keys() == {"game", "LICENCES.txt", "roll-and-claim-1.0-system.zip"}
    assert sums["game"] == hashlib.sha256(b"game").hexdigest()
    with ZipFile(into / "roll-and-claim-1.0-system.zip") as archive:
        assert archive.read("roll-and-claim/LICENCES.txt").decode() == "Licence ©"
        assert archive.read("roll-and-claim/_internal/a.pyd") == b"folder/_internal/a.pyd"


@pytest.mark.skipif(os.name == "nt", reason="Windows has no permission to execute")
def test_the_zip_keeps_links_and_the_permission_to_execute(built, tmp_path):
    (built[1] / "link").symlink_to("game")
    pack(*built, "", tmp_path / "out")
    with ZipFile(tmp_path / "out" / "roll-and-claim-out.zip") as archive:
        modes = {Path(each.filename).name: each.external_attr >> 16 for each in archive.filelist}
        assert archive.read("roll-and-claim/link") == b"game"
    assert stat.S_ISLNK(modes["link"])
    assert modes["game"] & stat.S_IXUSR


def test_an_app_for_macos_is_zipped_under_its_own_name(built, tmp_path):
    single, folder = built
    pack(single, folder.rename(tmp_path / MACOS_APP), "", tmp_path / "out")
    with ZipFile(tmp_path / "out" / "roll-and-claim-out.zip") as archive:
        assert archive.read("roll-and-claim/Roll & Claim.app/game") == b"folder/game"


def test_the_icon_for_macos_has_a_picture_of_each_size():
    icon, part = make_icon.MACOS_ICON.read_bytes(), make_icon.MACOS_PART
    assert part.unpack_from(icon) == (b"icns", len(icon))
    sides, rest = {}, icon[part.size :]
    while rest:
        kind, length = part.unpack_from(rest)
        sides[kind] = pygame.image.load(BytesIO(rest[part.size : length])).width
        rest = rest[length:]
    assert sides == {b"ic07": 128, b"ic08": 256, b"ic09": 512}


def test_the_icon_has_a_picture_of_each_size():
    icon = (assets_folder() / "icon.ico").read_bytes()
    *_, count = make_icon.HEADER.unpack_from(icon)
    directory = icon[make_icon.HEADER.size :][: count * make_icon.ENTRY.size]
    sizes = [
        pygame.image.load(BytesIO(icon[offset : offset + length])).size
        for *_, length, offset in make_icon.ENTRY.iter_unpack(directory)
    ]
    assert sizes == [(side, side) for side in make_icon.SIDES]
