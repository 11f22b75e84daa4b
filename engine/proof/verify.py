"""Prove a replay: the seed must fit the commitment, and with the moves it must give every event and the result."""

from dataclasses import asdict
from typing import Any, NamedTuple

from engine.game.options import Options
from engine.proof.reading import Fields, InvalidReplay, UnsupportedReplay, difference
from engine.proof.reenacting import Reenactment, open_table
from engine.refusal import Refusal
from engine.table.replay import document, head
from engine.table.table import Table
from engine.table.view import Json

# What the API adds to an entry when asked. It follows from the rest, so it is neither checked nor kept.
_ADDED = ("prompt",)
# What every replay says around its entries, but for the names. Later versions may say more.
_REPLAY_FACTS = ("commitment", "seed", "seen_by", "result", "breakdown")
_GAME_FACTS = (
    *("id", "seq", "status", "options", "visibility", "commitment", "seed_chosen", "rated", "clock", "creator_id"),
    *("rematch_of", "fork", "imported", "cancelled_because", "created_at", "updated_at", "round", "result"),
    *("help", "continued_in", "creator_bot_account"),
)
_SEAT_FACTS = ("seat", "player_id", "bot", "invited_id", "left", "bot_account")
# An earlier release did not say these, so they are checked only where a file has them.
_LATER_FACTS = ("tie_break", "branched_at", "ended_at", "expires_at", "title", "rating_range", "tournament")
_LATER_SEAT_FACTS = ("left_order", "left_round", "moved")


class Proven(NamedTuple):
    table: Table  # with the whole log in `unsaved`, made afresh, so that nothing of the file's own text is kept
    names: dict[str, str]  # by player id, as the file gives them


def verify(replay: Json) -> Proven:
    """Prove a replay that `parse_replay` returned, by playing it again. Raise a `Refusal` if it does not hold."""
    fields = Fields(replay)
    if fields.is_null("seed"):
        cause = "the game was not over when it was saved" if fields.is_null("result") else "it shows one seat's view"
        detail = f"The replay has no seed, because {cause}. Download it again, whole, after the end."
        raise InvalidReplay(detail, reason="no_seed")
    entries = fields.items("entries")
    if not entries:
        raise InvalidReplay("The replay has no entries.")
    table = _follow(entries)
    if not table.is_over:
        raise InvalidReplay(f"The log is cut short: the game is still {table.status} after entry {table.seq}.")
    _check_head(fields, table)
    return Proven(table, names_in(fields.object("game")))


def names_in(game: Fields) -> dict[str, str]:
    seats = [Fields(seat, "A seat") for seat in game.items("seats")]
    named = [(game, "creator"), *((seat, role) for seat in seats for role in ("player", "invited"))]
    pairs = [(where.id_or_null(f"{role}_id"), where.text(role)) for where, role in named if not where.is_null(role)]
    return {id: name for id, name in pairs if id}


def _follow(entries: list[Any]) -> Table:
    seq = 1
    try:
        table = open_table(Fields(entries[0]))
        reenactment = Reenactment(table)
        for seq, entry in enumerate(entries, 1):
            if table.seq < seq:
                reenactment.follow(Fields(entry), entries[seq : seq + len(table.occupants)])
            found = {name: value for name, value in entry.items() if name not in _ADDED}
            if fault := difference(found, table.unsaved[seq - 1]):
                raise InvalidReplay(fault)
    except UnsupportedReplay:
        raise
    except Refusal as error:
        detail = str(error).encode("ascii", "backslashreplace").decode()
        raise InvalidReplay(detail[:1000], seq, reason="entry") from error
    return table


def _check_head(replay: Fields, table: Table) -> None:
    true = Fields(document(head(table), None, {}))
    game = replay.object("game")
    said = {*game.values, *(name for seat in game.items("seats") for name in Fields(seat, "A seat").values)}
    later = tuple(name for name in (*_LATER_FACTS, *_LATER_SEAT_FACTS) if name in said)
    if fault := difference(_head_facts(replay, later), _head_facts(true, later)):
        raise InvalidReplay(f"The replay does not agree with its own entries: {fault}")


def _head_facts(replay: Fields, later: tuple[str, ...]) -> Json:
    def some(fields: Fields, names: tuple[str, ...]) -> Json:
        return {name: fields.values[name] for name in names if name in fields.values}

    game = replay.object("game")
    seats = [some(Fields(seat, "A seat"), (*_SEAT_FACTS, *later)) for seat in game.items("seats")]
    facts = {"help": None, "continued_in": None} | some(game, (*_GAME_FACTS, *later)) | {"seats": seats}
    if isinstance(options := facts.get("options"), dict):
        # An earlier release left out the options that it lacked.
        facts["options"] = asdict(Options()) | options
    return some(replay, _REPLAY_FACTS) | {"game": facts}
