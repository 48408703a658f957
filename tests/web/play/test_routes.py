import asyncio
import http.client
import json
import signal
import sys

import httpx2
import pytest

from gridfold.web.play import application
from tests.sudoku.drawing.samples import HARD, SMALL


def client_of(app):
    return httpx2.AsyncClient(transport=httpx2.ASGITransport(app), base_url="http://127.0.0.1")


def test_a_request_past_the_time_limit_is_stopped():
    async def scenario():
        position = {"source": HARD, "entries": [0] * 81, "marks": [0] * 81}
        return await client_of(application(seconds=0.01)).post("/api/solution", json=position)

    answer = asyncio.run(scenario())
    assert answer.status_code == 503
    assert "was stopped" in answer.json()["error"]


def test_huge_and_bad_requests_are_refused(server):
    url = server("sudoku", "play", "--port", 0).url
    with httpx2.Client(base_url=url, trust_env=False, timeout=60) as client:
        assert client.post("/api/open", json={"text": "1" * (4 << 20)}).status_code == 413
        refusal = client.post("/api/open", json={"text": HARD[:80]})
        assert (refusal.status_code, "80" in refusal.json()["error"]) == (400, True)
        assert client.post("/api/open", json={"text": SMALL}).json()["puzzle"]["size"] == 4


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send one process a Ctrl-C")
def test_ctrl_c_during_a_slow_request_ends_quietly(server, tmp_path):
    running = server("sudoku", "play", "--port", 0)
    slow = http.client.HTTPConnection(httpx2.URL(running.url).netloc.decode())
    order = json.dumps({"kind": "Small, 6×6", "level": "extreme"})
    slow.request("POST", "/api/new", order, {"Content-Type": "application/json"})
    assert httpx2.get(f"{running.url}drawing.css", trust_env=False).is_success
    running.process.send_signal(signal.SIGINT)
    assert running.process.wait(30) == 0
    slow.close()
    assert (tmp_path / "server.log").read_text() == ""
