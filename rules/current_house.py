"""The house rules under which sheets are being read and written just now.

A server's own abilities change what the words on a sheet mean, in every part of the reader. They
are therefore held in a context variable, as the language is, and a worker's thread inherits them.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from rules.house import HouseRules

_DEFAULT = HouseRules()
_current: ContextVar[HouseRules] = ContextVar("house")


def get() -> HouseRules:
    """Returns the current house rules, which outside any server are the defaults."""
    return _current.get(_DEFAULT)


@contextmanager
def use(house: HouseRules) -> Iterator[None]:
    token = _current.set(house)
    try:
        yield
    finally:
        _current.reset(token)
