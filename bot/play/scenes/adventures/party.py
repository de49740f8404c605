"""A scene's party as it stands: who has a sheet, and how hurt they are."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.model.adventures import RoleWoundChange
from bot.model.characters import Character
from bot.model.scenes import Role, Scene
from bot.play.characters.in_campaigns import substitution
from bot.play.context import Context
from bot.play.scenes.adventures import party_wounds
from rules import names
from rules.actions import Entrant
from rules.errors import Refusal
from rules.house import HouseRules
from rules.match import enter
from rules.registry import MODES, SHEETLESS_MODE, system_of, usual_mode
from rules.sheet import Sheet
from rules.state import Fighter
from rules.system import System
from rules.wounds import WoundChange, Wounds, levels, maxima


@dataclass(frozen=True)
class Member:
    role: Role
    # The name is numbered if another member has the same one.
    name: str
    mode: str
    wounds: Wounds
    # During the scene's fight, the fighter is their state in that fight.
    fighter: Fighter
    fighting: bool = False

    @property
    def system(self) -> System:
        return system_of(self.mode)

    @property
    def standing(self) -> RoleWoundChange:
        """Returns a change of no wounds, to tell the players how this member stands."""
        unchanged = WoundChange(maxima(self.fighter))
        return RoleWoundChange(self.role.number, self.mode, unchanged, levels(self.fighter))

    def shift(self, change: WoundChange) -> RoleWoundChange:
        left = self.wounds.after(change, self.system.between_fights.fates).left(change.most)
        return RoleWoundChange(self.role.number, self.mode, change, left)


def members(ctx: Context, scene: Scene) -> list[Member]:
    """Returns the party's members who have a sheet, or who have fought without one."""
    all_wounds, own = party_wounds.of_scene(ctx, scene), _characters(ctx, scene)
    house, found = ctx.arena(scene.guild_id).house, []
    usual = all_wounds.mode or _commonest_mode(own.values(), None)
    for role, name in zip(scene.party, called(scene), strict=True):
        if not (build := _mode_and_sheet(role, own.get(role.number), usual, all_wounds)):
            continue
        mode, sheet = build
        wounds = all_wounds.of(role.number, mode)
        if fighter := all_wounds.fighting(role.number, mode):
            found.append(Member(role, name, mode, wounds, fighter, fighting=True))
        else:
            unhurt = _unhurt(mode, sheet, house, in_campaign=bool(scene.campaign_id))
            found.append(Member(role, name, mode, wounds, wounds.on(unhurt)))
    return found


def called(scene: Scene) -> list[str]:
    return names.numbered([each.name for each in scene.party])


def find(scene: Scene, among: Sequence[Member], who: str | int) -> Member:
    """Finds a member by the name that was typed, or by the role number that a control carries."""
    listed = dict(zip((each.number for each in scene.party), called(scene), strict=True))
    number = who if isinstance(who, int) else names.find_part(who, listed, listed.__getitem__)
    if number is None or number not in listed:
        typed = scene.seats[who].name if isinstance(who, int) else who
        raise Refusal("not-in-party", typed=typed)
    if member := next((each for each in among if each.role.number == number), None):
        return member
    raise Refusal("member-has-no-sheet", name=listed[number])


def likely_mode(ctx: Context, scene: Scene, last: str | None) -> str:
    return _commonest_mode(_characters(ctx, scene).values(), last)


def _characters(ctx: Context, scene: Scene) -> dict[int, Character]:
    return substitution.of_roles(ctx, scene.guild_id, scene.party)


def _commonest_mode(own: Iterable[Character], last: str | None) -> str:
    """Returns the usual mode of the system that most of the characters have a sheet for.

    The system of the last fight breaks a tie.
    """
    counts = Counter(sheet.system for each in own for sheet in each.sheets)
    before = last and system_of(last).key
    system = max(counts, key=lambda each: (counts[each], each == before), default=None)
    return usual_mode(system) if system else last or SHEETLESS_MODE


def _mode_and_sheet(
    role: Role, character: Character | None, mode: str, all_wounds: party_wounds.PartyWounds
) -> tuple[str, Sheet] | None:
    """Returns the mode and sheet that a role plays with.

    Their sheet for the scene's mode comes first, then what they last fought with in its system, and
    then their first sheet.
    """
    key = system_of(mode).key
    if character and MODES[mode].uses_sheets and (saved := character.sheet_for(key)):
        return mode, saved.named(role.name)
    if last := all_wounds.last_seat(role.number, mode):
        return last[0].mode, last[1].sheet(key)
    saved = character.main_sheet if character else None
    return (usual_mode(saved.system), saved.named(role.name)) if saved else None


def _unhurt(mode: str, sheet: Sheet, house: HouseRules, *, in_campaign: bool) -> Fighter:
    if in_campaign:
        house = system_of(mode).experience.without_point_limit(house)
    traits = system_of(mode).played(sheet.traits, house)
    return enter(mode, house, Entrant(0, sheet.stats, traits=traits, pools=sheet.pools))
