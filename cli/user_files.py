"""Read the files that users give to commands: gzipped or not, and never more of one than a limit allows."""

import gzip
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BufferedReader
from typing import IO, Any, cast

import click

GZIP_MAGIC = b"\x1f\x8b"


class UnreadableFile(Exception):
    """The file could not be read to its end. The message gives the cause."""


def max_mb_option(default: int, what: str) -> Callable[[Any], Any]:
    return click.option(
        "--max-mb",
        type=click.IntRange(1, 2**20),
        default=default,
        show_default=True,
        help=f"The most MB to read of {what}.",
    )


def read_whole(name: str, max_mb: int) -> bytes:
    with _opened(name) as file:
        return _within_limit(file.read((max_mb << 20) + 1), max_mb, "It")


def read_lines(name: str, max_mb: int) -> Iterator[tuple[int, bytes]]:
    """Yield each line that is not blank, with its number."""
    with _opened(name) as file:
        for number, line in enumerate(iter(lambda: file.readline((max_mb << 20) + 1), b""), 1):
            _within_limit(line, max_mb, f"Line {number}")
            if number == 1 and b"\0" in line[:4]:
                raise UnreadableFile("It is in UTF-16 or UTF-32, or is not text. Save it as UTF-8.")
            if not line.isspace():
                yield number, line


def _within_limit(data: bytes, max_mb: int, what: str) -> bytes:
    if len(data) > max_mb << 20:
        raise UnreadableFile(f"{what} is over the limit of {max_mb} MB. --max-mb raises the limit.")
    return data


@contextmanager
def _opened(name: str) -> Iterator[IO[bytes]]:
    """Open a file, or standard input for `-`. A download can be gzipped whatever its name, so the name is not asked."""
    try:
        with click.open_file(name, "rb") as raw:
            file = BufferedReader(cast(Any, raw))
            with gzip.open(file) if file.peek(2).startswith(GZIP_MAGIC) else file as content:
                yield cast(IO[bytes], content)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise UnreadableFile(f"Its gzip data is damaged or cut short ({error}).") from error
    except OSError as error:
        raise UnreadableFile(f"{error.strerror}.") from error
