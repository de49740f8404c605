"""Sets a server's profile fields, its review channel, and who may post by which means."""

from dataclasses import dataclass

from bot.model.applications import LONGEST_LABEL, MOST_FIELDS, ProfileField
from bot.model.arena import Arena
from bot.play import limits
from bot.play.arena.moderation import audit_log
from bot.play.arena.settings import server_setup
from bot.play.context import Caller, Context
from bot.storage.arena import settings
from bot.storage.characters import applications
from rules.errors import Refusal
from rules.reading.pasted_profiles import label_key

# One transaction approves at most this many of the characters who are already there.
BATCH = 500


@dataclass(frozen=True)
class ApplicationSettings:
    arena: Arena
    # This many characters have never been reviewed, and the newest of them has this id.
    unreviewed: int
    newest: int


def current(ctx: Context, caller: Caller) -> ApplicationSettings:
    arena = server_setup.current(ctx, caller)
    return ApplicationSettings(arena, *applications.unreviewed(ctx.conn, caller.guild_id))


def set_review_channel(ctx: Context, caller: Caller, channel_id: int | None) -> None:
    _change(ctx, caller, review_channel_id=channel_id, review_language=caller.language)


def set_approved_only(ctx: Context, caller: Caller, on: bool) -> None:
    _change(ctx, caller, approved_only=on)


def set_typed_only(ctx: Context, caller: Caller, on: bool) -> None:
    if on and not ctx.tag_cache.reads_messages:
        raise Refusal("typed-only-impossible")
    _change(ctx, caller, typed_only=on)


def set_fields(ctx: Context, caller: Caller, text: str) -> None:
    """Reads one field from each line. A star after a label makes the field required."""
    fields: dict[str, ProfileField] = {}
    for line in filter(None, map(limits.visible_name, text.splitlines())):
        label = line.strip("*: ")
        if not (key := label_key(label)) or len(label) > LONGEST_LABEL:
            raise Refusal("field-label", typed=line, limit=LONGEST_LABEL)
        # Every character has a name already.
        if key not in ("name", "nome"):
            required = line.rstrip(": ").endswith("*") and not line.startswith("**")
            fields[key] = ProfileField(label, required)
    if len(fields) > MOST_FIELDS:
        raise Refusal("too-many-fields", count=len(fields), limit=MOST_FIELDS)
    _change(ctx, caller, profile_fields=tuple(fields.values()))


def keep_existing(ctx: Context, caller: Caller, up_to: int) -> bool:
    """Approves a batch of the characters up to that id, and tells whether more may be left."""
    server_setup.current(ctx, caller)
    if count := applications.approve_unreviewed(ctx.conn, caller.guild_id, up_to, BATCH):
        audit_log.note(ctx, caller, "characters-kept", None, amount=count)
    return count == BATCH


def _change(ctx: Context, caller: Caller, **changes: object) -> None:
    arena = server_setup.current(ctx, caller)
    before = _values(arena)
    for key, value in changes.items():
        setattr(arena, key, value)
    settings.save(ctx.conn, arena)
    audit_log.note_changes(ctx, caller, "setup", before, _values(arena))


def _values(arena: Arena) -> dict[str, object]:
    return {
        "review_channel_id": arena.review_channel_id,
        "approved_only": "yes" if arena.approved_only else "no",
        "typed_only": "yes" if arena.typed_only else "no",
        "profile_fields": ", ".join(each.written for each in arena.profile_fields),
    }
