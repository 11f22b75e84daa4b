import pytest

from tests.rules.position import BRINK, OORT, WAR, Player, Position


def searching(**position):
    return Position("search", Player(chose="search"), **(WAR | position))


@pytest.mark.parametrize(
    ("category", "misses", "fits"),
    [
        ("military-development", "drop-ships new-military-tactics galactic-imperium new-sparta", "space-marines"),
        ("military-development", "contact-specialist", "imperium-troops"),
        ("small-military-windfall", "pirate-world rebel-miners asteroid-belt", "alien-robot-sentry"),
        ("small-windfall", f"refugee-world {OORT} galactic-resort gem-world runaway-robots", "empath-world"),
        ("chromosome-world", "uplift-code uplift-gene-breeders", "ravaged-uplift-world"),
        ("alien-world", "alien-tech-institute alien-rosetta-stone-world alien-burial-site", "alien-monolith"),
        ("consumes-two", "gambling-world deficit-spending trade-league alien-guardian", "old-earth"),
        ("consumes-two", "public-works", "pilgrimage-world"),
        ("consumes-two", "galactic-salon", "galactic-exchange"),
        ("large-military-world", "rebel-colony new-earth", "rebel-outpost"),
        ("six-cost-development", "pan-galactic-research federation-capital gene-designers", "trade-league"),
        ("takeover", "imperium-invasion-fleet", "imperium-seat"),
        ("takeover", "space-mercenaries", "rebel-pact"),
        ("takeover", "new-military-tactics", "pan-galactic-security-council"),
    ],
)
def test_cards_are_turned_up_until_one_fits(category, misses, fits):
    game = searching(top=f"{misses} {fits}").play(category)
    assert (game.asked(), game.me.shown, game.deck.discards) == ("found", [*misses.split(), fits], [])
    game.play("keep")
    assert (game.me.hand, sorted(game.deck.discards), game.me.special_used) == ([fits], sorted(misses.split()), True)


def test_a_takeover_card_cannot_be_sought_with_takeovers_off():
    assert searching().options().keys() - searching(takeovers=False).options().keys() == {"takeover"}


def test_the_second_card_that_fits_must_be_kept():
    game = searching(top="rebel-base gem-world rebel-outpost").play("large-military-world").play("go-on")
    assert (game.asked(), game.me.hand, game.deck.discards) == (None, ["rebel-outpost"], ["gem-world", "rebel-base"])


def test_refusing_the_oort_cloud_refinery_is_not_the_one_refusal():
    game = searching(top=f"{OORT} alien-monolith alien-guardian").play("alien-world").play("go-on").play("go-on")
    assert (game.asked(), game.me.hand) == (None, ["alien-guardian"])


@pytest.mark.parametrize(("answer", "kept"), [("keep", OORT), ("go-on", "alien-guardian")])
def test_the_oort_cloud_refinery_may_be_refused_after_the_one_refusal(answer, kept):
    game = searching(top=f"alien-monolith {OORT} alien-guardian").play("alien-world").play("go-on").play(answer)
    assert (game.asked(), game.me.hand) == (None, [kept])


def test_a_search_goes_on_into_the_discards_without_the_cards_it_has_turned_up():
    game = searching(top="gem-world", deck_size=1, discards="rebel-base").play("large-military-world").play("keep")
    assert (game.me.hand, game.deck.cards + game.deck.discards) == (["rebel-base"], ["gem-world"])


@pytest.mark.parametrize(("top", "discards"), [("", ""), ("gem-world", ""), ("gem-world", "comet-zone")])
def test_a_failed_search_gives_nothing_and_can_be_tried_again(top, discards):
    game = searching(top=top, deck_size=len(top.split()), discards=discards).play("large-military-world")
    assert (game.asked(), game.me.hand, game.me.shown) == (None, [], [])
    assert sorted(game.deck.cards + game.deck.discards) == sorted(f"{top} {discards}".split())
    while game.state.phase != "action":
        game.advance()
    assert "search" in game.options()


def test_refusing_the_only_card_that_fits_fails_the_search():
    game = searching(top="rebel-base gem-world", deck_size=2).play("large-military-world").play("go-on")
    assert (game.asked(), game.me.hand, game.me.special_used) == (None, [], False)


def test_searches_go_in_seat_order_before_explore():
    game = Position("action", Player(), Player(), Player(), top="rebel-base rebel-outpost", **BRINK)
    game.choose("search", "explore-5", "search")
    assert [game.asked(seat) for seat in range(3)] == ["search", None, None]
    game.play("large-military-world").play("keep").next_step()
    assert [game.asked(seat) for seat in range(3)] == [None, None, "search"]
    game.play("large-military-world", seat=2).play("keep", seat=2).advance()
    assert [seat.hand for seat in game.seats] == [["rebel-base"], [], ["rebel-outpost"]]
    assert game.state.phase == "explore"


def test_a_round_of_searches_has_no_other_phase_and_no_second_search():
    game = Position("action", **BRINK).choose("search", "search").advance()
    assert (game.state.round, game.asked(), "search" in game.options()) == (2, "action", False)
