"""Who draws first, when the discards are shuffled, and what happens when no card is left."""

from tests.rules.position import Player, Position

# The last seat holds the cards that a short deck leaves over.
BYSTANDER = Player()


def story(game):
    return [event.type for event in game.events("drew", "good_placed", "gambled", "shuffled")]


def test_explorers_draw_in_seat_order():
    top = "gem-world old-earth comet-zone new-earth rebel-base space-port spice-world"
    game = Position("explore", Player(), Player(chose="explore-1-1"), Player(), top=top)
    cards = top.split()
    assert [seat.explored for seat in game.seats] == [cards[:2], cards[2:5], cards[5:]]


def test_seats_draw_in_seat_order_as_develop_starts():
    game = Position("develop", Player("interstellar-bank"), Player("interstellar-bank"), top="gem-world old-earth")
    assert [seat.hand for seat in game.seats] == [["gem-world"], ["old-earth"]]


def test_settlers_draw_in_seat_order_whoever_chose_first():
    players = Player(hand="pilgrimage-world", chose="settle"), Player(hand="refugee-world", chose="settle")
    game = Position("settle", *players, top="gem-world old-earth comet-zone")
    game.play("refugee-world", seat=1).play("pilgrimage-world").resolve()
    assert [seat.hand for seat in game.seats] == [["gem-world"], ["comet-zone"]]
    assert game.rival.goods == {"refugee-world": "old-earth"}


def test_production_worlds_get_their_goods_in_seat_order():
    game = Position("produce", Player("spice-world"), Player("artist-colony"), top="gem-world old-earth")
    assert [seat.goods for seat in game.seats] == [{"spice-world": "gem-world"}, {"artist-colony": "old-earth"}]


def test_a_seat_produces_in_the_order_of_its_tableau_and_then_takes_its_flat_draws():
    top = "old-earth new-earth rebel-base space-port"
    game = Position("produce", Player("rebel-underground gem-world artist-colony"), top=top)
    assert game.me.goods == {"gem-world": "old-earth", "artist-colony": "rebel-base"}
    assert game.me.hand == ["new-earth", "space-port"]


def test_consume_moves_draw_in_the_order_of_arrival():
    players = Player("new-economy"), Player("epsilon-eridani", goods="spice-world")
    game = Position("consume", *players, top="gem-world old-earth")
    game.play("epsilon-eridani/goods", seat=1).play("new-economy/draw")
    assert [seat.hand for seat in game.seats] == [["old-earth"], ["gem-world"]]


def test_produce_moves_draw_in_the_order_of_arrival():
    players = Player("asteroid-belt", chose="produce"), Player("empath-world", chose="produce")
    game = Position("produce", *players, top="gem-world old-earth")
    game.play("windfall:empath-world", seat=1).play("windfall:asteroid-belt")
    assert [seat.goods for seat in game.seats] == [{"asteroid-belt": "old-earth"}, {"empath-world": "gem-world"}]


def test_the_discards_stay_while_the_deck_has_a_card():
    game = Position("develop", Player("interstellar-bank"), discards="old-earth", deck_size=2)
    assert (len(game.deck.cards), game.deck.discards) == (1, ["old-earth"])


def test_the_discards_are_shuffled_the_moment_the_last_card_is_drawn():
    me = Player("interstellar-bank", hand="export-duties")
    game = Position("develop", me, top="gem-world", discards="old-earth", deck_size=1)
    assert (game.deck.cards, game.deck.discards) == (["old-earth"], [])
    game.play("export-duties", "gem-world").resolve()
    assert (game.deck.cards, game.deck.discards) == (["old-earth"], ["gem-world"])


def test_the_discards_are_shuffled_the_moment_the_last_card_becomes_a_good():
    game = Position("produce", Player("spice-world"), discards="old-earth", deck_size=1)
    assert (story(game), game.deck.cards) == (["good_placed", "shuffled"], ["old-earth"])


def test_the_discards_are_shuffled_the_moment_the_last_card_is_won_in_a_gamble():
    game = Position("consume", Player("gambling-world"), top="gem-world", discards="old-earth", deck_size=1)
    game.play("gambling-world/gamble:2")
    assert (game.me.hand, game.deck.cards, game.deck.discards) == (["gem-world"], ["old-earth"], [])


def test_a_last_card_that_is_lost_in_a_gamble_misses_the_shuffle():
    game = Position("consume", Player("gambling-world"), top="gem-world", discards="old-earth", deck_size=1)
    game.play("gambling-world/gamble:3")
    assert (game.me.hand, game.deck.cards, game.deck.discards) == ([], ["old-earth"], ["gem-world"])


def test_a_draw_goes_on_into_the_new_deck():
    game = Position("produce", Player("merchant-guild"), top="gem-world", discards="old-earth", deck_size=1)
    assert (story(game), game.me.hand) == (["drew", "shuffled", "drew"], ["gem-world", "old-earth"])


def test_an_empty_deck_is_not_refilled_until_someone_draws():
    game = Position("develop", Player(hand="export-duties gem-world"), deck_size=0).play("export-duties").resolve()
    assert (game.deck.cards, game.deck.discards) == ([], ["gem-world"])


def test_a_payment_is_shuffled_in_before_a_draw_from_an_empty_deck():
    game = Position("develop", Player("public-works", hand="export-duties gem-world"), deck_size=0)
    game.play("export-duties", "gem-world").resolve()
    assert (story(game), game.me.hand) == (["shuffled", "drew"], ["gem-world"])


def test_the_discards_are_shuffled_before_a_good_from_an_empty_deck():
    game = Position("produce", Player("spice-world"), discards="old-earth", deck_size=0)
    assert game.me.goods == {"spice-world": "old-earth"}


def test_the_discards_are_shuffled_before_a_gamble_on_an_empty_deck():
    game = Position("consume", Player("gambling-world"), discards="old-earth", deck_size=0)
    assert game.play("gambling-world/gamble:3").me.hand == ["old-earth"]


def test_with_no_cards_left_a_draw_gives_what_there_is():
    assert Position("produce", Player("merchant-guild"), deck_size=0).resolve().me.hand == []
    assert Position("produce", Player("merchant-guild"), top="gem-world", deck_size=1).me.hand == ["gem-world"]


def test_with_no_cards_left_a_sale_draws_only_the_good_itself():
    game = Position("consume", Player(goods="comet-zone", chose="trade"), deck_size=0)
    good = game.me.goods["comet-zone"]
    assert game.play("trade:comet-zone").me.hand == [good]


def test_with_no_cards_left_a_settled_windfall_world_gets_no_good():
    game = Position("settle", Player(hand="refugee-world", chose="settle"), deck_size=0).play("refugee-world").resolve()
    assert (game.me.tableau, game.me.goods, game.me.hand) == (("refugee-world",), {}, [])


def test_with_no_cards_left_nothing_is_produced_and_the_phase_still_ends():
    game = Position("produce", Player("gem-world asteroid-belt", chose="produce"), deck_size=0)
    game.play("windfall:asteroid-belt")
    assert (game.me.goods, game.me.hand, game.options()) == ({}, [], {})


def test_with_no_cards_left_the_card_paid_for_a_windfall_becomes_the_good():
    me = Player("terraforming-colonists asteroid-belt", hand="old-earth")
    game = Position("produce", me, deck_size=0, new_worlds=True)
    game.play("terraforming-colonists/paid_windfall:asteroid-belt", "old-earth")
    assert game.me.goods == {"asteroid-belt": "old-earth"}


def test_with_no_cards_left_a_gamble_turns_up_nothing_and_is_spent():
    game = Position("consume", Player("gambling-world"), deck_size=0).play("gambling-world/gamble:3")
    assert (story(game), game.me.hand, game.options()) == ([], [], {})


def test_an_explorer_keeps_at_most_what_they_drew():
    game = Position("explore", Player(), Player(chose="explore-1-1"), BYSTANDER, deck_size=3)
    pick = game.options(1)["keep"].pick
    assert (len(pick.cards), pick.min, pick.max) == (1, 1, 1)
    assert game.options(2) == {}
    assert len(game.resolve().rival.hand) == 1


def test_all_explorers_draw_before_anyone_discards():
    game = Position("explore", Player(chose="explore-5"), Player(), BYSTANDER, deck_size=7).resolve()
    assert (len(game.me.hand), game.rival.hand, len(game.deck.discards)) == (1, [], 6)
