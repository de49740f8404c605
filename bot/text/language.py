"""Every sentence that a person reads passes through here, so that it can be translated."""

from collections.abc import Sequence
from decimal import Decimal


def _(message: str, /, **facts: object) -> str:
    return message.format(**facts) if facts else message


def ngettext(one: str, many: str, n: int, /, **facts: object) -> str:
    return (one if n == 1 else many).format(n=n, **facts)


def N_(message: str) -> str:  # noqa: N802 (gettext's own name for it)
    """Marks a message in a table, to be passed to `_` when it is used."""
    return message


def number(value: float | Decimal) -> str:
    return f"{Decimal(str(value)).normalize() + 0:f}"


def signed(value: float) -> str:
    return f"+{number(value)}" if value > 0 else number(value)


def all_of(items: Sequence[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return _("{others} and {last}", others=", ".join(items[:-1]), last=items[-1])


def percent(chance: float, places: int = 1) -> str:
    """Never 0 or 100 for something that can go either way."""
    step = 10**-places
    shown = round(100 * chance, places)
    if shown == 0 and chance > 1e-12:
        return f"<{number(round(step, places))}%"
    if shown == 100 and chance < 1 - 1e-12:
        return f">{number(round(100 - step, places))}%"
    return f"{number(shown)}%"
