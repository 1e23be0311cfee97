"""Links that release 2.0 made, each with the table that it opened there. Never rewrite them."""

import json
from pathlib import Path

_FILE = Path(__file__).parents[1] / "fixtures" / "links-2.jsonl"
MADE_BY_RELEASE_2 = [json.loads(line) for line in _FILE.read_bytes().splitlines()]
