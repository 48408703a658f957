"""The pages of a bingo night: the projector's view, the caller's controls and the report."""

from gridfold.web.host.routes import host_site
from gridfold.web.host.token import caller_token

__all__ = ["caller_token", "host_site"]
