"""Read the files that users give to commands: gzipped or not, and never more of one than a limit allows."""

import gzip
import zlib
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BufferedReader, BytesIO
from typing import Any, cast

import click

GZIP_MAGIC = b"\x1f\x8b"
PIECE_BYTES = 1 << 20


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
    data = BytesIO()
    with _opened(name) as file:
        # In pieces, because `read` allocates all that it is asked for.
        while data.write(file.read(PIECE_BYTES)):
            _check_size(data.tell(), max_mb, "It")
    return data.getvalue()


def read_lines(name: str, max_mb: int) -> Iterator[tuple[int, bytes]]:
    """Yield each line that is not blank, with its number."""
    with _opened(name) as file:
        start = file.peek(4)[:4]
        if b"\0" in start or start.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
            raise UnreadableFile("It is in UTF-16 or UTF-32, or is not text. Save it as UTF-8.")
        for number, line in enumerate(iter(lambda: file.readline((max_mb << 20) + 1), b""), 1):
            _check_size(len(line), max_mb, f"Line {number}")
            if (text := line.removeprefix(BOM_UTF8)) and not text.isspace():
                yield number, text


def _check_size(size: int, max_mb: int, what: str) -> None:
    if size > max_mb << 20:
        raise UnreadableFile(f"{what} is over the limit of {max_mb} MB. --max-mb raises the limit.")


@contextmanager
def _opened(name: str) -> Iterator[BufferedReader | gzip.GzipFile]:
    """Open a file, or standard input for `-`. A download can be gzipped whatever its name, so the name is not asked."""
    try:
        with click.open_file(name, "rb") as raw:
            file = BufferedReader(cast(Any, raw))
            with gzip.open(file) if file.peek(2).startswith(GZIP_MAGIC) else file as content:
                yield content
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise UnreadableFile(f"Its gzip data is damaged or cut short ({error}).") from error
    except OSError as error:
        raise UnreadableFile(f"{error.strerror}.") from error
