"""Start a game from a position of a finished one. A fork holds its parent's play, so it verifies on its own."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from datetime import datetime

from engine.game.dealing import reshuffle_unseen
from engine.game.events import TakenBack
from engine.game.options import InvalidSetup
from engine.refusal import Refusal
from engine.table import turns
from engine.table.allowances import FORK_DEPTH, INHERITED_REPLACEMENTS
from engine.table.lobby import Setup
from engine.table.table import Entry, Help, Table, table_at

# A fork inherits the play, and its hints. The entries about seats, clocks and leaving stay with the parent.
INHERITED_TYPES = ("started", "move", "resolved", "forked", "hinted")


def fork_setup(parent: Sequence[Entry], seq: int, setup: Setup, *, reshuffle: bool) -> Setup:
    """Return the setup of a fork. `setup` gives the new seats, the clock and a fresh seed, and the parent the rest."""
    dealt = next(entry["seq"] for entry in parent if entry["type"] == "started")
    position = table_at(parent, max(seq, dealt))
    if seq > len(parent) or position.is_over:
        raise Refusal("invalid_position", f"Game {position.id} was over by seq {seq}. Fork it at an earlier one.")
    _check_inheritance(position)
    if len(setup.seats) != len(position.occupants):
        raise InvalidSetup(f"Game {position.id} has {len(position.occupants)} seats, so its fork must too.")
    return replace(
        setup,
        options=position.state.options,
        visibility=position.created["visibility"],
        rules=position.created["rules"],
        seed=setup.seed if reshuffle else position.seed,
        seed_chosen=not reshuffle,
        fork={"game": position.id, "seq": position.seq, "reshuffled": reshuffle},
    )


def _check_inheritance(position: Table) -> None:
    if position.used.forks >= FORK_DEPTH:
        cause = f"been forked {FORK_DEPTH} times over"
    elif sum(answer.replacements for answer in position.answers.values()) > INHERITED_REPLACEMENTS:
        cause = f"more than {INHERITED_REPLACEMENTS} replaced moves"
    else:
        return
    raise Refusal(
        "invalid_position",
        f"By seq {position.seq}, game {position.id} has {cause}, which is the limit. Fork it at an earlier one.",
    )


def begin(table: Table, parent: Sequence[Entry], now: datetime, help: Help | None = None) -> None:
    """Start a fork whose seats are filled, by copying its parent's entries up to the position.

    `help` marks the fork as a take-back.
    """
    fork = table.created["fork"]
    for entry in parent[: fork["seq"]]:
        if entry["type"] in INHERITED_TYPES:
            inherited = entry | {"seq": table.seq + 1, "inherited": True}
            if entry["type"] == "started":
                inherited.setdefault("seed", parent[0]["seed"])
            table.apply(inherited)
            table.unsaved.append(inherited)
    branch(table, bytes.fromhex(table.created["seed"]), now, reshuffle=fork["reshuffled"], help=help)
    for seat in range(len(table.occupants)):
        turns.play_forced_steps(table, seat, now)


def branch(table: Table, seed: bytes, now: datetime, *, reshuffle: bool, help: Help | None = None) -> None:
    table.deal_from(seed)
    if reshuffle:
        reshuffle_unseen(table.state)
    if help:
        table.state.emit(TakenBack())
    table.record(
        "forked", "rules", now, seed=seed.hex(), reshuffled=reshuffle, **{"help": asdict(help)} if help else {}
    )
