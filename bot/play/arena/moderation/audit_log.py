"""Records each ruling, and each change to a server's settings, in the audit log."""

import json
import tomllib
from collections.abc import Mapping
from hashlib import sha256

from bot.model.arena import Arena, Reward, Ruling, SettingChange
from bot.play import limits, played_systems
from bot.play.arena.settings.house_rules_text import SETTINGS
from bot.play.arena.settings.house_rules_text.export import write_dice, write_mark
from bot.play.context import Caller, Context
from bot.storage.arena import audit
from rules.house import HouseRules


def note(
    ctx: Context,
    caller: Caller,
    what: str,
    reason: str | None,
    *,
    match_id: int | None = None,
    step: int | None = None,
    seat: int | None = None,
    subject: str = "",
    user_id: int | None = None,
    amount: int | None = None,
    changes: tuple[SettingChange, ...] = (),
) -> Ruling:
    ruling = Ruling(
        guild_id=caller.guild_id,
        moderator_id=caller.user_id,
        moderator=caller.name,
        what=what,
        reason=limits.clean_reason(reason or ""),
        created_at=ctx.now,
        match_id=match_id,
        step=step,
        seat=seat,
        subject=subject,
        user_id=user_id,
        changes=changes,
        # The amount is clamped to fit its column, so that an absurd one lasts until it is refused.
        amount=amount and max(-(2**62), min(amount, 2**62)),
    )
    audit.add(ctx.conn, ruling)
    return ruling


def note_changes(
    ctx: Context,
    caller: Caller,
    what: str,
    before: Mapping[str, object],
    after: Mapping[str, object],
    level: int | None = None,
) -> None:
    changes = tuple(
        SettingChange(key, str(before.get(key) or ""), str(after.get(key) or ""))
        for key in {**before, **after}
        if before.get(key) != after.get(key)
    )
    if changes:
        note(ctx, caller, what, None, amount=level, changes=changes)


def setup_values(arena: Arena) -> dict[str, object]:
    return {
        "plays": " ".join(filter(arena.offers, played_systems.activities())),
        "moderator_role_id": arena.moderator_role_id,
        "channels": " ".join(map(str, arena.channels)),
        "results_channel_id": arena.results_channel_id,
        "challenge_role_id": arena.challenge_role_id,
        "deadline": SETTINGS["deadline"].write(arena.house),
        "timeout": arena.timeout,
        "approval": "yes" if arena.approval else "no",
        "language": arena.language,
    }


def rule_values(house: HouseRules) -> dict[str, object]:
    body = {f"body:{part.name}": write_dice(part) + write_mark(part) for part in house.body}
    return {key: setting.write(house) for key, setting in SETTINGS.items()} | {**body}


def reward_values(reward: Reward) -> dict[str, object]:
    return {"title": reward.title, "role_id": reward.role_id}


def ability_values(text: str) -> dict[str, object]:
    """Returns checksums of a server's file of abilities and of each one, to show what changed."""
    each = {
        f"abilities:{key}": f"{data['name']} ({_checksum(json.dumps(data, sort_keys=True))})"
        for key, data in tomllib.loads(text).items()
    }
    return {"abilities": _checksum(text), **each} if text else {}


def _checksum(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:6]
