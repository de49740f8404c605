"""Openings that call a moderator, and that suspend a member from rated play."""

from bot.ui.control_ids import Controls
from bot.ui.dispute_ids import DisputeControls
from bot.ui.home.home_ids import HomeControls, HomePage


async def _call(visit):
    await visit.command("alice", "/scene status")
    await visit.press("alice", DisputeControls.ASK_CALL)
    await visit.press("alice", DisputeControls.CALL, text="He moved my character.")


async def dispute(visit):
    await visit.command("alice", "/sheet create story", name="Wren")
    await visit.command("dave", "/scene open", title="The Quarrel", thread=False)
    await visit.press("alice", Controls.JOIN_SCENE)
    await _call(visit)
    await visit.press("alice", DisputeControls.WITHDRAW_CALL)
    await _call(visit)
    await visit.press("admin", DisputeControls.READ_CALL)
    await visit.press("admin", DisputeControls.CALLS)
    await visit.press("admin", DisputeControls.READ_CALL)
    await visit.press("admin", DisputeControls.SUSPENSION_OF)
    await visit.press("admin", DisputeControls.ASK_SUSPEND)
    await visit.press("admin", DisputeControls.SUSPEND, reason="Stalling.", length="1h")
    await visit.press("admin", DisputeControls.LIFT_SUSPENSION)
    await visit.command("admin", "/start")
    await visit.tap("admin", HomeControls.PAGE.id(HomePage.STAFF))
    await visit.press("admin", DisputeControls.SUSPENSIONS)
    await visit.press("admin", DisputeControls.READ_CALL)
    await visit.press("admin", DisputeControls.ASK_CLOSE_CALL)
    await visit.press("admin", DisputeControls.CLOSE_CALL, note="Play on.")


OPENINGS = (dispute,)
