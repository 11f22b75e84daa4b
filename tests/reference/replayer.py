"""Plays one recorded game through the engine, and compares all that the record holds. README.md has the format."""

from engine.game import flow
from engine.game.deck import Deck
from engine.game.options import Options
from engine.game.prompts import IllegalMove
from engine.game.secrecy import observe
from engine.game.state import State


class Difference(Exception):
    pass


class RecordedDeck(Deck):
    """Hands each seat the cards that it is recorded to have drawn, and keeps no count."""

    def __init__(self, setup):
        super().__init__()
        self.worlds = [seat.get("offered", [seat["world"]]) for seat in setup]
        self.draws = []
        self.turned_up = None

    def top(self, count, seat, purpose):
        if purpose == "good":
            return ["any-card"]
        if purpose == "gamble":
            return [self.turned_up]
        cards, self.draws[seat] = self.draws[seat][:count], self.draws[seat][count:]
        if len(cards) < count:
            raise Difference(f"seat {seat} draws {count - len(cards)} more than the record has")
        return cards

    def start_world(self, seat, among):
        for world in self.worlds[seat]:
            if world in among:
                return world
        raise Difference(f"seat {seat} cannot be dealt {self.worlds[seat]}")

    def take(self, cards):
        pass

    def discard(self, cards):
        pass


def first_difference(game):
    """None if the engine agrees with the whole record."""
    replayer = Replayer(game)
    try:
        replayer.play()
    except (Difference, IllegalMove) as difference:
        return f"{replayer.where}: {difference}"
    except (LookupError, TypeError, ValueError) as error:
        return f"{replayer.where}: the record cannot be followed: {error!r}"
    return None


def compare(what, ours, recorded):
    if ours != recorded:
        raise Difference(f"{what}: the engine has {ours}, the record has {recorded}")


def power_name(option):
    return f"{option.use[0]}/{option.effect}" if option.use else "trade"


class Replayer:
    def __init__(self, game):
        self.game = game
        self.where = "setup"

    def play(self):
        game = self.game
        options = Options(game["advanced"], game["revised_cards"], game["new_worlds"])
        self.deck = RecordedDeck(game["setup"]["seats"])
        self.state = State(options, len(game["players"]), self.deck)
        self.play_phase({"phase": "setup", **game["setup"]}, flow.start)
        for number, round in enumerate(game["rounds"], 1):
            self.where = f"round {number}, action"
            seats = [{"drew": [], "actions": actions} for actions in round["actions"]]
            self.play_phase({"phase": "action", "seats": seats}, flow.begin_next_phase)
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
        begin(self.state)
        compare("phase", self.state.phase, phase["phase"])
        for number, record in enumerate(phase["seats"]):
            getattr(self, phase["phase"].replace("-", "_"))(number, record)
            if self.state.seats[number].waiting:
                raise Difference(f"seat {number} must still choose among {[o.id for o in self.options(number)]}")
        flow.resolve_phase(self.state)
        for number, left in enumerate(self.deck.draws):
            if left:
                raise Difference(f"seat {number} does not draw {left}")
        if "after" in phase:
            self.compare_after(phase["after"])

    def compare_after(self, after):
        compare("pool", self.state.pool, after["pool"])
        for number, recorded in enumerate(after["seats"]):
            seen = observe(self.state, number)
            seat = seen.seats[number]
            ours = {
                "hand": list(seen.you.hand),
                "tableau": sorted(seat.tableau),
                "goods": list(seat.goods),
                "chips": seat.chips,
                "military": seat.empire.military,
                "score": seat.score,
            }
            for name, value in recorded.items():
                compare(f"seat {number} {name}", ours[name], value)

    def options(self, seat):
        return flow.prompt_for(self.state, seat).options if self.state.seats[seat].waiting else []

    def choose(self, seat, wanted, fits, pick=()):
        options = self.options(seat)
        option = next(filter(fits, options), None)
        if option is None:
            raise Difference(f"seat {seat} is not offered {wanted}, only {[option.id for option in options]}")
        flow.answer(self.state, flow.prompt_for(self.state, seat), option.id, pick if option.pick else ())
        return option

    def choose_id(self, seat, id, pick=()):
        self.choose(seat, id, lambda option: option.id == id, pick)

    def setup(self, seat, record):
        if "offered" in record:
            compare(f"seat {seat} offered", sorted(o.card for o in self.options(seat)), sorted(record["offered"]))
        self.choose_id(seat, record["world"] if "offered" in record else "discard", record["discard"])

    def action(self, seat, record):
        self.choose(seat, record["actions"], lambda option: sorted(option.actions) == sorted(record["actions"]))

    def explore(self, seat, record):
        self.choose_id(seat, "keep", record["keep"])

    def develop(self, seat, record):
        if "options" in record:
            ours = [(o.card, sorted(o.use), o.pick.min if o.pick else 0) for o in self.options(seat) if o.card]
            recorded = [(o["card"], sorted(o["use"]), o["cost"]) for o in record["options"]]
            compare(f"seat {seat} options", sorted(ours), sorted(recorded))
        place = record["place"]
        if place is None:
            self.choose_id(seat, "pass")
            return
        way = (place["card"], sorted(place["use"]))
        option = self.choose(seat, place, lambda option: (option.card, sorted(option.use)) == way, place["pay"])
        compare(f"seat {seat} cost", option.pick.min if option.pick else 0, len(place["pay"]))

    settle = develop

    def consume(self, seat, record):
        for step in record["steps"]:
            self.consume_step(seat, step)
        if "declined" in record:
            compare(f"seat {seat} declined", self.offered(seat), sorted(record["declined"]))
        if self.options(seat):
            self.choose_id(seat, "pass")

    def consume_step(self, seat, step):
        if "offered" in step:
            compare(f"seat {seat} offered", self.offered(seat), sorted(step["offered"]))
        self.deck.turned_up = step.get("turned_up")
        named = sorted(step.get("goods") or step.get("discard", []))

        def fits(option):
            return (
                option.effect
                and (power_name(option), option.guess) == (step["use"], step.get("guess"))
                and (option.pick or list(option.worlds) == named)
            )

        self.choose(seat, step, fits, named)

    def offered(self, seat):
        return sorted({power_name(option) for option in self.options(seat) if option.effect})

    def produce(self, seat, record):
        if worlds := sorted(record["windfalls"]):
            self.choose(seat, worlds, lambda option: option.effect == "windfall" and list(option.worlds) == worlds)
        if paid := record.get("paid_windfall"):
            way = ("paid_windfall", (paid["world"],))
            self.choose(seat, paid, lambda option: (option.effect, option.worlds) == way, [paid["discard"]])
        elif self.options(seat):
            self.choose_id(seat, "pass")

    def hand_limit(self, seat, record):
        if record["discard"]:
            self.choose_id(seat, "discard", record["discard"])
