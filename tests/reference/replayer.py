"""Plays one recorded game through the engine, and compares all that the record holds. README.md has the format."""

from engine.game import flow
from engine.game.modules.search import CATEGORIES
from engine.game.options import Options
from engine.game.prompts import IllegalMove
from engine.game.secrecy import observe
from engine.game.state import State
from tests.reference.placements import Guesses, Placements
from tests.reference.table import Difference, RecordedDeck, compare

# The names that records give to the moves of an action's own.
ACTION_POWERS = {"sell": "trade", "hand": "prestige-trade/hand"}


def first_difference(game):
    """Replay the game, and return where the engine first differs from the record, or None if it never does."""
    guesses = Guesses()
    while (difference := _difference(Replayer(game, guesses))) and guesses.try_another():
        pass
    return difference


def _difference(replayer):
    try:
        replayer.play()
    except (Difference, IllegalMove) as difference:
        return f"{replayer.where}: {difference}"
    except (LookupError, TypeError, ValueError) as error:
        return f"{replayer.where}: the record cannot be followed: {error!r}"
    return None


def options_of(game):
    base = game["advanced"], game["revised_cards"], game["new_worlds"], False
    return Options(*base, game.get("expansion"), bool(game.get("goals")), game.get("takeovers", False))


def power_name(option):
    return f"{option.use[0]}/{option.effect}" if option.use else ACTION_POWERS[option.effect]


class Replayer(Placements):
    def __init__(self, game, guesses):
        self.game, self.guesses = game, guesses
        self.where = "setup"

    def play(self):
        game = self.game
        self.deck = RecordedDeck(game["setup"]["seats"], game.get("goals", ()))
        self.state = State(options_of(game), len(game["players"]), self.deck)
        self.play_phase({"phase": "setup", **game["setup"]}, flow.start)
        compare("goals", sorted(self.state.goals), sorted(game.get("goals", ())))
        for number, round in enumerate(game["rounds"], 1):
            self.where = f"round {number}, action"
            start = round.get("start", {"seats": [{"drew": []}] * len(round["actions"])})
            self.play_phase({**round, "phase": "action", "seats": start["seats"]}, flow.begin_next_phase)
            for phase in round["phases"]:
                self.where = f"round {number}, {phase['phase']}"
                self.play_phase(phase, flow.begin_next_phase)
        self.where = "the end"
        if game["result"] is not None:
            self.deck.draws = [[] for _ in self.state.seats]
            flow.begin_next_phase(self.state)
            result = self.state.result
            ours = result and {"scores": list(result.scores), "winners": list(result.winners)}
            compare("result", ours, game["result"])

    def play_phase(self, phase, begin):
        compare("seats", len(self.state.seats), len(phase["seats"]))
        self.deck.draws = [list(seat["drew"]) for seat in phase["seats"]]
        self.over = False
        self.guesses.begin_phase()
        begin(self.state)
        compare("phase", self.state.phase, phase["phase"])
        getattr(self, phase["phase"].replace("-", "_"))(phase)
        self.resolve()
        if not self.over:
            raise Difference(f"the engine goes on to the step {self.state.step}")
        for number, left in enumerate(self.deck.draws):
            if left:
                raise Difference(f"seat {number} does not draw {left}")
        if "after" in phase:
            self.compare_after(phase["after"])

    def compare_after(self, after):
        compare("pool", self.state.pool, after["pool"])
        seen = observe(self.state, None)
        for seat, own, recorded in zip(seen.seats, self.state.seats, after["seats"], strict=True):
            ours = {
                "hand": sorted(own.hand),
                "tableau": sorted(seat.tableau),
                "goods": list(seat.goods),
                "chips": seat.chips,
                "military": seat.empire.military,
                "score": seat.score,
                "prestige": seat.prestige,
                "saved": sorted(own.saved),
                "goals": sorted(seat.goals),
            }
            for name, value in recorded.items():
                compare(f"seat {seat.number} {name}", ours[name], value)

    def setup(self, phase):
        for seat, record in enumerate(phase["seats"]):
            if "offered" in record:
                compare(f"seat {seat} offered", sorted(o.card for o in self.options(seat)), sorted(record["offered"]))
            self.choose_id(seat, record["world"] if "offered" in record else "discard", record["discard"])
        self.resolve()
        for seat, record in enumerate(phase["seats"]):
            self.do_tasks(seat, {"save": record.get("save")})

    def action(self, round):
        if "start" in round:
            self.compare_after(round["start"]["after"])
        early = round.get("early", {})
        for seat, actions in enumerate(round["actions"]):
            if self.options(seat):
                self.choose_actions(seat, [early["action"]] if early.get("seat") == seat else actions)
        self.resolve()
        for seat, actions in enumerate(round["actions"]):
            if self.options(seat):
                self.choose_actions(seat, actions)

    def choose_actions(self, seat, actions):
        # Only a doubled Develop or Settle is recorded in an order that matters.
        order = tuple if len({action.removeprefix("prestige-") for action in actions}) == 1 else sorted
        self.choose(seat, actions, lambda option: order(option.actions) == order(actions))

    def search(self, phase):
        for seat, record in enumerate(phase["seats"]):
            if "turned_up" in record:
                self.deck.turned_up = list(record["turned_up"])
                self.choose_id(seat, record.get("category") or self.category_of(record))
                for keep in record["answers"]:
                    self.choose_id(seat, "keep" if keep else "go-on")
                compare(f"seat {seat} cards not turned up", [], self.deck.turned_up)
                self.resolve()

    def category_of(self, record):
        """Work out a search's category from the cards that it turned up. People's games do not name it."""
        cards = [self.state.cards[card] for card in record["turned_up"]]
        finds = len(record["answers"]) + (not record["answers"][-1])
        return next(name for name, fits in CATEGORIES.items() if fits(cards[-1]) and sum(map(fits, cards)) == finds)

    def explore(self, phase):
        for seat, record in enumerate(phase["seats"]):
            for card in record.get("for_prestige", ()):
                self.choose(seat, "prestige", lambda option: option.effect == "before_explore", [card])
            if self.kind(seat) == "before-explore":
                self.choose_id(seat, "pass")
        if self.state.step:
            self.resolve()
        for seat, record in enumerate(phase["seats"]):
            if self.kind(seat) == "mix":
                self.choose_id(seat, "discard", record["discard"])
                continue
            keep = list(record.get("keep", record["drew"]))
            for card in record.get("discard", ()):
                keep.remove(card)
            self.choose_id(seat, "keep", keep)

    def consume(self, phase):
        for seat, record in enumerate(phase["seats"]):
            for step in record["steps"]:
                self.consume_step(seat, step)
            if "declined" in record:
                compare(f"seat {seat} declined", self.offered(seat), sorted(record["declined"]))
            self.stop(seat)

    def consume_step(self, seat, step):
        if "offered" in step:
            compare(f"seat {seat} offered", self.offered(seat), sorted(step["offered"]))
        turned_up = step.get("turned_up", [])
        self.deck.turned_up = [turned_up] if isinstance(turned_up, str) else list(turned_up)
        named = [step["ante"]] if "ante" in step else sorted(step.get("goods") or step.get("discard", []))

        def fits(option):
            return (
                option.effect
                and (power_name(option), option.guess, option.kind)
                == (step["use"], step.get("guess"), step.get("kind"))
                and (option.pick or list(option.worlds) == named)
            )

        self.choose(seat, step, fits, named)
        compare(f"seat {seat} cards not turned up", [], self.deck.turned_up)
        if "keep" in step:
            self.choose_id(seat, "keep", [step["keep"]])

    def offered(self, seat):
        return sorted({power_name(option) for option in self.options(seat) if option.effect})

    def produce(self, phase):
        for seat, record in enumerate(phase["seats"]):
            if worlds := sorted(record["windfalls"]):
                self.fill(seat, record, worlds, lambda option: option.effect == "windfall")
            for paid in record.get("paid", [record["paid_windfall"]] if record.get("paid_windfall") else []):
                use = paid.get("use")
                self.fill(
                    seat,
                    record,
                    [paid["world"]],
                    lambda option, use=use: option.pick and use in (None, *option.use),
                    [paid["discard"]],
                )
            self.stop(seat)

    def fill(self, seat, record, worlds, fits, pick=()):
        def is_it(option):
            return list(option.worlds) == worlds and option.kind in (None, record.get("kind")) and fits(option)

        self.choose(seat, (worlds, record.get("kind")), is_it, pick)

    def hand_limit(self, phase):
        for seat, record in enumerate(phase["seats"]):
            if record["discard"]:
                self.choose_id(seat, "discard", record["discard"])
