"""Number the actions, and place each part of an observation. A trained policy depends on both."""

from collections.abc import Iterable
from functools import cache
from math import prod

from engine.cards.parts import KINDS
from engine.game.actions import ALL_ACTION_PHASES
from engine.game.modules.search import CATEGORIES
from engine.game.options import MOST_SEATS, Options
from engine.game.phases.consume import GUESSES
from engine.game.ruleset import ALL_PHASES, ruleset

# Policies are trained on this layout, so it must stay the default. A changed one needs a new name beside it.
NAME = "rftg_v0"

PASS, DONE = "pass", "done"
CARD_ROLES = ("place", "use", "world", "keep", "discard")
VARIANTS = 8
EFFECTS = (
    *("sell", "goods", "draw", "gamble", "hand", "windfall", "paid_windfall"),
    *("vp", "ante", "prestige", "paid_production", "before_explore", "search", "stock"),
    *("second", "conquer", "leftover", "free", "flip", "upgrade", "takeover", "prevent", "defend"),
)
PROMPT_KINDS = (
    *("setup", "action", "explore", "develop", "settle", "consume", "produce", "hand-limit"),
    *("late-action", "mix", "search", "found", "before-explore", "discard", "save", "spend", "stock", "further"),
    *("takeover", "attack", "prevent", "defend", "winnings", "narrow"),
)
PICK_PURPOSES = ("pay", "discard", "keep", "consume", "military", "spend", "save", "ante", "replace")
TABLE_NUMBERS = ("round", "repeat", "pool", "deck_size", "discard_size")
SEAT_NUMBERS = (
    *("score", "chips", "military", "hand_size", "explored_size", "saved_size"),
    *("goal_vp", "prestige", "fresh_prestige", "special_used"),
)
OWN_ZONES = ("hand", "explored", "start_worlds", "saved", "paid", "discards")
SEAT_ZONES = ("tableau", "goods", "shown", "known_hand")
YIELDS = ("vp", "cards", "prestige", "vp_per_pick", "cards_per_pick")


def _numbered(names: Iterable[str]) -> dict[str, int]:
    return {name: number for number, name in enumerate(names)}


class Layout:
    def __init__(self, seats: int, options: Options) -> None:
        self.cards = _numbered(options.cards)
        self.goals = _numbered(goal.id for goal in ruleset(options).goals)
        self.game_actions = _numbered(ALL_ACTION_PHASES)
        self.phases = _numbered(ALL_PHASES)
        self.action_names = (
            PASS,
            DONE,
            *(f"action:{action}" for action in ALL_ACTION_PHASES),
            *(f"effect:{effect}" for effect in EFFECTS),
            *(f"kind:{kind}" for kind in KINDS),
            *(f"guess:{guess}" for guess in GUESSES),
            *(f"category:{category}" for category in CATEGORIES),
            *(f"attacker:{seat}" for seat in range(MOST_SEATS)),
            *(f"variant:{variant}" for variant in range(VARIANTS)),
            *(f"{role}:{card}" for role in CARD_ROLES for card in self.cards),
        )
        self.actions = _numbered(self.action_names)
        cards, goals = len(self.cards), len(self.goals)
        shapes: dict[str, tuple[int, ...]] = {
            "table": (len(TABLE_NUMBERS),),
            "own_seat": (seats,),
            "phase": (len(ALL_PHASES),),
            "phases": (len(ALL_PHASES),),
            **dict.fromkeys(OWN_ZONES, (cards,)),
            "seats": (seats, len(SEAT_NUMBERS) + 2),  # then the sizes of the tableau and the goods
            "actions": (seats, len(ALL_ACTION_PHASES)),
            **dict.fromkeys((*SEAT_ZONES, "used"), (seats, cards)),
            "goals": (goals,),
            "goals_held": (seats, goals),
            "goal_progress": (seats, goals),
            "attacked": (cards if options.takeovers else 0,),
            "takeovers": (seats if options.takeovers else 0, 2),
            "prompt": (len(PROMPT_KINDS),),
            "prices": (cards,),
            "chosen": (len(self.actions),),
            "purpose": (len(PICK_PURPOSES),),
            "to_pick": (2,),
            "yields": (len(YIELDS),),
            "strengths": (2,),
        }
        self.parts: dict[str, slice] = {}
        self.size = 0
        for name, shape in shapes.items():
            self.parts[name] = slice(self.size, self.size + prod(shape))
            self.size += prod(shape)


layout_for = cache(Layout)
