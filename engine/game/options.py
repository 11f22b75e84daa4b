"""Define the variants that a game can be played with."""

from dataclasses import dataclass

from engine.cards.catalogue import Catalogue, catalogue
from engine.cards.expansions import BASE_GAME, EXPANSIONS, Expansion
from engine.refusal import Refusal

MIN_SEATS, MAX_SEATS = 2, BASE_GAME.max_seats
MOST_SEATS = max(expansion.max_seats for expansion in EXPANSIONS.values())


class InvalidSetup(Refusal):
    """A game cannot be played with these seats and options."""

    def __init__(self, detail: str, **facts: str) -> None:
        super().__init__("invalid_setup", detail, **facts)


@dataclass(frozen=True, slots=True)
class Options:
    advanced: bool = False
    revised_cards: bool = True
    new_worlds: bool = False
    first_game: bool = False
    expansion: str | None = None
    goals: bool | None = None  # left out, it becomes true where there are goals, and false elsewhere
    takeovers: bool = False

    def __post_init__(self) -> None:
        if self.expansion not in (None, *EXPANSIONS):
            raise InvalidSetup(f"There is no expansion {self.expansion!r}. Choose from: {', '.join(EXPANSIONS)}.")
        if self.goals is None:
            object.__setattr__(self, "goals", bool(self.box.goals))

    @property
    def box(self) -> Expansion:
        """Return what the chosen expansion brings. For the base game, that is nothing."""
        return EXPANSIONS[self.expansion] if self.expansion else BASE_GAME

    @property
    def cards(self) -> Catalogue:
        return catalogue(revised_cards=self.revised_cards, new_worlds=self.new_worlds, expansion=self.expansion)

    @property
    def seats(self) -> range:
        return range(MIN_SEATS, self.box.max_seats + 1)

    def check(self, seats: int) -> None:
        self.check_seats(seats)
        if self.advanced and seats != 2:
            raise InvalidSetup(f"The advanced game is for 2 seats, not {seats}.", reason="advanced_seats")
        if self.first_game and self.new_worlds:
            raise InvalidSetup("first_game cannot be combined with new_worlds.", reason="first_game_new_worlds")
        if self.first_game and self.expansion:
            raise InvalidSetup("first_game cannot be combined with an expansion.")
        self.check_switches()

    def check_seats(self, seats: int) -> None:
        if seats not in self.seats:
            raise InvalidSetup(f"In {self.box.name}, a game has {MIN_SEATS} to {self.seats[-1]} seats, not {seats}.")

    def check_switches(self) -> None:
        """Refuse goals or takeovers if the chosen expansion does not have them."""
        for switch in ("goals", "takeovers"):
            if getattr(self, switch) and not getattr(self.box, switch):
                having = ", ".join(id for id, expansion in EXPANSIONS.items() if getattr(expansion, switch))
                raise InvalidSetup(f"There are no {switch} in {self.box.name}. These expansions have them: {having}.")
