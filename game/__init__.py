"""Roll & Claim, a dice arcade for children."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

__version__ = "3.0.0"


@cache
def assets_folder() -> Path:
    """Inside the package once installed, and beside it in a checkout."""
    package = Path(__file__).resolve().parent
    inside = package / "assets"
    return inside if inside.is_dir() else package.parent / "assets"


@contextmanager
def loading() -> Iterator[None]:
    """For large imports. All that they make stays, so the collector would search it in vain."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
