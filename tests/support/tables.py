"""Tables played at random, with no server."""

import random
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from itertools import product

import orjson

from engine.cards.expansions import EXPANSIONS
from engine.game import flow
from engine.game.options import Options
from engine.game.prompts import Move
from engine.table import clocks, forks, lobby, resigning, turns
from engine.table.replay import replay
from engine.table.table import Occupant

NOW = datetime(2026, 3, 14, 9, 26, 53, tzinfo=UTC)
# Every base game that can be asked for.
VARIANTS = [
    (seats, Options(advanced, revised, new_worlds, first_game))
    for seats, advanced, revised, new_worlds, first_game in product((2, 3, 4), *[(False, True)] * 4)
    if not (advanced and seats > 2) and not (new_worlds and first_game)
]


def _variants_of(expansion):
    """List every mix of the other options, for each number of seats and for the advanced game."""
    box = EXPANSIONS[expansion]
    switches = product((True, False), (False, True), (True, False)[not box.goals :], (True, False)[not box.takeovers :])
    mixes = [dict(zip(("revised_cards", "new_worlds", "goals", "takeovers"), mix, strict=True)) for mix in switches]
    seatings = [(2, True), *((seats, False) for seats in range(2, box.max_seats + 1))]
    return [[(seats, Options(advanced, expansion=expansion, **mix)) for mix in mixes] for seats, advanced in seatings]


EVERY_EXPANSION_VARIANT = [variant for id in EXPANSIONS for mixes in _variants_of(id) for variant in mixes]
# One for each expansion and seating. The stride shows each expansion every option both on and off.
EXPANSION_VARIANTS = [
    mixes[5 * number % len(mixes)] for id in EXPANSIONS for number, mixes in enumerate(_variants_of(id))
]


def variant_name(variant):
    seats, options = variant
    return "-".join([str(seats), *(name if on is True else on for name, on in asdict(options).items() if on)])


def new_table(seats=2, options=None, seed=0, **setup):
    occupants = [Occupant(f"player-{seat}") for seat in range(seats)]
    setup = lobby.Setup(occupants, options or Options(), random.Random(seed).randbytes(32), **setup)
    return lobby.create("game", "player-0", setup, NOW)


def random_move(prompt, rng):
    option = rng.choice(prompt.options)
    pick = option.pick
    return Move(prompt.id, option.id, rng.sample(pick.cards, rng.randint(pick.min, pick.max)) if pick else ())


def waiting_seats(table):
    return [seat.number for seat in table.state.seats if seat.waiting]


def steps(table, rng, choose=random_move):
    """Plays to the end, seats in any order and now and then changing their minds, and yields before each step."""
    while not table.is_over:
        yield table
        if not (waiting := waiting_seats(table)):
            turns.resolve(table, NOW)
            continue
        sealed = [seat.number for seat in table.state.seats if seat.sealed]
        seat = rng.choice(sealed if sealed and rng.random() < 0.1 else waiting)
        prompt = flow.prompt_for(table.state, seat)
        standing = table.answers.get((seat, prompt.id))
        turns.play(table, seat, choose(prompt, rng), "player", NOW, standing and standing.seq)
    yield table


def finished_table(seats=2, options=None, seed=0):
    *_, table = steps(new_table(seats, options, seed), random.Random(seed))
    return table


def eventful_table():
    """Return a table with every type of entry that a game can gain before it finishes."""
    seats = [Occupant("player-0"), Occupant(), Occupant(invited="player-2"), Occupant()]
    table = lobby.create("game", "player-0", lobby.Setup(seats, Options(), bytes(32), seconds_per_move=60), NOW)
    lobby.join(table, "passer-by", NOW)
    lobby.leave(table, "passer-by", NOW)
    for player in ("player-2", "player-1", "player-3"):
        lobby.join(table, player, NOW)
    rng = random.Random(0)

    def any_move(seat):
        return random_move(flow.prompt_for(table.state, seat), rng)

    clocks.enforce(
        table, NOW + timedelta(minutes=1), NOW + timedelta(minutes=1), lambda since: timedelta(seconds=5), any_move
    )
    resigning.resign(table, 3, NOW)
    while not table.is_over:
        for seat, _ in table.awaited_bots():
            turns.play(table, seat, any_move(seat), "bot", NOW)
        if late := clocks.next_alarm(table):
            clocks.enforce(table, late, late, lambda since: timedelta(), any_move)
        turns.resolve(table, NOW)
    return table


def as_stored(value):
    return orjson.loads(orjson.dumps(value))


def replay_of(table, entries=None):
    names = {f"player-{seat}": name for seat, name in enumerate(("Ada", "ボブ", "Zoë", "Dan", "Eve", "Femi"))}
    return as_stored(replay(table, entries or table.unsaved, None, names))


def forked_table(parent, seq, reshuffle, seed=0):
    """Return a fork of the parent at entry `seq`, played to its end."""
    rng = random.Random(seed)
    seats = [Occupant(f"player-{seat}") for seat in range(len(parent.occupants))]
    setup = forks.fork_setup(parent.unsaved, seq, lobby.Setup(seats, Options(), rng.randbytes(32)), reshuffle=reshuffle)
    table = lobby.create("fork", "player-0", setup, NOW)
    forks.begin(table, parent.unsaved, NOW)
    *_, table = steps(table, rng)
    return table


def snapshot(table):
    """Return everything that the table holds, whatever fields it gains."""
    state = table.state

    def slots(thing, skipped):
        return {name: getattr(thing, name) for name in thing.__slots__ if name not in skipped}

    return as_stored(
        {
            "table": {
                name: sorted(value) if isinstance(value, frozenset) else value
                for name, value in vars(table).items()
                if name not in ("state", "answers", "turns", "timeouts", "unsaved")
            },
            "answers": [list(by_seat.items()) for by_seat in (table.answers, table.turns, table.timeouts)],
            "state": slots(state, ("cards", "deck", "rules", "seats")),
            "deck": vars(state.deck) | {"seed": state.deck.seed.hex()},
            "seats": [slots(seat, ("_cards", "empire", "started_with")) for seat in state.seats],
        }
    )
