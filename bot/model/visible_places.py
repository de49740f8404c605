"""The channels and threads of a server that one member can read."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class VisiblePlaces:
    """What Discord's permissions let a member read. `storage.places.visible` makes it a filter."""

    guild_id: int
    # The member can read these channels, and the public threads or forum posts in them.
    channel_ids: frozenset[int] = frozenset()
    # In these channels the member has Manage Threads, and so can read the private threads too.
    managed_ids: frozenset[int] = frozenset()
    # The member can read these threads, whatever is stored about them.
    thread_ids: frozenset[int] = frozenset()
