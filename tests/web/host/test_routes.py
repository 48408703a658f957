from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace

import httpx2
import pytest
from starlette.testclient import TestClient

from gridfold import bingo
from gridfold.bingo.night import hosting, verify
from gridfold.web.host import caller_token, host_site

CALLER = {"Authorization": "Bearer token"}
PUBLIC = ["/", "/caller", "/report", "/api/state"]


@pytest.fixture
def cards_file(tmp_path):
    bingo.save_cards(bingo.deal(75, 20, seed=1, title="<i>Fête</i>'"), tmp_path / "cards.json")
    return tmp_path / "cards.json"


@pytest.fixture
def host(cards_file):
    with hosting(cards_file) as running:
        yield running


@pytest.fixture
def client(host):
    with TestClient(host_site(host, "token")) as client:
        yield client


def act(client, action, headers=CALLER, **details):
    body = {"action": action, "version": client.get("/api/state").json()["version"], **details}
    return client.post("/api/caller/act", json=body, headers=headers)


def connect(server):
    address, token = server.url.split("caller#")
    headers = {"Authorization": f"Bearer {token}"}
    return httpx2.Client(base_url=address, headers=headers, trust_env=False, timeout=30)


@pytest.mark.parametrize("bearer", [None, "Bearer", "Bearer toke", "token", "Bearer é".encode()])
def test_without_the_token_one_can_only_read(host, client, bearer):
    headers = {"Authorization": bearer} if bearer else {}
    assert act(client, "start", headers).status_code == 401
    assert client.get("/api/caller/state", headers=headers).status_code == 401
    assert client.post("/api/caller/pattern", json={}, headers=headers).status_code == 401
    assert [client.get(path).status_code for path in PUBLIC] == [200] * 4
    assert host.night.games == ()


@pytest.mark.parametrize("foreign", [{"Host": "example.test"}, {"Origin": "http://example.test"}])
def test_the_token_is_no_use_from_another_site(host, client, foreign):
    assert act(client, "start", CALLER | foreign).status_code == 403
    assert host.night.games == ()


def test_nothing_served_depends_on_the_balls_to_come(host, client):
    def served():
        paths = [*PUBLIC, "/api/caller/state"]
        return [client.get(path, headers=CALLER).text for path in paths]

    act(client, "start")
    act(client, "draw")
    act(client, "check", serial=1)
    before, game = served(), host.night.running
    other = replace(game, secret="0" * 64, balls=game.balls[:1] + game.balls[:0:-1])
    host.night = replace(host.night, games=(other,))
    assert served() == before
    assert act(client, "end").json()["game"]["secret"] == other.secret


def test_only_the_caller_learns_of_winners_who_have_not_claimed(host, client):
    act(client, "start", cage=True)
    for ball in host.night.cards.card(7).rows[0]:
        callers = act(client, "call", ball=ball).json()
    assert callers["game"]["winners"] == [{"serial": 7, "won_on": 5}]
    assert "winners" not in client.get("/api/state").json()["game"]
    assert "<td>7" not in client.get("/report").text
    act(client, "end")
    assert "<td>7" in client.get("/report").text


def test_titles_and_prizes_stay_text(client):
    act(client, "start", prizes=[{"pattern": "line", "reward": "<i>Wine</i>"}])
    assert [path for path in PUBLIC[:3] if "<i>" in client.get(path).text] == []
    assert "&lt;i&gt;Wine" in client.get("/report").text


def test_a_page_that_is_up_to_date_is_told_nothing(client):
    version = client.get("/api/state").json()["version"]
    assert client.get("/api/state", params={"version": version}).status_code == 204


def test_a_night_keeps_its_token_and_no_other_has_it(tmp_path):
    tokens = [caller_token(tmp_path / name) for name in ("a.jsonl", "a.jsonl", "b.jsonl")]
    assert tokens[0] == tokens[1] != tokens[2]


def test_one_request_sent_many_times_draws_one_ball_even_across_a_restart(cards_file, server):
    first = server("bingo", "host", cards_file, "--port", 0)
    with connect(first) as client, ThreadPoolExecutor(8) as pool:
        draw = {"action": "draw", "version": act(client, "start", {}).json()["version"]}
        replies = pool.map(lambda _: client.post("/api/caller/act", json=draw), range(16))
        assert sorted(reply.status_code for reply in replies) == [200] + [409] * 15
    first.kill()
    with connect(server("bingo", "host", cards_file, "--port", 0)) as client:
        assert client.post("/api/caller/act", json=draw).status_code == 409
        assert len(client.get("/api/state").json()["game"]["calls"]) == 1


def test_a_kill_in_the_midst_of_calls_loses_none_that_was_shown(cards_file, server):
    running, shown = server("bingo", "host", cards_file, "--port", 0), []
    with connect(running) as client, ThreadPoolExecutor(1) as pool, suppress(httpx2.TransportError):
        act(client, "start", {})
        while len(shown) < 75:
            shown = [call["ball"] for call in act(client, "draw", {}).json()["game"]["calls"]]
            if len(shown) == 10:
                pool.submit(running.kill)
    kept = verify(cards_file.with_suffix(".night.jsonl")).running.calls
    assert list(kept[: len(shown)]) == shown
    assert 10 <= len(shown) <= len(kept) <= len(shown) + 1
