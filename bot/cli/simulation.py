"""What simcord needs added to it, for the demo and the tests alike."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from simcord import interactions


@contextmanager
def locales(locale_of: Callable[[int], str]) -> Iterator[None]:
    """Gives each person's interactions a locale. simcord's own is always en-US."""
    original = interactions.base_payload

    def localised(*args: Any, **options: Any) -> Any:
        record, payload = original(*args, **options)
        return record, payload | {"locale": locale_of(options["user_id"])}

    with patch.object(interactions, "base_payload", localised):
        yield
