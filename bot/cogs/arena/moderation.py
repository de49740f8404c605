"""`/mod`: hosting, oversight and corrections. A group needs one cog, so this extends `Rulings`."""

import discord
from discord import app_commands

from bot.cogs import errors, inputs, options, suggest
from bot.cogs.arena.rulings import Rulings
from bot.cogs.base import control, player, require_arena
from bot.delivery import replies
from bot.play import challenges
from bot.play.arena import authority, oversight, rulings
from bot.play.terms import Wishes
from bot.text.language import _
from bot.text.markup import escape
from bot.text.rulings import describe
from bot.ui.arena import oversight as drawn
from bot.ui.ids import Act
from bot.ui.message import Message

mod = Rulings.mod


class Moderation(Rulings):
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
    @app_commands.choices(mode=options.MODES, timeout=options.TIMEOUTS)
    @app_commands.autocomplete(deadline=suggest.deadline)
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
    ) -> None:
        require_arena(interaction, thread=thread)
        wishes = Wishes(
            deadline=deadline,
            timeout=timeout,
            thread=thread,
            min_words=min_words,
            max_words=max_words,
        )
        await self.play(interaction, challenges.host, player(first), player(second), mode, wishes)

    @mod.command(description="List this server's live matches, the overdue first")
    async def matches(self, interaction: discord.Interaction) -> None:
        await self.matches_page(interaction, 0)

    @control(Act.MATCHES)
    async def matches_page(self, interaction: discord.Interaction, page: int) -> None:
        bouts = await self.play(interaction, oversight.live_matches)
        await replies.reply(interaction, drawn.live(bouts, page))

    @mod.command(description="Show past rulings and their reasons")
    @app_commands.describe(match="Only this match's")
    @app_commands.autocomplete(match=suggest.rulable_match)
    async def audit(self, interaction: discord.Interaction, match: str | None = None) -> None:
        await self.audit_page(interaction, inputs.match_number(match) or 0, 0)

    @control(Act.AUDIT)
    async def audit_page(self, interaction: discord.Interaction, match_id: int, page: int) -> None:
        entries = await self.play(interaction, oversight.past_rulings, match_id, page)
        await replies.reply(interaction, drawn.audit(entries, match_id, page))

    @mod.command(description="Work through the sheets that wait for approval")
    async def approve(self, interaction: discord.Interaction) -> None:
        await self.queue(interaction, 0)

    @control(Act.QUEUE)
    async def queue(self, interaction: discord.Interaction, after: int) -> None:
        profile, waiting = await self.play(interaction, oversight.next_to_approve, after)
        await replies.reply(interaction, drawn.approval(profile, waiting))

    @control(Act.APPROVE)
    async def approved(
        self, interaction: discord.Interaction, character_id: int, seen: int
    ) -> None:
        await self.play(interaction, oversight.judge, character_id, seen, True, None)
        await self.queue(interaction, character_id)

    @control(Act.ASK_REJECT)
    async def ask_reject(
        self, interaction: discord.Interaction, character_id: int, seen: int
    ) -> None:
        await self.play(interaction, authority.require_moderator)
        await interaction.response.send_modal(drawn.rejection_form(character_id, seen))

    @control(Act.REJECT)
    async def rejected(
        self, interaction: discord.Interaction, character_id: int, seen: int
    ) -> None:
        reason = inputs.filled(interaction).get("reason")
        errors.keep(interaction, reason)
        await self.play(interaction, oversight.judge, character_id, seen, False, reason)
        await self.queue(interaction, character_id)

    @mod.command(description="Correct a character's XP")
    @app_commands.describe(
        member="Whose character",
        amount="XP to add, or below 0 to take away",
        character="Which one; by default the active one",
        reason="Why; it is announced and kept",
    )
    @app_commands.autocomplete(character=suggest.character)
    async def xp(
        self,
        interaction: discord.Interaction,
        member: discord.User,
        amount: int,
        character: str | None = None,
        reason: str | None = None,
    ) -> None:
        ruling, xp = await self.play(
            interaction, oversight.correct_xp, member.id, character, amount, reason
        )
        total = _("That makes {xp} XP.", xp=xp)
        await replies.announce(
            interaction, Message(f"⚖️ {escape(describe(ruling, ruling.subject))}\n{total}")
        )

    @mod.command(description="Bring a character of yours, or a stock fighter, into a lobby")
    @app_commands.describe(character="Who", match="Which lobby; by default this channel's")
    @app_commands.autocomplete(character=suggest.character_or_stock, match=suggest.lobby)
    async def npc(
        self, interaction: discord.Interaction, character: str, match: str | None = None
    ) -> None:
        await self.play(interaction, rulings.add_npc, character, inputs.match_number(match))
        await replies.reply(interaction, _("They are in the lobby, as a non-player fighter."))
