from tests.support.client import refusal


def test_a_message_sent_again_with_its_key_is_posted_once(ada, bob, duel):
    path = f"/v1/games/{duel['id']}/chat"

    def say(client, text, key):
        return client.send("POST", path, {"text": text}, headers={"Idempotency-Key": key})

    first = say(ada, "Hello", "one").json()
    assert say(bob, "Hello", "one").json()["number"] == 2
    assert say(ada, "Hello", "one").json() == first
    assert refusal(say(ada, "Goodbye", "one")) == (422, "idempotency_key_reused")
    assert [say(ada, "Hello", key).json()["number"] for key in ("two", None, None)] == [3, 4, 5]
    assert [message.keys() for message in bob.get(path)["items"]] == [
        {"number", "at", "player", "player_id", "bot_account", "text"}
    ] * 5
