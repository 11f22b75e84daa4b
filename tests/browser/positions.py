"""Finding rare prompts, by playing games with no server in which every seat goes for the powers that lead to them."""

import random
from dataclasses import dataclass
from functools import lru_cache

from engine.cards.card import parts_of
from engine.game.prompts import Move, Option, Prompt
from engine.game.secrecy import Observation, observe
from engine.table import turns
from engine.table.table import Table
from tests.support.client import ME, bot
from tests.support.finding import is_boost, keen_move, with_power
from tests.support.tables import NOW, new_table, random_move, replay_of, waiting_seats

MOST_GAMES = 400
COMMON = ("see", "keep", "sale", "goods", "draw", "production", "windfall", "settle_discount", "develop_discount")


@dataclass
class Position:
    """A position holds a seat's prompt and its answer, in a game that goes on to its end."""

    table: Table
    at: int
    seen: Observation
    prompt: Prompt
    option: Option
    move: Move

    def fork(self, player, others=None):
        """Create a game on the server at this position, with the player in the prompt's seat."""
        game = _imported(player, self.table)
        seats = [ME if seat == self.prompt.seat else others or bot() for seat in range(len(game["seats"]))]
        return player.post(f"/v1/games/{game['id']}/forks", {"at": self.at, "seats": seats, "reshuffle": False})


@lru_cache(maxsize=32)
def _imported(player, table):
    return player.post("/v1/replays", replay_of(table))


def appeal(card):
    """Rate a card by its rare powers, and by the military that takeovers need."""
    rare = [power for power in parts_of(card) if power.when not in COMMON or power.price]
    return len(rare) + card.military + sum(3 for power in rare if power.when in ("takeover", "hand_military"))


def eager_move(state, prompt, rng):
    def liking(option):
        if option.actions:
            return rng.random() + 0.15 * any(action.endswith(("settle", "develop")) for action in option.actions)
        placed = appeal(state.cards[option.card]) if option.card else 0
        # Only a seat that places no world may attack one.
        holds_back = prompt.kind == "settle" and state.seats[prompt.seat].empire.at("takeover")
        return rng.random() + (placed + bool(option.effect) + len(option.use)) * (-1 if holds_back else 1)

    option = max(prompt.options, key=liking)
    if not (pick := option.pick):
        return option, Move(prompt.id, option.id)
    cards = sorted(pick.cards, key=lambda card: appeal(state.cards[card]), reverse=pick.purpose == "keep")
    return option, Move(prompt.id, option.id, cards[: rng.randint(pick.min, pick.max)])


def careless_move(state, prompt, rng):
    move = random_move(prompt, rng)
    return prompt.check(move.option, move.pick), move


def hoarding_move(state, prompt, rng):
    """Choose a move that hoards boosts and cards.

    A seat with many unused boosts and a full hand has so many ways to settle that its prompt is narrowed.
    """

    def likes(card):
        return prompt.seat == 0 and (is_boost(card) or with_power("buy", "settle_free", "second", "conquer")(card))

    move = keen_move(state, prompt, likes, rng)
    return prompt.check(move.option, move.pick), move


def positions(seats, options, seed, choose=eager_move):
    """Play one game, and return its positions."""
    table, rng, found = new_table(seats, options, seed), random.Random(seed), []
    while not table.is_over:
        if not (waiting := waiting_seats(table)):
            turns.resolve(table, NOW)
            continue
        seen = observe(table.state, waiting[0])
        prompt = seen.you.prompt
        option, move = choose(table.state, prompt, rng)
        found.append(Position(table, table.seq, seen, prompt, option, move))
        turns.play(table, prompt.seat, move, "player", NOW)
    return found


def find(wanted, seats, options, choose=eager_move, likely=()):
    """Return, by name, the first position that each of these tests accepts.

    The `likely` seeds are tried first. They only save time, so a change of the rules need not keep them true.
    """
    found = {}
    for seed in (*likely, *range(MOST_GAMES)):
        for position in positions(seats, options, seed, choose):
            found |= {name: position for name, fits in wanted.items() if name not in found and fits(position)}
        if len(found) == len(wanted):
            return found
    raise AssertionError(f"{MOST_GAMES} games never reach {sorted(wanted.keys() - found.keys())}")
