"""Turns what was asked for into a match's terms."""

from dataclasses import dataclass

from bot.play.context import Caller
from bot.play.durations import HOUR, read_deadline
from bot.storage.records import Terms, Timeout

DEFAULT_DEADLINE = 48 * HOUR


@dataclass(frozen=True, kw_only=True)
class Wishes:
    """A command's options; None is the default."""

    deadline: str | None = None
    timeout: str | None = None
    thread: bool = False
    teams: bool = False


def settle(caller: Caller, wishes: Wishes) -> Terms:
    return Terms(
        deadline=DEFAULT_DEADLINE if wishes.deadline is None else read_deadline(wishes.deadline),
        timeout=Timeout(wishes.timeout or Timeout.WAIT),
        # A thread cannot have threads, and is a place of its own already.
        thread=wishes.thread and caller.parent_id is None,
        teams=wishes.teams,
    )
