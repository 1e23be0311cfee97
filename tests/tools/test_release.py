"""What goes into a release. The builds themselves are made and played by .ci/run."""

import ast
import hashlib
import os
import re
import stat
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pygame
import pytest

from game import assets_folder
from tools.assets import icon as make_icon
from tools.dev import ROOT, requirements
from tools.release import notices, trimming
from tools.release.packing import pack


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
    left_out = tuple(f"{module}." for module in trimming.UNUSED_MODULES)
    used = {
        name for path in (ROOT / "game").rglob("*.py") for name in dotted_names(path.read_bytes())
    }
    assert "pygame.mixer" in used
    assert [name for name in used if f"{name}.".startswith(left_out)] == []


def test_every_asset_but_the_icon_is_bundled_and_needs_no_codec():
    assets = [path.relative_to(ROOT) for path in assets_folder().rglob("*.*")]
    assert [path.name for path in assets if not trimming.is_needed(str(path))] == ["icon.ico"]
    assert {path.suffix for path in assets} <= {".ico", ".jsonl", ".ttf", ".txt", ".wav"}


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


def test_the_icon_has_a_picture_of_each_size():
    icon = (assets_folder() / "icon.ico").read_bytes()
    *_, count = make_icon.HEADER.unpack_from(icon)
    directory = icon[make_icon.HEADER.size :][: count * make_icon.ENTRY.size]
    sizes = [
        pygame.image.load(BytesIO(icon[offset : offset + length])).size
        for *_, length, offset in make_icon.ENTRY.iter_unpack(directory)
    ]
    assert sizes == [(side, side) for side in make_icon.SIDES]
