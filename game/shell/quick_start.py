"""Loading the window's code in less time."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

# pygame imports these if it can, and does without if it cannot. The game needs none of them.
OPTIONAL_FOR_PYGAME = ("importlib.resources", "pygame._debug", "numpy")


@contextmanager
def quick_imports() -> Iterator[None]:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    hidden = [name for name in OPTIONAL_FOR_PYGAME if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]  # None refuses an import
    gc.disable()
    try:
        yield
    finally:
        for name in hidden:
            del sys.modules[name]
        gc.freeze()  # code never becomes garbage, so no later collection need stall a frame on it
        gc.enable()


def import_ahead(*packages: str) -> Iterator[None]:
    """Load what the menu did not need, a module a step, so that no screen waits for its code."""
    from importlib import import_module
    from pkgutil import iter_modules

    for package in packages:
        for module in iter_modules(import_module(package).__path__, f"{package}."):
            yield
            import_module(module.name)
            if module.ispkg:
                yield from import_ahead(module.name)
