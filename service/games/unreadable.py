"""A game whose log is damaged or gone must hold up no work that goes over many games."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from engine.refusal import Refusal
from service.store.connection import StoreError

log = logging.getLogger(__name__)


@contextmanager
def passing_over(game: str, *, even_if_later: bool = False) -> Iterator[None]:
    """Log a failure to read the game, and go on.

    Two failures are still raised, because a later try may succeed: Redis's, and by default a later version's game.
    """
    try:
        yield
    except Exception as error:
        lasting = ("game_not_found", "unsupported_log") if even_if_later else ("game_not_found",)
        if isinstance(error, StoreError) or (isinstance(error, Refusal) and error.code not in lasting):
            raise
        log.exception("Passed over a game that cannot be read", extra={"facts": {"game": game}})


class Unreadable(dict[str, str]):
    """The games that a command passed over, and why. A later version's are among them, since it cannot wait."""

    @contextmanager
    def noting(self, game: str) -> Iterator[None]:
        try:
            yield
        except StoreError:
            raise
        except Exception as error:
            # Any other message could hold a hand.
            self[game] = str(error) if isinstance(error, Refusal) else f"It is damaged ({type(error).__name__})."
