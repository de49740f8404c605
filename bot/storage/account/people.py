"""Loads and saves a person's own settings."""

from datetime import datetime

from sqlalchemy import Connection, bindparam, select

from bot.model.account import Person
from bot.storage import rows
from bot.storage.account.tables import people

_BY_ID = select(people).filter_by(user_id=bindparam("user_id"))


def get(conn: Connection, user_id: int) -> Person:
    found = rows.first(conn, Person, _BY_ID, user_id=user_id)
    return found or Person(user_id=user_id)


def away_at(conn: Connection, when: datetime) -> set[int]:
    return set(conn.scalars(select(people.c.user_id).where(people.c.away_until > when)))


def save(conn: Connection, person: Person) -> None:
    rows.replace(conn, people, [person], user_id=person.user_id)
