"""Encode observations as numbers, for play, training and analysis alike.

A position is one vector for the table, and a row for each card in hand, card on offer and choice.
Changing a number here, or in what this imports, calls for new weights.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from bots.hard.choices import Choice, open_prompt
from bots.hard.facts import DESCRIPTIONS, NO_CARD, NUMBERS, VOCABULARY, Floats, Integers
from bots.hard.outlook import outlook_of
from engine.game.phases.action import ACTION_PHASES
from engine.game.secrecy import Observation, PublicSeat

HAND, EXPLORED, GOOD, PASS, PLACE, SELL, CONSUME, DISCARD, WINDFALL = ROLES = range(9)
_EFFECT_ROLES = {"sell": SELL, "goods": CONSUME, "hand": DISCARD, "windfall": WINDFALL, "paid_windfall": WINDFALL}
_ROLE_COLUMNS = np.eye(len(ROLES), dtype=np.float32)
_ROUND = tuple(dict.fromkeys(ACTION_PHASES.values()))

# Each count is also encoded as steps between these marks, since one more card or VP matters most near a threshold.
_HAND_MARKS, _TABLEAU_MARKS = (0, 1, 2, 3, 4, 5, 6, 8, 10, 14), (0, 3, 6, 8, 9, 10, 11, 12)
_MARKS = (
    _HAND_MARKS,
    _HAND_MARKS,
    _TABLEAU_MARKS,
    _TABLEAU_MARKS,
    (0, 8, 9, 10, 11, 12),  # the largest tableau
    (-30, -15, -8, -4, -1, 1, 4, 8, 15, 30),  # the lead
    (0, 1, 3, 6, 10, 16, 24, 48),  # the pool
    (-8, 0, 1, 4),  # the pool after everyone consumes
    (-8, 0, 1, 4),  # after this seat doubles
    (-8, 0, 1, 4),  # after its rivals double
    (0, 12, 30),  # own chips
    (0, 12, 30),  # the rival's
    (0, 1, 4, 10, 20),  # the round
    (2, 3, 4),  # seats
    (0, 1),  # advanced
    (0, 1),  # revised cards
    (0, 8),  # the other rivals' mean hand
    (-20, 0, 20),  # the lead on the runner-up among them
)
_SOURCE, _LOW, _HIGH = np.array(
    [(count, marks[step], marks[step + 1]) for count, marks in enumerate(_MARKS) for step in range(len(marks) - 1)]
).T
_FLOOR, _SPAN = _LOW.astype(np.float32), (_HIGH - _LOW).astype(np.float32)
_STOCK = len(outlook_of(()).stock((), ()))
_NO_OTHERS = np.zeros(_STOCK, np.float32)
_ROW_NUMBERS = 8
_ROW_SCALES = np.array([1, 1 / 4, 1 / 4, 1 / 4, 1, 1 / 4], np.float32)
_SPARE_MARKS = np.array([-3, -2, -1, 0, 1, 2], np.float32)


@dataclass(slots=True)
class Batch:
    tables: Floats
    row_counts: Integers  # for each position; rows are in the order of the positions
    cards: Integers
    roles: Integers
    rows: Floats


class Position:
    __slots__ = ("choices", "counts", "first_choice", "hand", "offered", "outlook", "parts", "prompt", "rows")

    def __init__(self, observation: Observation, choices: list[Choice]) -> None:
        assert observation.you
        self.prompt, self.choices, self.hand = open_prompt(observation), choices, observation.you.hand
        seat = observation.seats[observation.you.number]
        self.outlook = outlook_of(seat.empire.cards)
        self._read_table(observation, seat)

        # Flat, with `_ROW_NUMBERS` for each row: card, role, second copy, cards picked, VP, cards drawn,
        # whether it uses a Settle power, and the VP still to come from goods.
        self.rows: list[int] = []
        self.offered: Sequence[str] = ()
        self._add_cards(observation, self.hand, HAND)
        if self.prompt.kind == "explore":
            assert choices[0][0].pick
            self.offered = choices[0][0].pick.cards
            self._add_cards(observation, self.offered, EXPLORED)
        elif self.prompt.kind == "consume":
            self.offered = seat.goods
            self._add_cards(observation, self.offered, GOOD)
        self.first_choice = len(self.hand) + len(self.offered)
        if self.prompt.kind != "action":
            for choice in choices:
                self._add_choice(observation, seat, choice)

    @property
    def row_count(self) -> int:
        return len(self.rows) // _ROW_NUMBERS

    def pickable(self, choice: int) -> list[tuple[int, str]]:
        """Return the row and id of each card that this choice picks from."""
        option = self.choices[choice][0]
        assert option.pick
        if option.pick.zone != "hand":
            return [(row, card) for row, card in enumerate(self.offered, len(self.hand)) if card in option.pick.cards]
        cards = list(enumerate(self.hand))
        if option.pick.purpose == "pay":
            del cards[self.hand.index(option.card)]
        return cards

    def _read_table(self, observation: Observation, seat: PublicSeat) -> None:
        # Who is still waited for is left out: it depends on the order in which seats happen to move.
        rivals = [(other.score, other) for other in observation.seats if other is not seat]
        rivals.sort(key=lambda item: (-item[0], -len(item[1].tableau)))
        best, rival = rivals[0]
        outlook = outlook_of(rival.empire.cards)
        stock, rival_stock = self.outlook.stock(seat.goods, seat.used), outlook.stock(rival.goods, rival.used)
        own_vp, rival_vp = 4 * float(stock[0]), 4 * float(rival_stock[0])
        largest, other_hands, other_stock = max(len(seat.tableau), len(rival.tableau)), 0.0, _NO_OTHERS
        for _, other in rivals[1:]:
            theirs = outlook_of(other.empire.cards).stock(other.goods, other.used)
            other_stock, rival_vp = np.maximum(other_stock, theirs), rival_vp + 4 * float(theirs[0])
            largest = max(largest, len(other.tableau))
            other_hands += other.hand_size / (len(rivals) - 1)
        timing = _timing(self.prompt.kind, observation.repeat, observation.phases)
        actions = _actions(seat.actions), _actions(rival.actions)
        self.parts = (self.outlook.description, outlook.description, stock, rival_stock, other_stock, timing, *actions)
        score, pool, options = seat.score, observation.pool, observation.options
        # fmt: off
        self.counts = (
            seat.hand_size, rival.hand_size, len(seat.tableau), len(rival.tableau), largest, score - best,
            pool, pool - own_vp - rival_vp, pool - 2 * own_vp - rival_vp, pool - own_vp - 2 * rival_vp,
            seat.chips, rival.chips, observation.round, len(observation.seats), options.advanced,
            options.revised_cards, other_hands, score - rivals[1][0] if rivals[1:] else 0,
        )
        # fmt: on

    def _add_cards(self, observation: Observation, cards: Sequence[str], role: int) -> None:
        previous = None
        for card in cards:
            second = card == previous or (role == EXPLORED and card in self.hand)
            self.rows += (NUMBERS[observation.cards[card]], role, second, 0, 0, 0, 0, 0)
            previous = card

    def _add_choice(self, observation: Observation, seat: PublicSeat, choice: Choice) -> None:
        option, size = choice
        cards, to_come = observation.cards, 0
        card, role = option.card, PLACE if option.card else PASS
        if option.effect:
            role = _EFFECT_ROLES[option.effect]
            card = option.use[0] if role in (CONSUME, DISCARD) else max(option.worlds, key=self._price)
        if role in (SELL, CONSUME):
            spent = option.worlds or (sorted(option.pick.cards, key=self._price)[:size] if option.pick else ())
            left = [cards[world].kind for world in seat.goods if world not in spent]
            to_come = self.outlook.consume(left, (*seat.used, option.power))[0] * (1 + ("consume-x2" in seat.actions))
        vp, uses_power = option.vp + size * option.vp_per_pick, role == PLACE and bool(option.use)
        number = NUMBERS[cards[card]] if card else NO_CARD
        self.rows += (number, role, 0, size, vp, option.cards, uses_power, vp + to_come)

    def _price(self, world: str) -> int:
        return self.outlook.worlds[world][0]


def encode(positions: Sequence[Position]) -> Batch:
    parts = np.concatenate([part for position in positions for part in position.parts]).reshape(len(positions), -1)
    counts = np.array([position.counts for position in positions], np.float32)
    tables = np.concatenate([parts, ((counts[:, _SOURCE] - _FLOOR) / _SPAN).clip(0, 1) - 0.5], axis=1)

    row_counts = np.array([position.row_count for position in positions])
    numbers = np.array([number for position in positions for number in position.rows], np.int64)
    numbers = numbers.reshape(-1, _ROW_NUMBERS)
    cards, roles = numbers[:, 0], numbers[:, 1]
    prospects = np.concatenate(
        [position.outlook.prospects.take(position.rows[::_ROW_NUMBERS], 0) for position in positions]
    )
    cost = np.where(roles == PLACE, numbers[:, 3].astype(np.float32), prospects[:, 0])
    spare = counts[:, 0].repeat(row_counts) - cost - (roles != EXPLORED)
    prospects[:, 0] /= 6
    rows = np.concatenate(
        [prospects, _ROLE_COLUMNS[roles], numbers[:, 2:] * _ROW_SCALES, spare[:, None] >= _SPARE_MARKS],
        axis=1,
        dtype=np.float32,
    )
    return Batch(tables, row_counts, cards.copy(), roles.copy(), rows)


@cache
def _timing(phase: str, repeat: bool, phases: tuple[str, ...]) -> Floats:
    to_come = phases[phases.index(phase) + 1 + repeat :] if phase in phases else ()
    return np.array(
        [*(phase == name for name in VOCABULARY["phases"]), repeat, *map(to_come.count, _ROUND)], np.float32
    )


@cache
def _actions(actions: tuple[str, ...]) -> Floats:
    return np.array([actions.count(action) for action in ACTION_PHASES], np.float32)


TABLE_WIDTH = 2 * (DESCRIPTIONS.shape[1] + len(ACTION_PHASES)) + 3 * _STOCK + len(_timing("", False, ())) + len(_SOURCE)
ROW_WIDTH = outlook_of(()).prospects.shape[1] + len(ROLES) + len(_ROW_SCALES) + len(_SPARE_MARKS)
