"""Translates messages and formats numbers in the language of the current task.

Every sentence that a person reads passes through here.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from decimal import Decimal

from bot.text.catalogues import ENGLISH, LANGUAGES, NAME_CONTEXT, catalogue, decimal_mark, nearest

_language = ContextVar("language", default=ENGLISH)


def speak(locale: str) -> None:
    """Sets the language for the rest of this task. Each interaction has a task of its own."""
    _language.set(nearest(locale))


@contextmanager
def using_language(language: str) -> Iterator[None]:
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def is_english() -> bool:
    return _language.get() == ENGLISH


def _(message: str, /, **facts: object) -> str:
    text = catalogue(_language.get()).gettext(message) if message else ""
    return text.format(**facts) if facts else text


def ngettext(one: str, many: str, n: int, /, **facts: object) -> str:
    return catalogue(_language.get()).ngettext(one, many, n).format(n=n, **facts)


def command_name(name: str) -> str:
    return " ".join(
        catalogue(_language.get()).pgettext(NAME_CONTEXT, word) for word in name.split()
    )


def in_every_language(message: str) -> list[str]:
    return [catalogue(language).gettext(message) for language in LANGUAGES]


def N_(message: str) -> str:  # noqa: N802 (gettext's own name for it)
    """Marks a message in a table, to be passed to `_` when it is used."""
    return message


def number(value: float | Decimal) -> str:
    if value == int(value):
        return str(int(value))
    return f"{Decimal(str(value)).normalize() + 0:f}".replace(".", decimal_mark(_language.get()))


def signed(value: float) -> str:
    return f"+{number(value)}" if value > 0 else number(value)


def all_of(items: Sequence[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return _("{others} and {last}", others=", ".join(items[:-1]), last=items[-1])


def percent(chance: float, places: int = 1) -> str:
    """Formats a chance, and never shows 0% or 100% for something that can go either way."""
    step = 10**-places
    shown = round(100 * chance, places)
    if shown == 0 and chance > 1e-12:
        return f"<{number(round(step, places))}%"
    if shown == 100 and chance < 1 - 1e-12:
        return f">{number(round(100 - step, places))}%"
    return f"{number(shown)}%"
