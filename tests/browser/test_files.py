import re

from tests.browser.locales import SCRIPTS, words


def test_both_languages_have_the_same_keys_and_values():
    assert words("en") == words("ja")


def test_every_key_that_the_page_names_has_words():
    named = {key for file in SCRIPTS.rglob("*.js") for key in re.findall(r'\bt\("([^"]+)"', file.read_text("utf-8"))}
    assert "confirm" in named
    assert named <= words("en").keys()


def test_no_words_are_left_unused():
    """A key that the page puts together counts as used if the page names its first part."""
    source = "".join(file.read_text("utf-8") for file in SCRIPTS.rglob("*.js") if "locales" not in file.parts)
    named = set(re.findall(r'["`](\w+)[".]', source))
    assert {key for key in words("en") if key.split(".")[0] not in named} == set()


def test_the_page_is_served_under_a_strict_policy_and_is_revalidated(stranger):
    for path, media_type in (("/", "text/html"), ("/static/js/main.js", "text/javascript")):
        response = stranger.session.get(stranger.url + path)
        assert response.headers["Content-Type"].startswith(media_type)
        assert response.headers["Cache-Control"] == "no-cache"
        policy = response.headers["Content-Security-Policy"]
        assert ("default-src 'none'" in policy, "unsafe" in policy) == (True, False)
        again = stranger.session.get(stranger.url + path, headers={"If-None-Match": response.headers["ETag"]})
        assert again.status_code == 304
    assert stranger.session.get(f"{stranger.url}/static/missing.js").status_code == 404
