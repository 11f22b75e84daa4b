"""Define the numbers behind `normal`'s judgment. They are estimates from the rules, adjusted by self-play."""

# The clock.
BUILDS_PER_ROUND = 0.89
CHIPS_PER_ROUND = 1.1  # that a seat takes from the pool, besides what its economy yields
PRESTIGE_PER_ROUND = 0.7  # that the leader gains
HURRY = 0.62  # VP for a late step towards the end with a clear lead, and as many against it when behind

# Cards in hand, in VP.
CARD = 0.95
CARD_FADE = 5.5  # with this many rounds left, a card is worth half as much as it would be with no end in sight
LAST_CARD = 0.26  # while there is still something to pay for
GLUT = 0.015  # the share by which each further card in hand is worth less
PROSPECT = 0.47  # the share of its profit that the best card counts for while still in hand
NEXT_PROSPECT = 0.42  # each further card, against the one before
PER_CARD_SHORT = 0.74  # what is left of a prospect for each card lacking to pay for it
PER_MILITARY_SHORT = 0.36
TEMPO = 0.65  # for using a chance to build

# Goods.
HELD_GOOD = 0.22  # the share of its price that the best good counts for until it is sold
NEXT_GOOD = 0.42
CONSUMABLE_GOOD = 0.49  # in VP, for a good that a consume power can take

# What an empire earns in a round, in cards.
INCOME = 0.69  # the share of a card's present worth that a future card has
SEE = 0.062
KEEP = 0.56
DEVELOP_DISCOUNT = 0.25
DEVELOP_DRAW = 0.29
SETTLE_DISCOUNT = 0.39
SETTLE_DRAW = 0.7
SPECIALIZED = 0.29  # a power for one kind or keyword, against a general one
FIRST_MILITARY = 0.13  # for each point up to 2
FURTHER_MILITARY = 0.14  # for each point up to the highest defense
NEGATIVE_MILITARY = 0.03
PAY_FOR_MILITARY = 0.36
TRADES = 0.37  # for each card that such a phase yields
CONSUMES = 0.32
PRODUCES = 0.63
WINDFALL_SUPPLY = 0.43  # against a production world's, where no power refills it
HAND_MILITARY = 0.6  # for each hand card that can be discarded for military, against a point of military
DRAWN_AND_DISCARDED = 0.7  # the share of a drawn card that a discard takes back
# For the powers whose parts give no number to count.
CARDS_A_ROUND = {
    "choose_late": 0.6,
    "mix": 0.15,
    "save_on_develop": 0.25,
    "save_on_settle": 0.25,
    "good_on_placing": 0.3,
    "second": 0.6,
    "leftover": 0.3,
    "flip": 0.7,
    "upgrade": 0.4,
    "ante": 0.2,
    "prestige": 0.25,
    "gather": 0.1,
    "paid_windfall": 0.2,
    "hand_limit": 0.05,
    "salvage": 0.15,
}

# What an empire earns in a round, in VP.
CONSUMED_VP = 0.77  # for each VP that a full set of goods yields
ENGINE = 0.022  # for its square, as a big engine is run more often and doubled
IDLE_POWER = 0.099  # for a consume power that has no good yet
IDLE_GOOD = 0.089  # for a good that has no consume power yet
HAND_VP = 0.099
BONUS_A_ROUND = 0.31  # the VP that any end bonus is expected to gain each round
BONUS_FOCUS = 0.12  # for each VP of end bonus per tableau card

# Powers that are used once, in cards.
FREE_SETTLE = 1.5
BORROWED_MILITARY = 0.25  # for each point
BORROWED_DISCOUNT = 0.6

# Goals and prestige.
GOAL = 1.0  # for each VP expected from a goal
UNMET_GOAL = 0.7  # the chance of meeting a goal that is all but met
LEAD_SPREAD = 0.7  # the lead in a count that makes it fairly safe for one round
PRESTIGE = 1.4  # in VP, for one gained in a later round
PRESTIGE_LEAD = 1.0  # in VP, for a round as the sole leader
# How often a power that gives prestige is used, net of its price.
USES_A_ROUND = {
    "before_explore": 0.2,
    "after_develop": 0.35,
    "after_settle": 0.45,
    "after_buying": 0.2,
    "upgrade": 0.5,
    "hand": 0.12,
}

# Takeovers.
ATTACK = 0.04  # in VP a round, for each point of military behind a power that attacks
DEFENSE = 0.03  # in VP a round
OPPOSED_ATTACK = 0.2  # the chance of success where the owner has the means to stop it

# Choosing an action.
CHOICE = 0.081  # in cards, for each explored card that is seen and not kept
FLIPPED_WORLD = 0.7  # in VP, for the chance that a card turned up is placed
SPECIAL = 2.5  # in VP, for still having the game's one search or strengthened action
GOOD_BUILD = 2.0  # in VP; with such a card to place, a search is not considered
SEARCH_URGE = 1.7
RIVAL_GAIN = 0.59  # how much a rival's gain from a phase counts against calling it
RIVAL_EXPLORE = 0.56  # in cards
RIVAL_DEVELOP = 1.3  # in VP, with a good hand
RIVAL_SETTLE = 1.4
CALLS_EXPLORE = 0.89  # the odds that a rival calls each phase, when ready for it
CALLS_DEVELOP = 0.61
CALLS_SETTLE = 3.0
CALLS_CONSUME = 1.6
CALLS_PRODUCE = 0.59
DEVELOP_URGE = 0.92  # how much the gain from each phase counts
SETTLE_URGE = 0.98
TRADE_URGE = 1.4
DOUBLE_URGE = 1.2
PRODUCE_URGE = 1.1
EXPLORE_URGE = 1.0
