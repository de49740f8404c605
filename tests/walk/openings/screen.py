"""Openings that lead to secret rolls, whispers, notes, random tables and the book."""

from bot.ui.campaigns.campaign_ids import CampaignIds
from bot.ui.campaigns.screen.screen_ids import ScreenIds
from bot.ui.scenes.checks import SecretCheckControls


async def _chapter(visit):
    visit.here = visit.server.new_place(thread=False)
    await visit.command("dave", "/campaign open", name="The Road")
    await visit.command("alice", "/sheet create 3dt", name="Kai", skill=3, constitution=4)
    await visit.press("alice", CampaignIds.JOIN)
    await visit.command("dave", "/scene open", title="The Crypt", campaign="The Road", thread=False)


async def _add(visit, *, is_table, text):
    await visit.command("dave", "/campaign show")
    ids = (each.component["custom_id"] for each in visit.shown if each.kind == ScreenIds.NOTES.name)
    await visit.tap("dave", next((each for each in ids if each.endswith(f":{is_table:d}")), None))
    await visit.press("dave", ScreenIds.ADD_NOTE)
    await visit.press("dave", ScreenIds.SAVE_NOTE, title="The Marsh", text=text)


async def secrets(visit):
    await _chapter(visit)
    await visit.command("alice", "/roll", dice="1d20", secret=True)
    await visit.command("dave", "/campaign show")
    await visit.press("dave", ScreenIds.ROLLS)
    await visit.press("dave", ScreenIds.ASK_ROLL)
    await visit.press("dave", ScreenIds.ROLL, dice="2d6")
    await visit.press("dave", SecretCheckControls.ASK)
    await visit.press("dave", SecretCheckControls.ROLL, skill="Crime")
    await visit.command("dave", "/campaign show")
    await visit.press("dave", ScreenIds.WHISPERS)
    await visit.press("dave", ScreenIds.ASK_WHISPER)
    await visit.press("dave", ScreenIds.WHISPER, text="You are being followed.")


async def notes_and_tables(visit):
    await _chapter(visit)
    await _add(visit, is_table=False, text="The abbot did it.")
    await visit.press("dave", ScreenIds.EDIT_NOTE)
    await visit.press("dave", ScreenIds.SAVE_NOTE, title="The Marsh", text="The cook did it.")
    for act in (
        ScreenIds.NOTES,
        ScreenIds.CHOOSE_NOTE,
        ScreenIds.ASK_DELETE_NOTE,
        ScreenIds.NOTE,
        ScreenIds.ASK_DELETE_NOTE,
        ScreenIds.DELETE_NOTE,
    ):
        await visit.press("dave", act)
    await _add(visit, is_table=True, text="1-3 2d6 goblins\n4-6 Nothing")
    await visit.press("dave", ScreenIds.ROLL_TABLE)
    await visit.press("dave", ScreenIds.TELL_RESULT)


async def book(visit):
    await _chapter(visit)
    for words in ("She lights a torch.", "It goes out.", "She lights another."):
        await visit.command("alice", "/say", post=words)
    await visit.command("alice", "/campaign show")
    await visit.press("alice", ScreenIds.BOOK)
    await visit.press("alice", ScreenIds.BOOK_REST)


OPENINGS = (secrets, notes_and_tables, book)
