from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

import engine.text
from service.languages import LANGUAGES, words_for

TEXT = Path(engine.text.__file__).parent
TRANSLATED = [language for language in LANGUAGES if language != "en"]


@pytest.fixture(scope="module", params=TRANSLATED)
def catalogue(request):
    with (TEXT / "locales" / f"{request.param}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def messages(catalogue):
    return [message for message in catalogue if message.id]


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def placeholders(text):
    return {(name, spec, conversion) for _, name, spec, conversion in Formatter().parse(text) if name is not None}


def test_each_catalogue_is_a_language():
    assert sorted(file.name for file in (TEXT / "locales").iterdir()) == sorted(f"{code}.po" for code in TRANSLATED)


def test_a_catalogue_has_exactly_the_messages_of_the_source(catalogue):
    extracted = {(context, forms(message)) for _, _, message, _, context in extract_from_dir(TEXT)}
    assert {(message.context, forms(message.id)) for message in messages(catalogue)} == extracted
    assert not catalogue.obsolete


def test_every_message_is_translated(catalogue):
    assert not catalogue.fuzzy
    assert [message.id for message in messages(catalogue) if message.fuzzy or not all(forms(message.string))] == []


def test_translations_keep_the_placeholders(catalogue):
    for message in messages(catalogue):
        for form in (*forms(message.id), *forms(message.string)):
            assert placeholders(form) == placeholders(forms(message.id)[0]), form


def test_a_language_is_loaded_once():
    assert words_for("ja") is words_for("ja")


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match="en, ja"):
        words_for("fr")
