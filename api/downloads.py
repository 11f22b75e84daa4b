"""Answers that are files: named, compressed if the client can take it, and not sent again if it has them."""

import zlib
from collections.abc import Iterator
from hashlib import sha256

from flask import Response, request

GZIP = 16 + zlib.MAX_WBITS


def download(data: bytes, media_type: str, name: str) -> Response:
    tag = sha256(data).hexdigest()[:32]
    # It is the reader's own view, and names can go even from a finished game, so it is always checked again.
    response = Response(data, headers={"Cache-Control": "private, no-cache"}, mimetype=media_type)
    response.headers.set("Content-Disposition", "attachment", filename=name)
    if request.accept_encodings["gzip"]:
        response.data, response.content_encoding, tag = zlib.compress(data, wbits=GZIP), "gzip", f"{tag}-gzip"
    response.set_etag(tag)
    if request.if_none_match.contains_weak(tag):
        response.status_code = 304
    return response


def stream(chunks: Iterator[bytes], media_type: str) -> Response:
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    if request.accept_encodings["gzip"]:
        chunks, headers["Content-Encoding"] = _gzipped(chunks), "gzip"
    return Response(chunks, headers=headers, mimetype=media_type)


def _gzipped(chunks: Iterator[bytes]) -> Iterator[bytes]:
    compressor = zlib.compressobj(1, wbits=GZIP)
    yield from filter(None, map(compressor.compress, chunks))
    yield compressor.flush()
