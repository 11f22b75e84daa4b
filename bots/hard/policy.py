"""Turn the network's judgement into moves."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, log
from random import Random

from bots.hard.actions import ACTION_NUMBERS
from bots.hard.choices import move_for
from bots.hard.encoder import Position
from bots.hard.network import Judgement
from engine.game.prompts import Move

SCORE_LIMIT = 20  # keeps the product of a pick's odds within a float
KEEPING = ("keep", "save")  # the purposes for which the most wanted cards are picked
_NO_LUCK = Random(0)  # never drawn from, at a temperature of 0


@dataclass(frozen=True, slots=True)
class Style:
    """Say how randomly to choose. A temperature of 0 always takes the best, and 1 follows the network's own odds."""

    action_temperature: float
    other_temperature: float


EXPLORING, PLAYING = Style(1, 1), Style(1, 0)


@dataclass(slots=True)
class Decision:
    move: Move
    choice: int
    pickable: Sequence[int] = ()  # rows; none unless there was a pick to make
    picked: Sequence[int] = ()
    log_chance: float = 0.0  # of the parts that were left to chance


def decide(positions: Sequence[Position], judgement: Judgement, style: Style, rng: Random) -> list[Decision]:
    decisions, start = [], 0
    for number, position in enumerate(positions):
        temperature = style.action_temperature if position.is_action else style.other_temperature
        choice, log_chance = _choose(_logits(position, judgement, number, start), temperature, rng)
        decisions.append(_with_pick(position, judgement, start, choice, style.other_temperature, rng))
        decisions[-1].log_chance += log_chance
        start += position.row_count
    return decisions


def likeliest_moves(position: Position, judgement: Judgement, most: int, least: float) -> list[tuple[Move, float]]:
    """Return the likeliest moves with their chances, each with its best pick. The judgement must be of one position."""
    logits = _logits(position, judgement, 0, 0)
    odds = [exp(logit - max(logits)) for logit in logits]
    # In a `narrow` prompt, all the choices under one heading are the same move.
    chances = defaultdict[Move, float](float)
    for choice in sorted(range(len(odds)), key=lambda choice: -odds[choice]):
        if len(chances) == most or odds[choice] < least:
            break
        chances[_with_pick(position, judgement, 0, choice, 0, _NO_LUCK).move] += odds[choice] / sum(odds)
    return list(chances.items())


def _logits(position: Position, judgement: Judgement, number: int, start: int) -> list[float]:
    if position.is_action:
        logits = judgement.actions[number].tolist()
        return [logits[ACTION_NUMBERS[option.actions]] for option, _ in position.choices]
    return list(judgement.choice[start + position.first_choice : start + position.row_count].tolist())


def _with_pick(
    position: Position, judgement: Judgement, start: int, choice: int, temperature: float, rng: Random
) -> Decision:
    option, size = position.choices[choice]
    if not (option.pick and 0 < size < len(option.pick.cards)):
        return Decision(move_for(position.prompt, option, option.pick.cards[:size] if option.pick else ()), choice)
    rows, cards = zip(*position.pickable(choice), strict=True)
    own = slice(start, start + position.first_choice)
    wishes = (judgement.keep[own] + judgement.need[own] @ judgement.offer[own.stop + choice]).tolist()
    sign = 1 if option.pick.purpose in KEEPING else -1
    picked, log_chance = pick_set([sign * wishes[row] for row in rows], size, temperature, rng)
    move = move_for(position.prompt, option, [cards[at] for at in picked])
    return Decision(move, choice, rows, [rows[at] for at in picked], log_chance)


def _choose(logits: list[float], temperature: float, rng: Random) -> tuple[int, float]:
    best = max(logits)
    if not temperature or len(logits) == 1:
        return logits.index(best), 0.0
    odds = [exp((logit - best) / temperature) for logit in logits]
    choice = rng.choices(range(len(odds)), odds)[0]
    return choice, log(odds[choice] / sum(odds))


def pick_set(scores: list[float], size: int, temperature: float, rng: Random) -> tuple[list[int], float]:
    """Draw a set of cards, and return it with the log of its chance.

    A set's odds are the product of its cards' odds, so their order does not matter.
    """
    if not temperature:
        return sorted(range(len(scores)), key=lambda at: -scores[at])[:size], 0.0
    odds = [exp(max(-SCORE_LIMIT, min(SCORE_LIMIT, score / temperature))) for score in scores]
    totals = [[1.0] + [0.0] * size]  # [n][k]: the odds of all sets of k among the first n cards
    for odd in odds:
        last = totals[-1]
        totals.append([1.0] + [last[count + 1] + odd * last[count] for count in range(size)])
    picked, chance = [], 1 / totals[-1][size]
    for at in reversed(range(len(odds))):
        if size and rng.random() * totals[at + 1][size] >= totals[at][size]:
            picked.append(at)
            chance *= odds[at]
            size -= 1
    return picked, log(chance)
