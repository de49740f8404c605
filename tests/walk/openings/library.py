"""Openings that lead into `/library` and `/sheet find`."""

from bot.ui.characters.directory import DirectoryControls
from bot.ui.library.library_ids import LibraryControls


async def old_stories(visit):
    await visit.command("alice", "/sheet create story", name="Kai")
    await visit.command("alice", "/scene open", title="The Ferry", thread=False)
    for _ in range(5):
        await visit.command("alice", "/say", post="Fog rises.", character="Narrator")
    await visit.command("bob", "/library", search="fog")
    for control in (LibraryControls.PAGE, LibraryControls.READ):
        await visit.press("bob", control)
    await visit.command("bob", "/library")
    for control in (LibraryControls.SHELF, LibraryControls.ASK, LibraryControls.SEARCH):
        await visit.press("bob", control)
    await visit.command("bob", "/sheet find", search="kai")
    for control in (DirectoryControls.ASK, DirectoryControls.PAGE):
        await visit.press("bob", control)


OPENINGS = (old_stories,)
