"""`/start`, and the controls of its pages."""

from bot.cogs.base import Cog


class HomeCommands(Cog):
    pass
