"""The languages that the server speaks. Their catalogues are compiled in memory, so none can be out of date."""

from functools import cache
from gettext import GNUTranslations
from importlib.resources import files
from io import BytesIO

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from engine.text.words import ENGLISH, Words

LANGUAGES = ("en", "ja")


@cache
def words_for(language: str) -> Words:
    if language not in LANGUAGES:
        raise ValueError(f"There is no text in {language!r}. The languages are {', '.join(LANGUAGES)}.")
    if language == "en":
        return ENGLISH
    source = files("engine.text") / "locales" / f"{language}.po"
    compiled = BytesIO()
    write_mo(compiled, read_po(BytesIO(source.read_bytes()), abort_invalid=True))
    compiled.seek(0)
    return Words(GNUTranslations(compiled))
