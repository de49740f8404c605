"""Stores an import that awaits an answer, and saves it once it is confirmed.

These transactions are short, since `import_reader` and `import_plan` do the slow work.
"""

from collections.abc import Sequence
from dataclasses import replace

from more_itertools import sliced
from pydantic import ConfigDict, TypeAdapter

from bot.model.characters import Character
from bot.model.matches import Status
from bot.play.characters import roster_snapshot
from bot.play.characters.imports import import_reader, portrait_downloads
from bot.play.characters.imports.import_plan import ImportPlan
from bot.play.characters.roster_snapshot import Rewrite
from bot.play.context import Caller, Context
from bot.play.signals import CharacterChanged
from bot.storage.characters import pending_imports, portraits
from bot.storage.characters.pending_imports import Pending as Pending
from bot.storage.fights import matches
from rules.errors import Refusal
from rules.reading.imported_characters import ImportedCharacter, ImportedRoster, Span
from rules.sheet import Sheet

_LISTED = TypeAdapter(
    list[ImportedCharacter], config=ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")
)
# A line holds few characters, since a call into pydantic keeps every other thread waiting.
_CHARACTERS_PER_LINE = 20
# At most this many changed characters are tried in a waiting card's empty seat.
_MOST_TRIED = 25
# One pasted sheet, or a few dozen short ones, come to about this length when they are stored.
_SMALL_IMPORT_LENGTH = 32_000


def unread(text: str, only: Span | None) -> Pending:
    """Returns a pending import of text that cannot be read until a question is answered."""
    return Pending(text, [], only=only)


def previewed(
    typed: str, imported: ImportedRoster, plan: ImportPlan, portrait_ids: list[int | None]
) -> Pending:
    """Returns a pending import of the characters that were read, and nothing else of the file.

    `typed` is kept so that it can be handed back to its writer.
    """
    without_portraits = [replace(each, portrait=None) for each in imported.characters]
    lines = sliced(without_portraits, _CHARACTERS_PER_LINE)
    text = "\n".join(_LISTED.dump_json(line).decode() for line in lines)
    return Pending(typed, plan.overwrites, None, imported.partial, text, portrait_ids)


def roster_of(held: Pending, system: str | None) -> ImportedRoster:
    if not held.characters:
        return import_reader.read(held.source, system, held.only)
    found = [each for line in held.characters.split("\n") for each in _LISTED.validate_json(line)]
    return ImportedRoster(found, [], partial=held.partial)


def store_pending(ctx: Context, caller: Caller, import_id: int, held: Pending) -> list[int | None]:
    """Stores a pending import, and returns the portrait ids of the one that it replaces."""
    spare = cancel(ctx, caller, pending_imports.held_id(ctx.conn, *caller.member) or 0)
    pending_imports.put(ctx.conn, caller.guild_id, caller.user_id, import_id, held)
    return spare


def is_large(ctx: Context, caller: Caller) -> bool:
    """Tells whether the caller's pending import is large."""
    return pending_imports.length(ctx.conn, *caller.member) > _SMALL_IMPORT_LENGTH


def pending(ctx: Context, caller: Caller, import_id: int) -> Pending:
    if held := pending_imports.get(ctx.conn, caller.guild_id, caller.user_id, import_id):
        return held
    raise Refusal("import-stale")


def cancel(ctx: Context, caller: Caller, import_id: int) -> list[int | None]:
    """Drops a pending import, and returns its portrait ids."""
    held = pending_imports.get(ctx.conn, caller.guild_id, caller.user_id, import_id)
    pending_imports.take(ctx.conn, caller.guild_id, caller.user_id, import_id)
    return held.portraits if held else []


def rewrite(plan: ImportPlan, portrait_ids: Sequence[int | None]) -> Rewrite:
    for change, portrait_id in zip(plan.changes, portrait_ids, strict=True):
        change.new.portrait_id = portrait_id or change.new.portrait_id
    return roster_snapshot.rewrite_of(
        [(each.old, each.new) for each in plan.changes if each.old != each.new]
    )


def save(
    ctx: Context,
    caller: Caller,
    import_id: int,
    agreed: Sequence[int],
    plan: ImportPlan,
    rows: Rewrite,
) -> None:
    """Saves an import. `agreed` lists the characters that the preview said it would overwrite."""
    is_held = pending_imports.take(ctx.conn, caller.guild_id, caller.user_id, import_id)
    unagreed = set(plan.overwrites) - set(agreed)
    if not is_held or unagreed or roster_snapshot.of(ctx, caller) != plan.snapshot:
        raise Refusal("import-stale")
    # An erasure that is under way, or was cut short, may have deleted the import's portraits.
    if not portraits.all_exist(ctx.conn, {new.portrait_id or 0 for _, new in rows.changes} - {0}):
        raise Refusal("import-stale")
    roster_snapshot.save(ctx, caller, rows)
    # Unchanged characters count too, so that importing again retries a download that failed.
    portrait_downloads.request(ctx, caller, [(each.old, each.new) for each in plan.changes])
    _signal_changes(ctx, caller, [(old, new) for old, new in rows.changes if old])


def _signal_changes(
    ctx: Context, caller: Caller, edited: Sequence[tuple[Character, Character]]
) -> None:
    """Sends only the signals that a waiting card can act on, since each costs statements."""
    stored_matches = matches.unfinished_of(ctx.conn, caller.user_id) if edited else []
    waiting = [
        b for b in stored_matches if b.status == Status.OFFERED and b.guild_id == caller.guild_id
    ]
    if not waiting:
        return
    seats = [seat for stored_match in waiting for seat in stored_match.seats_of(caller.user_id)]
    seated = {seat.character_id for seat in seats}
    signals = [CharacterChanged(new, _as_fought(new) != _as_fought(old)) for old, new in edited]
    wanted = [each for each in signals if each.character.id in seated]
    if any(seat.stats is None for seat in seats):
        rest = [each for each in signals if each.character.id not in seated]
        wanted += sorted(rest, key=lambda each: not each.new_sheet)[:_MOST_TRIED]
    for each in wanted:
        ctx.signal(each)


def _as_fought(character: Character) -> list[Sheet]:
    return [sheet.named("") for sheet in character.sheets]
