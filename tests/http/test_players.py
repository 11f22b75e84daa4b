from urllib.parse import quote

import pytest

from tests.support.client import Client, refusal


def register(server, name):
    return Client(server).send("POST", "/v1/players", {"name": name})


@pytest.mark.parametrize(
    "name",
    [
        "山田　太郎",
        "Zoë O'Brien",
        "<b>{0}%s:*</b>",
        "Ада",
        "🚀 pilot",
        "葛\U000e0100城",
        "❤️",
        "a/b",
        "x" * 32,
        "/xc",
        "//x//c/",
        "a/../c",
        "山田Taro",
        "ゲーマーKen",
        "Οδυσσέας",
        "محمد",
        "Ada Иванова",
    ],
)
def test_a_name_comes_back_as_it_was_typed(server, name):
    player = Client(server).register(name)
    assert player.create({"kind": "me"}, {"kind": "open"})["seats"][0]["player"] == name
    assert player.get(f"/v1/players/{quote(name, safe='')}")["id"] == player.id


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("Grace", "gRACE"),
        ("Ren\u00e9e", "RENE\u0301E"),
        ("Straße", "STRASSE"),
        ("ガンダム", "ｶﾞﾝﾀﾞﾑ"),
        ("がんこ", "か\u3099んこ"),
        ("tom", "\uff34\uff2f\uff2d"),
        ("ΟΔΟΣ", "οδοσ"),
        ("two words", " two  words "),
        ("Carla", "C\u0430rla"),
        ("pace", "\u0440\u0430\u0441\u0435"),
        ("beth", "\u0412eth"),
        ("Ivo", "iv\u03bf"),
        ("paul", "pauI"),
        ("HOMER", "\u041d\u041e\u041c\u0415R"),
        ("Zoé", "Zo\u0435\u0301"),
        ("ロボ", "口ボ"),
        ("علي", "علی"),
    ],
)
def test_a_name_is_unique_whatever_its_case_form_or_look(server, name, twin):
    assert register(server, name).status_code == 201
    assert refusal(register(server, twin)) == (409, "name_taken")


@pytest.mark.parametrize(
    ("name", "named"),
    [
        ("", "not 0"),
        ("  ", "not 0"),
        ("x" * 33, "not 33"),
        ("a\nb", "U+000A"),
        ("a\u200bb", "U+200B"),
        ("a\0", "U+0000"),
        ("\u2800", "needs a letter"),
        ("ada\u2800", "U+2800"),
        ("ada\U0001d159", "U+1D159"),
        ("ada\u1160", "U+1160"),
        ("\u0301", "needs a letter"),
        ("..", "needs a letter"),
        ("\ufe0f", "needs a letter"),
    ],
)
def test_a_bad_name_is_refused_with_the_cause(server, name, named):
    response = register(server, name)
    assert refusal(response) == (422, "invalid_name")
    assert named in response.json()["detail"]


def test_a_name_cannot_pass_for_another_players_id(server, ada):
    assert refusal(register(server, ada.id.upper())) == (409, "name_taken")


@pytest.mark.parametrize("header", ["Bearer wrong", "Bearer", "Basic YTpi", "", "Bearer é", "Bearer a=b"])
def test_a_bad_token_is_refused_even_where_none_is_needed(stranger, duel, header):
    response = stranger.send("GET", f"/v1/games/{duel['id']}", headers={"Authorization": header})
    assert refusal(response) == (401, "unauthenticated")
    assert response.headers["WWW-Authenticate"] == "Bearer"


def test_a_profile_says_until_when_its_player_is_away(ada, stranger):
    assert stranger.get(f"/v1/players/{ada.id}")["away_until"] is None
    until = ada.call("PUT", "/v1/me/holiday", {"days": 2})["away_until"]
    assert until
    assert [stranger.get(f"/v1/{route}/{ada.id}")["away_until"] for route in ("players", "careers")] == [until] * 2
