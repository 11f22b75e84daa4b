"""Events. Their fields come from the engine's own types."""

from api.schemas.fields import choice, fields_of, one_of, shape, text, title
from api.schemas.games import END_REASONS
from api.schemas.moves import EFFECTS
from engine.game.events import EVENT_TYPES
from engine.game.flow import STEPS
from engine.game.modules.search import CATEGORIES
from engine.game.ruleset import ALL_PHASES
from engine.game.secrecy import SEEN_FIELDS

MEANINGS = {
    "game_started": "The pool is set out, and the deck, with this many copies of each card.",
    "round_started": "A round begins, and the last round's actions are cleared.",
    "phase_started": "A phase begins. `repeat` marks the round's second Develop or Settle.",
    "prompted": "The game waits for these seats.",
    "sealed": "The seat made or replaced a secret choice, which takes effect when the phase resolves.",
    "answered": "The seat made a move that takes effect at once, or stopped. The effects follow.",
    "actions_revealed": "Each seat's actions, and the phases that they bring.",
    "drew": "Cards went from the deck to the seat's `zone`.",
    "kept": "Explored cards went to the hand.",
    "discarded": "Cards went from the seat's `zone` to the discards.",
    "placed": "A card went from the seat's `zone` to its tableau, with the powers of the cards in `use`.",
    "discarded_from_tableau": "A card went from the tableau to the discards.",
    "good_placed": "The deck's top `card` became the good on `world`.",
    "power_used": "A power is spent for this phase. `card` is null for an action's own power and for free windfalls.",
    "goods_spent": "The goods on these worlds went to the discards.",
    "chips_gained": "VP went from the pool to the seat.",
    "turned_up": "The deck's top card was shown to everyone, for a gamble.",
    "gambled": "The card that was turned up went to the hand if `kept`, or else to the discards.",
    "shuffled": "The discards became the deck.",
    "reshuffled": "The cards under goods went back to the deck, and these took their places: by seat, in the order of "
    "the worlds' ids.",
    "resigned": "The seat's player resigned or forfeited, and will rank last.",
    "game_ended": "The final scores and ranks by seat, and the seats that won.",
    "game_cancelled": "The game stops without a result.",
    "taken_back": "A decision is taken back. It marks both the game that stops and the fork that continues it.",
    "step_started": "Another step of the phase begins.",
    "tasks_set": "What the seat has yet to do before it goes on with the step. It is asked about the first.",
    "narrowed": "The seat answered a `narrow` prompt, and is next asked about the options under that `heading`.",
    "moved": "Cards went from the seat's `zone` to its zone `to`.",
    "handed": "Cards went from the `giver`'s `zone` to the same zone of the seat.",
    "shown": "Cards from the deck were shown to everyone, and lie in the seat's zone `shown`.",
    "shown_kept": "A card that was shown went to the seat's hand.",
    "discarded_openly": "Cards went from the seat's `zone` to the discards, in everyone's sight.",
    "anted": "The seat showed a hand card as its stake. The card stays in the hand unless it is then discarded.",
    "goods_paid": "The goods on these worlds went to the discards, as the price of a Develop or Settle power.",
    "goods_gathered": "The goods on these `worlds` moved to `world`.",
    "kind_named": "For this phase, the seat named the kind of its world of the kind `any`.",
    "mustered": "The hand cards just discarded count as military for the rest of the phase.",
    "replaced": "A hand `card` went to the tableau, and `world` went from there to the discards with its goods.",
    "goals_dealt": "These are the game's goals.",
    "goal_claimed": "The seat now holds the goal.",
    "goal_lost": "The seat no longer holds the `most` goal.",
    "prestige_gained": "The seat gained prestige, which makes its prestige fresh.",
    "prestige_spent": "The seat spent prestige.",
    "prestige_faded": "The seat's prestige is no longer fresh.",
    "led_in_prestige": "The seat has the most prestige as a round begins, alone or not. Its reward follows.",
    "special_used": "The seat has had its one search or strengthened action.",
    "searched": "The seat searches for a card of this category.",
    "takeover_declared": "The seat attacks the `owner`'s `world`, by the card `power` and with the cards in `use`.",
    "takeover_prevented": "The seat prevented a takeover. `takeover` counts the declarations of the phase from 0.",
    "defended": "The seat answered a takeover of its world, with the powers of the cards in `use`, if any.",
    "takeover_resolved": "If the outcome is `taken`, the world went to the seat's tableau with its goods. If it is "
    "`destroyed`, they went to the discards.",
}


_VALUES = {
    "phase_started": {"phase": choice(ALL_PHASES)},
    "step_started": {"step": choice(STEPS)},
    "searched": {"category": choice(CATEGORIES)},
    "power_used": {"effect": choice(EFFECTS)},
    "game_ended": {"reason": choice(END_REASONS)},
}


def _event(name: str) -> type:
    secret = fields_of(EVENT_TYPES[name]).keys() - SEEN_FIELDS[name][0]
    members = {"type": choice([name]), **fields_of(EVENT_TYPES[name], nullable=secret), **_VALUES.get(name, {})}
    members["text"] = text("For people. Not in replays.", required=False)
    hidden = f" Null where it is secret from the reader: {', '.join(sorted(secret))}." if secret else ""
    return shape(f"{title(name)}Event", members, MEANINGS[name] + hidden)


Event = one_of("Event", "type", {name: _event(name) for name in EVENT_TYPES})
