"""SHA-256. `hashlib` loads 4 MB of OpenSSL, so like `random` this prefers Python's own."""

import sys

try:
    if sys.version_info >= (3, 12):
        from _sha2 import sha256  # type: ignore[import-not-found]
    else:
        from _sha256 import sha256  # type: ignore[import-not-found]
except ImportError:  # Red Hat's Python has only OpenSSL's
    from hashlib import sha256


def hash_of(text: str) -> str:
    """In hexadecimal."""
    return str(sha256(text.encode()).hexdigest())
