"""Keeps a downloaded portrait from being saved in the middle of its owner's import or copy.

Those are planned between two transactions, and are refused if any character changed meanwhile.
"""

import asyncio
from weakref import WeakValueDictionary

_locks = WeakValueDictionary[tuple[int, int], asyncio.Lock]()


def of(guild_id: int, user_id: int) -> asyncio.Lock:
    return _locks.setdefault((guild_id, user_id), asyncio.Lock())
