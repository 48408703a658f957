"""Options that mean the same in every command."""

from pathlib import Path
from typing import Annotated

import typer

from gridfold.batch import MAX_JOBS


def _without_dask_logs(address: str | None) -> str | None:
    """Dask logs a traceback for each fault, even one that it recovers from or that we report."""
    if address is not None:
        import logging

        logging.disable()
    return address


Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", help="Write here, not to standard output."),
]
Jobs = Annotated[
    int | None,
    typer.Option("--jobs", "-j", min=1, max=MAX_JOBS, metavar="N", help="Cores to use (all)."),
]
Scheduler = Annotated[
    str | None,
    typer.Option(
        "--scheduler",
        metavar="ADDRESS",
        callback=_without_dask_logs,
        help="Run on the Dask cluster at this address.",
    ),
]
Seed = Annotated[
    int | None,
    typer.Option("--seed", min=0, metavar="N", help="The same seed gives the same result."),
]
Port = Annotated[
    int,
    typer.Option("--port", min=0, max=65535, metavar="N", help="Listen here; 0 takes a free port."),
]
Host = Annotated[
    str,
    typer.Option("--host", metavar="ADDRESS", help="Listen here, to let in other devices."),
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")]
