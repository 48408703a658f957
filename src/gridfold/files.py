"""Writing files so that a failure never leaves half of one."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

StrPath = str | os.PathLike[str]


@contextmanager
def replacing(path: StrPath, *, durable: bool = False) -> Iterator[BinaryIO]:
    """Write a file that takes the place of `path` only if the block ends well.

    With `durable` the bytes are on the disk first, for files that cannot be made again.
    """
    if os.path.exists(path) and not os.path.isfile(path):  # a device or pipe cannot be swapped
        with open(path, "wb") as stream:
            yield stream
        return
    target = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(target), f".gridfold-{os.urandom(6).hex()}.part")
    try:
        with open(draft, "xb") as stream:
            with suppress(FileNotFoundError):
                os.chmod(draft, stat.S_IMODE(os.stat(target).st_mode))
            yield stream
            if durable:
                stream.flush()
                os.fsync(stream.fileno())
        os.replace(draft, target)
    except OSError as error:
        if error.filename == draft:
            error.filename = os.fspath(path)
        raise
    finally:
        with suppress(OSError):
            os.unlink(draft)
