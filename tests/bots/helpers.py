"""Decks, hands and checks that several tests of the bots share."""

from dataclasses import replace

from bots.sampling import sampled
from engine.game.deck import SeededDeck
from engine.game.secrecy import observe
from tests.rules.position import Game

# Worlds that are no use without a military, and so serve as money.
MONEY = "rebel-base rebel-homeworld rebel-outpost lost-alien-battle-fleet lost-alien-warship malevolent-lifeforms"


def money(count):
    return " ".join(MONEY.split()[:count])


class ThinDeck(SeededDeck):
    """Loses its discards, so that the cards run out for good."""

    def discard(self, cards):
        pass


def checked(bot):
    def play(observation, rng):
        move, prompt = bot(observation, rng), observation.you.prompt
        assert move.prompt == prompt.id
        prompt.check(move.option, move.pick)
        return move

    return play


def assert_sample_looks_the_same(state, seat, rng):
    real = observe(state, seat)
    seen = observe(Game(sampled(real, rng)).state, seat)
    # Sealed choices are taken back.
    real.seats = tuple(replace(one, waiting=one.waiting or one.sealed, sealed=False) for one in real.seats)
    assert seen == real
