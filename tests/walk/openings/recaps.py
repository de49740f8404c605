"""Openings that lead into a scene's recap, a change of its game master, and the counts of posts."""

from bot.ui.home.home_ids import HomeControls, HomePage
from bot.ui.scenes.scene_ids import SceneIds


async def _scene(visit, **options):
    visit.here = visit.server.new_place(thread=False)
    await visit.command("dave", "/scene open", title="The Ford", thread=False, **options)
    for who, name in (("alice", "Kai"), ("bob", "Mira")):
        await visit.command(who, "/sheet create story", name=name)
        await visit.command(who, "/scene join")


async def _manage(visit, who, act):
    await visit.command(who, "/scene status")
    await visit.press(who, SceneIds.MANAGE)
    await visit.press(who, act)


async def catching_up(visit):
    await _scene(visit)
    await visit.command("alice", "/say", post="The river rises.")
    await _manage(visit, "dave", SceneIds.ASK_SUMMARY)
    await visit.press("dave", SceneIds.PIN_SUMMARY)
    await visit.command("bob", "/scene recap")
    await visit.press("bob", SceneIds.RECAP_PAGE)
    await visit.press("bob", SceneIds.RECAP)
    await visit.command("admin", "/mod activity")
    await visit.command("admin", "/start")
    await visit.tap("admin", HomeControls.PAGE.id(HomePage.STAFF))
    await visit.press("admin", SceneIds.ACTIVITY)
    await visit.command("alice", "/library")
    await visit.press("alice", SceneIds.MY_WRITING)


async def changing_hands(visit):
    await _scene(visit)
    await _manage(visit, "dave", SceneIds.STEP_DOWN)
    await _manage(visit, "alice", SceneIds.VOLUNTEER)
    await visit.press("bob", SceneIds.AGREE)


async def earlier_chapter(visit):
    await _scene(visit)
    await visit.command("dave", "/campaign open", name="The Long Road")
    await visit.command("dave", "/scene close")
    await visit.command(
        "dave", "/scene open", title="The Pass", campaign="The Long Road", thread=False
    )
    await visit.command("alice", "/scene recap")
    await visit.press("alice", SceneIds.RECAP_CHAPTER)


OPENINGS = (catching_up, changing_hands, earlier_chapter)
