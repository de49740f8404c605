"""Loads the gettext catalogues. A language is one `.po` file in `locales/`, compiled in memory."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import get_decimal_symbol

ENGLISH = "en"
FOLDER = Path(__file__).parent / "locales"

# The name of a command or an option is one lower-case word, so it has this gettext context and is
# translated apart from the same word in a sentence.
NAME_CONTEXT = "name"
# Languages are named as Discord names them, such as pt-BR.
TRANSLATED = tuple(sorted(path.stem for path in FOLDER.glob("*.po")))
LANGUAGES = (ENGLISH, *TRANSLATED)


@cache
def nearest(locale: str) -> str:
    """Returns the language that best fits one of Discord's locales, or English if none does."""
    return next((each for each in (locale, locale.partition("-")[0]) if each in LANGUAGES), ENGLISH)


@cache
def catalogue(language: str) -> NullTranslations:
    if language not in TRANSLATED:
        return NullTranslations()
    compiled = BytesIO()
    with (FOLDER / f"{language}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return GNUTranslations(compiled)


@cache
def decimal_mark(language: str) -> str:
    return "." if language == ENGLISH else get_decimal_symbol(Locale.parse(language, sep="-"))


def own_name(language: str) -> str:
    return str(Locale.parse(language, sep="-").get_display_name())
