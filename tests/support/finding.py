"""Finding a game in which something rare happens, by trying seeds, and playing its moves on a server."""

import random

from engine.cards.card import parts_of
from engine.game import flow
from engine.game.modules.takeovers import targets
from engine.game.options import Options
from engine.game.prompts import Move
from engine.table import turns
from tests.support.client import ME, OPEN
from tests.support.processes import PATIENCE
from tests.support.tables import NOW, new_table, waiting_seats

WAR = Options(expansion="brink-of-war", takeovers=True)
# With a large hand, this tableau's Settle begins with a `narrow` prompt.
MANY_WAYS = "contact-specialist rebel-cantina ravaged-uplift-world rebel-alliance colony-ship doomed-world"
_ACTIONS = ("explore-5", "explore-1-1", "develop", "settle", "trade", "produce", "search")


def with_power(*moments):
    return lambda card: any(power.when in moments for power in parts_of(card))


def is_boost(card):
    return any(power.when in ("military", "hand_military") and power.price for power in parts_of(card))


def _discards_itself(card):
    return any(power.price and power.price.discard_self for power in parts_of(card))


def keen_move(state, prompt, likes, rng):
    """Keeps and places only the cards that it likes, never gives one up for a power, and attacks when it can."""

    def is_liked(card):
        return likes(state.cards[card])

    def appeal(option):
        if option.actions:
            return option.actions[0] in _ACTIONS
        if option.id == "pass":
            return 2 if prompt.kind == "settle" and targets(state, state.seats[prompt.seat]) else 0
        if option.card and prompt.kind in ("develop", "settle", "further"):
            return (
                1 if is_liked(option.card) and not any(map(_discards_itself, map(state.cards.get, option.use))) else -1
            )
        return 1

    option = max(prompt.options, key=lambda option: (appeal(option), rng.random()))
    if not (pick := option.pick):
        return Move(prompt.id, option.id)
    cards = sorted(rng.sample(pick.cards, len(pick.cards)), key=is_liked, reverse=pick.purpose == "keep")
    return Move(prompt.id, option.id, cards[: pick.min])


def play_on(table, likes, rng, until=lambda table: False):
    """Play until the game ends or `until` holds. `likes` has a test of cards for each seat."""
    while not table.is_over:
        if waiting := waiting_seats(table):
            prompt = flow.prompt_for(table.state, waiting[0])
            turns.play(table, prompt.seat, keen_move(table.state, prompt, likes[prompt.seat], rng), "player", NOW)
        else:
            turns.resolve(table, NOW)
        if until(table):
            return


def find_table(options, likes, until, within=200):
    """Return the game of the first seed for which `until` holds within so many entries, stopped there."""
    for seed in range(2000):
        table = new_table(len(likes), options, seed, seed_chosen=True)
        play_on(table, likes, random.Random(seed), lambda table: table.seq > within or until(table))
        if not table.is_over and until(table):
            return table
    raise AssertionError("it never happened")


def is_asked(table, kind):
    return any(flow.prompt_for(table.state, seat).kind == kind for seat in waiting_seats(table))


def attacking(card):
    return with_power("takeover")(card) or any(power.when == "military" and not power.price for power in parts_of(card))


def defending(card):
    return is_boost(card) or card.military


def table_at_a_defense():
    """Return a table of two seats, of which one is asked to defend a world."""
    return find_table(
        WAR, (attacking, defending), lambda table: table.state.step == "defend" and is_asked(table, "defend")
    )


def table_at_develops_discard():
    """Return a table at which seat 0 has drawn as Develop began, and is asked to discard."""

    def is_there(table):
        return table.state.step is None and table.state.phase == "develop" and is_asked(table, "discard")

    return find_table(WAR, (with_power("before_develop"), lambda card: False), is_there)


def play_on_server(table, players):
    """Creates the table's game for these players, and makes its moves in their order."""
    created = table.created
    game = players[0].create(
        ME, *[OPEN] * len(players[1:]), seed=created["seed"], options=created["options"], clock=None
    )
    for player in players[1:]:
        player.join(game)
    send_moves(game, table.unsaved, players)
    return game


def send_moves(game, entries, players):
    for entry in entries:
        if entry["type"] == "move" and entry["by"] == "player":
            players[entry["seat"]].move(game, entry["move"])
        elif entry["type"] == "resolved":
            # The server's log has one more entry for each player who joined.
            players[0].read(game, after=entry["seq"] + len(players) - 2, wait=PATIENCE)
