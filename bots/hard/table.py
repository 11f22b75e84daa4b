"""Encode what is on the table, as one seat sees it. Add a new figure only at the end, so that old weights still fit."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from bots.hard import goals
from bots.hard.facts import Floats
from bots.hard.outlook import Outlook, outlook_of
from engine.game.actions import ACTION_PHASES, SEARCH, STRENGTHENED, plain
from engine.game.flow import FULL_TABLEAU, full_tableau
from engine.game.options import Options
from engine.game.secrecy import Observation, PublicSeat

_PHASES = ("setup", "action", "explore", "develop", "settle", "consume", "produce", "hand-limit")
_ROUND = tuple(dict.fromkeys(ACTION_PHASES.values()))
_KINDS = ("late-action", "search", "found", "before-explore", "mix", "discard", "further", "save", "spend", "stock")
_EXPANSIONS = ("gathering-storm", "rebel-vs-imperium", "brink-of-war", "alien-artifacts", "xeno-invasion")

# Each count is encoded as steps between these marks, since one more card or VP matters most near a threshold.
_HAND_MARKS, _TABLEAU_MARKS = (0, 1, 2, 3, 4, 5, 6, 8, 10, 14), (0, 3, 6, 8, 9, 10, 11, 12)
_PRESTIGE_MARKS = (0, 1, 2, 4, 8, 12, 15)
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
_EXPANSION_MARKS = (
    _PRESTIGE_MARKS,
    _PRESTIGE_MARKS,  # the most that a rival has
    (-4, -1, 0, 1, 4),  # the lead in prestige
    (0, 1),  # whether the seat has its special left
    (0, 1),  # the rival
    (0, 1),  # whether its prestige is fresh
    (0, 4),  # its saved cards
    (0, 4),  # the rival's
    (0, 1),  # takeovers
    (4, 6),  # seats
    (48, 77),  # the pool
    (-8, 0, 1, 4),  # the pool after this seat triples
)
_SOURCE, _LOW, _HIGH = np.array(
    [
        (count, marks[step], marks[step + 1])
        for count, marks in enumerate(_MARKS + _EXPANSION_MARKS)
        for step in range(len(marks) - 1)
    ]
).T
_FLOOR, _SPAN = _LOW.astype(np.float32), (_HIGH - _LOW).astype(np.float32)
_MIDDLE = np.where(len(_MARKS) > _SOURCE, 0.5, 0).astype(np.float32)
_NO_STOCK = (0,) * len(outlook_of(()).stock((), ()))


class TableView:
    """Hold the seat's own figures, its leading rival's, and a summary of the other rivals'."""

    __slots__ = ("counts", "flags", "outlook", "races", "stocks", "tableaus", "timing")

    def __init__(self, seen: Observation, seat: PublicSeat, kind: str) -> None:
        # Who is still waited for is left out: it depends on the order in which seats happen to move.
        self.outlook = outlook = outlook_of(seat.empire.cards)
        rivals = [(outlook_of(other.empire.cards), other) for other in seen.seats if other is not seat]
        rivals.sort(key=lambda item: (-item[0].score(item[1]), -len(item[1].tableau)))
        theirs, rival = rivals[0]
        stock, rival_stock = outlook.stock(seat.goods, seat.used), theirs.stock(rival.goods, rival.used)
        stocks = [others.stock(other.goods, other.used) for others, other in rivals[1:]]
        self.stocks = stock + rival_stock + (tuple(map(max, _NO_STOCK, *stocks)) if stocks else _NO_STOCK)
        self.tableaus = outlook.numbers + theirs.numbers
        self.timing = _timing(kind, seen.phase, seen.repeat, seen.phases), _plain(seat.actions), _plain(rival.actions)
        self.flags = _flags(kind, seen.options, _special(seat.actions), _special(rival.actions))
        self.races = goals.races_of(seen, seat)

        own_vp, rival_vp = stock[0], rival_stock[0] + sum([other[0] for other in stocks])
        size, rival_size = _size(outlook), _size(theirs)
        largest = max(size, *[_size(others) for others, _ in rivals])
        other_hands = sum([other.hand_size for _, other in rivals[1:]]) / max(1, len(stocks))
        score, pool, options = outlook.score(seat), seen.pool, seen.options
        prestige, has_prestige = max([other.prestige for _, other in rivals]), options.box.prestige
        # fmt: off
        self.counts = (
            seat.hand_size, rival.hand_size, size, rival_size, largest, score - theirs.score(rival),
            pool, pool - own_vp - rival_vp, pool - 2 * own_vp - rival_vp, pool - own_vp - 2 * rival_vp,
            seat.chips, rival.chips, seen.round, len(seen.seats), options.advanced, options.revised_cards,
            other_hands, score - rivals[1][0].score(rivals[1][1]) if stocks else 0,
            seat.prestige, prestige, seat.prestige - prestige,
            has_prestige and not seat.special_used, has_prestige and not rival.special_used, seat.fresh,
            seat.saved, rival.saved, options.takeovers, len(seen.seats), pool, pool - 3 * own_vp - rival_vp,
        )
        # fmt: on


def encode_tables(views: Sequence[TableView], races: Floats) -> Floats:
    counts = np.array([view.counts for view in views], np.float32)
    parts = (
        np.array([view.stocks for view in views], np.float32) / 4,
        np.concatenate([part for view in views for part in view.timing]).reshape(len(views), -1),
        ((counts[:, _SOURCE] - _FLOOR) / _SPAN).clip(0, 1) - _MIDDLE,
        np.array([view.flags for view in views]),
        goals.for_the_table(races),
    )
    return np.concatenate(parts, axis=1)


def _size(outlook: Outlook) -> int:
    """Return a tableau's size, less any room that it has beyond the usual limit."""
    return len(outlook.empire.cards) + FULL_TABLEAU - full_tableau(outlook.empire)


@cache
def _timing(kind: str, phase: str | None, repeat: bool, phases: tuple[str, ...]) -> Floats:
    to_come = phases[phases.index(phase) + 1 + repeat :] if phase in phases else phases * (kind == "late-action")
    return np.array([*(phase == name for name in _PHASES), repeat, *map(to_come.count, _ROUND)], np.float32)


@cache
def _plain(actions: tuple[str, ...]) -> Floats:
    return np.array([plain(actions).count(action) for action in ACTION_PHASES], np.float32)


@cache
def _special(actions: tuple[str, ...]) -> str | None:
    return next((action for action in actions if action not in ACTION_PHASES), None)


@cache
def _flags(kind: str, options: Options, special: str | None, rival_special: str | None) -> Floats:
    flags = [kind == name for name in _KINDS] + [options.expansion == name for name in _EXPANSIONS]
    flags += [one == name for one in (special, rival_special) for name in (SEARCH, *STRENGTHENED)]
    return np.array(flags, np.float32)


TABLE_WIDTH = (
    3 * len(_NO_STOCK)
    + len(_timing("", None, False, ()))
    + 2 * len(ACTION_PHASES)
    + len(_SOURCE)
    + len(_flags("", Options(), None, None))
    + goals.for_the_table(goals.NO_RACES[None]).shape[1]
)
