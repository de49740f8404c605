"""Classifies the errors that a request to Discord can end in."""

from enum import Enum, auto

import aiohttp
import discord

from rules.errors import Refusal

FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)

UNKNOWN_CHANNEL = 10003
UNKNOWN_MEMBER = 10007
UNKNOWN_MESSAGE = 10008
UNKNOWN_WEBHOOK = 10015
THREAD_EXISTS = 160004
AUTOMOD = 200000
MISSING_ACCESS = 50001
_THREAD_ARCHIVED = 50083


class Undelivered(Refusal):
    """Tells someone that their command worked, but that its post did not reach the channel."""


class Failure(Enum):
    # The channel no longer exists.
    GONE = auto()
    # Somebody has to change a permission or unlock a thread.
    BARRED = auto()
    # This message will never be accepted.
    REJECTED = auto()
    # The failure is temporary. The request may work later, and may even have worked this time.
    PASSING = auto()


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_outage(error: BaseException) -> bool:
    """Tells whether Discord or the network is at fault.

    Unlike a request that Discord refuses, an outage never counts towards a ban of the host.
    """
    return not isinstance(error, discord.HTTPException) or error.status >= 500


def classify(error: BaseException) -> Failure:
    status = error.status if isinstance(error, discord.HTTPException) else 0
    if code_of(error) == UNKNOWN_CHANNEL:
        return Failure.GONE
    if status == 403 or code_of(error) == _THREAD_ARCHIVED:
        return Failure.BARRED
    return Failure.REJECTED if status in (400, 413) else Failure.PASSING
