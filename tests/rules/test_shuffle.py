"""The seeded deal, as docs/rules.md states it. Stored games depend on it, so it must never drift."""

from hashlib import sha256

import pytest

from engine.game.deck import commitment
from tests.rules.position import NewGame
from tests.rules.rulebook import BLUE, FIRST_HANDS, RED, START_WORLDS

SEED = bytes(range(32))


class Dealer:
    """Follows the documentation, and shares no code with the engine's deck."""

    def __init__(self, seed, cards):
        self.seed, self.n = seed, 0
        self.deck = [card.id for card in cards.values() for _ in range(card.copies)]

    def deal(self, among=None):
        pile = sorted(card for card in self.deck if among is None or card in among)
        roll = int(sha256(self.seed + self.n.to_bytes(8, "big")).hexdigest(), 16)
        return self.take(pile[roll % len(pile)])

    def take(self, card):
        self.deck.remove(card)
        self.n += 1
        return card


def new_game(seats, seed, **options):
    game = NewGame(seats, seed, **options)
    return game, Dealer(seed, game.state.cards)


def start_goods(dealer, worlds):
    return [{world: dealer.deal()} if world == "alpha-centauri" else {} for world in worlds]


every_seed = pytest.mark.parametrize("seed", [SEED, bytes(32), b"\xff" * 32], ids=["counting", "zeros", "ones"])
every_size = pytest.mark.parametrize("seats", [2, 3, 4])


@every_seed
@every_size
def test_start_worlds_then_goods_then_hands(seats, seed):
    game, dealer = new_game(seats, seed)
    worlds = [dealer.deal(START_WORLDS) for _ in range(seats)]
    assert [seat.tableau[0] for seat in game.seats] == worlds
    assert [seat.goods for seat in game.seats] == start_goods(dealer, worlds)
    assert [seat.hand for seat in game.seats] == [[dealer.deal() for _ in range(6)] for _ in range(seats)]


@every_seed
@every_size
def test_new_worlds_deals_red_then_blue_to_each_seat_then_hands(seats, seed):
    game, dealer = new_game(seats, seed, new_worlds=True)
    assert [seat.start_worlds for seat in game.seats] == [[dealer.deal(RED), dealer.deal(BLUE)] for _ in range(seats)]
    assert [seat.hand for seat in game.seats] == [[dealer.deal() for _ in range(6)] for _ in range(seats)]


@every_seed
@every_size
def test_first_game_hands_count_as_dealt_and_come_before_the_good(seats, seed):
    game, dealer = new_game(seats, seed, first_game=True)
    worlds = [dealer.deal(FIRST_HANDS) for _ in range(seats)]
    for card in " ".join(FIRST_HANDS[world] for world in worlds).split():
        dealer.take(card)
    assert [seat.tableau[0] for seat in game.seats] == worlds
    assert [seat.goods for seat in game.seats] == start_goods(dealer, worlds)
    assert game.advance().choose(*["explore-5"] * seats).me.explored == [dealer.deal() for _ in range(7)]


def test_the_count_runs_on_through_reshuffles():
    game, dealer = new_game(4, SEED)
    game.advance()
    while len(game.events("shuffled")) < 2:
        game.choose(*["explore-5"] * 4).advance()
    discards = []
    for event in game.events("drew", "good_placed", "discarded"):
        cards = [event.card] if event.type == "good_placed" else event.cards
        if event.type == "discarded":
            discards += cards
            continue
        for card in cards:
            assert card == dealer.deal(START_WORLDS if dealer.n < 4 else None)
            if not dealer.deck:
                dealer.deck, discards = discards, []
    assert dealer.n > 114


def test_the_example_in_the_documentation():
    game = NewGame(2, SEED)
    assert commitment(SEED) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
    assert [seat.tableau for seat in game.seats] == [("earths-lost-colony",), ("old-earth",)]
    assert [" ".join(seat.hand) for seat in game.seats] == [
        "imperium-armaments-world star-nomad-lair galactic-federation "
        "diversified-economy destroyed-world rebel-outpost",
        "runaway-robots spice-world new-sparta plague-world public-works pirate-world",
    ]
