"""Find the bot that a command line names."""

import os
import sys
from functools import reduce
from importlib import import_module
from pathlib import Path
from traceback import format_exception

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
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
            absent = f"There is no module {module!r} in {here} or among the installed packages."
            raise UnknownBot(_name_clash(module) or absent) from error
        raise UnknownBot(f"Importing {module} failed.\n\n{_own_traceback(error)}") from error
    try:
        found: object = reduce(getattr, function.split("."), loaded)
    except AttributeError:
        absent = f"The module {module} ({getattr(loaded, '__file__', None)}) has no {function!r}."
        raise UnknownBot(_name_clash(module) or absent) from None
    if not callable(found):
        raise UnknownBot(f"{module}:{function} is not a function, but of type {type(found).__name__}.")
    return found


def _name_clash(module: str) -> str | None:
    """Say so if a module that is loaded already, such as our own `bots`, hides the user's file or folder."""
    name = module.partition(".")[0]
    if file := getattr(sys.modules.get(name), "__file__", None):
        for own in (Path(f"{name}.py"), Path(name)):
            if own.exists() and not Path(file).resolve().is_relative_to(own.resolve()):
                return f"Rename {own}, since the module {name} is already {file}."
    return None


def _own_traceback(error: BaseException) -> str:
    """Format an import's error, without the frames that come before the module's own."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_name != "<module>":
        frames = frames.tb_next
    return "".join(format_exception(type(error), error, frames)).rstrip()
