"""Named conditions, which any of the party can bear between fights, with or without a sheet."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache

from bot.model.adventures import RoleWoundChange
from bot.model.scenes import Role, Scene
from bot.play import limits
from bot.play.context import Context
from bot.play.scenes.adventures import party, party_wounds
from bot.play.scenes.adventures.party import Member
from rules import names
from rules.effects import LONGEST_EFFECT, Effect
from rules.errors import Refusal
from rules.registry import SHEETLESS_MODE, SYSTEMS, usual_mode
from rules.rulings import MOST_EFFECTS
from rules.wounds import NamedCondition, WoundChange

Shifts = tuple[RoleWoundChange, ...]


@dataclass(frozen=True)
class Bearer:
    """One of the party, with the named conditions that they bear."""

    role: Role
    name: str
    conditions: tuple[NamedCondition, ...]
    # A character who has no sheet and has not fought has no numbers, and so is no `Member`.
    member: Member | None

    @property
    def fighting(self) -> bool:
        return bool(self.member and self.member.fighting)

    def bears(self, typed: str) -> str | None:
        """Returns the name of their condition that is typed so, whatever its case or accents."""
        return names.find(typed, (each.name for each in self.conditions), str)

    def shifts(self, gained: Sequence[NamedCondition] = (), ended: Collection[str] = ()) -> Shifts:
        """Returns the change for every system, since a character may get another sheet later."""
        if not (gained or ended):
            return ()
        borne = {each.name for each in (*self.conditions, *gained)} - set(ended)
        if gained and len(borne) > MOST_EFFECTS:
            raise Refusal("too-many-conditions", name=self.name, limit=MOST_EFFECTS)
        change = WoundChange({}, gained=tuple(gained), ended=tuple(ended))
        return tuple(RoleWoundChange(self.role.number, usual_mode(e), change, {}) for e in SYSTEMS)


def bearers(ctx: Context, scene: Scene) -> list[Bearer]:
    members = {each.role.number: each for each in party.members(ctx, scene)}
    all_wounds, found = cache(lambda: party_wounds.of_scene(ctx, scene)), []
    for role, name in zip(scene.party, party.called(scene), strict=True):
        member = members.get(role.number)
        wounds = member.wounds if member else all_wounds().of(role.number, SHEETLESS_MODE)
        found.append(Bearer(role, name, wounds.named, member))
    return found


def members_among(everyone: Sequence[Bearer]) -> list[Member]:
    return [each.member for each in everyone if each.member]


def find(scene: Scene, among: Sequence[Bearer], who: str | int) -> Bearer:
    """Finds a bearer by the name that was typed, or by the role number that a control carries."""
    if isinstance(who, int):
        found = next((each for each in among if each.role.number == who), None)
    else:
        found = names.find_part(who, among, lambda each: each.name)
    if found is None:
        raise Refusal("not-in-party", typed=scene.seats[who].name if isinstance(who, int) else who)
    return found


def named(typed: str) -> NamedCondition:
    if not (name := limits.visible_name(typed)):
        raise Refusal("name-empty")
    if len(name) > LONGEST_EFFECT:
        raise Refusal("name-too-long", length=len(name), limit=LONGEST_EFFECT)
    return NamedCondition(Effect(name))


def end_passing(
    everyone: Sequence[Bearer], on: Collection[Role] = (), kept_by: Collection[Role] = ()
) -> Shifts:
    """Ends the passing conditions that are `on` some roles, and the spells `kept_by` others."""
    keepers = {each.character_id for each in kept_by} - {None}
    return tuple(
        shift
        for bearer in everyone
        for shift in bearer.shifts(
            ended=[
                each.name
                for each in bearer.conditions
                if each.keeper in keepers or (each.passing and bearer.role in on)
            ]
        )
    )
