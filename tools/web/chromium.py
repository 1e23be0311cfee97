"""How the tests and the benchmark start the system's Chromium, through Playwright."""

import shutil
import sys
from typing import Any

from tools.web.server import ADDRESS


def launch_options(*names_for_here: str) -> dict[str, Any]:
    """It can reach no other computer. The names that are given lead to this one."""
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        sys.exit("Chromium is missing. On Debian: sudo apt install chromium")
    rules = [f"MAP {name} {ADDRESS}" for name in names_for_here]
    rules += ["MAP * ~NOTFOUND", f"EXCLUDE {ADDRESS}"]
    flags = ["--disable-background-networking", "--no-proxy-server"]
    return {
        "executable_path": program,
        "args": [*flags, f"--host-resolver-rules={', '.join(rules)}"],
    }
