import asyncio
import os
import time

import pytest

from gridfold.web.play.workers import Workers


def test_a_cancelled_task_ends_its_process_and_frees_its_turn():
    async def scenario():
        workers = Workers(1)
        first = await workers.run(os.getpid)
        assert await workers.run(os.getpid) == first
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(workers.run(time.sleep, 3600), 0.1)
        assert await workers.run(os.getpid) != first

    asyncio.run(scenario())  # returns only once the sleeper's process is gone


def test_errors_and_crashes_reach_the_caller_and_work_goes_on():
    async def scenario():
        workers = Workers(1)
        with pytest.raises(ValueError, match="invalid literal"):
            await workers.run(int, "x")
        with pytest.raises(ChildProcessError):
            await workers.run(os._exit, 1)
        assert await workers.run(int, "7") == 7

    asyncio.run(scenario())
