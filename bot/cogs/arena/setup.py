"""The `/arena` commands for a server's settings, house rules, abilities, rewards and seasons."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import cast

import discord
from discord import app_commands

from bot import workers
from bot.cogs import autocomplete, errors, groups, inputs, options
from bot.cogs.arena.setup_panel import current_settings, show_panel
from bot.cogs.base import Cog, control
from bot.delivery import permissions, replies, reward_roles
from bot.play import refused_forms, text_files
from bot.play.arena.belts import management
from bot.play.arena.settings import house_rules_text, server_setup
from bot.text.arena.setting_changes import LABELS
from bot.text.catalogues import LANGUAGES, own_name
from bot.text.language import _
from bot.text.systems.defenders import custom_abilities
from bot.ui.arena import abilities, belts
from bot.ui.arena import setup as drawn
from bot.ui.control_ids import Controls
from rules.errors import Refusal
from rules.house import HouseRules

_CLEARABLE = {
    key: LABELS[key]
    for key in ("moderator_role_id", "channels", "results_channel_id", "timeout", "language")
}
_LANGUAGES = options.choices({each: own_name(each) for each in LANGUAGES})
_MatchChannel = discord.TextChannel | discord.ForumChannel


class SetupCommands(Cog):
    arena = groups.arena()

    @arena.command(
        name="setup",
        description="Set this server up in one panel, or change the settings that you give",
    )
    @app_commands.describe(
        moderator_role="Who counts as a Battle Moderator",
        channel="Allow matches here, or stop allowing them. With none chosen, anywhere will do",
        results="Where results are announced",
        deadline=options.DEADLINE,
        timeout=options.TIMEOUT,
        approval="Whether sheets need approval for regulated play",
        language="The language of matches; by default that of whoever starts one",
        clear="Put a setting back to its default",
    )
    @app_commands.choices(
        timeout=options.TIMEOUTS, language=_LANGUAGES, clear=options.choices(_CLEARABLE)
    )
    @app_commands.autocomplete(deadline=autocomplete.deadline)
    async def settings(
        self,
        interaction: discord.Interaction,
        moderator_role: discord.Role | None = None,
        channel: _MatchChannel | None = None,
        results: discord.TextChannel | None = None,
        deadline: str | None = None,
        timeout: str | None = None,
        approval: bool | None = None,
        language: str | None = None,
        clear: str | None = None,
    ) -> None:
        arena = await current_settings(self, interaction)
        if results:
            permissions.require_in(results)
        changes = server_setup.SetupChanges(
            moderator_role_id=moderator_role.id if moderator_role else None,
            channels=server_setup.ChannelChanges(toggled=channel.id) if channel else None,
            results_channel_id=results.id if results else None,
            deadline=deadline,
            timeout=timeout,
            approval=approval,
            language=language,
            clear=clear,
        )
        if changes == server_setup.SetupChanges():
            await show_panel(interaction, arena, 0)
            return
        await replies.reply(
            interaction, drawn.settings(await self.play(interaction, server_setup.change, changes))
        )

    @arena.command(description="Name the permissions that I lack, and what that costs")
    @app_commands.describe(channel="Where; by default here")
    async def check(
        self, interaction: discord.Interaction, channel: _MatchChannel | None = None
    ) -> None:
        await self.play(interaction, server_setup.current)
        allowed = (
            channel.permissions_for(channel.guild.me) if channel else interaction.app_permissions
        )
        wanted = permissions.used(typing=interaction.client.intents.message_content)
        granted = {key: getattr(allowed, key) for key, used in wanted if used}
        where = channel.id if channel else interaction.channel_id
        await replies.reply(interaction, drawn.check(where or 0, granted))

    @arena.command(description="Show, change, export, import or reset the house rules")
    @app_commands.describe(
        setting="Which rule to change",
        value="Its new value",
        file="Import an export, or a table of body parts",
        preset="Take a ready table of body parts",
    )
    @options.from_systems(
        preset=options.presets,
        setting=lambda: {key: key for key in (*house_rules_text.SETTINGS, house_rules_text.BODY)},
    )
    async def rules(
        self,
        interaction: discord.Interaction,
        setting: str | None = None,
        value: str | None = None,
        file: discord.Attachment | None = None,
        preset: str | None = None,
    ) -> None:
        house = (await self.play(interaction, server_setup.current)).house
        if (setting is None) != (value is None):
            raise Refusal("value-needed")
        text = None

        def edit(house: HouseRules) -> HouseRules:
            house = house_rules_text.apply_preset(house, preset) if preset else house
            house = house if text is None else house_rules_text.read(text, house)
            return house_rules_text.change(house, setting, value) if setting and value else house

        if file:
            async with self._read_text_file(interaction, file) as (worker, text):
                edited = await worker.run(edit, house)
            await self._change(interaction, lambda now: edited if now == house else edit(now))
        elif setting or preset:
            await self._change(interaction, edit)
        else:
            await replies.reply(interaction, drawn.rules(house))

    @control(Controls.EDIT_BODY)
    async def edit_body(self, interaction: discord.Interaction) -> None:
        arena = await self.play(interaction, server_setup.current)
        await self.open_form(interaction, drawn.body_form(arena.house))

    @control(Controls.SAVE_BODY)
    async def save_body(self, interaction: discord.Interaction) -> None:
        table = inputs.filled(interaction).get("table", "")
        errors.hand_back_on_error(interaction, table)
        await self._change(interaction, lambda house: house_rules_text.read_body(table, house))

    @control(Controls.EXPORT_RULES)
    async def export(self, interaction: discord.Interaction) -> None:
        arena = await self.play(interaction, server_setup.current)
        await replies.reply_beside(interaction, drawn.export(arena.house))

    @control(Controls.ASK_RESET)
    async def ask_reset(self, interaction: discord.Interaction) -> None:
        await self.play(interaction, server_setup.current)
        await replies.reply(interaction, drawn.ask_reset())

    @control(Controls.RESET_RULES)
    async def reset(self, interaction: discord.Interaction) -> None:
        await self._change(interaction, lambda house: HouseRules())

    async def _change(
        self, interaction: discord.Interaction, edit: Callable[[HouseRules], HouseRules]
    ) -> None:
        house = await self.play(interaction, server_setup.change_rules, edit)
        await self.play(interaction, refused_forms.forget, Controls.SAVE_BODY.id())
        await replies.reply(interaction, drawn.rules(house, changed=True))

    @arena.command(description="3D&T: show, export, import or remove this server's own abilities")
    @app_commands.describe(
        file="A TOML file, which replaces all that are there", remove="Take them all away"
    )
    async def abilities(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment | None = None,
        remove: bool = False,
    ) -> None:
        house = (await self.play(interaction, server_setup.current)).house
        if file and remove:
            raise Refusal("abilities-both")
        if not (file or remove):
            await replies.reply(interaction, abilities.current(house.abilities))
            return
        text = ""
        if file:
            async with self._read_text_file(interaction, file) as (worker, written):
                text = await worker.run(custom_abilities.accepted, written)
        before = await self.play(interaction, server_setup.change_abilities, text)
        await replies.reply(interaction, abilities.changed(before, text))

    @asynccontextmanager
    async def _read_text_file(
        self, interaction: discord.Interaction, file: discord.Attachment
    ) -> AsyncIterator[tuple[workers.Worker, str]]:
        """Yields the worker that should parse an uploaded file, and the file's text."""
        text_files.check_size(file.size)
        async with self.worker(interaction, is_heavy=inputs.is_long(file.size)) as worker:
            yield worker, await worker.run(text_files.decode, await file.read())

    @arena.command(description="Tie titles and roles to TGT levels, or make a belt")
    @app_commands.describe(
        level="The level that earns it",
        title="A title for the character",
        role="A role for the player",
        remove="Take this level's reward, or this belt, away",
        belt="The name of a title that is held until it is lost",
    )
    async def rewards(
        self,
        interaction: discord.Interaction,
        level: int | None = None,
        title: str | None = None,
        role: discord.Role | None = None,
        remove: bool = False,
        belt: str | None = None,
    ) -> None:
        arena = await self.play(interaction, server_setup.current)
        unchecked = 0
        if role and not remove:
            unchecked = permissions.hidden_channels(role.guild)
            reward_roles.check_reward(
                role, cast(discord.Member, interaction.user), arena.moderator_role_id
            )
        if belt is not None:
            if level is not None or title:
                raise Refusal("belt-with-level")
            if remove:
                answer = belts.ask_delete(await self.play(interaction, management.find, belt))
            else:
                made = await self.play(
                    interaction, management.make_or_change, belt, role.id if role else None
                )
                answer = belts.page(made, drawn.unchecked_channels(unchecked))
            await replies.reply(interaction, answer)
            return
        if level is None and not (title or role or remove):
            listed = await self.play(interaction, server_setup.list_rewards)
        else:
            role_id = role.id if role else None
            listed = await self.play(
                interaction, server_setup.set_reward, level or 0, title, role_id, remove
            )
        await replies.reply(interaction, drawn.rewards(listed, unchecked))

    @arena.command(description="Archive the ladders and start a new season")
    async def season(self, interaction: discord.Interaction) -> None:
        arena = await self.play(interaction, server_setup.current)
        await replies.reply(interaction, drawn.ask_season(arena.season))

    @control(Controls.NEW_SEASON)
    async def new_season(self, interaction: discord.Interaction, ending: int) -> None:
        season = await self.play(interaction, server_setup.new_season, ending)
        text = _(
            "Season {season} has begun. `/ladder season` shows the earlier ones.", season=season
        )
        await replies.reply(interaction, text)
