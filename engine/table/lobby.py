"""Opening a table and filling its seats. The game starts when the last one is taken."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import datetime

from engine.game import flow
from engine.game.deck import commitment
from engine.game.options import InvalidSetup, Options
from engine.refusal import Refusal
from engine.table.table import LOG_FORMAT, Occupant, Table
from engine.table.times import stamp

BOT_LEVELS = ("easy", "normal", "random")
OPEN = Occupant()


@dataclass(frozen=True, slots=True)
class Setup:
    seats: Sequence[Occupant]
    options: Options
    seed: bytes
    seed_chosen: bool = False
    visibility: str = "public"


def create(id: str, creator: str, setup: Setup, now: datetime) -> Table:
    setup.options.check(len(setup.seats))
    players = [seat.player for seat in setup.seats if seat.player]
    if len(set(players)) < len(players):
        raise InvalidSetup("A player can hold only one seat in a game.")
    created = {
        "seq": 1,
        "at": stamp(now),
        "type": "created",
        "by": "player",
        "player": creator,
        "format": LOG_FORMAT,
        "rules": flow.RULES_VERSION,
        "game": id,
        "seats": [asdict(seat) for seat in setup.seats],
        "options": asdict(setup.options),
        "visibility": setup.visibility,
        "commitment": commitment(setup.seed),
        "seed": setup.seed.hex(),
        "seed_chosen": setup.seed_chosen,
        "events": [],
    }
    table = Table(created)
    table.unsaved.append(created)
    _start_if_full(table, now)
    return table


def join(table: Table, player: str, now: datetime) -> None:
    if table.seat_of(player) is not None:
        return
    if OPEN not in table.occupants:
        raise Refusal("no_open_seat", f"Game {table.id} has no open seat.")
    table.record("joined", "player", now, seat=table.occupants.index(OPEN), player=player)
    _start_if_full(table, now)


def _start_if_full(table: Table, now: datetime) -> None:
    if OPEN in table.occupants:
        return
    flow.start(table.state)
    # First-game hands leave nothing to choose, so the deal runs on into round 1.
    if flow.can_advance(table.state):
        flow.advance(table.state)
    table.record("started", "rules", now)
