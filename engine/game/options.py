"""The variants that a game is played with."""

from dataclasses import dataclass

from engine.cards.catalogue import Catalogue, catalogue
from engine.refusal import Refusal

MIN_SEATS, MAX_SEATS = 2, 4


class InvalidSetup(Refusal):
    """These seats and options make no game."""

    def __init__(self, detail: str) -> None:
        super().__init__("invalid_setup", detail)


@dataclass(frozen=True, slots=True)
class Options:
    advanced: bool = False
    revised_cards: bool = True
    new_worlds: bool = False
    first_game: bool = False

    @property
    def cards(self) -> Catalogue:
        return catalogue(revised_cards=self.revised_cards, new_worlds=self.new_worlds)

    @property
    def seats(self) -> range:
        return range(MIN_SEATS, MAX_SEATS + 1)

    def check(self, seats: int) -> None:
        if seats not in self.seats:
            raise InvalidSetup(f"A game has {MIN_SEATS} to {self.seats[-1]} seats, not {seats}.")
        if self.advanced and seats != 2:
            raise InvalidSetup(f"The advanced game is for 2 seats, not {seats}.")
        if self.first_game and self.new_worlds:
            raise InvalidSetup("first_game cannot be combined with new_worlds.")
