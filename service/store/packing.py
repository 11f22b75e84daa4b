"""Compressing a finished game's JSON. Stored games depend on this file: add a new format, and never change one.

Times, prompt ids and card ids are lifted out into columns, which leaves a skeleton so repetitive that the whole takes
about half of what compressing the JSON as it is would. Format 1 knows the base game's cards, and format 2 the
expansions' too. A game is packed in the older one if that knows its cards, so that earlier releases can read it.
"""

import lzma
import re
from collections.abc import Sequence
from pathlib import Path

from engine.refusal import UnsupportedLog

_FILTER = {"id": lzma.FILTER_LZMA2, "dict_size": 1 << 18, "pb": 0}
# How hard to try. Unlike the rest, it can change, since unpacking does not depend on it.
EFFORT = {"preset": 6, "nice_len": 273}
_FIRST_CARDS, _LATER_CARDS = (
    [b'"%b"' % card for card in Path(__file__).with_name(name).read_bytes().split()]
    for name in ("packed_cards.txt", "packed_cards_2.txt")
)
# A card's code is its place here, written in UTF-8, which is one byte for each of format 1's. Any other card is simply
# left in the skeleton.
_CARDS = _FIRST_CARDS + _LATER_CARDS
LAST_FORMAT = 2
_CODES = {card: code for code, card in enumerate(_CARDS)}
# JSON never holds these bytes, so they can mark places and part columns.
_TIME, _PROMPT, _CARD, _COLUMN, _ITEM = b"\x01", b"\x02", b"\x03", b"\x04", b"\x05"
_TIMES, _PROMPTS = re.compile(rb'"seq":\d+,"at":"([^"]*)"'), re.compile(rb'"prompt":"([^"]*)"')
_WORDS = re.compile(rb'"[a-z-]+"')


def pack(json: bytes) -> bytes:
    """Compress a log. The JSON must hold its entries in order, since their `seq` is not kept."""
    times, prompts, codes = _TIMES.findall(json), _PROMPTS.findall(json), list[int]()

    def lift(word: re.Match[bytes]) -> bytes:
        if word[0] not in _CODES:
            return word[0]
        codes.append(_CODES[word[0]])
        return _CARD

    skeleton = _WORDS.sub(lift, _PROMPTS.sub(_PROMPT, _TIMES.sub(_TIME, json)))
    columns = _COLUMN.join([skeleton, _ITEM.join(times), _ITEM.join(prompts), "".join(map(chr, codes)).encode()])
    format = 1 if max(codes, default=0) < len(_FIRST_CARDS) else 2
    packed = bytes([format]) + lzma.compress(columns, lzma.FORMAT_RAW, filters=[_FILTER | EFFORT])
    if unpack(packed) != json:
        raise ValueError("The log would not come back the same, so it must stay unpacked.")
    return packed


def unpack(packed: bytes) -> bytes:
    # Formats end before the printable characters, so that stray text counts as damage.
    if bytes([LAST_FORMAT]) < packed[:1] < b" ":
        raise UnsupportedLog(f"A later version packed this game, in format {packed[0]}.")
    skeleton, times, prompts, codes = lzma.decompress(packed[1:], lzma.FORMAT_RAW, filters=[_FILTER]).split(_COLUMN, 3)
    json = _fill(skeleton, _CARD, b"%b", [_CARDS[ord(code)] for code in codes.decode()])
    json = _fill(json, _PROMPT, b'"prompt":"%b"', prompts.split(_ITEM) if prompts else [])
    return _fill(
        json, _TIME, b'"seq":%d,"at":"%b"', [part for pair in enumerate(times.split(_ITEM), 1) for part in pair]
    )


def _fill(text: bytes, mark: bytes, template: bytes, values: Sequence[object]) -> bytes:
    return text.replace(b"%", b"%%").replace(mark, template) % tuple(values)
