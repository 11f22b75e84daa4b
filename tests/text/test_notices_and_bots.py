from itertools import product

import pytest

from engine.table.lobby import BOT_LEVELS
from engine.text.bots import bot_text
from engine.text.narrator import seat_label
from engine.text.notices import notice_text
from service.languages import LANGUAGES, words_for


@pytest.mark.parametrize(
    ("notice", "english", "japanese"),
    [
        (
            ("turn", "Ada", "g1", "12:00", False),
            "Ada, it is your move in game g1. You have until 12:00.",
            "Ada さん、ゲーム g1 であなたの番です。期限は 12:00 です。",
        ),
        (
            ("invited", "Ada", "g1", None, False),
            "Ada, you are invited to game g1.",
            "Ada さん、ゲーム g1 への招待が届いています。",
        ),
        (("game_over", None, "g1", None, False), "Game g1 is over.", "ゲーム g1 が終了しました。"),
        (("game_over", None, "g1", None, True), "Game g1 was cancelled.", "ゲーム g1 は中止になりました。"),
    ],
)
def test_a_notice(notice, english, japanese):
    assert [notice_text(*notice, words_for(language)) for language in ("en", "ja")] == [english, japanese]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("type", ["turn", "invited", "deadline_near", "game_over"])
def test_a_notice_has_the_name_as_given_and_any_deadline_that_matters(type, language):
    for deadline, cancelled in product(("12:00", None), (False, True)):
        text = notice_text(type, "{0} %s {game}", "g1", deadline, cancelled, words_for(language))
        assert "{0} %s {game}" in text
        assert "g1" in text
        assert "None" not in text
        assert ("12:00" in text) == bool(deadline and type in ("turn", "deadline_near"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_bot_has_its_own_description_and_label(language):
    words = words_for(language)
    assert len({bot_text(level, words) for level in BOT_LEVELS}) == len(BOT_LEVELS)
    assert len({seat_label(0, None, level, words) for level in BOT_LEVELS}) == len(BOT_LEVELS)
