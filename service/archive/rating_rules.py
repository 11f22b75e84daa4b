"""What a finished game does to its players' skills, by openskill's Plackett-Luce model.

A game keeps the rules under which it was created, so that counting it again gives the same ratings.
"""

from collections.abc import Collection, Sequence

from openskill.models import PlackettLuce

from engine.table.deadlines import LONG_CLOCK
from engine.table.view import Json

_MODEL = PlackettLuce()
Skill = dict[str, float]
NEWCOMER: Skill = {"mu": _MODEL.mu, "sigma": _MODEL.sigma}
LAST_EARLY_ROUND = 3


def ordinal(skill: Skill) -> float:
    """Return a skill that the player almost surely has."""
    return float(skill["mu"] - 3 * skill["sigma"])


def counts(game: Json) -> bool:
    if not game["rated"]:
        return False
    # A game that everybody left counts by the order of leaving, or the last to go could undo the others' losses.
    return bool(game["result"]["winners"]) or (_has_fair_rules(game) and len(set(_places(game))) > 1)


def early_leavers(game: Json, seat: int) -> list[int]:
    """Return the seats that this one outlasted, and whose players moved but left in the first rounds."""
    if not _has_fair_rules(game):
        return []
    places = _places(game)
    return [
        other
        for other, who in enumerate(game["seats"])
        if who["moved"] and who["left"] and who["left_round"] <= LAST_EARLY_ROUND and places[other] >= places[seat]
        if other != seat
    ]


def skills_after(game: Json, before: Sequence[Skill], repeaters: Sequence[Collection[int]]) -> list[Skill]:
    """Return each seat's `mu` and `sigma` after the game.

    `repeaters` holds, for each seat, those of its `early_leavers` who have left an earlier game with it early too.
    """
    if not _has_fair_rules(game):
        return _rated(before, game["result"]["ranks"])
    return [_skill_after(game, seat, before, repeaters[seat]) for seat in range(len(before))]


def _skill_after(game: Json, seat: int, before: Sequence[Skill], repeaters: Collection[int]) -> Skill:
    """Rate one seat as if the opponents whom it gains nothing by beating had not been at the table."""
    places, old = _places(game), {name: before[seat][name] for name in NEWCOMER}
    field = [
        other
        for other, who in enumerate(game["seats"])
        if other == seat or places[other] < places[seat] or (who["moved"] and other not in repeaters)
    ]
    if field == [seat] or _missed_the_start(game, seat):
        return old
    new = _rated([before[other] for other in field], [places[other] for other in field])[field.index(seat)]
    if game["seats"][seat]["left"] and ordinal(new) > ordinal(old):
        # Even a loss can raise a rating, by making `sigma` smaller.
        return old | {"mu": min(old["mu"], new["mu"])}
    return new


def _missed_the_start(game: Json, seat: int) -> bool:
    """Tell whether a player was absent from a quick tournament game. Others chose when that game began."""
    who = game["seats"][seat]
    is_quick = game.get("tournament") and game["clock"]["seconds_per_move"] < LONG_CLOCK.total_seconds()
    return bool(is_quick and who["left"] and not who["moved"])


def _places(game: Json) -> list[int]:
    """Return the ranks, in which those who left do not share the last place: the first to leave comes last."""
    last = 2 * len(game["seats"]) + 1
    ranked = zip(game["seats"], game["result"]["ranks"], strict=True)
    return [last - who["left_order"] if who["left"] else rank for who, rank in ranked]


def _rated(skills: Sequence[Skill], ranks: Sequence[int]) -> list[Skill]:
    teams = [[_MODEL.rating(skill["mu"], skill["sigma"])] for skill in skills]
    return [{"mu": new.mu, "sigma": new.sigma} for (new,) in _MODEL.rate(teams, ranks=list(ranks))]


def _has_fair_rules(game: Json) -> bool:
    return "rating_rules" in game
