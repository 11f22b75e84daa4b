"""Define the actions, the phase that each calls, and what a strengthened one adds."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement

from engine.cards import powers as p
from engine.cards.parts import Gain, Parts

# These are the base game's actions, in the order of the phases.
ACTION_PHASES = {
    "explore-5": "explore",
    "explore-1-1": "explore",
    "develop": "develop",
    "settle": "settle",
    "trade": "consume",
    "consume-x2": "consume",
    "produce": "produce",
}
SEARCH = "search"
STRENGTHENED = {f"prestige-{action}": action for action in ACTION_PHASES}
# Every action. A seat has one search or one strengthened action in a game: its special.
ALL_ACTION_PHASES = (
    {SEARCH: SEARCH} | ACTION_PHASES | {one: ACTION_PHASES[plain] for one, plain in STRENGTHENED.items()}
)
_REPEATABLE = ("develop", "settle")

_EXPLORING = (p.SeeMore(6).parts(), p.KeepMore(1).parts(), p.Mix().parts())
# The powers that a strengthened action lends for its phase. `vp_factor` has the rest.
LENT_POWERS: dict[str, tuple[Parts, ...]] = {
    "prestige-explore-5": _EXPLORING,
    "prestige-explore-1-1": _EXPLORING,
    "prestige-develop": (p.DevelopDiscount(2).parts(),),
    "prestige-settle": (p.SettleDiscount(3).parts(), p.Military(2).parts()),
    "prestige-trade": (Parts("any_sale", Gain(3)), p.ConsumeHand(2, vp=1).parts()),
    "prestige-consume-x2": (),
    "prestige-produce": (p.ProduceDraw(3).parts(), p.Windfall().parts()),
}


def is_special(action: str) -> bool:
    return action not in ACTION_PHASES


@cache
def plain(actions: tuple[str, ...]) -> tuple[str, ...]:
    """Return the same actions, with each strengthened one replaced by its plain form."""
    return tuple(STRENGTHENED.get(action, action) for action in actions)


def strengthened(actions: Sequence[str], phase: str | None, repeat: bool) -> str | None:
    """Return the action that strengthens this phase, if one does."""
    calling = [action for action in actions if ALL_ACTION_PHASES[action] == phase]
    if phase in _REPEATABLE:
        calling = calling[repeat : repeat + 1]
    return next((action for action in calling if action in STRENGTHENED), None)


def vp_factor(actions: Sequence[str]) -> int:
    """Return the multiplier that these actions put on VP from goods, spent prestige and powers that simply give VP."""
    if "prestige-consume-x2" in actions:
        return 3
    return 2 if "consume-x2" in actions or "prestige-trade" in actions else 1


@cache
def action_sets(count: int, specials: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    """List every way to choose `count` actions with at most one of these specials.

    Each is in the order of the phases.
    """
    ordinary = [
        actions
        for actions in combinations_with_replacement(ACTION_PHASES, count)
        if len(set(actions)) == count or actions[0] in _REPEATABLE
    ]
    stronger = [
        (*actions[:index], special, *actions[index + 1 :])
        for special in specials
        for actions in ordinary
        for index, action in enumerate(actions)
        if action == STRENGTHENED.get(special)
    ]
    searches = [(SEARCH, *others) for others in action_sets(count - 1, ())] if SEARCH in specials else []
    return (*ordinary, *stronger, *searches)
