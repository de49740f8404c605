"""What the database holds."""

from dataclasses import dataclass

from sqlalchemy import func, select

from bot.storage import matches, prose, steps, tables
from bot.storage.arena import ledger
from bot.storage.database import Database
from bot.storage.records import Bout, Status


@dataclass
class Story:
    bout: Bout
    steps: list
    prose: list

    @property
    def moves(self):
        """Each is a step and those that followed by themselves, and has one post."""
        moves = []
        for step in self.steps:
            if not step.place:
                moves.append([])
            moves[-1].append(step)
        return moves


async def ask(url, question):
    database = Database(url)
    await database.open(prepare=lambda conn: None)
    try:
        return await database.transact(question)
    finally:
        await database.close()


def owed(conn):
    return conn.scalar(select(func.count()).select_from(tables.posts))


def live(conn):
    return conn.scalars(select(tables.matches.c.id).filter_by(status=Status.LIVE)).all()


def stories(conn):
    """In the order they began, which is not by id: an old challenge can be accepted late."""
    openings = select(tables.steps.c.match_id).filter_by(number=0)
    ids = conn.scalars(openings.order_by(tables.steps.c.taken_at)).all()
    return [
        Story(bout, steps.read(conn, bout.id, 0, 2**31 - 1), prose.of_match(conn, bout.id))
        for bout in (matches.get(conn, each) for each in ids)
    ]


def xp(conn):
    ids = conn.scalars(select(tables.characters.c.id)).all()
    return {each: ledger.xp(conn, each) for each in ids}


def damage(conn):
    run = conn.exec_driver_sql
    if conn.dialect.name == "sqlite":
        found = [*run("PRAGMA integrity_check"), *run("PRAGMA foreign_key_check")]
        return [str(row) for row in found if row[0] != "ok"]
    run("CREATE EXTENSION IF NOT EXISTS amcheck")
    own = "FROM pg_class c WHERE relnamespace = 'public'::regnamespace AND relkind"
    # A damaged index raises.
    run(f"SELECT bt_index_check(c.oid, true)::text {own} = 'i'")
    return [str(row) for row in run(f"SELECT verify_heapam(c.oid)::text {own} = 'r'")]
