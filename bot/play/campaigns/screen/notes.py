"""The notes and random tables that a campaign's game masters share."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.model.screen import CampaignNote
from bot.play import limits
from bot.play.campaigns import campaign_lookup
from bot.play.campaigns.screen import table_reader
from bot.play.context import Caller, Context
from bot.storage.campaigns import notes
from rules import names
from rules.errors import Refusal

# A campaign has this many notes at most, and as many tables.
MOST_NOTES = 100
LONGEST_TITLE = 80
# This is all that one of Discord's text boxes holds.
LONGEST_TEXT = 4_000


@dataclass(frozen=True)
class NoteForm:
    """What was typed, and the note and revision that the form was opened on. A new note's are 0."""

    is_table: bool
    note_id: int
    revision: int
    title: str
    text: str


class EditConflict(Enum):
    """What another game master did to a note while its form was open."""

    EDITED = auto()
    DELETED = auto()


def titles(ctx: Context, caller: Caller, campaign_id: int, is_table: bool) -> dict[int, str]:
    """Returns the titles by id, in alphabetical order and with namesakes numbered."""
    campaign_lookup.to_run(ctx, caller, campaign_id)
    found = notes.titles(ctx.conn, campaign_id, is_table)
    labelled = zip(found, names.numbered(list(found.values())), strict=True)
    return dict(sorted(labelled, key=lambda each: names.fold(each[1])))


def read(ctx: Context, caller: Caller, campaign_id: int, note_id: int) -> CampaignNote:
    campaign_lookup.to_run(ctx, caller, campaign_id)
    return _require(ctx, campaign_id, note_id)


def to_change(ctx: Context, caller: Caller, campaign_id: int, note_id: int) -> CampaignNote:
    campaign_lookup.to_change(ctx, caller, campaign_id)
    return _require(ctx, campaign_id, note_id)


def require_room(ctx: Context, caller: Caller, campaign_id: int, is_table: bool) -> None:
    campaign_lookup.to_change(ctx, caller, campaign_id)
    _require_room(ctx, campaign_id, is_table)


def save(
    ctx: Context, caller: Caller, campaign_id: int, form: NoteForm
) -> tuple[CampaignNote, EditConflict | None]:
    """Saves a note. If it has changed since the form was opened, the words become another note."""
    campaign_lookup.to_change(ctx, caller, campaign_id)
    note = _as_typed(ctx, caller, campaign_id, form)
    old = notes.get(ctx.conn, campaign_id, form.note_id) if form.note_id else None
    if old and old.revision == form.revision:
        # Saving with no change must not make another game master's open form clash.
        is_changed = (note.title, note.text) != (old.title, old.text)
        note.id, note.revision = old.id, old.revision + is_changed
        notes.save(ctx.conn, note)
        return note, None
    if twin := notes.twin_of(ctx.conn, note):
        return twin, None
    _require_room(ctx, campaign_id, form.is_table)
    notes.save(ctx.conn, note)
    if not form.note_id:
        return note, None
    return note, EditConflict.EDITED if old else EditConflict.DELETED


def delete(
    ctx: Context, caller: Caller, campaign_id: int, note_id: int, revision: int
) -> CampaignNote:
    note = to_change(ctx, caller, campaign_id, note_id)
    if note.revision != revision:
        raise Refusal("note-changed", name=note.title)
    notes.delete(ctx.conn, note)
    return note


def _as_typed(ctx: Context, caller: Caller, campaign_id: int, form: NoteForm) -> CampaignNote:
    # The text keeps its first empty lines until it is read, so that a refusal counts lines aright.
    title, text = limits.visible_name(form.title), form.text.replace("\0", "")
    if not (title and text.strip()):
        raise Refusal("note-empty")
    if form.is_table:
        table_reader.read(text)
    return CampaignNote(
        campaign_id=campaign_id,
        is_table=form.is_table,
        title=title[:LONGEST_TITLE],
        text=text.strip(),
        author_id=caller.user_id,
        saved_at=ctx.now,
    )


def _require(ctx: Context, campaign_id: int, note_id: int) -> CampaignNote:
    if note := notes.get(ctx.conn, campaign_id, note_id):
        return note
    raise Refusal("note-gone")


def _require_room(ctx: Context, campaign_id: int, is_table: bool) -> None:
    if len(notes.titles(ctx.conn, campaign_id, is_table)) >= MOST_NOTES:
        raise Refusal("too-many-tables" if is_table else "too-many-notes", limit=MOST_NOTES)
