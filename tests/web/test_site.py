import pytest
from starlette.responses import JSONResponse
from starlette.routing import Route
from starlette.testclient import TestClient

from gridfold.errors import InputError
from gridfold.web.serving import address, listen
from gridfold.web.site import json_body, site

JSON = {"Content-Type": "application/json"}


async def echo(request):
    return JSONResponse(await json_body(request, limit=20_000))


@pytest.fixture
def client():
    app = site("gridfold.web", [Route("/echo", echo, methods=["POST"])], name="Hall.local")
    return TestClient(app, base_url="http://192.0.2.7:8000")  # in process: nothing is dialled


@pytest.mark.parametrize(
    "host", ["localhost:8000", "127.0.0.1:1", "[::1]:8000", "192.0.2.7:8000", "hall.local"]
)
def test_our_own_names_are_answered(client, host):
    headers = {"Host": host, "Origin": f"http://{host}"}
    assert client.post("/echo", json={"a": 1}, headers=headers).json() == {"a": 1}


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.test"},
        {"Host": "localhost.example.test"},
        {"Host": "example.test@localhost"},
        {"Host": "192.0.2.8:8000"},
        {"Host": "[::1"},
        {"Host": ""},
        {"Origin": "http://example.test"},
        {"Origin": "http://192.0.2.7:8001"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_foreign_hosts_and_other_sites_are_refused(client, headers):
    assert client.post("/echo", json={}, headers=headers).status_code == 403
    assert client.get("/static/base.css", headers=headers).status_code == 403


def test_a_link_on_another_site_may_open_a_page(client):
    headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"}
    assert client.get("/static/base.css", headers=headers).status_code == 200
    assert client.post("/echo", json={}, headers=headers).status_code == 403


def test_pages_cannot_be_framed_or_load_from_elsewhere(client):
    reply = client.get("/static/base.js")
    assert reply.headers["content-type"].startswith("text/javascript")
    assert "default-src 'self'" in reply.headers["content-security-policy"]
    assert "frame-ancestors 'none'" in reply.headers["content-security-policy"]


@pytest.mark.parametrize(
    ("body", "headers", "status"),
    [
        (b"{}", {"Content-Type": "text/plain"}, 415),
        (b" " * 20_001, JSON, 413),
        (b"{", JSON, 400),
        (b"[]", JSON, 400),
        (b"\xff\xff\xff", JSON, 400),
        (b'{"a": "\\ud800"}', JSON, 400),
        (b"[" * 19_000, JSON, 400),
    ],
    ids=["type", "size", "torn", "list", "bytes", "surrogate", "nesting"],
)
def test_a_bad_body_is_an_error_in_json(client, body, headers, status):
    reply = client.post("/echo", content=body, headers=headers)
    assert (reply.status_code, list(reply.json())) == (status, ["error"])


def test_it_listens_on_loopback_and_names_a_port_that_is_taken():
    with listen(0) as first:
        port = first.getsockname()[1]
        assert address(first) == f"http://127.0.0.1:{port}/"
        with pytest.raises(InputError, match=f"port {port} is in use.*--port"):
            listen(port)
