"""What the site leaves out of Python's own library. Every package that it runs is pinned."""

UNUSED_MODULES = {
    # For programmers
    *("_pyrepl", "bdb", "cProfile", "compileall", "doctest", "modulefinder", "pdb"),
    *("pickletools", "profile", "pstats", "pyclbr", "pydoc", "tabnanny", "trace", "unittest"),
    # For networks and other processes, which a page does not have
    *("ftplib", "http", "imaplib", "multiprocessing", "poplib", "smtplib", "socketserver"),
    *("concurrent.futures.process", "logging.config", "urllib.request", "urllib.robotparser"),
    *("wsgiref", "xmlrpc"),
    # For formats that the game does not read
    *("configparser", "email", "html", "mailbox", "optparse", "plistlib", "sqlite3", "tomllib"),
    *("importlib.metadata", "xml"),
}


def is_needed(name: str) -> bool:
    """`name` is a file's path inside the library."""
    module = name.removesuffix(".py").replace("/", ".")
    return not any(f"{module}.".startswith(f"{unused}.") for unused in UNUSED_MODULES)
