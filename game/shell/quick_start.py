"""Loading the window's code in less time."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

# Libraries import these if they can, and do without if they cannot. The game needs none of them.
# _hashlib is OpenSSL, which would take 4 MB to give a PDF its checksum.
OPTIONAL = ("importlib.resources", "numpy", "pygame._debug", "_hashlib")


@contextmanager
def _without_optional_modules() -> Iterator[None]:
    hidden = [name for name in OPTIONAL if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]  # None refuses an import
    try:
        yield
    finally:
        for name in hidden:
            del sys.modules[name]


@contextmanager
def quick_imports() -> Iterator[None]:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    gc.disable()
    try:
        with _without_optional_modules():
            yield
    finally:
        gc.freeze()  # code never becomes garbage, so no later collection need stall a frame on it
        gc.enable()


def import_ahead(*packages: str) -> Iterator[None]:
    """Load what the menu did not need, a module a step, so that no screen waits for its code."""
    from importlib import import_module
    from pkgutil import iter_modules

    for package in packages:
        for module in iter_modules(import_module(package).__path__, f"{package}."):
            yield
            with _without_optional_modules():
                import_module(module.name)
            if module.ispkg:
                yield from import_ahead(module.name)
