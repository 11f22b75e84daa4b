"""Read the files that users give to commands: gzipped or not, and never more of one than a limit allows."""

import gzip
import json
import zlib
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BufferedReader, BytesIO
from itertools import chain
from typing import Any, cast

import click

GZIP_MAGIC = b"\x1f\x8b"
PIECE_BYTES = 1 << 20
Opened = BufferedReader | gzip.GzipFile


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
        return _rest(file, b"", max_mb)


def read_lines(name: str, max_mb: int) -> Iterator[tuple[int, bytes]]:
    """Yield each line that is not blank, with its number."""
    with _opened(name) as file:
        if not _may_be_utf8(file):
            raise UnreadableFile("It is in UTF-16 or UTF-32, or is not text. Save it as UTF-8.")
        yield from _lines(file, max_mb)


def read_documents(name: str, max_mb: int) -> Iterator[tuple[int | None, bytes]]:
    """Yield a file's one JSON document with None, or else each line of NDJSON with its number.

    A file is NDJSON if its name says so, or if its first line is a whole document and more follow.
    """
    if name.lower().removesuffix(".gz").endswith((".ndjson", ".jsonl")):
        lines = read_lines(name, max_mb)
        yield next(lines, (None, b""))
        yield from lines
        return
    with _opened(name) as file:
        lines = _lines(file, max_mb, "It") if _may_be_utf8(file) else iter(())
        number, first = next(lines, (0, b""))
        if not _is_json(first):
            yield None, _rest(file, b"\n" * (number - 1) + first, max_mb)
            return
        lines = _lines(file, max_mb, start=number + 1)
        if second := next(lines, None):
            yield from chain([(number, first), second], lines)
        else:
            yield None, first


def _may_be_utf8(file: Opened) -> bool:
    start = file.peek(4)[:4]
    return b"\0" not in start and not start.startswith((BOM_UTF16_LE, BOM_UTF16_BE))


def _is_json(data: bytes) -> bool:
    try:
        json.loads(data)
    except (ValueError, RecursionError):
        return False
    return True


def _lines(file: Opened, max_mb: int, what: str = "", start: int = 1) -> Iterator[tuple[int, bytes]]:
    for number, line in enumerate(iter(lambda: file.readline((max_mb << 20) + 1), b""), start):
        _check_size(len(line), max_mb, what or f"Line {number}")
        if (text := line.removeprefix(BOM_UTF8)) and not text.isspace():
            yield number, text


def _rest(file: Opened, start: bytes, max_mb: int) -> bytes:
    data = BytesIO()
    data.write(start)
    # In pieces, because `read` allocates all that it is asked for.
    while data.write(file.read(PIECE_BYTES)):
        _check_size(data.tell(), max_mb, "It")
    return data.getvalue()


def _check_size(size: int, max_mb: int, what: str) -> None:
    if size > max_mb << 20:
        raise UnreadableFile(f"{what} is over the limit of {max_mb} MB. --max-mb raises the limit.")


@contextmanager
def _opened(name: str) -> Iterator[Opened]:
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
