"""An opening that leads through a server's applications."""

from bot.ui.arena.setup_ids import SetupControls
from bot.ui.arena.setup_menus import DEFAULT, YES
from bot.ui.characters.application_ids import ApplicationControls as Ids


async def _approved_only(visit, choice):
    await visit.command("admin", "/arena setup")
    await visit.tap("admin", SetupControls.SETUP_PAGE.id(4))
    await visit.press("admin", Ids.SETTINGS)
    await visit.tap("admin", Ids.CHANGE_SETTING.id("approved_only"), chosen=[choice])


async def applications(visit):
    await visit.command("alice", "/sheet create story", name="Old Hand")
    await _approved_only(visit, YES)
    await visit.press("admin", Ids.ASK_FIELDS)
    await visit.press("admin", Ids.SAVE_FIELDS, fields="Age*\nSpecies")
    await visit.press("admin", Ids.KEEP_EXISTING)
    await visit.command("alice", "/sheet show", private=True)
    await visit.press("alice", Ids.OPEN)
    await visit.command("alice", "/sheet apply")
    await visit.press("alice", Ids.ASK_ANSWERS)
    await visit.press("alice", Ids.SAVE_ANSWERS, **{"0": "60"})
    await visit.press("alice", Ids.ASK_PASTE)
    await visit.press("alice", Ids.SAVE_PASTE, form="Name: Newcomer Age: 24")
    await visit.press("alice", Ids.SEND)
    await visit.press("alice", Ids.CHOOSE)
    await visit.command("admin", "/mod approve")
    await visit.press("admin", Ids.DECIDE)
    await visit.press("admin", Ids.SAVE_REASON, reason="Too old.")
    await visit.command("alice", "/sheet create tgt", name="Newcomer", speed=1)
    await visit.command("admin", "/mod approve", character="Newcomer", system="tgt")
    await visit.press("admin", Ids.REVIEW)
    # The rest of the visit needs characters who can post.
    await _approved_only(visit, DEFAULT)


OPENINGS = (applications,)
