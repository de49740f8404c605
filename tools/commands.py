"""Writes docs/reference/commands.md from the real commands."""

import asyncio
from pathlib import Path
from typing import Any

from discord import app_commands

from bot.app import Riposte, create_bot
from bot.settings import Settings
from bot.text.catalogues import NAME_CONTEXT, catalogue

PAGE = Path(__file__).parent.parent / "docs/reference/commands.md"
_HEAD = """# Commands

Generated from the bot's own commands by `uv run python -m tools.commands`. Options in brackets can
be left out. The last column is the name in a Discord that is set to Portuguese.

| Command | Does | Em português |
|---|---|---|
"""


async def unstarted_bot() -> Riposte:
    bot = create_bot(Settings.model_construct(database_url="sqlite://"))
    await bot.add_commands()
    return bot


async def reference() -> str:
    tree = (await unstarted_bot()).tree
    commands = [each for each in tree.walk_commands() if isinstance(each, app_commands.Command)]
    menus = [each for each in tree.get_commands() if isinstance(each, app_commands.ContextMenu)]
    names = ", ".join(f"**{menu.name}**" for menu in menus)
    return _HEAD + "".join(map(_row, commands)) + f"\nOn a message, under Apps: {names}.\n"


def _row(command: app_commands.Command[Any, ..., Any]) -> str:
    options = (p.display_name if p.required else f"[{p.display_name}]" for p in command.parameters)
    words = command.qualified_name.split()
    portuguese = " ".join(catalogue("pt-BR").pgettext(NAME_CONTEXT, word) for word in words)
    return f"| `/{' '.join([*words, *options])}` | {command.description} | `/{portuguese}` |\n"


if __name__ == "__main__":
    PAGE.write_text(asyncio.run(reference()), encoding="utf-8")
