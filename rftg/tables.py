"""Set up the table of a game that has no server: a new one, or one that fits a view."""

import re
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import fields
from datetime import UTC, datetime
from operator import index
from random import Random
from typing import Any

from bots.levels import BOTS
from bots.sampling import sampled
from engine.game import flow
from engine.game.deck import SEED_BYTES, commitment
from engine.game.options import Options
from engine.game.secrecy import observe
from engine.table import lobby, turns
from engine.table.table import Answer, Departure, Occupant, Table
from rftg.moves import read_move
from rftg.shapes import View
from rftg.views import observation_of

# No time passes offline, so the same seed and moves give the same views and the same replay.
START = datetime(2000, 1, 1, tzinfo=UTC)
_OPTIONS = tuple(field.name for field in fields(Options))


def seed_bytes(seed: int | str | None) -> bytes:
    """Return the seed that the API writes as 64 hex digits. A number is the seed whose digits spell it."""
    if seed is None:
        return secrets.token_bytes(SEED_BYTES)
    if isinstance(seed, str):
        if re.fullmatch("[0-9a-fA-F]{64}", seed):
            return bytes.fromhex(seed)
    elif hasattr(seed, "__index__") and 0 <= index(seed) < 256**SEED_BYTES:
        return index(seed).to_bytes(SEED_BYTES)
    raise ValueError(f"A seed is a whole number from 0 to 2**256 - 1, or 64 hex digits, not {seed!r}.")


def read_options(options: Mapping[str, Any]) -> Options:
    for name, value in options.items():
        if name not in _OPTIONS:
            raise TypeError(f"There is no option {name!r}. Choose from: {', '.join(_OPTIONS)}.")
        if name != "expansion" and not isinstance(value, bool) and (name, value) != ("goals", None):
            raise TypeError(f"The option {name} is True or False, not {value!r}.")
    return Options(**options)


def new_table(seats: int, seed: bytes, options: Options) -> Table:
    if not hasattr(seats, "__index__"):
        raise TypeError(f"`seats` is a whole number, not {seats!r}.")
    options.check(seats)
    # The seats fill as on a server, so that each entry has the same `seq` there and here.
    table = _opened([Occupant("seat-0"), *[lobby.OPEN] * (seats - 1)], seed, options)
    for seat in range(1, seats):
        lobby.join(table, f"seat-{seat}", START)
    turns.resolve(table, START)
    return table


def sampled_table(view: View, seed: bytes) -> Table:
    seen, rng = observation_of(view), Random(seed)
    state = sampled(seen, rng, with_known_hands=True)
    occupants = [Occupant(f"seat-{seat['seat']}", seat["bot"]) for seat in view["seats"]]
    table = _opened(occupants, seed, seen.options)
    table.state, table.status, table.seq = state, "playing", view["seq"]
    table.movers = tuple(seat["seat"] for seat in view["seats"] if seat["moved"])
    for seat in view["seats"]:
        number = seat["seat"]
        if seat["left"]:
            table.change_occupant(number, left=seat["left"])
            table.departures += (Departure(number, seat["left_order"] or 0, seat["left_round"] or 0, None),)
        if seat["has_sealed"]:
            _seal_again(table, number, view, rng)
    state.collect_events()
    turns.resolve(table, START)  # A server's view can show the moment before it resolves a step.
    return table


def _opened(occupants: Sequence[Occupant], seed: bytes, options: Options) -> Table:
    setup = lobby.Setup(occupants, options, seed, seed_chosen=True)
    return lobby.open_table(commitment(seed)[:12], "seat-0", setup, START)


def _seal_again(table: Table, seat: int, view: View, rng: Random) -> None:
    """Seal the view's own move. A rival's is secret, so it becomes what `normal` would play with the cards dealt."""
    own = view["you"]["sealed"] if view["you"] and view["you"]["seat"] == seat else None
    while table.state.seats[seat].waiting:  # twice or more, if a heading comes first
        prompt = flow.prompt_for(table.state, seat)
        assert prompt
        move = read_move(own["move"])[0] if own else BOTS["normal"](observe(table.state, seat), rng)
        flow.answer(table.state, prompt, move.option, move.pick)
        table.answers[seat, prompt.id] = Answer(own["seq"] if own else table.seq, move, 0)
