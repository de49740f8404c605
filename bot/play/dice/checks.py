"""Rolls a check of a stat or a skill, which changes nothing in any match."""

from collections.abc import Sequence
from dataclasses import replace

from bot.model.characters import Character
from bot.model.dice import Check, CheckRequest
from bot.model.matches import Seat
from bot.play.characters import acting_character, roster
from bot.play.characters.in_campaigns import substitution
from bot.play.characters.public_view import is_hidden
from bot.play.context import Caller, Context
from bot.play.dice import secret_rolls
from bot.play.signals import RolledOpenly
from rules.checks import DIFFICULTIES, Skills, SkillTest
from rules.dice import Dice
from rules.errors import Refusal, about_system
from rules.house import HouseRules
from rules.notation.stats import look_up
from rules.registry import SYSTEMS
from rules.sheet import Sheet
from rules.single_sheet import stat_key
from rules.state import Fighter

MAX_MODIFIER = 1_000
LONGEST_SKILL = 100


def check(ctx: Context, caller: Caller, name: str | None, asked: CheckRequest, dice: Dice) -> Check:
    made = _make(ctx, caller, name, asked, dice)
    ctx.signal(RolledOpenly(caller.user_id, caller.channel_id, made))
    return made


def check_in_secret(
    ctx: Context, caller: Caller, name: str | None, asked: CheckRequest, dice: Dice
) -> tuple[Check, Sequence[int]]:
    """Returns the check, and who sees it besides the roller."""
    made = _make(ctx, caller, name, asked, dice)
    return made, secret_rolls.report(ctx, caller, made)


def prepare(asked: CheckRequest, sheet: Sheet, fighter: Fighter | None, house: HouseRules) -> Check:
    """Works out all of a check but its dice. A fighter's numbers replace their sheet's."""
    if abs(asked.modifier) > MAX_MODIFIER:
        raise Refusal("modifier-range", limit=MAX_MODIFIER)
    system = SYSTEMS[sheet.system]
    if not system.checks:
        raise Refusal("no-checks", name=sheet.name, system=system.key)
    with about_system(system.key):
        test = _skill_test(asked, sheet, house, system.checks.skills)
        if not (typed := asked.stat or (test and test.stat)):
            raise Refusal("check-what")
    stat = stat_key(system, typed)
    level = (system.current(fighter) if fighter else sheet.stats)[stat]
    return Check(sheet.name, system.key, stat, level, asked.modifier, system.checks.sides, test)


def roll(prepared: Check, dice: Dice) -> Check:
    if prepared.test and prepared.test.modifier is None:
        return prepared
    return replace(prepared, face=prepared.rules.roll(dice))


def skill_names(ctx: Context, caller: Caller, name: str | None) -> list[str]:
    sheet, _fighter = _sheet_and_fighter(ctx, caller, name)
    return skills_of(sheet, ctx.arena(caller.guild_id).house)


def skills_of(sheet: Sheet, house: HouseRules) -> list[str]:
    rules = SYSTEMS[sheet.system].checks
    names = rules.skills.names(sheet.traits, house) if rules and rules.skills else []
    return [each for each in names if len(each) <= LONGEST_SKILL]


def sheet_to_roll(
    ctx: Context, caller: Caller, stat_names: Sequence[str], name: str | None = None
) -> Sheet:
    """Returns the first of the caller's sheets here that has those stats, or else the first."""
    sheets = acting_character.sheets_here(ctx, caller, name)
    return next((each for each in sheets if _has_all(each, stat_names)), sheets[0])


def _make(ctx: Context, caller: Caller, name: str | None, asked: CheckRequest, dice: Dice) -> Check:
    sheet, fighter = _sheet_and_fighter(ctx, caller, name)
    return roll(prepare(asked, sheet, fighter, ctx.arena(caller.guild_id).house), dice)


def _has_all(sheet: Sheet, stat_names: Sequence[str]) -> bool:
    try:
        for typed in stat_names:
            look_up(typed, sheet)
    except Refusal:
        return False
    return True


def _sheet_and_fighter(
    ctx: Context, caller: Caller, name: str | None
) -> tuple[Sheet, Fighter | None]:
    """Returns the sheet to check against, and its fighter's state if they are in a match here."""
    stored_match, who = acting_character.acting_as(ctx, caller, name)
    if (
        isinstance(who, Seat)
        and stored_match
        and stored_match.state
        and stored_match.uses_sheet(who)
    ):
        return who.sheet(stored_match.system.key), stored_match.state.fighters[who.number]
    if (
        name is None
        and isinstance(who, Character)
        and (sheet := _first_sheet_with_checks(ctx, caller, who))
    ):
        return sheet, None
    sheets = acting_character.sheets_here(ctx, caller, name)
    return next((each for each in sheets if SYSTEMS[each.system].checks), sheets[0]), None


def _first_sheet_with_checks(ctx: Context, caller: Caller, active: Character) -> Sheet | None:
    """Returns the active character's sheet that has checks, or else another character's."""
    systems = [key for key, each in SYSTEMS.items() if each.checks]
    for system in sorted(systems, key=lambda key: not active.sheet_for(key)):
        able = [active] if active.sheet_for(system) else roster.owned(ctx, caller, system=system)
        if found := next((each for each in able if each is active or not is_hidden(each)), None):
            if found is not active:
                (found,) = substitution.in_channel(ctx, caller.channel_id, [found])
            return roster.sheet_of(found, system).named(found.public_name)
    return None


def _skill_test(
    asked: CheckRequest, sheet: Sheet, house: HouseRules, skills: Skills | None
) -> SkillTest | None:
    if asked.skill is None:
        if asked.difficulty:
            raise Refusal("difficulty-alone")
        return None
    if not skills:
        raise Refusal("no-skills", system=sheet.system)
    if (difficulty := asked.difficulty or "medium") not in DIFFICULTIES:
        raise Refusal("choice-unknown", typed=difficulty, names=DIFFICULTIES)
    return skills.test(sheet.traits, house, asked.skill, difficulty)
