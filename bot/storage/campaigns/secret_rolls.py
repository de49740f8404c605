"""Stores a campaign's latest secret rolls."""

from collections.abc import Sequence

from sqlalchemy import Connection, select

from bot.model.screen import Recent, SecretRoll
from bot.storage import rows
from bot.storage.campaigns import newest_rows
from bot.storage.campaigns.screen_tables import secret_rolls


def add(conn: Connection, rolls: Sequence[SecretRoll], kept: int) -> None:
    """Adds one person's rolls in a campaign, and keeps only their newest. The last gets its id."""
    *others, last = rolls
    if others:
        conn.execute(secret_rolls.insert(), [rows.values(secret_rolls, each) for each in others])
    save(conn, last)
    newest_rows.keep(conn, secret_rolls, kept, campaign_id=last.campaign_id, user_id=last.user_id)


def save(conn: Connection, roll: SecretRoll) -> None:
    roll.id = rows.put(conn, secret_rolls, roll.id, rows.values(secret_rolls, roll))


def get(conn: Connection, campaign_id: int, roll_id: int) -> SecretRoll | None:
    query = select(secret_rolls).filter_by(campaign_id=campaign_id, id=roll_id)
    return rows.first(conn, SecretRoll, query)


def seen_by(conn: Connection, campaign_id: int, user_id: int, before: int) -> Recent[SecretRoll]:
    """Returns the players' rolls, and this game master's own."""
    roll = secret_rolls.c
    which = (roll.campaign_id == campaign_id) & (roll.shared | (roll.user_id == user_id))
    return newest_rows.page(conn, SecretRoll, secret_rolls, which, before)
