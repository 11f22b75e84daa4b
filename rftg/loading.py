"""Find the bot that a command line names."""

import os
import sys
from functools import reduce
from importlib import import_module
from pathlib import Path

from bots.levels import BOTS
from rftg.levels import bot
from rftg.shapes import Bot


class UnknownBot(ValueError):
    """The name gives no bot. The message says why."""


def load_bot(spec: str, seed: int | str | bytes | None = None) -> Bot:
    """Return the bot of a level, of `module:function`, or of a file of weights for `hard`.

    `seed` is for the built-in bots. A module is also looked for in the working directory.
    """
    if spec in BOTS:
        return bot(spec, seed)
    if spec.endswith(".npz") or (os.path.isfile(spec) and not spec.endswith(".py")):
        try:
            return bot("hard", seed, Path(spec))
        except OSError as error:
            raise UnknownBot(f"The weights in {spec} cannot be read: {error.strerror}.") from error
        except ValueError as error:
            raise UnknownBot(str(error)) from error
    module, _, function = spec.partition(":")
    if module.endswith(".py") or not all(name.isidentifier() for name in (*module.split("."), *function.split("."))):
        raise UnknownBot(
            f"There is no bot {spec!r}. Name a level ({', '.join(BOTS)}), a file of weights, "
            "or a function as module:function, such as mybot:play for `play` in mybot.py."
        )
    return _function_in(module, function)


def _function_in(module: str, function: str) -> Bot:
    # An installed command, unlike `python`, does not look in the working directory.
    if (here := os.getcwd()) not in sys.path:
        sys.path.insert(0, here)
    try:
        loaded = import_module(module)
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
            raise UnknownBot(f"There is no module {module!r} in {here} or among the installed packages.") from error
        raise UnknownBot(f"Importing {module} failed with {type(error).__name__}: {error}") from error
    try:
        found: object = reduce(getattr, function.split("."), loaded)
    except AttributeError:
        raise UnknownBot(f"The module {module} ({getattr(loaded, '__file__', None)}) has no {function!r}.") from None
    if not callable(found):
        raise UnknownBot(f"{module}:{function} is not a function, but of type {type(found).__name__}.")
    return found
