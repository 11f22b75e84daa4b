"""Decide on takeovers: which world to attack and how hard, and when to defend or prevent."""

from collections.abc import Sequence
from random import Random

from bots.normal import weights as w
from bots.normal.spending import discarding, price_of
from bots.normal.valuing import Choice, Valuer
from bots.sampling import sampled
from engine.cards.parts import Parts
from engine.game.means import means_of, powers_of
from engine.game.modules.takeovers import attacks, standing_defense, targets
from engine.game.prompts import Option, Target
from engine.game.state import State
from engine.game.ways import helping_powers, ways_to_reach


def choose_target(valuer: Valuer, options: Sequence[Option]) -> Choice:
    return max(options, key=lambda option: attack_gain(valuer, option.target) if option.target else 0.0), ()


def choose_attack(valuer: Valuer, options: Sequence[Option]) -> Choice:
    return _best_attack(valuer, options)[1]


def choose_defense(valuer: Valuer, options: Sequence[Option]) -> Choice:
    """Choose the cheapest defense if the world is worth it. Every defense on offer repels the attack."""

    def judged(option: Option) -> tuple[float, Choice]:
        assert option.target
        if not option.effect:
            return -_harm(valuer, option), (option, ())
        loss, cards = discarding(valuer, option.pick.min if option.pick else 0)
        return -loss - price_of(valuer, _helpers(valuer, option.target, option.use)), (option, cards)

    return max(map(judged, options), key=lambda choice: choice[0])[1]


def choose_prevention(valuer: Valuer, options: Sequence[Option]) -> Choice:
    def gain(option: Option) -> float:
        target = option.target
        if target is None:
            return 0.0
        threat = target.seat != valuer.seat.number and target.attack >= target.defense
        cost = price_of(valuer, [power for power in valuer.seat.empire.at("prevent") if power.source == option.source])
        return threat * _harm(valuer, option) - cost

    return max(options, key=gain), ()


def takeover_gain(valuer: Valuer) -> float:
    """Return the gain from the best takeover that the seat could declare if it placed no world.

    Return 0 if no takeover is worth it.
    """
    if not (valuer.observation.options.takeovers and valuer.seat.empire.at("takeover")):
        return 0.0
    state = _imagined(valuer)
    aims = [option.target for option in targets(state, state.seats[valuer.seat.number]) if option.target]
    return max([0.0, *(attack_gain(valuer, target) for target in aims)])


def attack_gain(valuer: Valuer, target: Target) -> float:
    """Return the gain from the best way to attack this target."""
    state = _imagined(valuer)
    ways = attacks(state, state.seats[target.seat], state.seats[target.owner], state.cards[target.world])
    return _best_attack(valuer, ways)[0]


def _imagined(valuer: Valuer) -> State:
    """Return a game in which to ask the engine about attacks.

    No attack depends on hidden cards, so any deal will do.
    """
    return sampled(valuer.observation, Random(0))


def _best_attack(valuer: Valuer, options: Sequence[Option]) -> tuple[float, Choice]:
    """Return the best attack and its gain. It may add spare hand cards, to go beyond the owner's defenses."""
    choices = []
    for option in options:
        target, pick = option.target, option.pick
        assert target
        powers = _attacking_powers(valuer, target, option.source, option.use)
        prize = _spoils(valuer, target, powers) + _rivalry(valuer) * _owners_loss(valuer, target)
        cost = price_of(valuer, powers)
        for count in range(pick.min, pick.max + 1) if pick else (0,):
            loss, cards = discarding(valuer, count)
            choices.append((prize * _chance(valuer, target, target.attack + count) - cost - loss, (option, cards)))
    return max(choices, key=lambda choice: choice[0])


def _spoils(attacker: Valuer, target: Target, powers: Sequence[Parts]) -> float:
    """Return what success with these powers gives the attacker."""
    observation = attacker.observation
    world = observation.cards[target.world]
    reward = attacker.seat.empire.gain("after_settle", world)
    prestige = reward.prestige + sum(power.gain.prestige for power in powers)
    spoils = attacker.honours(prestige=prestige) + attacker.drawing(reward.cards - reward.discard)
    if any(power.destroys for power in powers):
        return spoils
    goods = observation.seats[target.owner].goods.count(world.id)
    return spoils + attacker.having(world, goods) + w.TEMPO * attacker.can_use


def _owners_loss(valuer: Valuer, target: Target) -> float:
    observation = valuer.observation
    return Valuer(observation, observation.seats[target.owner]).world_lost(observation.cards[target.world])


def _harm(valuer: Valuer, option: Option) -> float:
    """Return what a declared takeover would cost this seat, which may be its victim or a bystander."""
    observation, target = valuer.observation, option.target
    assert target
    assert option.takeover is not None
    if target.world not in observation.seats[target.owner].tableau:
        return 0.0
    takeover, attacker = observation.takeovers[option.takeover], Valuer(observation, observation.seats[target.seat])
    spoils = _spoils(attacker, target, _attacking_powers(attacker, target, takeover.power, takeover.use))
    share_of_loss = 1 if target.owner == valuer.seat.number else -_rivalry(valuer)
    return _rivalry(valuer) * spoils + share_of_loss * _owners_loss(valuer, target)


def _rivalry(valuer: Valuer) -> float:
    """Return how much one rival's VP count against the seat's own."""
    return w.RIVAL_GAIN / (len(valuer.observation.seats) - 1)


def _chance(valuer: Valuer, target: Target, attack: int) -> float:
    """Return the chance that an attack of this strength succeeds. The owner is expected to stop it if it can."""
    observation = valuer.observation
    world, owner = observation.cards[target.world], observation.seats[target.owner]
    means = means_of(observation, owner)
    unaided = standing_defense(means.empire, world) - means.empire.military_against(world)
    can_repel = any(cost <= owner.hand_size for cost, _ in ways_to_reach(means, world, attack + 1 - unaided))
    can_prevent = any(means.can_pay([power]) for power in means.empire.at("prevent"))
    return w.OPPOSED_ATTACK if can_repel or can_prevent else 1.0


def _attacking_powers(attacker: Valuer, target: Target, source: str | None, use: Sequence[str]) -> list[Parts]:
    takeovers = powers_of(attacker.observation, attacker.seat).at("takeover")
    return [*(power for power in takeovers if power.source == source), *_helpers(attacker, target, use)]


def _helpers(valuer: Valuer, target: Target, use: Sequence[str]) -> list[Parts]:
    cards = valuer.observation.cards
    return helping_powers(cards[target.world], use, cards)
