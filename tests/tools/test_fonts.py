"""The bundled fonts, and the command that makes them."""

import pygame.font
import pytest

from game import assets_folder
from game.paper import shaped

FOLDER = assets_folder() / "fonts"


@pytest.fixture
def fonts():
    return pytest.importorskip("tools.assets.fonts", reason="needs the fonts extra")


@pytest.mark.parametrize("name", ["Nunito-SemiBold", "Nunito-ExtraBold"])
def test_letters_keep_the_spacing_that_they_were_designed_with(name):
    """To the nearest pixel. With FreeType's own hints, some are more than a pixel out."""
    pygame.font.init()
    for pixels in range(11, 25):
        font = pygame.font.Font(FOLDER / f"{name}.ttf", pixels)
        for letter, (*_, advance) in zip("noe8", font.metrics("noe8"), strict=True):
            designed = shaped(letter, bold="Extra" in name).width * pixels
            assert advance == pytest.approx(designed, abs=0.52)


def test_the_command_makes_the_bundled_files(fonts):
    assert fonts.files() == {path.name: path.read_bytes() for path in FOLDER.iterdir()}


def test_the_command_refuses_another_nunito(fonts, monkeypatch):
    monkeypatch.setitem(fonts.CHECKSUMS, fonts.FONT, "0" * 64)
    with pytest.raises(SystemExit, match="not the file expected"):
        fonts.files()
