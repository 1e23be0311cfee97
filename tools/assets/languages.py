"""Bring the catalogues up to date with the code, and compile them: python -m tools.assets.languages

Needs the test extra: python tools/dev.py setup test
"""

from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

import game
from game import assets_folder
from game.language.languages import TRANSLATED
from tools.assets.catalogue_faults import faults_in

FOLDER = assets_folder() / "languages"
KEYWORDS = {"msg": None, "plural": (1, 2)}
DATE = datetime(2026, 12, 25, tzinfo=UTC)  # fixed, so that the same words give the same bytes
HEADER = """\
# The words of Roll & Claim. They are model-translated, and not reviewed by native speakers.
# docs/developers/translating.md says how to correct them, and has the glossary."""


def template() -> Catalog:
    """Every message in the code."""
    found = Catalog(creation_date=DATE)
    source = Path(game.__file__).parent
    for file, _, text, comments, _ in extract_from_dir(
        source, keywords=KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
    ):
        found.add(text, locations=[(f"game/{Path(file).as_posix()}", 0)], auto_comments=comments)
    return found


def read(code: str) -> Catalog:
    """A language's .po file, or an empty catalogue if it has none yet."""
    path = FOLDER / f"{code}.po"
    if path.exists():
        return read_po(BytesIO(path.read_bytes()), abort_invalid=True)
    return Catalog(
        code,
        header_comment=HEADER,
        project="Roll & Claim",
        version="2",
        msgid_bugs_address="none",
        revision_date=DATE,
        last_translator="model-translated",
        language_team="none",
        fuzzy=False,
    )


def compiled(catalogue: Catalog) -> bytes:
    output = BytesIO()
    write_mo(output, catalogue)
    return output.getvalue()


def write(code: str, catalogue: Catalog) -> None:
    with (FOLDER / f"{code}.po").open("wb") as file:
        write_po(file, catalogue, width=100, include_lineno=False, ignore_obsolete=True)
    (FOLDER / f"{code}.mo").write_bytes(compiled(read(code)))


def main() -> None:
    messages = template()
    for language in TRANSLATED:
        catalogue = read(language.code)
        catalogue.update(messages, no_fuzzy_matching=True)
        write(language.code, catalogue)
        faults = list(faults_in(catalogue, messages, compiled(catalogue)))
        print(
            f"{language.code}: {len(catalogue)} messages, {len(faults)} to mend",
            *faults,
            sep="\n  ",
        )


if __name__ == "__main__":
    main()
