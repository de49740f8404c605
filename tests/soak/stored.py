"""What the database holds."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from sqlalchemy import event, func, select

from bot.model.matches import Status, StoredMatch
from bot.storage import tables
from bot.storage.arena import belt_tables, belts, ledger, tournaments
from bot.storage.arena import tables as arena
from bot.storage.campaigns import item_tables
from bot.storage.campaigns import tables as campaigns
from bot.storage.database import Database
from bot.storage.fights import matches, steps
from bot.storage.prose import prose
from bot.storage.prose.story_index import stubs_after
from bot.storage.scenes import happenings, scenes
from rules.records.log import replay
from tests.soak import reading

# Money is counted as an item of this name, and what the party shares has this holder.
COINS, THE_PARTY = "coins", "The party"


@dataclass
class Story:
    stored_match: StoredMatch
    steps: list
    prose: list
    began_at: datetime

    @cached_property
    def states(self):
        return replay(self.steps)

    @property
    def fought_out(self):
        return self._reason == "knockout"

    @property
    def is_closed(self):
        return self._reason == "closed"

    @property
    def _reason(self):
        return (outcome := self.stored_match.game.outcome) and outcome.reason

    @property
    def moves(self):
        """Each is a step and those that followed by themselves, and has one post."""
        moves = []
        for step in self.steps:
            if not step.place:
                moves.append([])
            moves[-1].append(step)
        return moves


@dataclass
class Kept:
    """What is stored of one typed message."""

    spoken: list = field(default_factory=list)
    pieces: set = field(default_factory=set)
    owed: bool = False


@dataclass
class Books:
    """All that the checks read. XP and its corrections are by character."""

    stories: list
    tournaments: list
    scenes: list
    happenings: list
    said: list
    rolled: list
    typed: dict
    xp: dict
    corrections: Counter
    xp_by_person: Counter
    # These are by campaign.
    holdings: dict
    rulings: list
    # Each belt comes with its line of holders.
    belts: list
    # These are by person, and count only for those who have one character.
    standings: dict
    letters: list
    dump: str


async def ask(url, question):
    """From one snapshot, and without the locks that the bot's own queries would take."""

    def unlocked(_conn, _cursor, statement, parameters, *_rest):
        return statement.removesuffix(" FOR UPDATE"), parameters

    def look(conn):
        if conn.dialect.name != "sqlite":
            conn.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            event.listen(conn, "before_cursor_execute", unlocked, retval=True)
        return question(conn)

    return await change(url, look)


async def change(url, work):
    database = Database(url)
    await database.open(prepare=lambda conn: None)
    try:
        return await database.transact(work)
    finally:
        await database.close()


def owed(conn):
    return conn.scalar(select(func.count()).select_from(tables.posts))


def unfinished(conn):
    """With how far each has got."""
    live = select(tables.matches.c.id, tables.matches.c.step).filter_by(status=Status.LIVE)
    running = select(arena.tournaments.c.id).filter_by(status="running")
    return sorted(
        [f"match {key}, at step {step}" for key, step in conn.execute(live)]
        + [f"tournament {key}" for key in conn.scalars(running)]
    )


def first_move_since(conn, match_id, when):
    taken_at = tables.steps.c.taken_at
    since = select(taken_at).filter_by(match_id=match_id).where(taken_at >= when)
    return conn.scalar(since.order_by(taken_at).limit(1))


def books(conn):
    def every(table, get):
        return [get(conn, key) for key in conn.scalars(select(table.c.id).order_by("id")).all()]

    column = tables.prose.c
    posts = conn.execute(select(column.text, column.scene_id, column.rolls).order_by("id")).all()
    campaign_ids = conn.scalars(select(campaigns.campaigns.c.id)).all()
    return Books(
        stories=stories(conn),
        tournaments=every(arena.tournaments, tournaments.get),
        scenes=every(tables.scenes, scenes.get),
        happenings=every(tables.happenings, happenings.get),
        said=[each for each in posts if reading.said_in(each.text)],
        rolled=[each for each in posts if each.rolls],
        typed=typed(conn),
        xp=xp(conn),
        corrections=_corrections(conn),
        xp_by_person=xp_by_person(conn),
        holdings={key: holdings(conn, key) for key in campaign_ids},
        rulings=conn.execute(select(arena.rulings).order_by("id")).all(),
        belts=[
            (each, belts.line(conn, each.id, 0, 2**31 - 1))
            for each in every(belt_tables.belts, belts.get)
        ],
        standings=dict(conn.execute(select(*tables.characters.c["user_id", "standing"])).all()),
        letters=conn.execute(select(*tables.letters.c["kind", "user_id"])).all(),
        dump=everything(conn),
    )


def stories(conn):
    """In the order they began, which is not by id: an old challenge can be accepted late."""
    openings = select(*tables.steps.c["match_id", "taken_at"]).filter_by(number=0)
    began = conn.execute(openings.order_by(tables.steps.c.taken_at)).all()
    return [
        Story(
            stored_match,
            steps.read(conn, stored_match.id, 0, 2**31 - 1),
            _by_command(conn, stored_match),
            when,
        )
        for stored_match, when in ((matches.get(conn, key), when) for key, when in began)
    ]


def _by_command(conn, stored_match):
    stubs = stubs_after(conn, 0, None, match_id=stored_match.id)
    stubs.sort(key=lambda each: (each.step, each.message_id or float("inf")))
    written = (prose.get(conn, each.id) for each in stubs)
    return [each for each in written if reading.words(each.text)]


def typed(conn, since=0):
    """By the id of the original, from that one on."""
    kept, column = defaultdict(Kept), tables.prose.c
    query = select(column.original_id).where(column.original_id >= since).order_by(column.id)
    for original_id, name, text in conn.execute(query.add_columns(column.name, column.text)):
        kept[original_id].spoken += reading.spoken_by(name, text)
    pieces = query.add_columns(tables.post_messages.c.message_id).join(tables.post_messages)
    for original_id, message_id in conn.execute(pieces):
        kept[original_id].pieces.add(message_id)
    steps_owed = tables.posts.c.kind.in_(["typed", "remove-original"])
    for detail in conn.scalars(select(tables.posts.c.detail).where(steps_owed)):
        kept[detail["original_id"]].owed = True
    return dict(kept)


def members(conn, campaign_id):
    """Gives their ids by name."""
    return _ids_by_name(conn, campaigns.members, campaign_id)


def item_ids(conn, campaign_id):
    return {
        name or COINS: key
        for name, key in _ids_by_name(conn, item_tables.items, campaign_id).items()
    }


def holdings(conn, campaign_id):
    """Gives the amounts by the names of holder and item."""
    holders = {key: name for name, key in members(conn, campaign_id).items()}
    names = {key: name for name, key in item_ids(conn, campaign_id).items()}
    rows = conn.execute(select(item_tables.holdings).filter_by(campaign_id=campaign_id))
    return Counter({(holders.get(e.holder, THE_PARTY), names[e.item_id]): e.amount for e in rows})


def _ids_by_name(conn, table, campaign_id):
    query = select(table.c.name, table.c.id).filter_by(campaign_id=campaign_id)
    return dict(conn.execute(query).all())


def everything(conn):
    return str([conn.execute(select(each)).all() for each in tables.prose.metadata.sorted_tables])


def xp(conn):
    sheets = conn.execute(select(tables.sheets.c.character_id, tables.sheets.c.id)).all()
    return {character_id: ledger.xp(conn, sheet_id) for character_id, sheet_id in sheets}


def xp_by_person(conn):
    """What counts towards levels, which 3D&T has none of. Nobody has two sheets."""
    owners = conn.execute(select(*tables.characters.c["id", "guild_id", "user_id"])).all()
    levelled = set(conn.scalars(select(tables.sheets.c.character_id).filter_by(system="tgt")))
    by_character = {key: earned for key, earned in xp(conn).items() if key in levelled}
    return Counter({(guild, user): by_character.get(key, 0) for key, guild, user in owners})


def _corrections(conn):
    given = select(tables.sheets.c.character_id, arena.corrections.c.amount).join(arena.corrections)
    totals = Counter()
    for character_id, amount in conn.execute(given):
        totals[character_id] += amount
    return totals


def damage(conn):
    run = conn.exec_driver_sql
    if conn.dialect.name == "sqlite":
        found = [*run("PRAGMA integrity_check"), *run("PRAGMA foreign_key_check")]
        return [str(row) for row in found if row[0] != "ok"]
    run("CREATE EXTENSION IF NOT EXISTS amcheck")
    own = "FROM pg_class c WHERE relnamespace = 'public'::regnamespace AND relkind"
    # A damaged index raises. amcheck can read only B-trees, which the search indexes are not.
    b_tree = "relam = (SELECT oid FROM pg_am WHERE amname = 'btree')"
    run(f"SELECT bt_index_check(c.oid, true)::text {own} = 'i' AND {b_tree}")
    return [str(row) for row in run(f"SELECT verify_heapam(c.oid)::text {own} = 'r'")]
