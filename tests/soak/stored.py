"""What the database holds."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from sqlalchemy import event, func, select

from bot.model.matches import Status, StoredMatch
from bot.storage import postgres, sqlite, tables
from bot.storage.account import tables as account_tables
from bot.storage.arena import belt_tables, belts, ledger, tournaments
from bot.storage.arena import tables as arena
from bot.storage.campaigns import item_tables
from bot.storage.campaigns import tables as campaigns
from bot.storage.characters.tables import characters, sheets
from bot.storage.fights import matches, steps
from bot.storage.fights import tables as fight_tables
from bot.storage.prose import prose
from bot.storage.prose import tables as prose_tables
from bot.storage.prose.story_index import stubs_after
from bot.storage.prose.tables import post_messages
from bot.storage.scenes import happenings, scenes
from bot.storage.scenes import tables as scene_tables
from bot.storage.schema import METADATA
from bot.storage.urls import parse_url
from rules.records.log import replay
from tests.soak import reading

# Money is counted as an item of this name, and what the party shares has this holder.
COINS, THE_PARTY = "coins", "The party"
_LAST = 2**31 - 1


@dataclass
class Story:
    stored_match: StoredMatch
    steps: list
    prose: list
    # This has the time of each step.
    taken_at: list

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
    text: str = ""
    rolls: tuple = ()


@dataclass
class Books:
    """All that the checks read. XP and its corrections are by character."""

    stories: list
    tournaments: list
    scenes: list
    happenings: list
    said: list
    typed: dict
    xp: dict
    corrections: Counter
    xp_by_person: Counter
    # The holdings are by campaign.
    holdings: dict
    rulings: list
    belts: list
    standings: dict
    letters: list
    dump: str

    def stories_in(self, channel_id):
        return [each for each in self.stories if each.stored_match.channel_id == channel_id]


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
    """Has none of the bot's time limits, which a long run's books or a busy machine would pass."""
    parsed = parse_url(url)
    is_sqlite = parsed.get_backend_name() == "sqlite"
    engine = (sqlite if is_sqlite else postgres).create_engine(parsed)
    try:
        async with engine.begin() as conn:
            if not is_sqlite:
                await conn.exec_driver_sql("SET LOCAL lock_timeout = 0")
            return await conn.run_sync(work)
    finally:
        await engine.dispose()


def owed(conn):
    return conn.scalar(select(func.count()).select_from(tables.posts))


def unfinished(conn):
    """With how far each has got."""
    live = select(fight_tables.matches.c.id, fight_tables.matches.c.step).filter_by(
        status=Status.LIVE
    )
    running = select(arena.tournaments.c.id).filter_by(status="running")
    return sorted(
        [f"match {key}, at step {step}" for key, step in conn.execute(live)]
        + [f"tournament {key}" for key in conn.scalars(running)]
    )


def first_move_since(conn, match_id, when):
    taken_at = fight_tables.steps.c.taken_at
    since = select(taken_at).filter_by(match_id=match_id).where(taken_at >= when)
    return conn.scalar(since.order_by(taken_at).limit(1))


def books(conn):
    def every(table, get):
        return [get(conn, key) for key in conn.scalars(select(table.c.id).order_by("id")).all()]

    column = prose_tables.prose.c
    said = select(column.text, column.scene_id, column.rolls).order_by(column.id)
    campaign_ids = conn.scalars(select(campaigns.campaigns.c.id)).all()
    return Books(
        stories=stories(conn),
        tournaments=every(arena.tournaments, tournaments.get),
        scenes=every(scene_tables.scenes, scenes.get),
        happenings=every(scene_tables.happenings, happenings.get),
        said=[each for each in conn.execute(said) if reading.said_in(each.text)],
        typed=typed(conn),
        xp=xp(conn),
        corrections=_corrections(conn),
        xp_by_person=xp_by_person(conn),
        holdings={key: holdings(conn, key) for key in campaign_ids},
        rulings=rulings(conn),
        belts=belt_lines(conn),
        standings=standings(conn),
        letters=conn.execute(select(*account_tables.letters.c["kind", "user_id"])).all(),
        dump=everything(conn),
    )


def stories(conn):
    return [_story(conn, row) for row in conn.execute(_begun()).all()]


class ChannelStories:
    """One channel's matches, each of which is read again only once it has had another step."""

    def __init__(self, channel_id):
        self._channel_id, self._known = channel_id, {}

    def read(self, conn):
        begun = conn.execute(
            _begun().where(fight_tables.matches.c.channel_id == self._channel_id)
        ).all()
        self._known = {row: self._known.get(row) or _story(conn, row) for row in begun}
        return list(self._known.values())


def _begun():
    """In the order they began, which is not by id: an old challenge can be accepted late."""
    step, match = fight_tables.steps.c, fight_tables.matches.c
    openings = select(match.id, match.step).where(step.match_id == match.id)
    return openings.where(step.number == 0).order_by(step.taken_at)


def _story(conn, row):
    stored_match, taken = matches.get(conn, row.id), steps.read(conn, row.id, 0, _LAST)
    times = (
        select(fight_tables.steps.c.taken_at)
        .filter_by(match_id=row.id)
        .order_by(fight_tables.steps.c.number)
    )
    return Story(stored_match, taken, _by_command(conn, stored_match), conn.scalars(times).all())


def _by_command(conn, stored_match):
    stubs = stubs_after(conn, 0, None, match_id=stored_match.id)
    stubs.sort(key=lambda each: (each.step, each.message_id or float("inf")))
    written = (prose.get(conn, each.id) for each in stubs)
    return [each for each in written if reading.words(each.text)]


def typed(conn, since=0):
    """By the id of the original, from that one on."""
    kept, column = defaultdict(Kept), prose_tables.prose.c
    query = select(column.original_id).where(column.original_id >= since).order_by(column.id)
    written = query.add_columns(column.name, column.text, column.rolls)
    for original_id, name, text, rolls in conn.execute(written):
        kept[original_id].spoken += reading.spoken_by(name, text)
        kept[original_id].text += text
        kept[original_id].rolls += tuple(rolls or ())
    pieces = query.add_columns(post_messages.c.message_id).join(post_messages)
    for original_id, message_id in conn.execute(pieces):
        kept[original_id].pieces.add(message_id)
    steps_owed = tables.posts.c.kind.in_(["typed", "remove-original"])
    for detail in conn.scalars(select(tables.posts.c.detail).where(steps_owed)):
        kept[detail["original_id"]].owed = True
    return dict(kept)


def rulings(conn, *kinds):
    """Gives the audit's lines of those kinds, or else all of them."""
    query = select(arena.rulings).order_by("id")
    return conn.execute(query.where(arena.rulings.c.what.in_(kinds)) if kinds else query).all()


def standings(conn):
    """Gives them by person, which is of use only for those who have one character."""
    return dict(conn.execute(select(*characters.c["user_id", "standing"])).all())


def belt_lines(conn):
    """Gives each belt with its line of holders."""
    ids = conn.scalars(select(belt_tables.belts.c.id)).all()
    return [(belts.get(conn, key), belts.line(conn, key, 0, _LAST)) for key in ids]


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
    return str([conn.execute(select(each)).all() for each in METADATA.sorted_tables])


def xp(conn):
    owned = conn.execute(select(sheets.c.character_id, sheets.c.id)).all()
    return {character_id: ledger.xp(conn, sheet_id) for character_id, sheet_id in owned}


def xp_by_person(conn):
    """What counts towards levels, which 3D&T has none of. Nobody has two sheets."""
    owners = conn.execute(select(*characters.c["id", "guild_id", "user_id"])).all()
    levelled = set(conn.scalars(select(sheets.c.character_id).filter_by(system="tgt")))
    by_character = {key: earned for key, earned in xp(conn).items() if key in levelled}
    return Counter({(guild, user): by_character.get(key, 0) for key, guild, user in owners})


def _corrections(conn):
    given = select(sheets.c.character_id, arena.corrections.c.amount).join(arena.corrections)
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
