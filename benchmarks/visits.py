"""Count how many times a player of a two-player game must come back, with and without auto-pass and plans.

Two `normal` bots stand in for people who are never online together. In a visit, a player answers whatever waits for
them, and whatever follows at once, until the game waits for the other.

python -m benchmarks.visits [GAMES]
"""

import random
import statistics
import sys
from collections.abc import Sequence
from datetime import UTC, datetime

from bots.levels import BOTS
from engine.game import flow
from engine.game.deck import SEED_BYTES
from engine.game.options import Options
from engine.game.prompts import Move
from engine.game.secrecy import observe
from engine.game.state import State
from engine.table import lobby, turns
from engine.table.plans import PLANNED_PHASES, Plan, Wishes, is_to_come, known_cards
from engine.table.table import Occupant

NOW = datetime.now(UTC)
# Each entry says whether auto-pass is on, whether plans are made, and whether they are played despite new cards.
HELPS = {
    "forced steps only": (False, False, False),
    "auto_pass": (True, False, False),
    "plans": (False, True, False),
    "auto_pass and plans": (True, True, False),
    "auto_pass and plans, regardless": (True, True, True),
}


def think(state: State, seat: int, rng: random.Random) -> Move:
    return BOTS["normal"](observe(state, seat), rng)


def make_plans(state: State, seat: int, regardless: bool, rng: random.Random) -> list[Plan]:
    """Plan what the bot would answer if each phase began now, with only the cards that it already knows."""
    imagined, plans = state.copy(), []
    me = imagined.seats[seat]
    me.hand = known_cards(state, seat)
    if me.sealed:
        me.actions = me.actions or tuple(me.sealed.actions)
        _spend(me.hand, me.sealed.card, me.sealed.pick if me.sealed.card else ())
    for phase in PLANNED_PHASES:
        for repeat in (False, True) if state.options.advanced else (False,):
            if is_to_come(state, seat, Plan(phase, repeat)):
                imagined.phase, imagined.repeat, me.waiting = phase, repeat, True
                move, prompt = think(imagined, seat, rng), flow.prompt_for(imagined, seat)
                assert prompt
                option = prompt.check(move.option, move.pick)
                plans.append(Plan(phase, repeat, option.card, option.use, move.pick, regardless))
                _spend(me.hand, option.card, move.pick)
    return plans


def _spend(hand: list[str], card: str | None, pay: Sequence[str]) -> None:
    for spent in (card, *pay):
        if spent in hand:
            hand.remove(spent)


def visits(options: Options, helps: tuple[bool, bool, bool], seed: int) -> float:
    auto_pass, planning, regardless = helps
    rng = random.Random(seed)
    table = lobby.create(
        "game", "0", lobby.Setup([Occupant("0"), Occupant("1")], options, rng.randbytes(SEED_BYTES)), NOW
    )
    state, wishes, count = table.state, dict.fromkeys((0, 1), Wishes(auto_pass)), 0
    while not table.is_over:
        seat = table.awaited_people()[0][0]
        count += 1
        while state.seats[seat].waiting:
            turns.play(table, seat, think(state, seat, rng), "player", NOW)
            turns.resolve(table, NOW, lambda: wishes)
        if planning and not table.is_over:
            plans = make_plans(state, seat, regardless, rng)
            wishes[seat] = Wishes(auto_pass, state.round, plans, known_cards(state, seat))
    return count / 2


def main(games: int) -> None:
    print(f"Mean visits per player, over {games} games: plain, advanced")
    for name, helps in HELPS.items():
        means = [
            statistics.mean(visits(Options(advanced), helps, seed) for seed in range(games))
            for advanced in (False, True)
        ]
        print(f"{name:<34}{means[0]:6.1f}{means[1]:6.1f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 300)
