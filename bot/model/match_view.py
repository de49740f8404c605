"""A match as one person may see it. Everything that is shown of a match is drawn from a view."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, is_dataclass, replace
from typing import Any, TypeVar, cast

from bot.model.activity import Participant
from bot.model.arena import Ruling
from bot.model.matches import Seat, StoredMatch
from rules import hiding, legal_moves
from rules.sheet import Pools

T = TypeVar("T")

# This stands in for a ruling that would give away a hidden foe's number or trait.
HIDDEN_RULING = "hidden"
# The amounts of these rulings count fighters.
_ARRIVALS = ("reinforcement", "reinforcements")
# A field of a foe's seat is hidden unless it is listed here.
_PUBLIC_IN_A_SEAT = (
    *(each.name for each in fields(Participant)),
    *("side", "natural", "npc", "ready", "autopilot", "ambushed", "chose_side"),
)


@dataclass(kw_only=True)
class MatchView(StoredMatch):
    """A copy of a match that lacks the numbers of the foes in `hidden`. It is never saved."""

    hidden: frozenset[int] = frozenset()
    # These defences are open just now, each at its cost. They depend on the attacker's numbers, so
    # they cannot be worked out from the view. A hidden defender has none here.
    defences: Mapping[str, Pools] = field(default_factory=dict)

    @staticmethod
    def of(stored_match: StoredMatch, user_id: int | None = None) -> "MatchView":
        """Returns what that person sees, or by default what everyone does. A view stays as is."""
        if isinstance(stored_match, MatchView):
            return stored_match
        hidden = frozenset(seat.number for seat in _hidden_from(stored_match, user_id))
        copied = {each.name: getattr(stored_match, each.name) for each in fields(stored_match)}
        view = MatchView(**copied, hidden=hidden)
        view.seats = [view._blank(seat) if seat.number in hidden else seat for seat in view.seats]
        if state := stored_match.state:
            view.state = hiding.public_match(state, hidden)
            view.defences = {
                each.how: view.system.cost(state, each)
                for each in legal_moves.defences(state)
                if each.seat not in hidden
            }
        return view

    def ruling(self, ruling: Ruling) -> Ruling:
        """Returns one of the match's rulings, without anything that it says of hidden numbers."""
        tells = ruling.amount is not None or ruling.what.startswith("switch-")
        if ruling.seat in self.hidden and tells and ruling.what not in _ARRIVALS:
            return replace(ruling, what=HIDDEN_RULING, amount=None, subject="")
        return ruling

    def _blank(self, seat: Seat) -> Seat:
        stats, traits = self.system.appearance(seat.stats or {}, seat.traits)
        known = {name: getattr(seat, name) for name in _PUBLIC_IN_A_SEAT}
        return Seat(**known, stats=stats, traits=traits)


def seen_by(value: T, user_id: int | None) -> T:
    """Puts that person's view in place of each match with hidden foes that `value` is or holds.

    It looks inside tuples and lists, and at a record's `stored_match`.
    """
    held: Any = value
    if isinstance(held, StoredMatch):
        return cast(T, MatchView.of(held, user_id)) if held.terms.hides_foes else value
    if type(held) in (tuple, list):
        return cast(T, type(held)(seen_by(each, user_id) for each in held))
    inner = getattr(held, "stored_match", None) if is_dataclass(value) else None
    if isinstance(inner, StoredMatch) and inner.terms.hides_foes:
        return cast(T, replace(held, stored_match=MatchView.of(inner, user_id)))
    return value


def _hidden_from(stored_match: StoredMatch, user_id: int | None) -> list[Seat]:
    if user_id is None:
        return stored_match.hidden_foes
    if user_id in stored_match.game_masters:
        return []
    # Whoever plays a foe has to see what it can do.
    return [seat for seat in stored_match.hidden_foes if seat.user_id != user_id]
