"""Events. Their fields come from the engine's own types."""

from api.schemas.fields import choice, fields_of, one_of, shape, text, title
from api.schemas.games import END_REASONS
from api.schemas.moves import EFFECTS
from engine.game.events import EVENT_TYPES
from engine.game.flow import PHASES
from engine.game.secrecy import SEEN_FIELDS

MEANINGS = {
    "game_started": "The pool is set out, and the deck, with this many copies of each card.",
    "round_started": "A round begins, and the last round's actions are cleared.",
    "phase_started": "A phase begins. `repeat` marks the round's second Develop or Settle.",
    "prompted": "The game waits for these seats.",
    "sealed": "The seat made or replaced a secret choice, which takes effect when the phase resolves.",
    "answered": "The seat took a Consume or Produce step, or stopped. The effects follow.",
    "actions_revealed": "Each seat's actions, and the phases that they bring.",
    "drew": "Cards went from the deck to the seat's `zone`.",
    "kept": "Explored cards went to the hand.",
    "discarded": "Cards went from the seat's `zone` to the discards.",
    "placed": "A card went from the seat's `zone` to its tableau, with the powers of the cards in `use`.",
    "discarded_from_tableau": "A card went from the tableau to the discards.",
    "good_placed": "The deck's top `card` became the good on `world`.",
    "power_used": "A power is spent for this phase. `card` is null for the Trade action's sale and for free windfalls.",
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
}


_VALUES = {
    "phase_started": {"phase": choice(PHASES)},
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
