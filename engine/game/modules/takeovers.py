"""Declare, prevent, defend and resolve takeovers."""

from collections.abc import Sequence
from dataclasses import replace

from engine.cards.card import Card, parts_of
from engine.cards.parts import Parts
from engine.game.dealing import discard
from engine.game.empire import Empire
from engine.game.events import (
    Answered,
    Defended,
    Handed,
    PowerUsed,
    TakeoverDeclared,
    TakeoverPrevented,
    TakeoverResolved,
)
from engine.game.means import amount_of, means_of, powers_of
from engine.game.modules.prestige import gain_prestige
from engine.game.phases.placing import muster, rewards_for
from engine.game.phases.step import FollowUp, OpenStep, set_tasks
from engine.game.phases.tasks import holds_saved, pay_for
from engine.game.prompts import PASS, Option, Pick, Target, hand_pick
from engine.game.state import Outcome, Seat, State, Takeover, Task
from engine.game.ways import helping_powers, ways_to_reach

_WON = ("taken", "destroyed")


def standing_defense(owner: Empire, world: Card) -> int:
    """Return the strength that an attack on this world must reach to be declared."""
    return world.cost + owner.military_against(world) + owner.amount("defense")


def attack_bonus(empire: Empire, power: Parts) -> int:
    return power.gain.amount * empire.times(power)


def threatens(power: Parts, owner: Empire, world: Card) -> bool:
    """Tell whether a takeover power may aim at this world of this tableau, if the world is military or opened to it."""
    return (
        power.applies_to(world)
        and (power.owner_has is None or any(map(power.owner_has.fits, owner.cards)))
        and (not power.owner_military or owner.military > 0)
    )


def strengths(state: State, takeover: Takeover) -> tuple[int, int]:
    """Return the present strengths of the attack and the defense."""
    world = state.cards[takeover.world]
    attacker, owner = (means_of(state, state.seats[seat]) for seat in (takeover.seat, takeover.owner))
    attack = attacker.strength(world) + attack_bonus(attacker.empire, _power(state, takeover.power))
    return attack, world.cost + owner.strength(world) + owner.empire.amount("defense")


def as_it_stands(state: State, takeover: Takeover) -> Takeover:
    """Return the takeover with its present attack and defense, which can change until it resolves."""
    if takeover.outcome:
        return takeover
    attack, defense = strengths(state, takeover)
    return replace(takeover, attack=attack, defense=defense)


def targets(state: State, seat: Seat) -> list[Option]:
    """Return an option for each world that the seat can attack, with the greatest attack that it could make."""
    if not (state.options.takeovers and powers_of(state, seat).at("takeover")):
        return []
    options = []
    for owner in state.seats:
        for world in (owner.started_with or owner.empire).cards if owner is not seat else ():
            if world.type == "world" and world.id in owner.tableau and (ways := attacks(state, seat, owner, world)):
                attack = max(way.target.attack + (way.pick.max if way.pick else 0) for way in ways if way.target)
                target = Target(seat.number, owner.number, world.id, attack, _standing_defense(state, owner, world))
                options.append(Option(world.id, effect="takeover", target=target))
    return options


def attacks(state: State, seat: Seat, owner: Seat, world: Card) -> list[Option]:
    """Return an option for each power and set of boosts that reaches the world's standing defense."""
    means, defense = means_of(state, seat), _standing_defense(state, owner, world)
    openers = [()] if world.military else [(one,) for one in means.empire.at("conquer_peaceful") if one.in_takeovers]
    most, options = min(means.allowance, len(seat.hand)), []
    for power in means.empire.at("takeover"):
        if (power.source, "takeover") in seat.used or not threatens(power, owner.started_with or owner.empire, world):
            continue
        bonus = attack_bonus(means.empire, power)
        for opener in openers:
            for least, named in ways_to_reach(means, world, defense - bonus, (power, *opener)):
                if least <= most:
                    use = tuple(card for card in named if card != power.source)
                    attack = bonus + _boosted(state, world, use) + means.strength(world)
                    options.append(
                        Option(
                            "+".join((power.source, *use)),
                            Pick("hand", "military", least, most, sorted(seat.hand)) if most else None,
                            use=use,
                            effect="takeover",
                            source=power.source,
                            target=Target(seat.number, owner.number, world.id, attack, defense),
                        )
                    )
    return options


def attack_on(target: Target) -> Task:
    return ATTACK.task(target.world, count=target.owner)


def _standing_defense(state: State, owner: Seat, world: Card) -> int:
    return standing_defense(powers_of(state, owner), world)


def _boosted(state: State, world: Card, use: Sequence[str]) -> int:
    return amount_of([power for power in helping_powers(world, use, state.cards) if power.when == "military"])


def _power(state: State, card: str) -> Parts:
    return next(power for power in parts_of(state.cards[card]) if power.when == "takeover")


def _target(state: State, takeover: Takeover, more_defense: int = 0) -> Target:
    attack, defense = strengths(state, takeover)
    return Target(takeover.seat, takeover.owner, takeover.world, attack, defense + more_defense)


class Declare(FollowUp):
    """A seat that placed no world may choose one to attack."""

    name = "takeover"

    def asks(self, state: State, seat: Seat, task: Task) -> bool:
        return bool(targets(state, seat))

    def options(self, state: State, seat: Seat) -> Sequence[Option]:
        return [PASS, *targets(state, seat)]

    def act(self, state: State, seat: Seat, task: Task, option: Option, pick: Sequence[str]) -> Sequence[Task]:
        return [attack_on(option.target)] if option.target else ()


class Attack(FollowUp):
    """Choose the power, boosts and hand cards for an attack on the task's world. `count` is its owner."""

    name = "attack"

    def asks(self, state: State, seat: Seat, task: Task) -> bool:
        return True

    def options(self, state: State, seat: Seat) -> Sequence[Option]:
        task = seat.tasks[0]
        owner, world = state.seats[task["count"]], state.cards[task["cards"][0]]
        # The owner may have replaced the world since it was chosen.
        return attacks(state, seat, owner, world) if world.id in owner.tableau else (PASS,)

    def act(self, state: State, seat: Seat, task: Task, option: Option, pick: Sequence[str]) -> Sequence[Task]:
        if not (target := option.target):
            return [DECLARE.task()]
        assert option.source
        state.emit(PowerUsed(seat.number, *option.power))
        state.emit(TakeoverDeclared(seat.number, target.owner, target.world, option.source, option.use))
        muster(state, seat, pick)
        helpers = helping_powers(state.cards[target.world], option.use, state.cards)
        return pay_for(state, seat, [_power(state, option.source), *helpers])


DECLARE, ATTACK = Declare(), Attack()


class Prevent(OpenStep):
    name = "prevent"

    def options(self, state: State, seat: Seat) -> Sequence[Option]:
        options = [
            Option(
                f"{power.source}/prevent:{number}",
                effect="prevent",
                source=power.source,
                target=_target(state, takeover),
                takeover=number,
            )
            for number, takeover in enumerate(state.takeovers)
            for power in powers_of(state, seat).at("prevent")
            if (power.source, "prevent") not in seat.used and means_of(state, seat).can_pay([power])
        ]
        return [PASS, *options] if options else ()

    def act(self, state: State, seat: Seat, option: Option, pick: Sequence[str]) -> None:
        assert option.takeover is not None
        state.emit(PowerUsed(seat.number, *option.power))
        state.emit(TakeoverPrevented(seat.number, option.takeover, state.takeovers[option.takeover].world))
        used = [power for power in powers_of(state, seat).at("prevent") if power.source == option.source]
        set_tasks(state, seat, pay_for(state, seat, used))


class Defend(OpenStep):
    """Resolve the takeovers one at a time, and stop for each owner who could still repel one."""

    name, repeats = "defend", True

    def begin(self, state: State) -> Sequence[Seat]:
        while (number := _next_takeover(state)) is not None:
            takeover = state.takeovers[number]
            if _defenses(state, number):
                return [state.seats[takeover.owner]]
            _resolve(state, number)
            if state.seats[takeover.seat].tasks:
                return [state.seats[takeover.seat]]
        return ()

    def asks(self, state: State, seat: Seat) -> bool:
        return False

    def options(self, state: State, seat: Seat) -> Sequence[Option]:
        number = _next_takeover(state)
        assert number is not None
        return [
            Option(PASS.id, target=_target(state, state.takeovers[number]), takeover=number),
            *_defenses(state, number),
        ]

    def answer(self, state: State, seat: Seat, option: Option, pick: Sequence[str]) -> None:
        assert option.target
        assert option.takeover is not None
        state.emit(Answered(seat.number))
        state.emit(Defended(seat.number, option.takeover, option.use))
        muster(state, seat, pick)
        helpers = helping_powers(state.cards[option.target.world], option.use, state.cards)
        set_tasks(state, seat, pay_for(state, seat, helpers))
        self.go_on(state, seat)


def _next_takeover(state: State) -> int | None:
    """Return the index of the next takeover to resolve. They resolve in seat order, not in the order of declaring."""
    waiting = [number for number, takeover in enumerate(state.takeovers) if not takeover.outcome]
    return min(waiting, key=lambda number: state.takeovers[number].seat, default=None)


def _outcome(state: State, takeover: Takeover) -> Outcome:
    """Return the outcome that the takeover would have if it were resolved now."""
    if takeover.prevented:
        return "prevented"
    earlier = [other.outcome for other in state.takeovers if other.seat == takeover.seat and other.outcome]
    if takeover.world not in state.seats[takeover.owner].tableau or any(one not in _WON for one in earlier):
        return "void"
    attack, defense = strengths(state, takeover)
    if attack < defense:
        return "repelled"
    return "destroyed" if _power(state, takeover.power).destroys else "taken"


def _defenses(state: State, number: int) -> list[Option]:
    """Return the owner's ways to repel an attack. There are none if it has answered, or if the attack fails anyway."""
    takeover = state.takeovers[number]
    if takeover.defended or _outcome(state, takeover) not in _WON:
        return []
    owner, world = state.seats[takeover.owner], state.cards[takeover.world]
    means = means_of(state, owner)
    attack, defense = strengths(state, takeover)
    return [
        Option(
            "+".join(("defend", *use)),
            hand_pick(owner.hand, "military", cost) if cost else None,
            use=use,
            effect="defend",
            target=_target(state, takeover, _boosted(state, world, use)),
            takeover=number,
        )
        for cost, use in ways_to_reach(means, world, means.strength(world) + attack + 1 - defense)
        if cost <= len(owner.hand)
    ]


def _resolve(state: State, number: int) -> None:
    takeover = state.takeovers[number]
    seat, owner, world = state.seats[takeover.seat], state.seats[takeover.owner], state.cards[takeover.world]
    outcome = _outcome(state, takeover)
    state.emit(TakeoverResolved(seat.number, number, owner.number, world.id, outcome, *strengths(state, takeover)))
    if outcome not in _WON:
        return
    if owner.saved and holds_saved(state, world.id):
        if outcome == "taken":
            state.emit(Handed(seat.number, owner.number, "saved", len(owner.saved), sorted(owner.saved)))
        else:
            discard(state, owner, owner.saved, "saved")
    gain_prestige(state, seat, _power(state, takeover.power).gain.prestige)
    set_tasks(state, seat, rewards_for(state, seat, world, takeover.use, new_good=False))
