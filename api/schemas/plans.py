"""Plans for a round's Develop and Settle."""

from marshmallow import Schema, validate

from api.schemas.fields import Shape, cards, choice, flag, integer, many, nested, text
from engine.table.plans import PLANNED_PHASES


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


class Plan(Shape):
    phase = choice(PLANNED_PHASES)
    repeat = flag()
    card = text(null=True)
    use = cards()
    pay = cards()
    regardless = flag()


class Plans(Shape):
    round = integer(example=3)
    plans = many(nested(Plan), "Those whose phase may still come.")
