"""What is stored, as plain values. Each field is a column of the same name in `tables`."""

from bot.storage.records.matches import (
    Bout,
    Kind,
    Proposal,
    Seal,
    Seat,
    Status,
    Terms,
    Timeout,
    TurnClock,
)
from bot.storage.records.people import Approval, Character, Person, Portrait
from bot.storage.records.posts import Detail, Draft, Piece, Post, Prose, Writing

__all__ = [
    "Approval",
    "Bout",
    "Character",
    "Detail",
    "Draft",
    "Kind",
    "Person",
    "Piece",
    "Portrait",
    "Post",
    "Proposal",
    "Prose",
    "Seal",
    "Seat",
    "Status",
    "Terms",
    "Timeout",
    "TurnClock",
    "Writing",
]
