"""Read a move as the API reads one."""

from collections.abc import Mapping
from functools import partial
from reprlib import repr as short

from engine.game import prompts

_FIELDS = ("prompt", "option", "pick", "replaces")


class IllegalMove(ValueError):
    """A move was refused, and nothing changed. `code` is the one that the API would give."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(code, detail)  # with both, so that it can be pickled and leave a worker process
        self.code, self.detail = code, detail

    def __str__(self) -> str:
        return self.detail


_malformed = partial(IllegalMove, "invalid_request")


def read_move(move: object) -> tuple[prompts.Move, int | None]:
    """Return the engine's move and the `seq` that it replaces, or raise `IllegalMove` if the form is wrong."""
    if not isinstance(move, Mapping):
        raise _malformed(f"A move is a dict with `prompt`, `option` and perhaps `pick`, not {short(move)}.")
    for name in move:
        if name not in _FIELDS:
            raise _malformed(f"A move has no field {short(name)}. Its fields are: {', '.join(_FIELDS)}.")
    prompt, option, pick, replaces = map(move.get, _FIELDS)
    if not isinstance(prompt, str):
        raise _malformed(f"The move's `prompt` must be the prompt's id, not {short(prompt)}.")
    if not isinstance(option, str):
        raise _malformed(f"The move's `option` must be an option's id, not {short(option)}.")
    if pick is not None and not (isinstance(pick, (list, tuple)) and all(isinstance(card, str) for card in pick)):
        raise _malformed(f"The move's `pick` must be a list of cards' ids, not {short(pick)}.")
    if replaces is not None and type(replaces) is not int:
        raise _malformed(f"The move's `replaces` must be the `seq` of a sealed move, not {short(replaces)}.")
    return prompts.Move(prompt, option, tuple(pick or ())), replaces


def read_answer(move: object, prompt: str) -> prompts.Move:
    """Read a bot's move, which must answer this prompt.

    A game takes an earlier prompt's move for a retry and changes nothing, so a loop would ask that bot for ever.
    """
    answer, _ = read_move(move)
    if answer.prompt != prompt:
        raise IllegalMove("unknown_prompt", f"The move's `prompt` must be {prompt!r}, not {short(answer.prompt)}.")
    return answer
