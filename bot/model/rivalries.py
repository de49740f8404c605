"""These records hold two people's results against each other."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Meeting:
    """A finished match between two people, with its outcome for the first of them."""

    match_id: int
    outcome: str
    channel_id: int
    parent_id: int | None
    # The match was held in a thread that is known to be public, even once it is archived.
    in_public_thread: bool


@dataclass(frozen=True)
class HeadToHead:
    # The newest meeting comes first.
    meetings: Sequence[Meeting] = ()

    @property
    def score(self) -> tuple[int, int, int]:
        """Returns the first person's wins, draws and losses."""
        outcomes = [each.outcome for each in self.meetings]
        return outcomes.count("win"), outcomes.count("draw"), outcomes.count("loss")
