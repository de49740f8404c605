"""The `/mod` commands that host and list matches, approve sheets, correct XP and add NPCs.

`/mod audit` and `/mod panel` are here too. The other rulings on a match are in `rulings`.
"""

import discord
from discord import app_commands

from bot.cogs import autocomplete, errors, groups, inputs, options, system_options
from bot.cogs.arena import ruling_autocomplete
from bot.cogs.arena.reviews import show_next
from bot.cogs.base import Cog, control, player, require_playable_channel
from bot.delivery import replies
from bot.play import authority
from bot.play.arena.moderation import (
    character_review,
    moderator_lists,
    reinforcements,
    ruling_target,
    sheet_approval,
)
from bot.play.arena.moderation.ruling_target import RulingTarget
from bot.play.challenges import challenge_flow, monsters
from bot.play.challenges.terms import RequestedTerms
from bot.text.arena.rulings import describe
from bot.text.characters import careers
from bot.text.markup import escape
from bot.ui.arena import gm_panel
from bot.ui.arena import moderator_lists as drawn
from bot.ui.arena.monsters import arrived
from bot.ui.characters import reviews
from bot.ui.control_ids import Controls
from bot.ui.message import Message


class ModerationCommands(Cog):
    mod = groups.mod()

    @mod.command(description="Host a regulated match, which begins once both accept")
    @app_commands.describe(
        first="One fighter's player",
        second="The other's",
        mode="The rules; by default those of the first player's character",
        deadline=options.DEADLINE,
        timeout=options.TIMEOUT,
        min_words="The fewest words in a post",
        max_words="The most words in a post",
        thread=options.THREAD,
    )
    @options.from_systems(mode=options.modes)
    @app_commands.choices(timeout=options.TIMEOUTS)
    @app_commands.autocomplete(deadline=autocomplete.deadline)
    @system_options.accepted
    async def host(
        self,
        interaction: discord.Interaction,
        first: discord.User,
        second: discord.User,
        mode: str | None = None,
        deadline: str | None = None,
        timeout: str | None = None,
        min_words: int | None = None,
        max_words: int | None = None,
        thread: bool = False,
        *,
        given: system_options.Given,
    ) -> None:
        await require_playable_channel(interaction, thread=thread)
        terms = RequestedTerms(
            deadline=deadline,
            timeout=timeout,
            thread=thread,
            min_words=min_words,
            max_words=max_words,
            of_systems=system_options.by_key(given),
        )
        await self.play(
            interaction, challenge_flow.host, player(first), player(second), mode, terms
        )

    @mod.command(description="List this server's live matches, the overdue first")
    async def matches(self, interaction: discord.Interaction) -> None:
        await self.matches_page(interaction, 0)

    @control(Controls.MATCHES)
    async def matches_page(self, interaction: discord.Interaction, page: int) -> None:
        stored_matches = await self.play(interaction, moderator_lists.live_matches)
        await replies.reply(interaction, drawn.live(stored_matches, page))

    @mod.command(description="Show past rulings and their reasons")
    @app_commands.describe(match="Only this match's")
    @app_commands.autocomplete(match=autocomplete.rulable_match)
    async def audit(self, interaction: discord.Interaction, match: str | None = None) -> None:
        await self.audit_page(interaction, inputs.match_number(match) or 0, 0)

    @control(Controls.AUDIT)
    async def audit_page(self, interaction: discord.Interaction, match_id: int, page: int) -> None:
        entries = await self.play(interaction, moderator_lists.past_rulings, match_id, page)
        await replies.reply(interaction, drawn.audit(entries, match_id, page))

    @mod.command(description="Review the characters and sheets that wait, or judge or retire one")
    @app_commands.describe(
        member="Whose sheet",
        character="Which one; by default the queue",
        system=options.WHICH_SHEET,
    )
    @options.from_systems(system=options.systems)
    @app_commands.autocomplete(character=autocomplete.character_to_review)
    async def approve(
        self,
        interaction: discord.Interaction,
        member: discord.User | None = None,
        character: str | None = None,
        system: str | None = None,
    ) -> None:
        if not (member or character):
            await self.queue(interaction, 0)
            return
        owner = member.id if member else None
        case = await self.play(interaction, character_review.find, character, owner, system)
        draw = reviews.card if case.is_whole else drawn.to_judge
        await replies.reply(interaction, draw(case.profile))

    @control(Controls.QUEUE)
    async def queue(self, interaction: discord.Interaction, after: int) -> None:
        await show_next(self, interaction, after, None)

    @control(Controls.APPROVE)
    async def approved(self, interaction: discord.Interaction, sheet_id: int, seen: int) -> None:
        judged = await self.play(interaction, sheet_approval.judge, sheet_id, seen, True, None)
        await show_next(self, interaction, sheet_id, judged)

    @control(Controls.ASK_REJECT)
    async def ask_reject(self, interaction: discord.Interaction, sheet_id: int, seen: int) -> None:
        await self.play(interaction, authority.require_moderator)
        await self.open_form(interaction, drawn.rejection_form(sheet_id, seen))

    @control(Controls.REJECT)
    async def rejected(self, interaction: discord.Interaction, sheet_id: int, seen: int) -> None:
        reason = inputs.filled(interaction).get("reason")
        errors.hand_back_on_error(interaction, reason)
        judged = await self.play(interaction, sheet_approval.judge, sheet_id, seen, False, reason)
        await show_next(self, interaction, sheet_id, judged)

    @mod.command(description="Correct a character's XP")
    @app_commands.describe(
        member="Whose character",
        amount="XP to add, or below 0 to take away",
        character="Which one; by default the active one",
        reason="Why; it is announced and kept",
        system=options.WHICH_SHEET,
    )
    @options.from_systems(system=options.systems)
    @app_commands.autocomplete(character=autocomplete.character)
    async def xp(
        self,
        interaction: discord.Interaction,
        member: discord.User,
        amount: int,
        character: str | None = None,
        reason: str | None = None,
        system: str | None = None,
    ) -> None:
        ruling, award = await self.play(
            interaction, moderator_lists.correct_xp, member.id, character, amount, reason, system
        )
        total = escape(careers.corrected(award))
        await replies.announce(
            interaction, Message(f"⚖️ {escape(describe(ruling, ruling.subject))}\n{total}")
        )

    @mod.command(description="Bring a non-player fighter into a lobby, or into a fight under way")
    @app_commands.describe(
        character="One of yours, a stock fighter, or a stat line such as Goblin: F1 H1 R1 A0 PdF0",
        copies="How many; by default 1",
        side="Whose side they take; by default the monsters'",
        auto="Whether the autopilot plays them; by default all but your own characters",
        reason="Why; it is announced and kept",
        match="Which lobby or match; by default this channel's",
    )
    @app_commands.autocomplete(
        character=ruling_autocomplete.npc,
        side=ruling_autocomplete.side,
        match=ruling_autocomplete.lobby_or_match,
    )
    async def npc(
        self,
        interaction: discord.Interaction,
        character: str,
        copies: int = 1,
        side: str | None = None,
        auto: bool | None = None,
        reason: str | None = None,
        match: str | None = None,
    ) -> None:
        if monsters.is_stat_line(character):
            errors.hand_back_on_error(interaction, character)
        wanted = reinforcements.ReinforcementRequest(
            who=character, copies=copies, side=side, autopilot=auto
        )
        target = RulingTarget(inputs.match_number(match), reason)
        added = await self.play(interaction, reinforcements.bring, target, wanted)
        announced_here = (
            added.stored_match.state and added.stored_match.channel_id == interaction.channel_id
        )
        if added.pasted or not announced_here:
            await replies.reply(interaction, arrived(added, interaction.user.id))

    @mod.command(description="Open the game master's panel, to rule with buttons and menus")
    @app_commands.describe(match="Which match; by default the live one here or in a thread")
    @app_commands.autocomplete(match=autocomplete.rulable_match)
    async def panel(self, interaction: discord.Interaction, match: str | None = None) -> None:
        match_id = inputs.match_number(match)
        stored_match = await self.play(
            interaction, ruling_target.to_rule_on, match_id, finished_too=True
        )
        await replies.reply(interaction, gm_panel.panel(stored_match, interaction.user.id))
