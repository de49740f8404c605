"""Works out the wounds that a scene's party has.

The answer follows from the scene's happenings alone, or in a campaign from those of all its
chapters. Reading them all would slow a long story down, so the result is cached every few changes
in a checkpoint. A ruling on an earlier fight drops the checkpoints that came after it, and they are
made again when they are next needed.
"""

from collections.abc import Iterator
from functools import cache, partial

from bot.model.adventures import Adjusted, Healed, Reinforced, Rested, WoundCheckpoint
from bot.model.matches import Seat, StoredMatch
from bot.model.scenes import Fight, Happening, Scene, SceneEntry
from bot.play.context import Context
from bot.play.signals import ResultChanged
from bot.storage.fights import matches
from bot.storage.scenes import happenings, scenes
from rules.registry import system_of
from rules.sheet import HP
from rules.state import Fighter
from rules.wounds import WoundChange, Wounds, since

# A checkpoint is made after this many changes.
STRIDE = 10
_CHANGES: tuple[type[Happening], ...] = (Fight, Reinforced, Healed, Rested, Adjusted)


class PartyWounds:
    """The party's wounds, by character and system, since each system keeps its own.

    A character is known by their role's number, or in a campaign by their member's id.
    """

    def __init__(self, ctx: Context, scene: Scene, start: WoundCheckpoint) -> None:
        self._scene = scene
        self._members_in = cache(partial(scenes.members_by_role, ctx.conn))
        self.stored_match = cache(partial(matches.get, ctx.conn))
        self.wear = {(who, system): wounds for who, system, wounds in start.wear}
        # These give the match and seat in which each last fought, and the last fight's mode.
        self.seats = {(who, system): (match, seat) for who, system, match, seat in start.seats}
        self.mode = start.mode
        # These fighters are in a fight that is under way.
        self.fighters: dict[tuple[int, str], Fighter] = {}

    def of(self, role: int, mode: str) -> Wounds:
        return self.wear.get(self._key(role, mode), Wounds())

    def fighting(self, role: int, mode: str) -> Fighter | None:
        return self.fighters.get(self._key(role, mode))

    def last_seat(self, role: int, mode: str) -> tuple[StoredMatch, Seat] | None:
        last = self.seats.get(self._key(role, mode))
        stored_match = last and self.stored_match(last[0])
        return (stored_match, stored_match.seats[last[1]]) if last and stored_match else None

    def checkpoint(self) -> WoundCheckpoint:
        wear = tuple((*key, wounds) for key, wounds in self.wear.items())
        return WoundCheckpoint(
            wear, tuple((*key, *seat) for key, seat in self.seats.items()), self.mode
        )

    def add(self, scene_id: int, role: int, mode: str, change: WoundChange) -> None:
        key, fates = self._key(role, mode, scene_id), system_of(mode).between_fights.fates
        self.wear[key] = self.wear.get(key, Wounds()).after(change, fates)

    def add_fight(self, scene_id: int, stored_match: StoredMatch, seat: Seat, role: int) -> None:
        start = Wounds({HP: seat.wounds, **seat.spent}, seat.conditions)
        fighter = stored_match.game.fighters[seat.number]
        lasting = stored_match.system.between_fights.lasting_on(fighter)
        self.add(scene_id, role, stored_match.mode, since(start, fighter, lasting))
        # A fight that has been reopened counts as the last, whatever came after it.
        if (key := self._key(role, stored_match.mode, scene_id)) not in self.fighters:
            self.seats[key], self.mode = (stored_match.id, seat.number), stored_match.mode
            if stored_match.under_way:
                self.fighters[key] = fighter

    def _key(self, role: int, mode: str, scene_id: int | None = None) -> tuple[int, str]:
        """Returns the key of a role in this scene, or in the chapter with that `scene_id`."""
        if not self._scene.campaign_id:
            who = role
        elif scene_id is None:
            who = self._scene.seats[role].member_id or 0
        else:
            who = self._members_in(scene_id)[role]
        return who, system_of(mode).key


def of_scene(ctx: Context, scene: Scene) -> PartyWounds:
    covered, start = happenings.latest_checkpoint(ctx.conn, scene)
    entries = happenings.in_all_chapters(ctx.conn, scene, *_CHANGES, since=covered)
    late = {each.happening for each in entries if isinstance(each.happening, Reinforced)}
    found, settled = PartyWounds(ctx, scene, start), True
    for count, entry in enumerate(entries, 1):
        if isinstance(entry.happening, Healed | Rested | Adjusted):
            is_undone = isinstance(entry.happening, Healed) and entry.happening.undone
            for shift in () if is_undone else entry.happening.shifts:
                found.add(entry.scene_id, shift.role, shift.mode, shift.change)
        elif stored_match := found.stored_match(_match_of(entry)):
            settled &= bool(stored_match.state and stored_match.state.outcome)
            for seat, role in _entering(stored_match, entry, late):
                found.add_fight(entry.scene_id, stored_match, seat, role)
        if settled and count % STRIDE == 0:
            happenings.add_checkpoint(ctx.conn, scene.id, entry.id, found.checkpoint())
    return found


def follow_result(ctx: Context, signal: ResultChanged) -> None:
    scene_id = signal.stored_match.terms.scene_id
    if scene_id and (scene := scenes.get(ctx.conn, scene_id)):
        happenings.drop_checkpoints_from(ctx.conn, scene, _first_entry(ctx, signal.stored_match))


def has_changed_since(ctx: Context, scene: Scene, stored_match: StoredMatch) -> bool:
    """Tells whether the party has healed, rested, been adjusted or fought since a fight began."""
    last = happenings.last_of_kinds(ctx.conn, scene, Fight, Healed, Rested, Adjusted)
    return last > _first_entry(ctx, stored_match)


def _first_entry(ctx: Context, stored_match: StoredMatch) -> int:
    return happenings.first_of_match(ctx.conn, stored_match.id) or 0


def _match_of(entry: SceneEntry[Happening]) -> int:
    return entry.happening.match if isinstance(entry.happening, Reinforced) else entry.match_id or 0


def _entering(
    stored_match: StoredMatch, entry: SceneEntry[Happening], late: set[Reinforced]
) -> Iterator[tuple[Seat, int]]:
    """Yields the seats, with their roles, that came into the fight at this entry.

    A fight counts for each role from when they came into it, and a void one counts for nobody.
    """
    arrival = entry.happening if isinstance(entry.happening, Reinforced) else None
    if not stored_match.state or (
        stored_match.state.outcome and stored_match.state.outcome.reason == "void"
    ):
        return
    for seat in stored_match.cast:
        own = Reinforced(stored_match.id, seat.number)
        if seat.role is not None and (own == arrival if arrival else own not in late):
            yield seat, seat.role
