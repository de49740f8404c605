"""Stores what was typed into a form that was refused, so that the form can be filled in again."""

from datetime import datetime

from sqlalchemy import Connection, select

from bot.storage.tables import refused_forms


def put(
    conn: Connection, guild_id: int, user_id: int, form: str, typed: dict[str, str], now: datetime
) -> None:
    drop(conn, guild_id, user_id, form)
    row = {"guild_id": guild_id, "user_id": user_id, "form": form}
    conn.execute(refused_forms.insert(), row | {"typed": typed, "refused_at": now})


def get(
    conn: Connection, guild_id: int, user_id: int, form: str, since: datetime
) -> dict[str, str] | None:
    query = select(refused_forms.c.typed).filter_by(guild_id=guild_id, user_id=user_id, form=form)
    return conn.scalar(query.where(refused_forms.c.refused_at > since))


def drop(conn: Connection, guild_id: int, user_id: int, *forms: str) -> None:
    own = refused_forms.delete().filter_by(guild_id=guild_id, user_id=user_id)
    conn.execute(own.where(refused_forms.c.form.in_(forms)))


def drop_before(conn: Connection, when: datetime) -> None:
    conn.execute(refused_forms.delete().where(refused_forms.c.refused_at <= when))
