"""Answers that are files: named, compressed if the client can take it, and not sent again if it has them."""

import zlib
from collections.abc import Callable, Iterator
from functools import partial
from hashlib import sha256

from flask import Response, request

from api.sharing.pacing import turn
from engine.pauses import pause

GZIP = 16 + zlib.MAX_WBITS
# About a millisecond's worth of compressing.
PIECE_BYTES = 64 * 1024


def download(data: bytes, media_type: str, name: str) -> Response:
    tag = sha256(data).hexdigest()[:32]
    # It is the reader's own view, and names can go even from a finished game, so it is always checked again.
    response = Response(data, headers={"Cache-Control": "private, no-cache"}, mimetype=media_type)
    response.headers.set("Content-Disposition", "attachment", filename=name)
    if request.accept_encodings["gzip"]:
        compressor = zlib.compressobj(wbits=GZIP)
        response.data = _compressed(compressor.compress, data) + compressor.flush()
        response.content_encoding, tag = "gzip", f"{tag}-gzip"
    response.set_etag(tag)
    if request.if_none_match.contains_weak(tag):
        response.status_code = 304
    return response


def stream(chunks: Iterator[bytes], media_type: str) -> Response:
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    turn().begin_export()
    if request.accept_encodings["gzip"]:
        chunks, headers["Content-Encoding"] = _gzipped(chunks), "gzip"
    # The first is made now, while a failure can still be a problem document.
    return Response(_in_turn(next(chunks, b""), chunks), headers=headers, mimetype=media_type)


def _gzipped(chunks: Iterator[bytes]) -> Iterator[bytes]:
    compressor = zlib.compressobj(1, wbits=GZIP)
    yield from map(partial(_compressed, compressor.compress), chunks)
    yield compressor.flush()


def _compressed(compress: Callable[[bytes], bytes], data: bytes) -> bytes:
    pieces = []
    for start in range(0, len(data), PIECE_BYTES):
        pause()
        pieces.append(compress(data[start : start + PIECE_BYTES]))
    return b"".join(pieces)


def _in_turn(chunk: bytes, later: Iterator[bytes]) -> Iterator[bytes]:
    """Make each later chunk in one of the caller's places. A request gives its place up whenever it sends."""
    yield chunk
    turn().work()
    for chunk in later:
        yield chunk
        turn().work()
