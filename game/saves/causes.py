"""Why the system refused a file. Python gives the system's reasons only in English."""

import errno

from game.language.messages import Text, msg

_CAUSES = {
    errno.EACCES: msg("Permission denied"),
    errno.EPERM: msg("Operation not permitted"),
    errno.ENOSPC: msg("No space left on device"),
    errno.EDQUOT: msg("Disk quota exceeded"),
    errno.EROFS: msg("Read-only file system"),
    errno.EIO: msg("Input/output error"),
    errno.EFBIG: msg("File too large"),
    errno.ENAMETOOLONG: msg("File name too long"),
    errno.ENOENT: msg("No such file or directory"),
}


def cause_of(error: OSError) -> Text:
    """A rare one stays in the system's words, as does one to which the system has added."""
    said = error.strerror or str(error)
    known = _CAUSES.get(error.errno or 0)
    return known if known and str(known) == said else said
