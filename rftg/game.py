"""Play a game without a server, by the server's own code."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from functools import partial
from typing import Any, Self

import orjson

from engine.refusal import Refusal
from engine.table import turns
from engine.table.replay import replay
from engine.table.table import Table
from engine.table.view import Names, result_json, view
from engine.text.words import ENGLISH
from rftg.moves import IllegalMove, read_move
from rftg.printing import position_text
from rftg.shapes import Result, View
from rftg.tables import START, new_table, read_options, sampled_table, seed_bytes

_not_seated = partial(IllegalMove, "not_seated")


class Game:
    """A game of Race for the Galaxy, whose views and moves are those of the API.

    `seed` is a whole number or the API's 64 hex digits, and is random if left out. `names` are the seats' names.
    `options` are those of POST /v1/games, such as `expansion="brink-of-war"` or `advanced=True`.
    """

    def __init__(
        self, seats: int = 2, seed: int | str | None = None, *, names: Sequence[str] | None = None, **options: Any
    ) -> None:
        table = new_table(seats, seed_bytes(seed), read_options(options))
        self._table, self._names, self._now = table, _by_player(names, seats), START
        self._has_history = True  # whether `table.unsaved` is the game's whole log

    @classmethod
    def _at(cls, table: Table, names: Names, *, has_history: bool) -> Self:
        game = object.__new__(cls)
        game._table, game._names, game._has_history = table, names, has_history
        game._now = datetime.fromisoformat(table.updated_at)
        return game

    @classmethod
    def sample(cls, view: View, seed: int | str | None = None) -> Self:
        """Return a game that fits a seat's view, with the cards that the seat cannot see dealt at random."""
        table = sampled_table(view, seed_bytes(seed))
        names = {f"seat-{seat['seat']}": seat["player"] for seat in view["seats"] if seat["player"]}
        return cls._at(table, names, has_history=False)

    @property
    def over(self) -> bool:
        return self._table.is_over

    @property
    def waiting(self) -> list[int]:
        """The seats that have a prompt to answer. There is at least one until the game is over."""
        return [seat.number for seat in self._table.state.seats if seat.waiting]

    @property
    def result(self) -> Result | None:
        """The scores, winners and ranks, once the game is over."""
        result: Result | None = _plain(result_json(self._table.state.result))
        return result

    @property
    def seed(self) -> str:
        """The seed, as the API's 64 hex digits."""
        return self._table.seed.hex()

    def view(self, seat: int | None) -> View:
        """Return the game as GET /v1/games/{id} shows it to this seat, or for None, to a spectator."""
        seat = None if seat is None else self._seat(seat, ValueError)
        shown = view(self._table, seat, self._names, ENGLISH, open_hands=self.over, now=self._now, standing_in=True)
        shown["links"] = None
        plain: View = _plain(shown)
        return plain

    def play(self, seat: int, move: Mapping[str, object]) -> None:
        """Play a move as POST /v1/games/{id}/moves does, or raise `IllegalMove` and change nothing."""
        table, seat = self._table, self._seat(seat, _not_seated)
        answer, replaces = read_move(move)
        try:
            turns.play(table, seat, answer, "bot" if table.occupants[seat].bot else "player", self._now, replaces)
        except Refusal as refusal:
            raise IllegalMove(refusal.code, str(refusal)) from None
        turns.resolve(table, self._now)

    def copy(self) -> Self:
        """Return a game that goes on apart from this one. It has the same hidden cards, and will draw the same."""
        table = self._table.copy()
        table.unsaved = self._table.unsaved[:]
        return self._at(table, self._names, has_history=self._has_history)

    def replay(self) -> dict[str, Any]:
        """Return the replay, in the server's format. Until the game is over, it shows what a spectator has seen."""
        if not self._has_history:
            raise ValueError("This game was not played from its own deal, so it has no replay.")
        document: dict[str, Any] = _plain(replay(self._table, self._table.unsaved, None, self._names))
        return document

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __str__(self) -> str:
        return position_text([self.view(seat) for seat in range(len(self._table.occupants))], self._table.state.cards)

    def __repr__(self) -> str:
        state = self._table.state
        where = "over" if self.over else f"{state.phase}, waiting for {self.waiting}"
        return f"<Game of {len(state.seats)} seats, round {state.round}, {where}>"

    def _seat(self, seat: int, error: Callable[[str], ValueError]) -> int:
        """Return the seat as a plain `int`, which NumPy's integers are not."""
        seats = range(len(self._table.occupants))
        if seat not in seats:
            raise error(f"The game has the seats 0 to {seats[-1]}, not {seat!r}.")
        return int(seat)


def _by_player(names: Sequence[str] | None, seats: int) -> Names:
    if names is None:
        names = [f"Seat {seat}" for seat in range(seats)]
    if isinstance(names, str) or len(names) != seats or not all(isinstance(name, str) and name for name in names):
        raise ValueError(f"`names` must be a list with a name for each of the {seats} seats, not {names!r}.")
    return {f"seat-{seat}": name for seat, name in enumerate(names)}


def _plain(value: object) -> Any:
    """Return what a client would get: lists for tuples, and nothing that the game itself holds."""
    return orjson.loads(orjson.dumps(value))
