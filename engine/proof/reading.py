"""Take values out of a replay file, which may hold anything."""

import json
import re
from collections.abc import Collection
from datetime import datetime
from typing import Any

from engine.refusal import Refusal
from engine.table.replay import REPLAY_FORMAT
from engine.table.times import stamp
from engine.table.versions import LATER_VERSION, REPLAY_VERSION, needs_later_version

MAX_REPLAY_BYTES = 16 * 1024 * 1024
# A parsed value takes far more memory than its text, so the size alone does not bound that.
MAX_REPLAY_VALUES, MAX_REPLAY_OBJECTS = 750_000, 200_000
MAX_REPLAY_ENTRIES = 30_000
_ID = re.compile(r"[0-9A-Za-z_-]{1,64}")
_SEED = re.compile(r"[0-9a-f]{64}")
_TIME = re.compile(r"[2-8][0-9]{3}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}\.[0-9]{3}Z")


class InvalidReplay(Refusal):
    def __init__(self, detail: str, seq: int | None = None, **facts: str) -> None:
        super().__init__("invalid_replay", detail if seq is None else f"Entry {seq}: {detail}", seq=seq, **facts)


class UnsupportedReplay(Refusal):
    """This version cannot check the replay, though it may be valid."""

    def __init__(self, detail: str) -> None:
        super().__init__("unsupported_replay", detail)


def parse_replay(data: bytes) -> dict[str, Any]:
    """Decode a replay that is within the limits of an upload."""
    if len(data) > MAX_REPLAY_BYTES:
        raise InvalidReplay(f"The file is over the limit of {MAX_REPLAY_BYTES >> 20} MB.", reason="too_long")
    if sum(map(data.count, b",[{")) > MAX_REPLAY_VALUES or data.count(b"{") > MAX_REPLAY_OBJECTS:
        raise InvalidReplay(
            f"The file is over the limit of {MAX_REPLAY_VALUES:,} JSON values or {MAX_REPLAY_OBJECTS:,} objects.",
            reason="too_long",
        )
    document = decode_replay(data)
    entries = _entries(document)
    # Importing adds an entry, which must not put the game over the limit.
    if len(entries) - any(_type_of(last) == "imported" for last in entries[-1:]) > MAX_REPLAY_ENTRIES:
        raise InvalidReplay(f"The replay is over the limit of {MAX_REPLAY_ENTRIES:,} entries.", reason="too_long")
    return document


def decode_replay(data: bytes) -> dict[str, Any]:
    """Decode a replay of any size."""
    try:
        document = json.loads(data)
    except UnicodeDecodeError as error:
        raise Refusal(
            "malformed_json", f"It is not JSON in UTF-8 ({error}): cut short, compressed, or in another encoding."
        ) from error
    except (ValueError, RecursionError) as error:
        raise Refusal(
            "malformed_json", f"It is not one JSON document ({error}): cut short, or many replays."
        ) from error
    if not isinstance(document, dict) or document.get("format") != REPLAY_FORMAT:
        raise InvalidReplay(f'It is not a replay: that has "format": "{REPLAY_FORMAT}".', reason="other_file")
    # A file has the oldest version that can hold its game. So a later one holds something that is unknown here.
    entries = _entries(document)
    is_later = any(isinstance(entry, dict) and needs_later_version(entry) for entry in entries)
    known = LATER_VERSION if is_later or not entries else REPLAY_VERSION
    if (version := Fields(document).number("version", 1)) > known:
        raise UnsupportedReplay(
            f"The replay has version {shown(version)}; this program reads such a game up to {known}."
        )
    return document


def _entries(document: dict[str, Any]) -> list[Any]:
    return entries if isinstance(entries := document.get("entries"), list) else []


def _type_of(entry: Any) -> Any:
    return entry.get("type") if isinstance(entry, dict) else None


def shown(value: Any) -> str:
    """Format a value for an error message. The text is short, and is ASCII whatever the file held."""
    try:
        text = json.dumps(value)
    except RecursionError:
        return "a deeply nested value"
    return text if len(text) <= 120 else f"{text[:117]}..."


class Fields:
    """Read the fields of a JSON object, and refuse any that lacks the form asked for."""

    def __init__(self, value: Any, what: str = "It") -> None:
        if not isinstance(value, dict):
            raise InvalidReplay(f"{what} must be an object, not {shown(value)}.")
        self.values = value

    def is_null(self, name: str) -> bool:
        return self.values.get(name) is None

    def number(self, name: str, least: int, most: int | None = None) -> int:
        value = self.values.get(name)
        if type(value) is not int or value < least or (most is not None and value > most):
            raise self._wrong(name, f"a whole number from {least}" + (f" to {most}" if most is not None else ""))
        return value

    def decimal_or_null(self, name: str) -> float | None:
        if (value := self.values.get(name)) is not None and type(value) not in (int, float):
            raise self._wrong(name, "a number or null")
        return value

    def flag(self, name: str) -> bool:
        if not isinstance(value := self.values.get(name), bool):
            raise self._wrong(name, "true or false")
        return value

    def text(self, name: str, pattern: re.Pattern[str] | None = None, form: str = "text") -> str:
        value = self.values.get(name)
        if not isinstance(value, str) or (pattern and not pattern.fullmatch(value)):
            raise self._wrong(name, form)
        return value

    def choice(self, name: str, allowed: Collection[str]) -> str:
        if not isinstance(value := self.values.get(name), str) or value not in allowed:
            raise self._wrong(name, f"one of {', '.join(allowed)}")
        return value

    def id(self, name: str) -> str:
        return self.text(name, _ID, "an id")

    def id_or_null(self, name: str) -> str | None:
        return None if self.is_null(name) else self.id(name)

    def ids(self, name: str) -> list[str]:
        if not all(isinstance(id, str) and _ID.fullmatch(id) for id in self.items(name)):
            raise self._wrong(name, "a list of ids")
        return self.items(name)

    def seed(self, name: str = "seed") -> bytes:
        return bytes.fromhex(self.text(name, _SEED, "64 hex digits"))

    def time(self, name: str) -> datetime:
        form = "a time such as 2026-03-14T09:26:53.589Z"
        try:
            return datetime.fromisoformat(self.text(name, _TIME, form))
        except ValueError:
            raise self._wrong(name, form) from None

    def stamp_or_null(self, name: str) -> str | None:
        return None if self.is_null(name) else stamp(self.time(name))

    def by_seat(self, name: str, seats: int) -> "Fields":
        """Read a list with an item for each seat. The items are named as in `deadlines.0`."""
        if len(items := self.items(name)) != seats:
            raise self._wrong(name, f"a list of {seats} items")
        return Fields({f"{name}.{seat}": item for seat, item in enumerate(items)})

    def items(self, name: str) -> list[Any]:
        if not isinstance(value := self.values.get(name), list):
            raise self._wrong(name, "a list")
        return value

    def cards(self, name: str) -> list[str]:
        if not all(isinstance(card, str) for card in self.items(name)):
            raise self._wrong(name, "a list of cards")
        return self.items(name)

    def object(self, name: str) -> "Fields":
        return Fields(self.values.get(name), f"`{name}`")

    def _wrong(self, name: str, form: str) -> InvalidReplay:
        found = shown(self.values[name]) if name in self.values else "missing"
        return InvalidReplay(f"`{name}` must be {form}, but is {found}.")


def difference(found: Any, true: Any, path: str = "") -> str | None:
    """Describe the first place where a value from the file differs from the true one. 1, 1.0 and true all differ."""
    if isinstance(true, dict) and isinstance(found, dict):
        for name, value in true.items():
            if name not in found:
                return f"`{path}{name}` is missing."
            if fault := difference(found[name], value, f"{path}{name}."):
                return fault
        extra = next((name for name in found if name not in true), None)
        return None if extra is None else f"The field {shown(path + extra)} does not belong."
    if isinstance(true, (list, tuple)) and isinstance(found, list):
        for number, pair in enumerate(zip(found, true, strict=False)):
            if fault := difference(*pair, f"{path}{number}."):
                return fault
        return (
            None if len(found) == len(true) else f"`{path[:-1]}` has {len(found)} items, but should have {len(true)}."
        )
    if type(found) is type(true) and found == true:
        return None
    return f"`{path[:-1]}` is {shown(found)}, but should be {shown(true)}."
