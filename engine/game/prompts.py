"""The one grammar of decisions: choose an option, and if it has a pick, name some of its cards."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.refusal import Refusal


class IllegalMove(Refusal):
    """The answer is not one that the prompt offers."""


@dataclass(slots=True)
class Pick:
    zone: str  # hand, explored or goods
    purpose: str  # pay, discard, keep or consume
    min: int
    max: int
    cards: Sequence[str]  # a sorted multiset


@dataclass(slots=True)
class Option:
    id: str
    pick: Pick | None = None
    card: str | None = None  # the card placed
    use: tuple[str, ...] = ()  # the tableau cards whose powers are used
    actions: tuple[str, ...] = ()
    effect: str | None = None  # of a Consume or Produce step
    worlds: tuple[str, ...] = ()  # those that lose or get a good, besides any picked
    vp: int = 0
    cards: int = 0  # how many are drawn
    vp_per_pick: int = 0
    guess: int | None = None

    @property
    def power(self) -> tuple[str | None, str]:
        """What a Consume or Produce step adds to `Seat.used`."""
        assert self.effect
        return self.use[0] if self.use else None, self.effect


@dataclass(slots=True)
class Prompt:
    seat: int
    round: int
    kind: str  # the sort of decision; for a phase's main step, the phase
    number: int  # counts this seat's prompts
    options: Sequence[Option]

    @property
    def id(self) -> str:
        return f"r{self.round}-{self.kind}-{self.number}"

    def check(self, option_id: str, pick: Sequence[str]) -> Option:
        """The option named, if the answer is legal. Errors draw on the prompt alone, so they give nothing away."""
        for option in self.options:
            if option.id == option_id:
                if pick or option.pick:
                    _check_pick(option, pick)
                return option
        offered = ", ".join(option.id for option in self.options)
        raise IllegalMove("unknown_option", f"Prompt {self.id} has no option {option_id!r}. It offers: {offered}.")


@dataclass(frozen=True, slots=True)
class Move:
    prompt: str
    option: str
    pick: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        # A pick is a multiset, so two moves are equal whatever its order.
        object.__setattr__(self, "pick", tuple(sorted(self.pick)))


def _check_pick(option: Option, named: Sequence[str]) -> None:
    pick = option.pick
    if pick is None:
        raise IllegalMove("illegal_pick", f"Option {option.id!r} takes no pick, but the move names {list(named)}.")
    left = list(pick.cards)
    for card in named:
        if card not in left:
            fault = "is named too often" if card in pick.cards else "is not on offer"
            raise IllegalMove("illegal_pick", f"The card {card!r} {fault}. Pick from: {', '.join(pick.cards)}.")
        left.remove(card)
    if not pick.min <= len(named) <= pick.max:
        wanted = str(pick.min) if pick.min == pick.max else f"{pick.min} to {pick.max}"
        raise IllegalMove("illegal_pick", f"Option {option.id!r} takes a pick of {wanted}, not {len(named)}.")


PASS = Option("pass")
