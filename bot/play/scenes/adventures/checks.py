"""A game master asks the party for a check, and each of them rolls it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.model.dice import Check, CheckRequest
from bot.model.owed_posts import CheckPost
from bot.model.scene_checks import CheckAnswered, CheckCalled
from bot.model.scenes import Role, Scene
from bot.play import limits, turn_clock
from bot.play.characters.in_campaigns import substitution
from bot.play.context import Caller, Context
from bot.play.dice import checks, secret_rolls
from bot.play.scenes import role_lookup, scene_lookup, story_entries, turns
from bot.play.scenes.adventures import party
from bot.storage.fights import matches
from bot.storage.scenes import happenings, scenes
from rules.dice import Dice
from rules.errors import Refusal
from rules.registry import SYSTEMS
from rules.sheet import Sheet
from rules.state import Fighter

# A check is made with a sheet, and with the fighter's state if they are in the scene's fight.
_SheetAndFighter = tuple[Sheet, Fighter | None]
# The story has moved on from a call once this many have followed it.
_LATEST_CALLS = 5


@dataclass(frozen=True)
class Call:
    """A check that a game master asked for, with the answers so far."""

    scene: Scene
    id: int
    called: CheckCalled
    # The answers are keyed by role number.
    answers: Mapping[int, CheckAnswered]

    @property
    def waiting(self) -> list[Role]:
        asked = (self.scene.seats[each] for each in self.called.roles if each not in self.answers)
        return [each for each in asked if not each.left]


def ask(
    ctx: Context,
    caller: Caller,
    asked: CheckRequest,
    who: role_lookup.Who,
    reason: str | None,
    scene_id: int | None = None,
) -> None:
    scene = scene_lookup.to_run(ctx, caller, scene_id)
    called, _able = _called(ctx, scene, asked, who, reason)
    _show(ctx, scene, story_entries.note(ctx, scene, called, user_id=caller.user_id).id)


def roll_in_secret(
    ctx: Context,
    caller: Caller,
    asked: CheckRequest,
    who: role_lookup.Who,
    reason: str | None,
    scene_id: int | None = None,
) -> Call:
    """Rolls for the party at once. Nothing is posted or written in the story, so it has no id."""
    scene = scene_lookup.to_run(ctx, caller, scene_id)
    called, able = _called(ctx, scene, asked, who, reason)
    made = {number: checks.roll(each, ctx.unrecorded_dice) for number, each in able.items()}
    if scene.campaign_id and caller.user_id in scene.game_masters:
        secret_rolls.keep(ctx, caller, scene.campaign_id, list(made.values()), called.reason)
    answers = {number: CheckAnswered(0, number, check) for number, check in made.items()}
    return Call(scene, 0, called, answers)


def roll_own(ctx: Context, caller: Caller, scene_id: int, entry_id: int, dice: Dice) -> None:
    call = _require_call(ctx, scene_lookup.live(ctx, caller, scene_id), entry_id)
    own = [each for each in call.scene.seats_of(caller.user_id) if each.number in call.called.roles]
    if not own:
        raise Refusal("check-not-yours")
    if not (waiting := [each for each in call.waiting if each in own]):
        rolled = any(each.number in call.answers for each in own)
        raise Refusal("check-rolled" if rolled else "check-left")
    _roll(ctx, caller, call, waiting, dice)


def roll_rest(ctx: Context, caller: Caller, scene_id: int, entry_id: int, dice: Dice) -> None:
    call = _require_call(ctx, scene_lookup.to_run(ctx, caller, scene_id), entry_id)
    if not call.waiting:
        raise Refusal("check-done")
    _roll(ctx, caller, call, call.waiting, dice)


def find(ctx: Context, scene_id: int, entry_id: int) -> Call | None:
    scene = scenes.get(ctx.conn, scene_id)
    return _call(ctx, scene, entry_id) if scene else None


def waiting_on(ctx: Context, scene: Scene, user_id: int) -> list[Call]:
    """Returns the calls among the scene's latest that the person has yet to roll."""
    own = {each.number for each in scene.party if each.user_id == user_id}
    latest = happenings.newest(ctx.conn, scene.id, CheckCalled, _LATEST_CALLS) if own else []
    calls = (_call(ctx, scene, each.id) for each in latest if own & set(each.happening.roles))
    return [call for call in calls if call and any(each.number in own for each in call.waiting)]


def note_message(ctx: Context, entry_id: int, message_id: int) -> None:
    entry = happenings.get(ctx.conn, entry_id)
    if entry and isinstance(entry.happening, CheckCalled):
        entry.happening = replace(entry.happening, message_id=message_id)
        happenings.save(ctx.conn, entry)


def skill_names(ctx: Context, caller: Caller) -> list[str]:
    scene = scene_lookup.to_run(ctx, caller)
    house = ctx.arena(scene.guild_id).house
    numbers = _numbers(ctx, scene, scene.party).values()
    return [name for sheet, _fighter in numbers for name in checks.skills_of(sheet, house)]


def _called(
    ctx: Context, scene: Scene, asked: CheckRequest, who: role_lookup.Who, reason: str | None
) -> tuple[CheckCalled, dict[int, Check]]:
    """Returns the call, and the prepared check of each role that can make it, by role number."""
    if not (asked.stat or asked.skill):
        raise Refusal("check-what")
    roles = role_lookup.meant(who, scene.party if who else _standing_party(ctx, scene))
    numbers = _numbers(ctx, scene, roles)
    asked = _settled(ctx, scene, asked, list(numbers.values()))
    able = _prepared(ctx, scene, asked, numbers)
    called = CheckCalled(
        asked,
        limits.clean_reason(reason or ""),
        tuple(each.number for each in roles if each.number in able),
        tuple(each.number for each in roles if each.number not in able),
    )
    return called, able


def _standing_party(ctx: Context, scene: Scene) -> list[Role]:
    """Returns the party without those at 0 HP, unless all have fallen.

    A game master can still ask the fallen by name.
    """
    fallen = {each.role.number for each in party.members(ctx, scene) if not each.fighter.hp}
    return [each for each in scene.party if each.number not in fallen] or scene.party


def _call(ctx: Context, scene: Scene, entry_id: int) -> Call | None:
    entry = happenings.get(ctx.conn, entry_id)
    if not (entry and entry.scene_id == scene.id and isinstance(entry.happening, CheckCalled)):
        return None
    answers = {each.role: each for each in happenings.answers_to(ctx.conn, scene.id, entry_id)}
    return Call(scene, entry_id, entry.happening, answers)


def _require_call(ctx: Context, scene: Scene, entry_id: int) -> Call:
    if call := _call(ctx, scene, entry_id):
        return call
    raise Refusal("check-gone")


def _roll(ctx: Context, caller: Caller, call: Call, roles: Sequence[Role], dice: Dice) -> None:
    scene = call.scene
    able = _prepared(ctx, scene, call.called.asked, _numbers(ctx, scene, roles))
    for role in roles:
        prepared = able.get(role.number)
        made = replace(checks.roll(prepared, dice), name="") if prepared else None
        answer = CheckAnswered(call.id, role.number, made, role.user_id != caller.user_id)
        story_entries.note(ctx, scene, answer, user_id=role.user_id)
    _show(ctx, scene, call.id)


def _show(ctx: Context, scene: Scene, entry_id: int) -> None:
    ctx.owe(scene, CheckPost(scene.id, entry_id))
    turn_clock.keep_active(scene.schedule, ctx.now)
    turns.save(ctx, scene)


def _settled(
    ctx: Context, scene: Scene, asked: CheckRequest, numbers: Sequence[_SheetAndFighter]
) -> CheckRequest:
    """Returns the request as it is read by the first sheet that can make the check.

    For example, one sheet may know `Corrida` as an `Esporte`.
    """
    refusals = []
    for sheet, fighter in numbers:
        try:
            made = checks.prepare(asked, sheet, fighter, ctx.arena(scene.guild_id).house)
        except Refusal as refusal:
            refusals.append(refusal)
            continue
        skill, difficulty = (made.test.name, made.test.difficulty) if made.test else (None, None)
        return CheckRequest(asked.stat and made.stat, asked.modifier, skill, difficulty)
    raise refusals[0] if refusals else Refusal("nobody-can-check")


def _prepared(
    ctx: Context, scene: Scene, asked: CheckRequest, numbers: Mapping[int, _SheetAndFighter]
) -> dict[int, Check]:
    """Returns the prepared check of each role that can make it, by role number."""
    able = {}
    for number, (sheet, fighter) in numbers.items():
        with suppress(Refusal):
            able[number] = checks.prepare(asked, sheet, fighter, ctx.arena(scene.guild_id).house)
    return able


def _numbers(ctx: Context, scene: Scene, roles: Sequence[Role]) -> dict[int, _SheetAndFighter]:
    """Returns what each role checks with, by role number, if their sheet can make checks."""
    found: dict[int, _SheetAndFighter] = {
        number: (sheet.named(character.public_name), None)
        for number, character in substitution.of_roles(ctx, scene.guild_id, roles).items()
        for sheet in reversed(character.sheets)
        if SYSTEMS[sheet.system].checks
    }
    fighters = _fighters(ctx, scene)
    found |= {e.number: fighters[e.character_id] for e in roles if e.character_id in fighters}
    return {each.number: found[each.number] for each in roles if each.number in found}


def _fighters(ctx: Context, scene: Scene) -> dict[int | None, _SheetAndFighter]:
    """Returns the sheet and state of each fighter in the scene's fight, by character id."""
    stored_match = matches.live_in(ctx.conn, scene.channel_id)
    if not (
        stored_match
        and stored_match.state
        and stored_match.terms.scene_id == scene.id
        and stored_match.system.checks
    ):
        return {}
    return {
        seat.character_id: (
            seat.sheet(stored_match.system.key),
            stored_match.state.fighters[seat.number],
        )
        for seat in reversed(stored_match.cast)
        if seat.character_id and stored_match.uses_sheet(seat)
    }
