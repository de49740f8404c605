"""The exception that refuses a request, and helpers that raise or mark it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager


class Refusal(Exception):
    """Something that was asked for cannot be done, and nothing has changed.

    It carries a code and its facts rather than a sentence, so that it can be worded in the
    language and markup of whoever reads it.
    """

    def __init__(self, code: str, /, **facts: object) -> None:
        super().__init__(code, facts)
        self.code = code
        self.facts = facts
        # The same input has these other faults, which are listed so that one more try can mend all.
        self.also: list[Refusal] = []
        # The facts are in this system's words. Two systems may call the same key different things.
        self.system: str | None = None


def refuse_all(faults: Iterable[Refusal]) -> None:
    if found := list(faults):
        found[0].also = found[1:]
        raise found[0]


@contextmanager
def about_system(system: str) -> Iterator[None]:
    """Marks any refusal as being about that system."""
    try:
        yield
    except Refusal as refusal:
        for each in (refusal, *refusal.also):
            each.system = each.system or system
        raise
