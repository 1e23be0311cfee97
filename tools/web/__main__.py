"""Build the game for a browser, in dist/web, and serve it to this computer."""

import sys
from argparse import ArgumentParser
from contextlib import suppress

from tools.dev import ROOT
from tools.web.server import address_of, server_for
from tools.web.site import build

SITE = ROOT / "dist" / "web"
PORT = 8017  # always the same, since a browser keeps the saves of each port apart


def serve(port: int) -> None:
    try:
        server = server_for(SITE, port)
    except (OSError, OverflowError) as error:
        sys.exit(f"Port {port} cannot be used: {error}. Choose another with --port.")
    print(f"Play at {address_of(server)} and stop with Ctrl+C.", flush=True)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


def main() -> int:
    parser = ArgumentParser(prog="python tools/dev.py web", description=__doc__)
    parser.add_argument("--port", type=int, default=PORT)
    parser.add_argument("--build-only", action="store_true", help="do not serve it")
    given = parser.parse_args()
    build(SITE)
    megabytes = sum(file.stat().st_size for file in SITE.rglob("*") if file.is_file()) / 1e6
    print(f"{megabytes:6.1f} MB  {SITE.relative_to(ROOT).as_posix()}")
    if not given.build_only:
        serve(given.port)
    return 0


if __name__ == "__main__":
    sys.exit(main())
