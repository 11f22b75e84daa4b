"""Plans for a round's Develop and Settle."""

from marshmallow import Schema, validate

from api.schemas.fields import Shape, cards, choice, flag, integer, many, nested, text
from api.schemas.moves import PlaceOption
from engine.table.plans import OBSTACLES, PLANNED_PHASES
from service.games.planning import MOST_SKIPPED


class NewPlan(Schema):
    phase = choice(PLANNED_PHASES)
    repeat = flag("For the round's second such phase, in the advanced game.", load_default=False)
    card = text("The card to place, or null to pass.", null=True)
    use = cards("As in the option that it stands for.", required=False, validate=validate.Length(max=10))
    pay = cards("Exactly the payment.", required=False, validate=validate.Length(max=10))
    regardless = flag("Play it even if a new card has come to hand.", load_default=False)


class NewPlans(Schema):
    round = integer("The current round, so that a late request cannot plan the next.")
    plans = many(nested(NewPlan), "They replace any earlier ones.", validate=validate.Length(max=4))


class Obstacle(Shape):
    """What keeps a plan from being played."""

    reason = choice(
        OBSTACLES,
        "Nobody chose the phase; a new card comes to hand; a card has left it; the payment is not the cost; "
        "or the card cannot be placed in that way.",
    )
    cards = cards("The new cards, once they are known, or the missing ones.")
    cost = integer("For `other_cost`: how many hand cards that way takes.", null=True)


class Plan(Shape):
    phase = choice(PLANNED_PHASES)
    repeat = flag()
    card = text(null=True)
    use = cards()
    pay = cards()
    regardless = flag()
    obstacle = nested(Obstacle, "Why it would be skipped, as things stand.", null=True)


class SkippedPlan(Plan):
    round = integer(example=2)
    obstacle = nested(Obstacle, "Why it was skipped.")


class Prospect(Shape):
    """A phase as you would find it, with the actions that you have chosen and after your plans for earlier phases."""

    phase = choice(PLANNED_PHASES)
    repeat = flag()
    hand = cards("What you would hold, of the cards that you know.")
    options = many(nested(PlaceOption), "As in a prompt. A plan takes one's `card` and `use`, and its pick as `pay`.")
    draws_first = flag("A new card is sure to come to hand before it, so only a plan with `regardless` is played.")


class Plans(Shape):
    round = integer(example=3)
    plans = many(nested(Plan), "Those whose phase may still come.")
    prospects = many(nested(Prospect), "The phases that you can still plan, in order.")
    skipped = many(nested(SkippedPlan), f"Your last {MOST_SKIPPED} plans that were not played. They outlast the game.")
    played = flag("After a PUT: whether one of its plans is now your sealed move.", required=False)
