"""Gives a server its past: one of each thing is played through the bot, and then copied."""

import random
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta
from itertools import accumulate

from bot.play.scenes.adventures import party_wounds
from bot.storage.scenes import scenes
from bot.ui.arena.belt_ids import BeltIds
from bot.ui.campaigns.campaign_ids import CampaignIds
from bot.ui.campaigns.screen.screen_ids import ScreenIds
from bot.ui.control_ids import Controls
from bot.ui.dispute_ids import DisputeControls
from bot.ui.home.home_ids import HomeControls, HomePage
from tests.bench.copying import copy_rows
from tests.walk.server import PEOPLE

# A busy server adds this many of each in a year.
YEAR = {
    "members": 300,
    "characters": 1_000,
    "matches": 2_000,
    "scenes": 300,
    "posts": 50_000,
    "campaigns": 10,
    "transfers of items": 2_000,
    "tournaments": 12,
    "rulings": 1_000,
    "calls for a moderator": 50,
    "seasons": 4,
}
CAMPAIGN = "The Saga"
# Copies are numbered from here, and what was played has lower ids.
_FIRST = 1_000
_WORDS = 40


async def arena_page(visit, who, *path):
    await visit.command(who, "/start")
    await visit.tap(who, HomeControls.PAGE.id(HomePage.ARENA))
    for act in path:
        await visit.press(who, act)


async def play(visit):
    """Plays the originals, all in the server's first channel."""
    for who in ("alice", "bob", "carol", "admin"):
        await visit.command(who, "/sheet create tgt", name=f"Old {who}", strength=2, weapon=1)
    await visit.command("admin", "/arena setup", results=visit.here)
    await _title_match(visit)
    await _tournament(visit)
    await _campaign(visit)


async def _title_match(visit):
    await arena_page(visit, "admin", BeltIds.HONOURS, BeltIds.LIST, BeltIds.ASK_SAVE)
    await visit.press("admin", BeltIds.SAVE, name="Old Belt")
    await arena_page(visit, "alice", BeltIds.LIST, BeltIds.OPEN, BeltIds.CHALLENGE)
    await visit.press("bob", Controls.ACCEPT)
    await visit.command("admin", "/mod extend", reason="A holiday.")
    while seat := (await visit.world.stored()).awaited:
        await visit.command(visit.server.name_of(seat.user_id), "/attack")


async def _tournament(visit):
    general = visit.here
    await visit.command("admin", "/tournament create", name="The Old Cup")
    for who in ("alice", "bob", "carol"):
        await visit.command(who, "/tournament join")
    await visit.command("admin", "/tournament start")
    for match_id in (2, 3):
        winner = (await visit.world.stored(match_id)).seats[0].name
        await visit.command("admin", "/mod end", match=str(match_id), outcome=winner)
    visit.here = general


async def _campaign(visit):
    await visit.command("dave", "/campaign open", name=CAMPAIGN)
    for who in ("alice", "bob"):
        await visit.command(who, "/sheet create 3dt", name=f"Sir {who}", skill=3, constitution=4)
        await visit.press(who, CampaignIds.JOIN)
    await visit.command("dave", "/scene open", title="The Inn", campaign=CAMPAIGN, thread=False)
    await visit.command("alice", "/say", post="Fog rises.")
    await visit.command("dave", "/campaign give", who="Sir alice", item="Rope")
    await visit.command("dave", "/scene check", characteristic="skill")
    await visit.command("dave", "/scene xp", amount=1)
    await visit.command("dave", "/scene rest", kind="short")
    await visit.command("alice", "/roll", dice="1d20", secret=True)
    await visit.command("dave", "/campaign show")
    for act in (ScreenIds.WHISPERS, ScreenIds.ASK_WHISPER):
        await visit.press("dave", act)
    await visit.press("dave", ScreenIds.WHISPER, text="You are being followed.")
    await visit.command("alice", "/scene status")
    await visit.press("alice", DisputeControls.ASK_CALL)
    await visit.press("alice", DisputeControls.CALL, text="He moved my character.")
    await visit.command("dave", "/scene close")


def fill(path, years, people, now):
    """Copies the originals over that many years. `people` has the ids of those who will act."""
    with closing(sqlite3.connect(path)) as db:
        db.executescript("PRAGMA synchronous=OFF; PRAGMA cache_size=-500000")
        past = _Past(db, years, people, now)
        for part in (past.characters, past.matches, past.arena, past.campaigns, past.scenes):
            part()
        past.posts()
        # The bot would otherwise begin each visit with its daily compaction of the search indexes.
        for index in ("search_prose", "search_characters"):
            db.execute(f"INSERT INTO {index} ({index}) VALUES ('optimize')")
        db.commit()
        assert not db.execute("PRAGMA foreign_key_check").fetchall()


def look_at_party(ctx):
    """Stores the checkpoints of the party's wounds, which play would have left on its way."""
    party_wounds.of_scene(ctx, scenes.get(ctx.conn, 1))


class _Past:
    """In each method's SQL, `n` counts the copies from the oldest on."""

    def __init__(self, db, years, people, now):
        self._db, self._many = db, {key: each * years for key, each in YEAR.items()}
        self._guild, self._general = db.execute(
            "SELECT guild_id, channel_id FROM scenes"
        ).fetchone()
        end, span = datetime.combine(now, now.time()), timedelta(days=365 * years)

        def owner(n):
            # One character in twenty belongs to somebody who acts, and the rest to that year's.
            if n % 20 == 0:
                return people[PEOPLE[n // 20 % len(PEOPLE)]]
            return _FIRST + n // YEAR["characters"] * YEAR["members"] + n % YEAR["members"]

        db.create_function("owner", 1, owner)
        db.create_function("moment", 1, lambda part: f"{end - span * (1 - part):%F %T.%f}")
        db.create_function("words", 1, _writer())

    def _copy(self, table, where, count, **changed):
        copy_rows(self._db, table, where, self._many.get(count, count), **changed)

    def _when(self, kind):
        return f"moment(1.0 * n / {self._many[kind]})"

    def _of(self, kind, among):
        """Numbers the one of `among` that was the newest when this copy was made."""
        return f"(n * {self._many[among]} / {self._many[kind]})"

    def _someone(self, kind, seat):
        """Numbers a character of that copy's year."""
        each = YEAR["characters"]
        return f"(n / {YEAR[kind]} * {each} + (n * 7 + {seat} * 131) % {each})"

    def _cast(self, kind, seat, *columns):
        """The original people keep one copy in five, and others take their places in the rest."""
        who = self._someone(kind, seat)
        others = {"user_id": f"owner({who})", "name": f"'Wren ' || {who}"}
        return {
            each: f"iif(n % 5 = 0, {each}, {others.get(each, f'{_FIRST} + {who}')})"
            for each in columns
        }

    def _place(self, threads_from):
        """Every other copy is in the first channel, and the rest in archived threads of it."""
        return {
            "channel_id": f"iif(n % 2, {threads_from} + n, {self._general})",
            "parent_id": f"iif(n % 2, {self._general}, NULL)",
        }

    def characters(self):
        key, last = f"{_FIRST} + n", self._many["characters"] - 20
        self._copy(
            "characters",
            "id = 1",
            "characters",
            id=key,
            user_id="owner(n)",
            name="'Wren ' || n",
            description="words(n)",
            standing=f"iif(n > {last}, 'waiting', 'approved')",
        )
        self._copy("sheets", "id = 1", "characters", id=key, character_id=key)

    def matches(self):
        key, when, own = f"{_FIRST} + n", self._when("matches"), "match_id = 1"
        times = dict.fromkeys(("created_at", "ended_at", "active_at"), when)
        self._copy("matches", "id = 1", "matches", id=key, **times, **self._place(1_000_000))
        seat = self._cast("matches", "number", "user_id", "character_id", "name")
        self._copy("seats", own, "matches", match_id=key, **seat)
        self._db.execute(
            "UPDATE matches SET host_id = "
            "(SELECT user_id FROM seats WHERE match_id = id AND number = 0) WHERE id >= ?",
            (_FIRST,),
        )
        self._copy("steps", own, "matches", match_id=key, cause="NULL", taken_at=when)
        line = self._cast("matches", "seat", "user_id", "sheet_id")
        season = f"1 + {self._of('matches', 'seasons')}"
        self._copy("results", own, "matches", match_id=key, ended_at=when, season=season, **line)
        self._db.execute("UPDATE results SET ended_at = moment(0) WHERE match_id < ?", (_FIRST,))
        self._db.execute("UPDATE matches SET ended_at = moment(0) WHERE id < ?", (_FIRST,))

    def arena(self):
        seasons = self._many["seasons"]
        self._db.execute("DELETE FROM standings")
        self._db.execute(
            "INSERT INTO standings SELECT sheet_id, season, results.guild_id, results.system, 25, "
            "5, sheet_id * 7919 % 1000 / 50.0, sum(outcome = 'win'), 0, sum(outcome = 'loss'), "
            f"iif(season < {seasons}, name, NULL), iif(season < {seasons}, results.user_id, NULL) "
            "FROM results JOIN sheets ON sheets.id = sheet_id "
            "JOIN characters ON characters.id = character_id GROUP BY sheet_id, season"
        )
        assert self._db.execute("UPDATE arenas SET season = ?", (seasons,)).rowcount
        match = f"{_FIRST} + {self._of('rulings', 'matches')}"
        when = self._when("rulings")
        self._copy("rulings", "match_id = 1", "rulings", match_id=match, created_at=when)
        # The belt's holder defends it in one match in forty.
        self._copy(
            "belt_events",
            "match_id = 1",
            self._many["matches"] // 40,
            match_id=f"{_FIRST} + 40 * n",
            effect="'defended'",
            reign_id="id",
        )
        key = f"{_FIRST} + n"
        self._copy("tournaments", "id = 1", "tournaments", id=key)
        for table in ("entrants", "pairings"):
            self._copy(table, "tournament_id = 1", "tournaments", tournament_id=key)

    def campaigns(self):
        """The original campaign goes on through all the years, and the copies have ended."""
        key, own = f"{_FIRST} + n", "campaign_id = 1"
        self._copy("campaigns", "id = 1", "campaigns", id=key, name="'Tale ' || n", closed="1")
        for table in ("campaign_game_masters", "campaign_members", "campaign_items"):
            self._copy(table, own, "campaigns", campaign_id=key)
        moved = "transfers of items"
        owner = f"iif(n % 2, 1, {_FIRST} + {self._of(moved, 'campaigns')})"
        given = "id = (SELECT max(id) FROM campaign_transfers)"
        self._copy("campaign_transfers", given, moved, campaign_id=owner, token="NULL")
        named = {"name": "'Gem ' || n", "name_key": "'gem ' || n"}
        self._copy("campaign_items", f"{own} LIMIT 1", self._many[moved] // 50, **named)
        # A campaign keeps only its newest of these.
        for table in ("secret_rolls", "whispers"):
            self._copy(table, own, 50)

    def scenes(self):
        key, own, when = f"{_FIRST} + n", "scene_id = 1", self._when("scenes")
        other = f"{_FIRST} + {self._of('scenes', 'campaigns')}"
        self._copy(
            "scenes",
            "id = 1",
            "scenes",
            id=key,
            title="'The Inn ' || n",
            campaign_id=f"CASE n % 10 WHEN 0 THEN 1 WHEN 5 THEN {other} END",
            host_id=f"iif(n % 5 = 0, host_id, owner({self._someone('scenes', 0)}))",
            **dict.fromkeys(("created_at", "ended_at", "active_at"), when),
            **self._place(2_000_000),
        )
        first = f"(SELECT min(id) FROM campaign_members WHERE campaign_id = {other})"
        member = f"CASE n % 10 WHEN 0 THEN member_id WHEN 5 THEN {first} + member_id - 1 END"
        role = self._cast("scenes", "number", "user_id", "character_id", "name")
        self._copy("roles", own, "scenes", scene_id=key, member_id=member, **role)
        self._copy("happenings", own, "scenes", scene_id=key, created_at=when)
        calls = "calls for a moderator"
        self._db.execute("UPDATE disputes SET status = 'closed', holds_until = NULL")
        scene = f"{_FIRST} + {self._of(calls, 'scenes')}"
        self._copy("disputes", own, calls, scene_id=scene, created_at=self._when(calls))
        for table in ("scenes", "matches"):
            self._db.execute(
                "INSERT OR IGNORE INTO threads (channel_id, guild_id, public) "
                f"SELECT channel_id, guild_id, id % 10 > 1 FROM {table} WHERE parent_id"
            )

    def posts(self):
        """One post in ten is in a match, and the others are in scenes."""
        match, scene = (f"{_FIRST} + {self._of('posts', each)}" for each in ("matches", "scenes"))

        def either(of_match, of_scene):
            return f"iif(n % 10, (SELECT {of_scene}), (SELECT {of_match}))"

        def place(column):
            return either(
                f"{column} FROM matches WHERE matches.id = {match}",
                f"{column} FROM scenes WHERE scenes.id = {scene}",
            )

        def writer(column):
            return either(
                f"{column} FROM seats WHERE seats.match_id = {match} AND number = n / 10 % 2",
                f"{column} FROM roles WHERE roles.scene_id = {scene} AND number = n % 3",
            )

        self._copy(
            "prose",
            "scene_id = 1",
            "posts",
            text="words(n)",
            created_at=self._when("posts"),
            match_id=either(match, "NULL"),
            seat=either("n / 10 % 2", "NULL"),
            step=either("0", "NULL"),
            scene_id=either("NULL", scene),
            **{each: place(each) for each in ("channel_id", "parent_id")},
            **{each: writer(each) for each in ("user_id", "character_id", "name")},
        )
        # The simulated channels do not hold these messages, so their ids are from long ago.
        self._db.execute("DELETE FROM pieces")
        self._db.execute(
            "INSERT INTO pieces (message_id, prose_id, part, adopted) "
            "SELECT id, id, 0, 0 FROM prose"
        )
        self._db.execute("DELETE FROM post_counts")
        self._db.execute(
            "INSERT INTO post_counts (guild_id, day, channel_id, user_id, parent_id, posts, words) "
            "SELECT guild_id, CAST(julianday(created_at) - julianday('0001-01-01') AS INT) + 1, "
            f"channel_id, user_id, parent_id, count(*), count(*) * {_WORDS} FROM prose "
            "GROUP BY 2, 3, 4"
        )


def _writer():
    """Returns a function that gives the nth text, whose words are as unevenly used as real ones."""
    chance, words = random.Random(1), ["fog", *(f"w{number}" for number in range(20_000))]
    weights = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))
    texts = [" ".join(chance.choices(words, cum_weights=weights, k=_WORDS)) for _ in range(997)]
    return lambda n: texts[n % len(texts)]
