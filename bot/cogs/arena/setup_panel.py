"""The controls of the panel that walks an owner through a server's set-up."""

from bot.cogs.base import Cog


class SetupPanelControls(Cog):
    pass
