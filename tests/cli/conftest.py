import json

import pytest

from game.cli import main


@pytest.fixture
def lines_of(capsys):
    """Runs a command, and gives its exit status and its lines of JSON."""

    def run(*words):
        status = main([str(word) for word in words])
        printed = capsys.readouterr()
        assert printed.err == ""
        return status, [json.loads(line) for line in printed.out.splitlines()]

    return run
