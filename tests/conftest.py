import signal
import subprocess
import sys

import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, max_examples=50, deadline=None, database=None)
settings.load_profile("quick")

# A run started in the background ignores Ctrl-C, and so would every process that a test starts.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def gridfold():
    """Runs the command in a process of its own, as a user would."""

    def run(*arguments, stdin="", **options):
        done = subprocess.run(
            [sys.executable, "-m", "gridfold", *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            **options,
        )
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run
