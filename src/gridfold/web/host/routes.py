"""What a night's pages can ask for. Only `/api/caller/...` changes anything.

Handlers run one at a time on the event loop, and none waits between checking that an action
is fresh and saving it. So no two actions interleave, and no reader sees one before it is saved.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from gridfold.bingo.night import Host, Night, report
from gridfold.bingo.night.events import prize_of, value_of
from gridfold.web.host import views
from gridfold.web.host.token import require
from gridfold.web.site import json_body, page, site

_PACKAGE = "gridfold.web.host"
# Short, because a browser shares six connections between all of its tabs.
_LONGEST_WAIT = 1.0

View = Callable[[Night], dict[str, Any]]


def host_site(host: Host, token: str, *, name: str = "localhost") -> Starlette:
    """The application for a night."""
    pages = _Pages(host, token)
    routes = [
        Route("/", pages.display),
        Route("/caller", pages.caller),
        Route("/report", pages.report),
        Route("/api/state", pages.public_state),
        Route("/api/caller/state", pages.callers_state),
        Route("/api/caller/pattern", pages.pattern, methods=["POST"]),
        Route("/api/caller/act", pages.act, methods=["POST"]),
    ]
    return site(_PACKAGE, routes, name=name)


class _Pages:
    def __init__(self, host: Host, token: str) -> None:
        self._host, self._token = host, token
        self._changed = asyncio.Event()
        self._cards = views.card_set(host.night.cards)

    async def display(self, _request: Request) -> Response:
        return page(_PACKAGE, "display.html", cards=self._cards)

    async def caller(self, _request: Request) -> Response:
        return page(_PACKAGE, "caller.html", cards=self._cards)

    async def report(self, _request: Request) -> Response:
        night = self._host.night
        words = {"label": night.cards.game.label, "spelled": views.spelled}
        return page(_PACKAGE, "report.html", night=report(night), cards=self._cards, **words)

    async def public_state(self, request: Request) -> Response:
        return await self._once_changed(request, views.public)

    async def callers_state(self, request: Request) -> Response:
        require(self._token, request)
        return await self._once_changed(request, views.callers)

    async def pattern(self, request: Request) -> Response:
        require(self._token, request)
        prize = prize_of(self._host.night, await json_body(request))
        return JSONResponse({"ways": views.ways(prize.pattern, self._host.night.cards)})

    async def act(self, request: Request) -> Response:
        """An action names the version that it follows, so a repeat of it finds that stale."""
        require(self._token, request)
        details = await json_body(request)
        action = value_of(details, "action", str)
        if action != "check" and details.get("version") != self._host.version:
            raise HTTPException(409, "That was done already, or the night has moved on.")
        try:
            self._host.act(action, **details)
        except OSError as error:
            raise HTTPException(
                507,
                f"Not saved, so not done: {error.strerror or error}. Nothing before it is lost. "
                f"Put that right for {self._host.path}, then try again.",
            ) from None
        self._changed.set()
        self._changed = asyncio.Event()
        return self._state(views.callers)

    async def _once_changed(self, request: Request, view: View) -> Response:
        """The state as soon as it differs from the version that the page has; 204 if not soon."""
        seen = request.query_params.get("version")
        if seen == self._host.version:
            with suppress(TimeoutError):
                async with asyncio.timeout(_LONGEST_WAIT):
                    await self._changed.wait()
        return Response(status_code=204) if seen == self._host.version else self._state(view)

    def _state(self, view: View) -> Response:
        return JSONResponse({"version": self._host.version, **view(self._host.night)})
