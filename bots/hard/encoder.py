"""Encode observations as numbers, for play, training and analysis alike.

A position is one vector for the table, and a row for each card in hand, card on offer and choice.
Add a new figure only at the end of a row, so that old weights still fit.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bots.hard import goals
from bots.hard.choices import Choice
from bots.hard.facts import NO_CARD, NUMBERS, Floats, Integers
from bots.hard.outlook import NO_PROSPECT, Figures
from bots.hard.table import TableView, encode_tables
from engine.cards.card import Card
from engine.game.actions import vp_factor
from engine.game.modules.search import CATEGORIES
from engine.game.narrowing import NARROW
from engine.game.prompts import Option, Prompt
from engine.game.secrecy import Observation, PublicSeat
from engine.game.ways import helping_powers

HAND, EXPLORED, GOOD, PASS, PLACE, SELL, CONSUME, DISCARD, WINDFALL = _FIRST_ROLES = range(9)
OWNED, POWER, ATTACK, FIND, *_SEARCHES = _LATER_ROLES = range(9, 13 + len(CATEGORIES))
_EFFECT_ROLES = {
    "sell": SELL,
    "goods": CONSUME,
    "hand": DISCARD,
    **dict.fromkeys(("windfall", "paid_windfall", "paid_production", "stock"), WINDFALL),
}
_SEARCH_ROLES = dict(zip(CATEGORIES, _SEARCHES, strict=True))
_ZONE_ROLES = {"goods": GOOD, "tableau": OWNED}
_ROLE_COLUMNS = np.eye(len(_FIRST_ROLES) + len(_LATER_ROLES), dtype=np.float32)
# After its card and role, a row has: a second copy, cards picked, VP, cards drawn, whether it uses a Settle power,
# and the VP still to come from goods. Then come the prestige gained, and the tableau cards and goods given up.
_FIRST_SCALES = np.array([1, 1 / 4, 1 / 4, 1 / 4, 1, 1 / 4], np.float32)
_LATER_NUMBERS = 3
_ROW_NUMBERS = 2 + len(_FIRST_SCALES) + _LATER_NUMBERS
_SPARE_MARKS = np.array([-3, -2, -1, 0, 1, 2], np.float32)
_GOAL_FIGURES = 3
ROW_WIDTH = len(NO_PROSPECT) + len(_ROLE_COLUMNS) + _ROW_NUMBERS - 2 + len(_SPARE_MARKS) + _GOAL_FIGURES


@dataclass(slots=True)
class Batch:
    tables: Floats
    tableaus: Integers  # the seat's designs and then its leading rival's
    row_counts: Integers  # for each position; rows are in the order of the positions
    cards: Integers
    roles: Integers
    rows: Floats


class Position:
    """Hold one seat's view and choices. A seat that has no prompt can still have its chances judged."""

    __slots__ = ("choices", "first_choice", "hand", "kind", "offered", "prompt", "prospects", "rows", "table")

    def __init__(self, seen: Observation, choices: list[Choice]) -> None:
        you = seen.you
        assert you
        seat = seen.seats[you.number]
        self.prompt = you.prompt or Prompt(you.number, seen.round, seen.phase or "", 0, ())
        self.kind = seen.step or "" if self.prompt.kind == NARROW else self.prompt.kind
        self.choices, self.hand = choices, you.hand
        self.table = TableView(seen, seat, self.kind)
        self.rows: list[int] = []  # flat, with `_ROW_NUMBERS` for each
        self.prospects: list[Figures] = []

        self._add_cards(seen, self.hand, HAND)
        self.offered, role = self._on_offer(seat, you.explored)
        self._add_cards(seen, self.offered, role)
        self.first_choice = len(self.prospects)
        if not self.is_action:
            for choice in choices:
                self._add_choice(seen, seat, choice)

    @property
    def is_action(self) -> bool:
        return self.kind in ("action", "late-action")

    @property
    def row_count(self) -> int:
        return len(self.prospects)

    def pickable(self, choice: int) -> list[tuple[int, str]]:
        """Return the row and id of each card that this choice picks from."""
        pick = self.choices[choice][0].pick
        assert pick
        rows = list(enumerate(self.hand)) if pick.zone in ("hand", "mixed") else []
        if pick.zone != "hand":
            rows += enumerate(self.offered, len(self.hand))
        if len(rows) == len(pick.cards):
            return rows
        # Of two copies in hand, the first is the one that is placed.
        unwanted, wanted = Counter([card for _, card in rows]) - Counter(pick.cards), []
        for row, card in rows:
            if unwanted[card]:
                unwanted[card] -= 1
            else:
                wanted.append((row, card))
        return wanted

    def _on_offer(self, seat: PublicSeat, explored: Sequence[str]) -> tuple[Sequence[str], int]:
        """Return the cards outside the hand that the choices pick from, and their role."""
        if self.kind == "consume":
            return seat.goods, GOOD
        picks = [option.pick for option, _ in self.choices if option.pick and option.pick.zone != "hand"]
        if not picks or picks[0].zone == "mixed":
            return explored, EXPLORED
        cards = sorted({card for pick in picks for card in pick.cards}) if picks[1:] else picks[0].cards
        return cards, _ZONE_ROLES.get(picks[0].zone, EXPLORED)

    def _add_cards(self, seen: Observation, cards: Sequence[str], role: int) -> None:
        previous, prospect = None, self.table.outlook.prospect
        for id in cards:
            card, second = seen.cards[id], id == previous or (role == EXPLORED and id in self.hand)
            self.rows += (NUMBERS[card], role, second, 0, 0, 0, 0, 0, 0, 0, 0)
            self.prospects.append(prospect(card))
            previous = id

    def _add_choice(self, seen: Observation, seat: PublicSeat, choice: Choice) -> None:
        (option, size), outlook = choice, self.table.outlook
        id, role = self._subject(option)
        card = seen.cards[id] if id else None
        to_come = self._vp_to_come(seat, option, size) if role in (SELL, CONSUME) else 0
        vp, drawn = option.vp + size * option.vp_per_pick, option.cards + size * option.cards_per_pick
        uses_power = role == PLACE and bool(option.use)
        prestige, given_up, goods = _price_of_helpers(seen, card, option) if card and uses_power else (0, 0, 0)
        number = NUMBERS[card] if card else NO_CARD
        self.rows += (number, role, 0, size, vp, drawn, uses_power, vp + to_come)
        self.rows += (option.prestige - prestige, given_up, goods)
        self.prospects.append(outlook.prospect(card) if card else NO_PROSPECT)

    def _subject(self, option: Option) -> tuple[str | None, int]:
        """Return the card that an option is about, and the option's role."""
        if option.card:
            return option.card, FIND if option.category else PLACE
        if not option.effect:
            return None, PASS
        if option.target:
            return option.target.world, ATTACK
        if option.category:
            return None, _SEARCH_ROLES[option.category]
        role = _EFFECT_ROLES.get(option.effect, POWER)
        if role in (SELL, WINDFALL):
            return max(option.worlds, key=self.table.outlook.price), role
        return option.power[0], role

    def _vp_to_come(self, seat: PublicSeat, option: Option, size: int) -> int:
        outlook, left = self.table.outlook, list(seat.goods)
        for world in sorted(option.pick.cards, key=outlook.price)[:size] if option.pick else option.worlds:
            left.remove(world)
        return outlook.consume(outlook.goods_on(left), (*seat.used, option.power)).vp * vp_factor(seat.actions)


def _price_of_helpers(seen: Observation, card: Card, option: Option) -> tuple[int, int, int]:
    """Return the prestige, tableau cards and goods that a way of placing a card gives up."""
    prices = [power.price for power in helping_powers(card, option.use, seen.cards) if power.price]
    return (
        sum(price.prestige for price in prices),
        sum(price.discard_self for price in prices),
        sum(len(price.goods) for price in prices),
    )


def encode(positions: Sequence[Position]) -> Batch:
    views = [position.table for position in positions]
    races = np.array([view.races for view in views])
    row_counts = np.array([position.row_count for position in positions])
    owners = np.arange(len(positions)).repeat(row_counts)
    numbers = np.array([number for position in positions for number in position.rows], np.int64)
    numbers = numbers.reshape(-1, _ROW_NUMBERS)
    cards, roles = numbers[:, 0], numbers[:, 1]
    prospects = np.array([prospect for position in positions for prospect in position.prospects], np.float32)
    prospects = prospects.reshape(-1, len(NO_PROSPECT))
    cost = np.where(roles == PLACE, numbers[:, 3].astype(np.float32), prospects[:, 0])
    spare = np.array([len(position.hand) for position in positions])[owners] - cost - (roles != EXPLORED)
    prospects[:, 0] /= 6
    role_columns = _ROLE_COLUMNS[roles]
    parts = (
        prospects,
        role_columns[:, : len(_FIRST_ROLES)],
        numbers[:, 2:-_LATER_NUMBERS] * _FIRST_SCALES,
        spare[:, None] >= _SPARE_MARKS,
        numbers[:, -_LATER_NUMBERS:],
        goals.for_the_cards(races, owners, cards) if races.any() else np.zeros((len(cards), _GOAL_FIGURES)),
        role_columns[:, len(_FIRST_ROLES) :],
    )
    tableaus, rows = np.array([view.tableaus for view in views]), np.concatenate(parts, axis=1, dtype=np.float32)
    return Batch(encode_tables(views, races), tableaus, row_counts, cards.copy(), roles.copy(), rows)
