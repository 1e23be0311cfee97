"""SVG shapes as pixels."""

from io import BytesIO

import pygame


def render_svg(
    shapes: str, view: tuple[float, ...], size: tuple[int, int], is_solid: bool = False
) -> pygame.Surface:
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}" '
        f'viewBox="{" ".join(map(str, view))}">{shapes}</svg>'
    )
    image = pygame.image.load(BytesIO(document.encode()), "svg")
    return image.convert() if is_solid else image.convert_alpha()
