"""index.html. It needs no other file, so it can always say what is wrong."""

import json
from html import escape
from string import Template

from game.art.dice import die_art
from tools.dev import ROOT
from tools.web.words import page_words

WEB = ROOT / "web"
TITLE = "Roll & Claim"
COLOUR = "#171a3a"
DIE = die_art(5, -10)
STYLES = ("host/style.css", "loading.css")
SCRIPT = "start.js"


def page(folder: str, sizes: dict[str, int]) -> str:
    words = page_words()
    site = json.dumps({"folder": folder, "sizes": sizes, "words": words}, ensure_ascii=False)
    site = site.replace("<", r"\u003c")  # so that no translation can end the script
    return Template(_text("index.html")).substitute(
        title=escape(TITLE),
        colour=COLOUR,
        die=DIE,
        style=f"<style>{''.join(map(_text, STYLES))}</style>",
        # With no script to choose a language, it is said in all of them.
        no_script="".join(
            f'<p lang="{code}" dir="auto">{escape(own["noScript"])}</p>'
            for code, own in words.items()
        ),
        script=f'<script id="site" type="application/json">{site}</script>'
        f"<script>{_text(SCRIPT)}</script>",
    )


def _text(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")
