"""The site's Python library is trimmed, and must still have all that is imported."""

import ast
from zipfile import ZipFile

from tools.dev import ROOT
from tools.web.site import DESKTOP_ONLY
from tools.web.trimming import is_needed

MISSING = """
def missing(names):
    for name in names:
        try:
            __import__(name)
        except ModuleNotFoundError as error:
            yield name, error.name
        except Exception:
            continue  # it is for another system, and never worked in Pyodide
"""
RUN_WHEN_IMPORTED = ("__main__", "__hello__", "__phello__", "antigravity", "this")


def module_name(path):
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def imports_of(path):
    """Those inside functions too."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def test_every_module_of_the_game_loads_and_so_does_all_that_it_imports(tab):
    paths = {path.relative_to(ROOT).as_posix(): path for path in ROOT.glob("game/**/*.py")}
    paths = {name: path for name, path in paths.items() if not name.startswith(DESKTOP_ONLY)}
    others = {name for path in paths.values() for name in imports_of(path)}
    names = [*map(module_name, paths), *(name for name in others if not name.startswith("game"))]
    tab.wait_until("services.platform.outbox._files.fetchPack('encodings') == 'done'")
    tab.wait_until("services.platform.outbox._files.fetchPack('workbooks') == 'done'")
    tab.run("printing = services.platform.outbox.fetch_for_printing()")
    tab.wait_until("next(printing, None) is None")
    assert tab.ask(f"len([__import__(name) for name in {names}])") == len(names) > 100


def test_no_module_that_is_kept_needs_one_that_is_not(tab, site):
    [library] = site.glob("*/pyodide/python_stdlib.zip")
    with ZipFile(library) as archive:
        paths = [name for name in archive.namelist() if name.endswith(".pyc")]
    names = [module_name(path) for path in paths if not any(map(path.count, RUN_WHEN_IMPORTED))]
    tab.run(MISSING)
    missing = dict(tab.ask(f"list(missing({[*names, 'unittest']}))"))
    assert {name for name, cause in missing.items() if not is_needed(cause)} == {"unittest"}
