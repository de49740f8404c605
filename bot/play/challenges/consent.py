"""Keeps a lobby from starting on anything but what its players agreed to.

Joining is agreeing to the card as it stands, and to whoever joins later. Any other change has to
be accepted by the players, if they face each other. The host agrees by pressing Start.
"""

import zlib
from collections.abc import Sequence

from bot.model.matches import ALONE, TEAMS, Seat, StoredMatch


def has_rivals(seats: Sequence[Seat]) -> bool:
    """Tells whether players are on different sides, which is what puts XP and ratings at stake."""
    return len({final_side(seat) for seat in seats if not seat.npc}) > 1


def final_side(seat: Seat) -> int:
    """Returns the side that a seat fights on, which is one of its own if it is in no team."""
    return TEAMS + seat.number if seat.side == ALONE else seat.side


def awaited(lobby: StoredMatch) -> list[Seat]:
    """Returns the seats whose players have to accept before the lobby can start."""
    return [seat for seat in _guests(lobby) if not seat.ready] if _is_needed(lobby) else []


def review(before: StoredMatch, lobby: StoredMatch, changed_by: int | None) -> tuple[int, ...]:
    """Takes back the consent that a change has outdated. Returns the seats to ask anew."""
    at_stake = _is_needed(before) or _is_needed(lobby)
    if at_stake and _as_agreed(lobby, before) != _as_agreed(before, before):
        settled = {seat.user_id for seat in _guests(before) if seat.stats is not None}
        for seat in _guests(lobby):
            if seat.user_id in settled - {changed_by}:
                seat.ready = False
    called = {seat.user_id for seat in awaited(before)}
    return tuple(seat.number for seat in awaited(lobby) if seat.user_id not in called)


def fingerprint(lobby: StoredMatch) -> int:
    """Returns a checksum for the Accept button, so that nobody accepts a changed card unseen."""
    return zlib.crc32(repr(_as_agreed(lobby, lobby)).encode())


def _is_needed(lobby: StoredMatch) -> bool:
    # A scene's party is seated by its game master, and its fights earn nothing.
    return has_rivals(lobby.seats) and not lobby.terms.scene_id


def _guests(lobby: StoredMatch) -> list[Seat]:
    return [seat for seat in lobby.seats if not seat.npc and seat.user_id != lobby.host_id]


def _as_agreed(lobby: StoredMatch, before: StoredMatch) -> list[object]:
    """Returns the terms and the line-up, in a form that can be compared.

    Guests who joined after `before` are left out, and so is the fighter of a guest who had not
    chosen one by then.
    """
    earlier = {seat.user_id: seat for seat in _guests(before)}
    agreed: list[object] = [sorted(lobby.terms.agreed.items())]
    for seat in lobby.seats:
        is_guest = not seat.npc and seat.user_id != lobby.host_id
        if not is_guest or seat.user_id in earlier:
            is_choosing = is_guest and earlier[seat.user_id].stats is None
            agreed.append((seat.user_id, seat.side, None if is_choosing else _fighter(seat)))
    return agreed


def _fighter(seat: Seat) -> tuple[object, ...]:
    sheet = (sorted((seat.stats or {}).items()), seat.traits, sorted(seat.pools.items()))
    return (seat.character_id, *sheet, seat.natural, seat.wounds, seat.ambushed, seat.autopilot)
