"""Works out what a scene has done to its party.

The answer follows from the scene's happenings alone. Reading them all would slow a long scene down,
so the result is cached every few changes in a reckoning. A ruling on an earlier fight drops the
reckonings that came after it, and they are made again when they are next needed.
"""

from collections.abc import Iterator
from functools import cache, partial

from bot.model.adventures import Adjusted, Healed, Reckoning, Reinforced, Rested
from bot.model.matches import Bout, Seat
from bot.model.scenes import Fight, Happening, Scene, SceneEntry
from bot.play.context import Context
from bot.play.signals import ResultChanged
from bot.storage import happenings, matches, reckonings
from rules.registry import system_of
from rules.sheet import HP
from rules.state import Fighter
from rules.wear import Change, Wear, since

# A reckoning is made after this many changes.
STRIDE = 10
_CHANGES: tuple[type[Happening], ...] = (Fight, Reinforced, Healed, Rested, Adjusted)


class Toll:
    """Each system keeps its own, so the tables go by role and system."""

    def __init__(self, ctx: Context, start: Reckoning) -> None:
        self.bout = cache(partial(matches.get, ctx.conn))
        self.wear = {(role, system): worn for role, system, worn in start.wear}
        # The match and the seat in which each last fought, and the mode of the last fight.
        self.seats = {(role, system): (match, seat) for role, system, match, seat in start.seats}
        self.mode = start.mode
        # Those who are in a fight that is under way.
        self.fighters: dict[tuple[int, str], Fighter] = {}

    def of(self, role: int, mode: str) -> Wear:
        return self.wear.get((role, system_of(mode).key), Wear())

    def fighting(self, role: int, mode: str) -> Fighter | None:
        return self.fighters.get((role, system_of(mode).key))

    def last_seat(self, role: int, mode: str) -> tuple[Bout, Seat] | None:
        last = self.seats.get((role, system_of(mode).key))
        bout = last and self.bout(last[0])
        return (bout, bout.seats[last[1]]) if last and bout else None

    def reckoning(self) -> Reckoning:
        wear = tuple((*key, worn) for key, worn in self.wear.items())
        return Reckoning(wear, tuple((*key, *seat) for key, seat in self.seats.items()), self.mode)

    def add(self, role: int, mode: str, change: Change) -> None:
        system = system_of(mode)
        self.wear[role, system.key] = self.of(role, mode).after(change, system.fates)

    def add_fight(self, bout: Bout, seat: Seat, role: int) -> None:
        start = Wear({HP: seat.wounds, **seat.spent}, seat.conditions)
        fighter = bout.match.fighters[seat.number]
        self.add(role, bout.mode, since(start, fighter, bout.system.lasting_on(fighter)))
        # One that has been reopened is the last, whatever came after it.
        if (key := (role, bout.system.key)) not in self.fighters:
            self.seats[key], self.mode = (bout.id, seat.number), bout.mode
            if bout.under_way:
                self.fighters[key] = fighter


def toll(ctx: Context, scene: Scene) -> Toll:
    covered, start = reckonings.latest(ctx.conn, scene.id)
    entries = happenings.of_kinds(ctx.conn, scene.id, *_CHANGES, since=covered)
    late = {each.happening for each in entries if isinstance(each.happening, Reinforced)}
    found, settled = Toll(ctx, start), True
    for count, entry in enumerate(entries, 1):
        if isinstance(entry.happening, Healed | Rested | Adjusted):
            for shift in entry.happening.shifts:
                found.add(shift.role, shift.mode, shift.change)
        elif bout := found.bout(_match_of(entry)):
            settled &= bool(bout.state and bout.state.outcome)
            for seat, role in _entering(bout, entry, late):
                found.add_fight(bout, seat, role)
        if settled and count % STRIDE == 0:
            reckonings.add(ctx.conn, scene.id, entry.id, found.reckoning())
    return found


def follow_result(ctx: Context, signal: ResultChanged) -> None:
    if scene_id := signal.bout.terms.scene_id:
        reckonings.drop_from(ctx.conn, scene_id, _first_entry(ctx, signal.bout))


def has_changed_since(ctx: Context, scene: Scene, bout: Bout) -> bool:
    """Whether the party has healed, rested, had values set or fought again since a fight began."""
    last = happenings.last_of_kinds(ctx.conn, scene.id, Fight, Healed, Rested, Adjusted)
    return last > _first_entry(ctx, bout)


def _first_entry(ctx: Context, bout: Bout) -> int:
    return happenings.first_of_match(ctx.conn, bout.id) or 0


def _match_of(entry: SceneEntry[Happening]) -> int:
    return entry.happening.match if isinstance(entry.happening, Reinforced) else entry.match_id or 0


def _entering(
    bout: Bout, entry: SceneEntry[Happening], late: set[Reinforced]
) -> Iterator[tuple[Seat, int]]:
    """A fight counts for each from when they came into it, and a void one for nobody."""
    arrival = entry.happening if isinstance(entry.happening, Reinforced) else None
    if not bout.state or (bout.state.outcome and bout.state.outcome.reason == "void"):
        return
    for seat in bout.cast:
        own = Reinforced(bout.id, seat.number)
        if seat.role is not None and (own == arrival if arrival else own not in late):
            yield seat, seat.role
