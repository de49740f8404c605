"""Signals a public `/roll` to other features. The roll stores nothing itself."""

from bot.model.dice import RollSummary
from bot.play.context import Caller, Context
from bot.play.signals import RolledOpenly


def report(ctx: Context, caller: Caller, roll: RollSummary) -> None:
    ctx.signal(RolledOpenly(caller.user_id, caller.channel_id, roll))
