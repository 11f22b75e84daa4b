"""Play the games of a match that is open to any bot."""

import os
import random
import sys
from contextlib import redirect_stdout
from dataclasses import asdict, dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from bots import levels
from bots.arena import Match, Outcome
from engine.game import prompts
from engine.game.options import InvalidSetup
from engine.game.secrecy import Observation
from engine.game.state import State
from rftg.arena.failures import BotFailed, failure_report
from rftg.arena.recording import Answered, answers_in, recorded
from rftg.game import Game
from rftg.loading import load_bot
from rftg.moves import IllegalMove, read_answer
from rftg.shapes import Move

_hard_with = cache(levels.hard_with)


class Played(NamedTuple):
    outcome: Outcome
    replay: bytes | None  # a line of NDJSON


@dataclass(frozen=True, slots=True)
class Contest(Match):
    """A match whose `levels` may also be files of weights, or functions as `module:function`."""

    def check_level(self, level: str) -> None:
        if level.isidentifier() and level not in levels.BOTS and not os.path.isfile(level):
            raise InvalidSetup(
                f"There is no bot level {level!r}. The levels are: {', '.join(levels.BOTS)}. "
                "Name a bot of your own as module:function."
            )
        # Here and below, what a bot prints must not mix with the results.
        with redirect_stdout(sys.stderr):
            load_bot(level)

    def bot_of(self, level: str) -> levels.Bot:
        return levels.BOTS.get(level) or _hard_with(Path(level))

    def played(self, number: int, save: bool = False) -> Played:
        """Play one game. Saving it does not change it."""
        # Levels and weights need no views, so they play on the bare engine, which is faster.
        if all(level in levels.BOTS or os.path.isfile(level) for level in self.levels):
            outcome, answers = self._play_noting_answers(number) if save else (self.play(number), [])
        else:
            with redirect_stdout(sys.stderr):
                outcome, answers = self._play_by_views(number)
        if not save:
            return Played(outcome, None)
        match = sha256(ascii((self.levels, self.options, self.seed)).encode()).hexdigest()[:8]
        seats = [(entrant, self.levels[entrant]) for entrant in self.seating(number)]
        seed = self.seed_for(number, "deck")
        return Played(outcome, recorded(f"arena-{match}-{number + 1}", self.options, seed, seats, answers))

    def _play_noting_answers(self, number: int) -> tuple[Outcome, list[Answered]]:
        answers: list[Answered] = []

        def watch(state: State, bot: levels.Bot) -> levels.Bot:
            def noting(observation: Observation, rng: random.Random) -> prompts.Move:
                assert observation.you
                answers.append(Answered(observation.you.number, move := bot(observation, rng)))
                return move

            return noting

        return self.play(number, watch), answers

    def _play_by_views(self, number: int) -> tuple[Outcome, list[Answered]]:
        seating = self.seating(number)
        names = [self.levels[entrant] for entrant in seating]
        bots = [load_bot(self.levels[entrant], self.seed_for(number, f"bot {entrant}")) for entrant in seating]
        _seed_shared_generators(self.seed_for(number, "shared"))
        game = Game(len(seating), self.seed_for(number, "deck").hex(), **asdict(self.options))
        moves: list[tuple[int, Move]] = []
        while not game.over:
            seat = game.waiting[0]
            view = game.view(seat)
            assert view["you"]
            assert view["you"]["prompt"]
            prompt = view["you"]["prompt"]["id"]
            try:
                move = bots[seat](view)
            except (Exception, SystemExit) as error:
                raise BotFailed(failure_report(self, number, names[seat], seat, game, moves, error)) from None
            try:
                moves.append((seat, _play(game, seat, prompt, move)))
            except IllegalMove as error:
                raise BotFailed(failure_report(self, number, names[seat], seat, game, moves, (move, error))) from None
        replay = game.replay()
        result = replay["result"]
        return self.outcome(number, replay["game"]["round"], result["scores"], result["winners"]), answers_in(replay)


def _play(game: Game, seat: int, prompt: str, move: Move) -> Move:
    """Play a bot's move, and return a copy that the bot cannot change."""
    answer = read_answer(move, prompt)
    game.play(seat, move)
    return {"prompt": prompt, "option": str(answer.option), "pick": list(map(str, answer.pick))}


def _seed_shared_generators(seed: bytes) -> None:
    """Make a bot that uses `random` or `numpy.random` play the same game in any process."""
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(list(seed))
