"""Check what an organiser chooses when creating a tournament."""

from dataclasses import asdict, dataclass, field
from typing import Any, Self

from engine.game.options import MIN_SEATS, InvalidSetup, Options
from engine.table.clocks import DEFAULT_SECONDS, MAX_SECONDS, MIN_SECONDS
from engine.table.lobby import VISIBILITIES
from engine.table.terms import check_title

FORMATS = ("round_robin", "swiss", "knockout")
MIN_ENTRANTS, MAX_ENTRANTS = 3, 256
MAX_TABLE_SIZE = 4
MAX_ROUNDS = 50  # of a Swiss tournament


@dataclass(frozen=True, slots=True)
class Terms:
    name: str
    format: str
    table_size: int = MIN_SEATS
    rounds: int | None = None  # None leaves it to the number of entrants
    options: Options = field(default_factory=Options)
    seconds_per_move: int | None = DEFAULT_SECONDS
    visibility: str = "public"
    wants_rating: bool | None = None  # None takes ratings if the tournament is public
    allow_bots: bool = False

    @classmethod
    def from_json(cls, terms: dict[str, Any]) -> Self:
        return cls(
            terms["name"],
            terms["format"],
            terms["table_size"],
            terms["rounds"],
            Options(**terms["options"]),
            terms["clock"]["seconds_per_move"],
            terms["visibility"],
            terms["rated"],
            terms["allow_bots"],
        )

    def json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "format": self.format,
            "table_size": self.table_size,
            "rounds": self.rounds,
            "options": asdict(self.options),
            "clock": {"seconds_per_move": self.seconds_per_move},
            "visibility": self.visibility,
            "rated": self.rated,
            "allow_bots": self.allow_bots,
        }

    @property
    def rated(self) -> bool:
        return self.visibility == "public" if self.wants_rating is None else self.wants_rating

    def check(self) -> None:
        check_title(self.name, "A tournament's name")
        self._check_format()
        # An odd number of entrants, or a withdrawal, can make any smaller table.
        for seats in range(self.table_size, MIN_SEATS - 1, -1):
            self.options.check(seats)
        if self.seconds_per_move is None or not MIN_SECONDS <= self.seconds_per_move <= MAX_SECONDS:
            rule = f"A tournament needs a clock of {MIN_SECONDS} to {MAX_SECONDS} seconds a move"
            raise InvalidSetup(f"{rule}, so that nobody can stall a round.", reason="clock")
        if self.visibility not in VISIBILITIES:
            raise InvalidSetup(f"A tournament is public or private, not {self.visibility!r}.", reason="visibility")
        if self.rated and self.visibility != "public":
            detail = "A private tournament cannot be rated, because a changed rating would reveal it."
            raise InvalidSetup(detail, reason="not_ratable")

    def _check_format(self) -> None:
        if self.format not in FORMATS:
            detail = f"There is no format {self.format!r}. Choose from: {', '.join(FORMATS)}."
            raise InvalidSetup(detail, reason="format")
        if self.format == "round_robin" and self.table_size != MIN_SEATS:
            raise InvalidSetup(f"A round robin has tables of {MIN_SEATS}, not {self.table_size}.", reason="table_size")
        if not MIN_SEATS <= self.table_size <= MAX_TABLE_SIZE:
            detail = f"A tournament has tables of {MIN_SEATS} to {MAX_TABLE_SIZE}, not {self.table_size}."
            raise InvalidSetup(detail, reason="table_size")
        if self.rounds is not None and self.format != "swiss":
            detail = f"Only `swiss` takes `rounds`. In `{self.format}` they follow from the number of entrants."
            raise InvalidSetup(detail, reason="rounds")
        if self.rounds is not None and not 1 <= self.rounds <= MAX_ROUNDS:
            raise InvalidSetup(f"A Swiss tournament has 1 to {MAX_ROUNDS} rounds, not {self.rounds}.", reason="rounds")
