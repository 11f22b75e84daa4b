"""Sets up a position and plays on from it. Lists of cards and of actions are ids with spaces between them.

game = Position("settle", Player("contact-specialist", hand="rebel-miners gem-world", chose="settle"))
game.play("rebel-miners+contact-specialist", "gem-world").resolve()
"""

from collections import Counter
from dataclasses import dataclass

from engine.game import flow
from engine.game.actions import STRENGTHENED
from engine.game.deck import Deck, SeededDeck
from engine.game.events import GameStarted
from engine.game.options import Options
from engine.game.state import State

# The options of a position in each expansion.
STORM, REBEL, BRINK = ({"expansion": id} for id in ("gathering-storm", "rebel-vs-imperium", "brink-of-war"))
ARTIFACTS, XENO = ({"expansion": id} for id in ("alien-artifacts", "xeno-invasion"))
WAR = BRINK | {"takeovers": True}
OORT = "alien-oort-cloud-refinery"


@dataclass
class Player:
    tableau: str = ""
    hand: str = ""
    goods: str = ""  # the world of each; they are in the tableau without being named there too
    chose: str = ""
    spare: int = 0  # further hand cards, whose names do not matter
    chips: int = 0
    prestige: int = 0
    fresh: bool = False
    special_used: bool = False  # implied by a strengthened action, whose prestige is already spent
    saved: str = ""
    holds: str = ""  # goals; they are dealt without being named there too


def cards_in_play(state):
    """Return the cards of every place where one can be, counted by id."""
    found = Counter(state.deck.cards + state.deck.discards + [state.turned_up] * bool(state.turned_up))
    for seat in state.seats:
        found.update([*seat.hand, *seat.explored, *seat.start_worlds, *seat.tableau, *seat.cards_under_goods])
        found.update([*seat.paid, *seat.saved, *seat.shown])
    return dict(found)


class StackedDeck(Deck):
    """Deals the stacked cards first, and then in the order of the ids."""

    def __init__(self):
        super().__init__()
        self.stacked = ()

    def top(self, count, seat, purpose):
        return [*self.stacked, *(Counter(self.cards) - Counter(self.stacked)).elements()][:count]

    def start_world(self, seat, among):
        return min(among)

    def take(self, cards):
        missing = Counter(cards) - Counter(self.cards)
        assert not missing, f"the deck has no {list(missing)} left"
        super().take(cards)
        self.stacked = self.stacked[len(cards) :]


class Game:
    """Play moves on a state, for seat 0 unless told otherwise. After each, every card must be in exactly one place."""

    def __init__(self, state):
        self.state, self.seats, self.deck = state, state.seats, state.deck
        self.me, self.rival = state.seats[:2]
        self.phase_is_over = False
        self.check_cards()

    def prompt(self, seat=0):
        return flow.prompt_for(self.state, seat)

    def asked(self, seat=0):
        """Return the kind of the seat's open prompt, if it has one."""
        return self.prompt(seat).kind if self.seats[seat].waiting else None

    def options(self, seat=0):
        """Return the seat's options by id, or none if the seat is not waited for."""
        return {option.id: option for option in self.prompt(seat).options} if self.seats[seat].waiting else {}

    def ways(self, card, seat=0):
        """Return the hand cards to pay for each way to place the card, by the tableau cards that the way uses."""
        options = [option for option in self.options(seat).values() if option.card == card]
        return {" ".join(option.use): option.pick.min if option.pick else 0 for option in options}

    def play(self, option, pick=None, seat=0):
        """Play an option. With no pick given, name as few cards as the option allows."""
        prompt = self.prompt(seat)
        if pick is not None:
            cards = pick.split()
        else:
            offer = next((offered.pick for offered in prompt.options if offered.id == option), None)
            cards = offer.cards[: offer.min] if offer else ()
        flow.answer(self.state, prompt, option, cards)
        return self.check_cards()

    def next_step(self):
        """Finish the step. Whoever is still waited for takes the first option, which is to pass if they may."""
        for seat in self.seats:
            while seat.waiting:
                self.play(next(iter(self.options(seat.number))), seat=seat.number)
        self.phase_is_over = flow.resolve_phase(self.state)
        return self.check_cards()

    def resolve(self):
        """Finish the phase, step by step."""
        while not self.phase_is_over:
            self.next_step()
        return self

    def advance(self):
        """Finish the phase and begin whatever follows."""
        self.resolve()
        flow.begin_next_phase(self.state)
        self.phase_is_over = False
        return self.check_cards()

    def choose(self, *actions):
        """Play each seat's action, in seat order, and go on to the round's first phase."""
        for seat, action in enumerate(actions):
            self.play(action, seat=seat)
        return self.advance()

    def events(self, *types):
        return [event for event in self.state.events if event.type in types]

    def check_cards(self):
        assert cards_in_play(self.state) == {card.id: card.copies for card in self.state.cards.values()}
        return self


class NewGame(Game):
    """Play a game from its start, with a seeded deck."""

    def __init__(self, seats=2, seed=0, **options):
        state = State(Options(**options), seats, SeededDeck(seed.to_bytes(32) if isinstance(seed, int) else seed))
        flow.start(state)
        super().__init__(state)


class Position(Game):
    """Set up a game as the round's only phase begins. Empty seats make up two; `options` are those of `Options`.

    The cards not named are in the deck, under `top`. With `deck_size`, those beyond it are in the last seat's hand.
    No goals are in play but those `dealt` or held.
    """

    def __init__(self, phase, *players, top="", discards="", deck_size=None, pool=None, round=1, dealt="", **options):
        players = [*players, Player(), Player()][: max(2, len(players))]
        deck = StackedDeck()
        state = State(Options(**options), len(players), deck)
        if pool is None:
            pool = state.rules.pool(len(players)) - sum(player.chips for player in players)
        GameStarted(pool, 0, {card.id: card.copies for card in state.cards.values()}).apply(state)
        state.round, state.phases = round, () if phase == "action" else (phase,)
        state.goals = tuple(dict.fromkeys(" ".join([dealt, *(player.holds for player in players)]).split()))

        def take(cards):
            deck.take(cards)
            return cards

        stacked = take(top.split())
        deck.discard(take(discards.split()))
        for seat, player in zip(state.seats, players, strict=True):
            seat.set_tableau(take(tuple(dict.fromkeys(f"{player.tableau} {player.goods}".split()))))
            seat.hand, seat.actions, seat.chips = take(player.hand.split()), tuple(player.chose.split()), player.chips
            seat.saved, seat.goals = take(player.saved.split()), tuple(player.holds.split())
            seat.prestige, seat.fresh = player.prestige, player.fresh
            seat.special_used = player.special_used or any(action in STRENGTHENED for action in seat.actions)
        # Only now that every named card is out is it safe to take just any.
        for seat, player in zip(state.seats, players, strict=True):
            seat.hand += take(deck.cards[: player.spare])
            for world in player.goods.split():
                seat.add_good(world, *take(deck.cards[:1]))
        if deck_size is not None:
            assert deck_size >= len(stacked)
            state.seats[-1].hand += take(deck.cards[deck_size - len(stacked) :])
        deck.cards, deck.stacked = sorted(deck.cards + stacked), tuple(stacked)
        flow.begin(state, phase)
        super().__init__(state)
