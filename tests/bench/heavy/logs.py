"""Stories, a person's data, and long scenes."""

import asyncio
import re
import sqlite3
from contextlib import closing

from bot.model.dice import CheckRequest
from bot.play.arena.moderation import rulings
from bot.play.arena.moderation.ruling_target import RulingTarget as Dispute
from bot.play.challenges import challenge_flow, lobbies, npc_seating, terms
from bot.play.challenges.challenge_flow import Player
from bot.play.characters import creation
from bot.play.prose import say
from bot.play.prose.say import SayRequest
from bot.play.scenes import joining, opening, status
from bot.play.scenes.adventures import checks, fights, rests
from bot.ui.control_ids import Controls
from rules.wounds import Rest
from tests.bench.heavy import filling
from tests.bench.heavy.case import ASKER, Case, Server, says

_CAST = range(ASKER + 1, ASKER + 25)
_SERVERS = 3
_LAST = ("the last.", "Send the")


async def _duel(server, size):
    first, second = server.caller(), server.caller(ASKER + 1)
    for player in (first, second):
        await server.play(creation.create, player, "tgt", player.name, {}, "Lil'Beasty")
    await server.play(challenge_flow.challenge, first, Player(second.user_id, second.name))
    await server.play(challenge_flow.accept, second, filling.newest(server, "matches"), 0)
    await server.play(say.say, first, SayRequest(text="Hello"))
    filling.copy_post(server, size)


async def _duels(server, size):
    others = (
        Server(server.discord, server.path, *server.discord.add_guild()) for _ in range(_SERVERS)
    )
    server.kept["others"] = list(others)
    for other in server.kept["others"]:
        other.engine = server.engine
        await _duel(other, size)


async def _scene(server, size):
    """25 people and `size` posts. To every 100 there is a fight, a rest and 9 checks."""
    master = server.caller()
    setting = opening.SceneOptions(
        title="The Inn", order="rotation", deadline=None, usual_narrator="Narrator"
    )
    scene = await server.play(opening.open_scene, master, setting)
    for player in map(server.caller, _CAST):
        await server.play(creation.create, player, "3dt", player.name, {"constitution": 2})
        await server.play(joining.join, player, None)
    await server.play(say.say, master, SayRequest(text="Hello"))
    filling.copy_post(server, size, scene_id=str(scene.id))
    joined = filling.newest(server, "happenings")
    await server.play(fights.call, master, None, terms.RequestedTerms())
    fight = filling.newest(server, "matches")
    await server.play(npc_seating.add_npc, master, fight, "Kaede")
    await server.play(lobbies.start, master, fight)
    await server.play(rulings.end, master, Dispute(fight), rulings.Verdict("draw"))
    await server.play(rests.rest, master, Rest.SHORT, None)
    for _ in range(9):
        await server.play(checks.ask, master, CheckRequest("skill", 0, None, None), None, None)
    rounds, key = size // 100, f"{fight} + n"
    filling.copy(server, "matches", f"id = {fight}", rounds, id=key)
    filling.copy(server, "seats", f"match_id = {fight}", rounds, match_id=key)
    filling.copy(server, "steps", f"match_id = {fight}", rounds, match_id=key)
    filling.copy(server, "happenings", f"id > {joined}", rounds, match_id="match_id + n")
    # In play, the party is looked at as it goes along.
    await server.play(status.overview, master)


async def _portraits(server, size):
    await filling.write(server, 1)
    with closing(sqlite3.connect(server.path)) as db, db:
        row = f"{server.id}, {ASKER}, x''"
        db.execute(f"INSERT INTO portraits (guild_id, user_id, image) VALUES ({row})")
    # A full roster in each of as many servers as it takes.
    where = f"{server.id} + (n / 1000 << 22)"
    own = f"user_id = {ASKER}"
    filling.copy(server, "portraits", own, size, image="randomblob(60000)", guild_id=where)
    filling.copy(
        server, "characters", own, size, name="'Wren ' || n", portrait_id="n", guild_id=where
    )


async def first_parts(asked):
    """One request's worth: each press of the button for more is another like it."""
    await says(asked, "The story of", "The book of", "everything that I store")
    if "Part 1" not in str(asked.messages):
        return "1 part"
    ending = await says(asked, *_LAST)
    sent = len(re.findall(r"Part \d+", str(asked.messages)))
    return f"{sent} parts" + ("" if ending == _LAST[0] else ", and a button")


def asking(command):
    async def ask(server, size):
        return await first_parts(await server.command(command))

    return ask


async def _ask_all(server, size):
    others = enumerate(server.kept["others"], 100)
    asked = [await server.discord.command(e.channels[0], who, "duel log") for who, e in others]
    return f"{len(asked)} x " + (await asyncio.gather(*map(first_parts, asked)))[0]


async def _delete(server, size):
    question = await server.command("privacy delete")
    await says(question, "Delete everything")
    pressed = await server.discord.click(question.original, ASKER, Controls.ERASE.id())
    return await says(pressed, "deleted")


async def _play(server, size):
    discord, channel_id = server.discord, server.channels[0]
    for name, options in (
        ("say", {"post": "The door opens."}),
        ("scene status", {}),
        ("scene rest", {"kind": "short"}),
        ("scene check", {"characteristic": "skill"}),
        ("scene xp", {"amount": 1}),
        ("duel mine", {}),
        ("scene fight", {}),
    ):
        assert await (await server.command(name, **options)).answered(), name
        await asyncio.sleep(0.3)
    assert "The door opens." in str(discord.posts(channel_id))
    return f"{len(discord.posts(channel_id))} messages"


CASES = [
    Case("posts in /duel log", 2_800, asking("duel log"), _duel),
    Case("posts in /scene log", 2_800, asking("scene log"), _scene),
    Case(f"posts in {_SERVERS} servers' logs", 280, _ask_all, _duels),
    Case("posts in /privacy export", 20_000, asking("privacy export"), filling.write),
    Case("portraits in /privacy export", 1_000, asking("privacy export"), _portraits),
    Case("posts in /privacy delete", 5_000, _delete, filling.write),
    Case("posts in a scene in play", 3_000, _play, _scene),
]
