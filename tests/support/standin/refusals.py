"""The ways in which a request fails."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Fault:
    status: int
    code: int = 0
    # If this is set, the request takes effect all the same, as it can behind a 5xx.
    after: bool = False


class Refused(Exception):
    """An error from the API, whose arguments are the HTTP status and Discord's own code."""
