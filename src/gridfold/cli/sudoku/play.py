"""`gridfold sudoku play`."""

from typing import Annotated

import typer

from gridfold.cli.options import Host, NoBrowser, Port
from gridfold.cli.sudoku._options import RuleNames, one_puzzle
from gridfold.errors import InputError


def command(
    source: Annotated[
        str | None,
        typer.Argument(
            metavar="[SOURCE]",
            help="A file, a puzzle or a link to start with; - for standard input.",
            show_default=False,
        ),
    ] = None,
    rules: RuleNames = None,
    port: Port = 8081,
    host: Host = "127.0.0.1",
    no_browser: NoBrowser = False,
) -> None:
    """Play and learn on a page that this computer serves.

    \b
    Example:
      gridfold sudoku play puzzle.sdk
    """
    from gridfold.web.play import application
    from gridfold.web.serving import address, listen, serve

    if rules and not source:
        raise InputError("--rules needs a puzzle to add them to")
    app = application(one_puzzle([source], rules) if source else None, name=host)
    listener = listen(port, host)
    print(f"Play at {address(listener)} (Ctrl-C stops it)", flush=True)
    serve(app, listener, browse=None if no_browser else address(listener))
