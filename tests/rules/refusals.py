"""Trying an illegal move, and checking that it changes nothing."""

from copy import deepcopy

import pytest

from engine.game import flow
from engine.game.prompts import IllegalMove


def snapshot(state):
    def fields(holder, *left_out):
        return {name: getattr(holder, name) for name in holder.__slots__ if name not in left_out}

    seats = [fields(seat, "_cards", "empire", "started_with") for seat in state.seats]
    return deepcopy((fields(state, "cards", "deck", "seats"), vars(state.deck), seats))


def refusal(game, option, pick="", prompt=None):
    before = snapshot(game.state)
    with pytest.raises(IllegalMove) as refused:
        flow.answer(game.state, prompt or game.prompt(), option, pick.split())
    assert snapshot(game.state) == before
    return refused.value
