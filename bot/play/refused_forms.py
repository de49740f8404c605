"""Keeps what was typed into a refused form, so that the form opens again as it was left."""

from datetime import timedelta

from bot.play.context import Caller, Context
from bot.storage import kept_forms

# An hour is long enough to mend a mistake. After that, a form should show what is really saved.
KEPT_FOR = timedelta(hours=1)


def keep(ctx: Context, caller: Caller, form: str, typed: dict[str, str]) -> None:
    kept_forms.drop_before(ctx.conn, ctx.now - KEPT_FOR)
    kept_forms.put(ctx.conn, caller.guild_id, caller.user_id, form, typed, ctx.now)


def recall(ctx: Context, caller: Caller, form: str) -> dict[str, str] | None:
    return kept_forms.get(ctx.conn, caller.guild_id, caller.user_id, form, ctx.now - KEPT_FOR)


def forget(ctx: Context, caller: Caller, *which: str) -> None:
    """Drops what was typed into these forms.

    Callers also use it when the same thing was saved in another way, which old text must not hide.
    """
    kept_forms.drop(ctx.conn, caller.guild_id, caller.user_id, *which)
