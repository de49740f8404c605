"""The command tree, which joins the cogs' groups, reports errors and syncs with Discord."""

import hashlib
import json
import logging
from collections.abc import Awaitable, Callable, Iterable, Mapping
from functools import partial, wraps
from typing import Any

import discord
from discord import app_commands

from bot.cogs import errors, options, system_options
from bot.cogs.interaction_gate import InteractionGate
from bot.cogs.server_readiness import ServerReadiness
from bot.cogs.translator import Translator
from bot.play.account import bot_state
from bot.play.engine import Engine
from bot.text.catalogues import FOLDER
from bot.text.language import speak

log = logging.getLogger(__name__)

_TopLevel = app_commands.Command[Any, ..., Any] | app_commands.ContextMenu | app_commands.Group


class Tree(app_commands.CommandTree[discord.Client]):
    def __init__(self, client: discord.Client, **options: Any) -> None:
        super().__init__(client, **options)
        self.readiness = ServerReadiness(client)

    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        speak(interaction.locale.value)
        # The wait is here because discord.py looks options up among the server's channels before
        # the gate is reached.
        await self.readiness.wait(interaction)
        return True

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        await errors.report(interaction, error)

    def add_command(self, command: _TopLevel, /, **options: Any) -> None:
        """A group whose name is taken gives its subcommands to the group that has the name.

        This lets several cogs add to one group. discord.py copies a cog's groups for each
        instance of the cog, so two bots never share one.
        """
        first = self.get_command(command.name)
        if isinstance(command, app_commands.Group) and isinstance(first, app_commands.Group):
            for subcommand in command.commands:
                first.add_command(subcommand)
        else:
            super().add_command(command, **options)

    def fill_choices(self) -> None:
        """Gives the commands the options and choices that the registered rule systems bring."""
        system_options.extend(self)
        for command in self.walk_commands():
            if isinstance(command, app_commands.Command):
                options.fill(command)

    def guard_commands(self, gate: InteractionGate) -> None:
        """Makes every command and message menu run through the gate.

        That also keeps refusals, which are ordinary answers, away from whatever watches `on_error`
        for faults.
        """
        menus = self.get_commands(type=discord.AppCommandType.message)
        for command in (*self.walk_commands(), *menus):
            if not isinstance(command, app_commands.Group):
                # discord.py has no hook around a callback, only after one has failed.
                command._callback = _gated(command._callback, gate)

    async def sync_if_changed(self, engine: Engine, guild_id: int | None) -> None:
        """Sends Discord the commands unless they are unchanged, as syncing is rate-limited."""
        self._follow_user_install()
        guild = discord.Object(guild_id) if guild_id else None
        if guild:
            self.copy_global_to(guild=guild)
        own = self.get_commands(guild=guild)
        described = json.dumps([command.to_dict(self) for command in own], sort_keys=True)
        translations = b"".join(path.read_bytes() for path in sorted(FOLDER.glob("*.po")))
        fingerprint = hashlib.sha256(described.encode() + translations).hexdigest()
        scope = f"commands:{self.client.application_id}:{guild_id or 'global'}"
        unchanged = await engine.ask(bot_state.recall, scope) == fingerprint
        # Something else may have used the same application in the meantime.
        if unchanged and not self.differing(await self.fetch_commands(guild=guild)):
            return
        await self.set_translator(Translator())
        await self.sync(guild=guild)
        await engine.ask(bot_state.remember, scope, fingerprint)
        log.info("Told Discord about %d commands", len(own))

    def _follow_user_install(self) -> None:
        """Offers no command to people's own accounts if the application has User Install off."""
        if self.client.application and self.client.application.user_integration_config:
            return
        for command in self.get_commands():
            if command.allowed_installs and command.allowed_installs.user:
                command.allowed_installs = app_commands.AppInstallationType(guild=True)
                # Only a user's installation reaches the direct messages between other people.
                command.allowed_contexts = app_commands.AppCommandContext(
                    guild=True, dm_channel=True
                )

    def differing(self, registered: Iterable[app_commands.AppCommand]) -> list[str]:
        """Names the commands that Discord lacks, has left over, or has with other options.

        A difference in a group's subcommands counts too.
        """
        ours = _paths(each.to_dict(self) for each in self.get_commands())
        theirs = _paths(each.to_dict() for each in registered)
        return sorted({path[0] for path in ours ^ theirs})


def _paths(described: Iterable[Mapping[str, Any]]) -> set[tuple[str, ...]]:
    return {
        (each["name"], *rest)
        for each in described
        for rest in ((), *_paths(each.get("options", ())))
    }


def _gated(callback: Callable[..., Awaitable[Any]], gate: InteractionGate) -> Any:
    @wraps(callback)
    async def gated(*args: Any, **given: Any) -> None:
        interaction = next(each for each in args if isinstance(each, discord.Interaction))
        await gate.handle(interaction, partial(callback, *args, **given))

    return gated
