"""`/sheet build`, which makes or advances a sheet by menus."""

from bot.cogs.base import Cog


class SheetBuildCommands(Cog):
    pass
