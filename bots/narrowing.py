"""Answer `narrow` prompts, so that no level has to know of them."""

from dataclasses import replace
from functools import wraps
from random import Random
from typing import Protocol

from engine.game.narrowing import NARROW
from engine.game.prompts import Move
from engine.game.secrecy import Observation


class _Play(Protocol):
    def __call__(self, observation: Observation, rng: Random) -> Move: ...


def seeing_through_headings(bot: _Play) -> _Play:
    """Wrap a bot so that it sees every option of a `narrow` prompt, and answers with its favourite's heading.

    It is then asked again, with only that heading's options, which may not include passing.
    """

    @wraps(bot)
    def play(observation: Observation, rng: Random) -> Move:
        you = observation.you
        assert you
        prompt = you.prompt
        assert prompt
        if prompt.kind != NARROW:
            return bot(observation, rng)
        assert observation.step
        options = {option.id: option for heading in prompt.options for option in heading.within}
        whole = replace(prompt, kind=observation.step, options=list(options.values()))
        preferred = options[bot(replace(observation, you=replace(you, prompt=whole)), rng).option]
        return Move(prompt.id, next(heading.id for heading in prompt.options if preferred in heading.within))

    return play
