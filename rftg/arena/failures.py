"""Tell a bot's author where the bot failed, and how to get there again."""

from collections.abc import Sequence
from dataclasses import asdict
from pprint import pformat
from textwrap import shorten
from traceback import format_exception
from typing import NamedTuple

from bots.arena import Match
from rftg.game import Game
from rftg.moves import IllegalMove
from rftg.shapes import Move


class Report(NamedTuple):
    text: str
    script: str  # Python that sets up the position and asks the bot again


class BotFailed(Exception):
    """A bot raised an error or played an illegal move. The report is all text, so that it can leave a process."""

    def __init__(self, report: Report) -> None:
        super().__init__(report)
        self.report = report


def failure_report(
    match: Match,
    number: int,
    name: str,
    seat: int,
    game: Game,
    moves: Sequence[tuple[int, Move]],
    fault: BaseException | tuple[object, IllegalMove],
) -> Report:
    """Describe what a bot raised, or else the move that it returned and why that was refused."""
    view = game.view(seat)
    assert view["you"]
    assert view["you"]["prompt"]
    if isinstance(fault, BaseException):
        what = f"raised {type(fault).__name__}"
        own_frames = fault.__traceback__ and fault.__traceback__.tb_next
        detail = "".join(format_exception(type(fault), fault, own_frames)).rstrip()
    else:
        what = "played an illegal move"
        detail = f"It returned {shorten(pformat(fault[0], sort_dicts=False), 500)}\n{fault[1]}"
    where = f"game {number + 1} of --seed {match.seed}, in seat {seat}, at prompt {view['you']['prompt']['id']}"
    return Report(f"{name} {what} in {where}.\n\n{game}\n\n{detail}", _script(match, name, seat, game.seed, moves))


def _script(match: Match, name: str, seat: int, seed: str, moves: Sequence[tuple[int, Move]]) -> str:
    options = ", ".join(f"{option}={value!r}" for option, value in asdict(match.options).items())
    lines = [
        "import rftg",
        "from rftg.loading import load_bot",
        "",
        "moves = [",
        *(f"    {move!r}," for move in moves),
        "]",
        f"game = rftg.Game({len(match.levels)}, {seed!r}, {options})",
        "for seat, move in moves:",
        "    game.play(seat, move)",
        "",
        f"seat, bot = {seat}, load_bot({name!a})",
        "view = game.view(seat)",
        "print(game)",
        "move = bot(view)",
        "game.play(seat, move)",
    ]
    return "\n".join(lines) + "\n"
