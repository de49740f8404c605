"""Loads and saves a person's own settings."""

from datetime import datetime

from sqlalchemy import Connection, select

from bot.model.account import Person
from bot.storage import rows
from bot.storage.tables import people


def get(conn: Connection, user_id: int) -> Person:
    found = rows.first(conn, Person, select(people).filter_by(user_id=user_id))
    return found or Person(user_id=user_id)


def away_at(conn: Connection, when: datetime) -> set[int]:
    return set(conn.scalars(select(people.c.user_id).where(people.c.away_until > when)))


def save(conn: Connection, person: Person) -> None:
    rows.replace(conn, people, [person], user_id=person.user_id)
