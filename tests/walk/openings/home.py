"""Openings that lead into `/start` and `/help`."""

from bot.ui.control_ids import Controls
from bot.ui.home.home_ids import HomeControls, HomeForm, HomePage
from tests.walk.values import ROSTER


async def _page(visit, who, page):
    await visit.command(who, "/start")
    await visit.tap(who, HomeControls.PAGE.id(page))


async def _form(visit, who, form, answer, **filled):
    await visit.command(who, "/start")
    await visit.tap(who, HomeControls.ASK.id(form))
    await visit.press(who, answer, **filled)


async def errands(visit):
    await visit.command("alice", "/sheet create story", name="Kai")
    await visit.command("alice", "/sheet import", file=ROSTER)
    await visit.press("alice", Controls.SAVE_IMPORT)
    await _form(visit, "alice", HomeForm.ROLL, HomeControls.ROLL)
    await _form(visit, "alice", HomeForm.IMPORT, HomeControls.IMPORT_FILE, file=ROSTER)
    await _form(visit, "alice", HomeForm.AWAY, HomeControls.GO_AWAY)
    await visit.press("alice", Controls.HOME)
    await visit.press("alice", HomeControls.COME_BACK)
    await visit.command("alice", "/start")
    await visit.press("alice", HomeControls.CHARACTERS)
    await visit.tap("alice", HomeControls.ASK.id(HomeForm.SEARCH))
    await visit.press("alice", HomeControls.CHARACTERS)
    await visit.command("alice", "/start")
    await visit.press("alice", HomeControls.CHARACTERS)
    await visit.press("alice", HomeControls.PLAY_AS)
    await visit.press("alice", HomeControls.TOPIC)


async def first_games(visit):
    await visit.command("alice", "/sheet create tgt", name="Kai", speed=2)
    await _page(visit, "alice", HomePage.CHALLENGE)
    await visit.tap("alice", HomeControls.PAGE.id(HomePage.CHALLENGE))
    await visit.press("alice", HomeControls.CHALLENGE)
    await _page(visit, "alice", HomePage.LOBBY)
    await visit.press("alice", HomeControls.OPEN_LOBBY)
    await _page(visit, "alice", HomePage.SCENES)
    await visit.tap("alice", HomeControls.ASK.id(HomeForm.SCENE))
    await visit.press("alice", HomeControls.OPEN_SCENE)
    await _page(visit, "alice", HomePage.LIBRARY)


async def tournament_from_home(visit):
    visit.here = visit.server.new_place(thread=False)
    await _page(visit, "admin", HomePage.STAFF)
    await visit.tap("admin", HomeControls.ASK.id(HomeForm.TOURNAMENT))
    await visit.press("admin", HomeControls.NEW_TOURNAMENT)
    for who in ("alice", "bob", "carol", "dave"):
        # Chance has chosen the game.
        await visit.command(who, "/sheet create tgt", name=who.title(), speed=2)
        await visit.command(who, "/sheet create 3dt", name=who.title(), constitution=3)
        await visit.command(who, "/tournament join")
    await _page(visit, "admin", HomePage.STAFF)
    await visit.press("admin", HomeControls.BEGIN_ROUND)


OPENINGS = (errands, first_games, tournament_from_home)
