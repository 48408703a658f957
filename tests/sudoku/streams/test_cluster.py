"""A real Dask scheduler and two worker processes, all on loopback."""

import json
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

from tests.sudoku.formats.samples import SEVERAL, UNSOLVABLE, shuffled
from tests.sudoku.streams.harness import sudoku

distributed = pytest.importorskip("distributed")


def until(condition):
    deadline = time.monotonic() + 120
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return value


@pytest.fixture
def cluster(tmp_path):
    """The scheduler's address, a client, and each worker's process by its name."""
    contact = tmp_path / "scheduler.json"
    common = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    common += ["--scheduler-file", contact]
    with ExitStack() as stack:

        def start(kind, *arguments):
            command = [sys.executable, "-m", f"distributed.cli.dask_{kind}", *common, *arguments]
            process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
            stack.callback(process.kill)
            return process

        start("scheduler", "--port", "0")
        options = ["--no-nanny", "--nthreads", "1", "--local-directory", tmp_path, "--name"]
        workers = {name: start("worker", *options, name) for name in ("first", "second")}
        address = json.loads(until(lambda: contact.exists() and contact.read_text()))["address"]
        client = stack.enter_context(distributed.Client(address, set_as_default=False))
        client.wait_for_workers(2)
        yield address, client, workers


def test_losing_a_worker_mid_run_changes_no_byte(cluster, tmp_path):
    address, client, workers = cluster
    lines = [*shuffled(990), *shuffled(5, SEVERAL), *shuffled(5, UNSOLVABLE)] * 300
    (tmp_path / "in.txt").write_text("\n".join(lines))
    sudoku("solve", tmp_path / "in.txt", "-o", tmp_path / "here.txt")

    solve = ["sudoku", "solve", tmp_path / "in.txt", "--scheduler", address]
    command = [sys.executable, "-m", "gridfold", *solve]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as run:
        # The run cannot get further than its output is read, so it is surely in the middle.
        start = run.stdout.read(82 * 20_000)
        done = client.run(lambda dask_worker: (dask_worker.name, dask_worker.state.executed_count))
        busiest, tasks = max(done.values(), key=lambda worker: worker[1])
        assert tasks > 0
        workers[busiest].kill()
        assert start + run.stdout.read() == (tmp_path / "here.txt").read_bytes()
    assert run.returncode == 1
    assert len(client.nthreads()) == 1
    assert sudoku("count", "." * 25, "--scheduler", address).lines == ["161280"]
