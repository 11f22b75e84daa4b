"""Define prompts and moves. Every move chooses an option and, if the option has a pick, names some of its cards."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.cards.parts import Kind
from engine.refusal import Refusal

MAX_OPTIONS = 200


class IllegalMove(Refusal):
    """The answer is not one that the prompt offers."""


@dataclass(slots=True)
class Pick:
    zone: str  # hand, explored, mixed (those two together), goods, tableau, paid or shown
    purpose: str  # pay, military, discard, keep, consume, spend, save, ante or replace
    min: int
    max: int
    cards: Sequence[str]  # a sorted multiset


def hand_pick(cards: Sequence[str], purpose: str, count: int) -> Pick:
    return Pick("hand", purpose, count, count, sorted(cards))


@dataclass(frozen=True, slots=True)
class Target:
    """A target describes a takeover as an option would leave it. Each card picked adds 1 to the side that picks."""

    seat: int  # the attacker
    owner: int
    world: str
    attack: int
    defense: int


@dataclass(slots=True)
class Option:
    id: str
    pick: Pick | None = None
    card: str | None = None  # the card placed, or found by a search
    use: tuple[str, ...] = ()  # the tableau cards whose powers are used
    actions: tuple[str, ...] = ()
    effect: str | None = None  # of a move that takes effect at once; none for passing
    worlds: tuple[str, ...] = ()  # those that lose or get a good, besides any picked
    vp: int = 0
    cards: int = 0  # how many are drawn
    vp_per_pick: int = 0
    guess: int | None = None
    cards_per_pick: int = 0
    prestige: int = 0  # gained, or below 0, spent
    kind: Kind | None = None  # named for a world of any kind
    source: str | None = None  # the card that gives this move, where it is not in `use`
    category: str | None = None  # of a search
    target: Target | None = None
    takeover: int | None = None  # its place among those declared
    heading: tuple[str, ...] = ()  # in a `narrow` prompt
    within: Sequence["Option"] = ()  # the options under that heading

    @property
    def power(self) -> tuple[str | None, str]:
        """Return the card and the effect that this move adds to `Seat.used`."""
        assert self.effect
        return self.source or (self.use[0] if self.use else None), self.effect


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
        """Return the named option, or raise `IllegalMove`. Errors use only the prompt, so they give no secret away."""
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
        try:
            left.remove(card)
        except ValueError:
            fault = "is named too often" if card in pick.cards else "is not on offer"
            detail = f"The card {card!r} {fault}. Pick from: {', '.join(pick.cards)}."
            raise IllegalMove("illegal_pick", detail) from None
    if not pick.min <= len(named) <= pick.max:
        wanted = str(pick.min) if pick.min == pick.max else f"{pick.min} to {pick.max}"
        raise IllegalMove("illegal_pick", f"Option {option.id!r} takes a pick of {wanted}, not {len(named)}.")


PASS = Option("pass")
