"""Every game that has its rules in this package, by the name that records use."""

from importlib import import_module
from pkgutil import iter_modules

from game import rules
from game.rules.core import Options

_NAMES = sorted((found.name for found in iter_modules(rules.__path__)), reverse=True)

GAMES: dict[str, type[Options]] = {
    defined.game: defined
    for name in _NAMES  # from Z to A, which puts Territory first
    for defined in vars(import_module(f"{rules.__name__}.{name}")).values()
    if isinstance(defined, type) and issubclass(defined, Options) and hasattr(defined, "game")
}
