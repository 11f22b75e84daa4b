"""The numbers behind `normal`'s judgment. They are estimates from the rules, adjusted by self-play."""

# The clock.
BUILDS_PER_ROUND = 0.85
CHIPS_PER_ROUND = 1.0  # that a seat takes from the pool, besides what its economy yields
HURRY = 1.0  # VP for a late step towards the end with a clear lead, and as many against it when behind

# Cards in hand, in VP.
CARD = 0.9
CARD_FADE = 3.5  # with this many rounds left, a card is worth half as much as it would be with no end in sight
LAST_CARD = 0.3  # while there is still something to pay for
GLUT = 0.05  # the share by which each further card in hand is worth less
PROSPECT = 0.5  # the share of its profit that the best card counts for while still in hand
NEXT_PROSPECT = 0.6  # each further card, against the one before
PER_CARD_SHORT = 0.85  # what is left of a prospect for each card lacking to pay for it
PER_MILITARY_SHORT = 0.4
TEMPO = 0.8  # for using a chance to build

# Goods.
HELD_GOOD = 0.55  # the share of its price that the best good counts for until it is sold
NEXT_GOOD = 0.5
CONSUMABLE_GOOD = 0.6  # in VP, for a good that a consume power can take

# What an empire earns in a round, in cards.
INCOME = 0.8  # the share of a card's present worth that a future card has
SEE = 0.08
KEEP = 0.45
DEVELOP_DISCOUNT = 0.3
DEVELOP_DRAW = 0.35
SETTLE_DISCOUNT = 0.25
SETTLE_DRAW = 0.4
SPECIALIZED = 0.25  # a power for one kind or keyword, against a general one
FIRST_MILITARY = 0.25  # for each point up to 2
FURTHER_MILITARY = 0.25  # for each point up to the highest defense
NEGATIVE_MILITARY = 0.05
PAY_FOR_MILITARY = 0.3
TRADES = 0.22  # in a round
CONSUMES = 0.35
PRODUCES = 0.35
WINDFALL_SUPPLY = 0.4  # against a production world's, where no power refills it

# What an empire earns in a round, in VP.
CONSUMED_VP = 0.4  # for each VP that a full set of goods yields
ENGINE = 0.02  # for its square, as a big engine is run more often and doubled
IDLE_POWER = 0.05  # for a consume power that has no good yet
IDLE_GOOD = 0.05  # for a good that has no consume power yet
HAND_VP = 0.08
BONUS_GROWTH = 0.25  # of any end bonus
BONUS_FOCUS = 0.4  # for each VP of end bonus per tableau card

# Powers that are used once, in cards.
FREE_SETTLE = 3.0
BORROWED_MILITARY = 0.5  # for each point

# Choosing an action.
CHOICE = 0.15  # in cards, for each explored card that is seen and not kept
RIVAL_GAIN = 0.7  # how much a rival's gain from a phase counts against calling it
RIVAL_EXPLORE = 1.0  # in cards
RIVAL_DEVELOP = 1.2  # in VP, with a good hand
RIVAL_SETTLE = 1.5
CALLS_EXPLORE = 1.0  # the odds that a rival calls each phase, when ready for it
CALLS_DEVELOP = 1.0
CALLS_SETTLE = 1.0
CALLS_CONSUME = 1.5
CALLS_PRODUCE = 0.8
DEVELOP_URGE = 1.0  # how much the gain from each phase counts
SETTLE_URGE = 1.0
TRADE_URGE = 1.0
DOUBLE_URGE = 1.0
PRODUCE_URGE = 1.0
EXPLORE_URGE = 1.0
