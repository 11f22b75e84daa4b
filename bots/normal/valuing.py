"""Estimate what cards and goods are worth, in VP, to one seat at one moment."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from bots.normal import weights as w
from bots.normal.clock import builds_to_come, rounds_left
from bots.normal.economy import Economy, economy_of
from bots.normal.goals import GoalRace
from bots.normal.prestige import lead_worth
from engine.cards.card import Card
from engine.cards.powers import When
from engine.game.actions import strengthened
from engine.game.empire import Empire
from engine.game.means import Means
from engine.game.modules.goals import Standing
from engine.game.phases.hand_limit import hand_limit
from engine.game.prompts import Option
from engine.game.scoring import end_bonus, score
from engine.game.secrecy import Observation, PublicSeat
from engine.game.ways import ways_to_develop, ways_to_place

TIE_BREAK = 0.01  # all that a card or a good is worth once it cannot be spent
OVER_THE_LIMIT = 0.15  # the share of its worth that a card has when another must go for it
TIME_TO_USE = 2  # the rounds that it takes to make full use of a good or a one-time power

Choice = tuple[Option, Sequence[Card]]  # with the cards picked


class Valuer:
    """Value cards and goods for one seat. A rival's hand is unknown, so only its size counts."""

    def __init__(self, observation: Observation, seat: PublicSeat, hand: Iterable[str] = ()) -> None:
        self.observation, self.seat = observation, seat
        self.hand = [observation.cards[card] for card in hand]
        self.goods = [observation.cards[world] for world in seat.goods]
        self.economy = economy_of(seat.empire.cards)
        self.rounds = rounds_left(observation)
        builds = builds_to_come(observation)
        self.can_build = min(1.0, builds + self.rounds)
        fading = w.CARD * self.rounds / (self.rounds + w.CARD_FADE)
        self.card = TIE_BREAK + w.LAST_CARD * self.can_build + fading
        sale_to_come = observation.phase in ("develop", "settle") and "consume" in observation.phases
        self.can_use = min(1.0, (self.rounds + sale_to_come) / TIME_TO_USE)
        self._hand_limit = hand_limit(seat.empire)
        self._gains: dict[Card, float] = {}
        self._prospects: dict[tuple[Card, float, Empire], float] = {}
        self._has_prestige = observation.options.box.prestige

    def pickable(self, option: Option) -> list[Card]:
        assert option.pick
        return [self.observation.cards[card] for card in option.pick.cards]

    def powers_in(self, phase: str, actions: Sequence[str]) -> Empire:
        """Return the seat's powers in a phase to come, with any that these actions lend."""
        action = self._has_prestige and strengthened(actions, phase, repeat=False)
        return self.seat.empire.strengthened(action) if action else self.seat.empire

    def money(self, count: float) -> float:
        """Return the worth of a hand of this size if its cards serve only as payment."""
        held = min(count, self._hand_limit)
        return self.card * (held * (1 - w.GLUT * held / 2) + OVER_THE_LIMIT * (count - held))

    def drawing(self, count: float) -> float:
        """Return what so many unseen cards add to the hand."""
        size = self.seat.hand_size
        return self.hand_worth(self.hand, size + count) - self.hand_worth(self.hand, size)

    def goods_worth(self, goods: Iterable[Card], economy: Economy | None = None) -> float:
        """Return the worth of goods that are kept for later.

        Only one is sold at a time, so each further one counts less.
        """
        economy = economy or self.economy
        total, share = 0.0, w.HELD_GOOD * self.card
        for rank, price in enumerate(sorted(map(economy.price, goods), reverse=True)):
            total += share * price + (w.CONSUMABLE_GOOD if rank < economy.capacity else 0)
            share *= w.NEXT_GOOD
        return total * max(TIE_BREAK, self.can_use)

    def with_card(self, card: Card) -> Economy:
        return economy_of((*self.seat.empire.cards, card))

    def without(self, card: Card) -> "Valuer":
        """Return a valuer for the same seat after it loses this tableau card and the goods on it."""
        seat, empire = self.seat, self._without(card).empire
        tableau, goods = (tuple(id for id in ids if id != card.id) for ids in (seat.tableau, seat.goods))
        poorer = replace(seat, tableau=tableau, empire=empire, goods=goods)
        return Valuer(self.observation, poorer, [card.id for card in self.hand])

    def points(self, card: Card) -> int:
        """Return what placing the card adds to the score at once."""
        after, seat = self.with_card(card), self.seat
        if card.end_bonus:
            return score(after.empire, seat.chips, len(self.goods), seat.prestige) + seat.goal_vp - seat.score
        return after.points - self.economy.points

    def gain(self, card: Card) -> float:
        """Return what placing the card adds between now and the end, before paying for it."""
        if card not in self._gains:
            prestige = 0
            if self._has_prestige:
                moment: When = "after_settle" if card.type == "world" else "after_develop"
                prestige = card.prestige + self.seat.empire.gain(moment, card).prestige
            self._gains[card] = self.having(card, int(card.goods == "windfall"), prestige)
        return self._gains[card]

    def having(self, card: Card, goods: int, prestige: int = 0) -> float:
        """Return what the card adds to this tableau, if it comes with so many goods and so much prestige."""
        before, after = self.economy, self.with_card(card)
        income = self._income(before, after)
        if card.end_bonus:
            bonus = end_bonus(card, after.empire, self.seat.chips, len(self.goods), self.seat.prestige)
            income += w.BONUS_A_ROUND + w.BONUS_FOCUS * bonus / len(after.empire.cards)
        gain = self.points(card) + self.rounds * income + self.saving(after.reserve - before.reserve)
        if goods:
            gain += self.goods_worth([*self.goods, *[card] * goods], after) - self.goods_worth(self.goods)
        return gain + self.honours(after, goods=goods, prestige=prestige)

    def powers_lost(self, card: Card) -> float:
        """Return what the seat loses with a tableau card, besides its points and goods."""
        before, after = self.economy, self._without(card)
        lasting = self.rounds * self._income(after, before) + self.saving(before.reserve - after.reserve)
        return lasting - self.honours(after)

    def world_lost(self, world: Card) -> float:
        """Return all that the seat loses with a world of its tableau."""
        return self.without(world).having(world, self.goods.count(world))

    def honours(self, economy: Economy | None = None, *, chips: int = 0, goods: int = 0, prestige: int = 0) -> float:
        """Return what another tableau and these changes add in goals and prestige, without the chips' own VP."""
        if not (self.observation.goals or self._has_prestige) or not (economy or chips or goods or prestige):
            return 0.0
        return self._honours(economy or self.economy, chips, goods, prestige) - self._present_honours

    def saving(self, cards: float) -> float:
        """Return the worth of a one-time power that will save this many cards."""
        return cards * self.card * min(1.0, self.rounds / TIME_TO_USE)

    def prospect(self, card: Card, hand_size: float, empire: Empire | None = None) -> float:
        """Return the profit from placing a hand card later. It is less the further the card is out of reach."""
        key = card, hand_size, empire or self.economy.empire
        if (known := self._prospects.get(key)) is None:
            known = self._prospects[key] = self._prospect(*key)
        return known

    def _prospect(self, card: Card, hand_size: float, empire: Empire) -> float:
        reach = 1.0
        if card in empire.cards:
            return 0.0
        cost = _least_cost(empire, card)
        if cost is None:
            cost, reach = 0, (w.PER_MILITARY_SHORT * self.can_use) ** (card.cost - empire.military_against(card))
        if cost >= hand_size:
            reach *= (w.PER_CARD_SHORT * self.can_use) ** (cost + 1 - hand_size)
        gain = self.gain(card)
        return reach * max(gain + w.TEMPO * self.can_use - self.card * (cost + 1), TIE_BREAK * gain, 0.0)

    def hand_worth(self, hand: Iterable[Card], size: float, empire: Empire | None = None) -> float:
        """Return the worth of a hand of `size` cards that includes these.

        Only a few cards will be placed, so each further prospect counts for less.
        """
        total, share = self.money(size), w.PROSPECT * self.can_build
        for prospect in sorted([self.prospect(card, size, empire) for card in set(hand)], reverse=True):
            total += share * prospect
            share *= w.NEXT_PROSPECT
        return total

    def worst_first(self, cards: Sequence[Card], hand_size: int, empire: Empire | None = None) -> list[Card]:
        """Sort cards in the order in which to part with them. A second copy of a card comes first."""
        prospects = [
            -1.0 if card in cards[:index] else self.prospect(card, hand_size, empire)
            for index, card in enumerate(cards)
        ]
        return [cards[index] for index in sorted(range(len(cards)), key=prospects.__getitem__)]

    def _without(self, card: Card) -> Economy:
        return economy_of(tuple(other for other in self.seat.empire.cards if other is not card))

    def _income(self, before: Economy, after: Economy) -> float:
        """Return how many more VP a round one economy is worth than another."""
        income = after.vp - before.vp + w.INCOME * self.card * (after.cards - before.cards)
        if self._has_prestige:
            income += w.PRESTIGE * (after.prestige - before.prestige)
        if self.observation.options.takeovers:
            income += after.warfare - before.warfare
        return income

    def _honours(self, economy: Economy, chips: int, goods: int, prestige: int) -> float:
        seat, takeovers = self.seat, self.observation.options.takeovers
        chips, goods, prestige = seat.chips + chips, len(self.goods) + goods, seat.prestige + prestige
        worth = self._goal_race.worth(Standing(economy.empire, chips, goods, prestige, takeovers=takeovers))
        if self._has_prestige:
            worth += economy.prestige_vp * (prestige - seat.prestige)
            worth += lead_worth(prestige, self._rivals_prestige, self.rounds)
        return worth

    @cached_property
    def _present_honours(self) -> float:
        return self._honours(self.economy, 0, 0, 0)

    @cached_property
    def _goal_race(self) -> GoalRace:
        return GoalRace(self.observation, self.seat, self.rounds)

    @cached_property
    def _rivals_prestige(self) -> int:
        return max(other.prestige for other in self.observation.seats if other.number != self.seat.number)


@lru_cache(maxsize=4096)
def _least_cost(empire: Empire, card: Card) -> int | None:
    """Return the fewest hand cards that pay for the card without goods or prestige, or None if there is no way."""
    ways = ways_to_place(Means(empire), card) if card.type == "world" else ways_to_develop(Means(empire), card)
    return min(ways)[0] if ways else None
