"""Put the game into words. The English is in the source, and each other language is a catalogue in `locales`.

After changing a message, bring the catalogues up to date and translate what is new:

    pybabel extract --no-location --width 120 -o messages.pot engine/text
    pybabel update --no-fuzzy-matching --ignore-obsolete --width 120 -i messages.pot -l ja -o engine/text/locales/ja.po
"""
