"""The `/tournament` commands and buttons, which create, enter, show and run a tournament."""

import discord
from discord import app_commands

from bot.cogs import autocomplete, options, system_options
from bot.cogs.base import Cog, control, player, require_playable_channel
from bot.delivery import replies
from bot.delivery.member_channels import MemberChannels
from bot.model.arena import Contestant
from bot.model.matches import NATURAL
from bot.play.arena.tournaments import entries
from bot.play.challenges.terms import RequestedTerms
from bot.text.language import N_, _
from bot.text.markup import bold
from bot.ui import controls
from bot.ui.arena import tournaments as drawn
from bot.ui.control_ids import Controls
from rules.brackets import ELIMINATION

# A bracket of up to this many entrants is drawn without waiting for other people's heavy requests.
_SMALL_BRACKET = 16

_PACES = {
    "auto": N_("Each round begins by itself"),
    "manual": N_("Each round waits for a moderator"),
}
_WHO = "Who fights; by default the active character"


class TournamentCommands(Cog):
    tournament = app_commands.Group(
        name="tournament", description="Enter, follow or run a tournament"
    )

    @tournament.command(description="Moderators: open sign-up for a tournament in this channel")
    @app_commands.rename(form="format")
    @app_commands.describe(
        name="What it is called",
        form="By default single elimination",
        mode="The rules; by default TGT Aspects",
        deadline=options.DEADLINE,
        timeout=options.TIMEOUT,
        pace="When each round begins",
        min_words="The fewest words in a post",
        max_words="The most words in a post",
    )
    @app_commands.choices(
        form=options.choices(drawn.FORMATS),
        timeout=options.TIMEOUTS,
        pace=options.choices(_PACES),
    )
    @options.from_systems(mode=options.modes)
    @app_commands.autocomplete(deadline=autocomplete.deadline)
    @system_options.accepted
    async def create(
        self,
        interaction: discord.Interaction,
        name: str,
        form: str = ELIMINATION,
        mode: str | None = None,
        deadline: str | None = None,
        timeout: str | None = None,
        pace: str = "auto",
        min_words: int | None = None,
        max_words: int | None = None,
        *,
        given: system_options.Given,
    ) -> None:
        await require_playable_channel(interaction, thread=True)
        terms = RequestedTerms(
            deadline=deadline,
            timeout=timeout,
            min_words=min_words,
            max_words=max_words,
            of_systems=system_options.by_key(given),
        )
        await self.play(interaction, entries.create, name, form, mode, terms, pace == "manual")

    @tournament.command(description="Enter the tournament, or change your fighter")
    @app_commands.describe(character=_WHO)
    @app_commands.autocomplete(character=autocomplete.character_or_stock)
    @system_options.accepted
    async def join(
        self,
        interaction: discord.Interaction,
        character: str | None = None,
        *,
        given: system_options.Given,
    ) -> None:
        natural = system_options.by_key(given).get(NATURAL, False)
        sees = MemberChannels(interaction).sees
        entrant = await self.play(interaction, entries.join, character, None, natural, sees)
        await _confirm_entry(interaction, entrant)

    @control(Controls.ENTER)
    async def enter(
        self, interaction: discord.Interaction, tournament_id: int, natural: bool = False
    ) -> None:
        entrant = await self.play(interaction, entries.join, None, tournament_id, natural)
        await _confirm_entry(interaction, entrant)

    @tournament.command(description="Leave the tournament. Once it has begun, this forfeits")
    async def leave(self, interaction: discord.Interaction) -> None:
        sees = MemberChannels(interaction).sees
        found, _seed = await self.play(interaction, entries.entry, None, sees)
        if not found.round:
            await self.unenter(interaction, found.id)
            return
        question = _(
            "Leave {name}, and forfeit every match that you have left?", name=bold(found.name)
        )
        await replies.reply(
            interaction, controls.confirmation(question, _("Leave"), Controls.UNENTER.id(found.id))
        )

    @control(Controls.UNENTER)
    async def unenter(self, interaction: discord.Interaction, tournament_id: int) -> None:
        await self.play(interaction, entries.leave, tournament_id)
        await replies.reply(interaction, _("You have left the tournament."))

    @tournament.command(description="Show the entrants, the bracket or the table")
    async def show(self, interaction: discord.Interaction) -> None:
        found = await self.play(interaction, entries.find, None, MemberChannels(interaction).sees)
        is_heavy = found.round > 0 and len(found.entrants) > _SMALL_BRACKET
        async with self.worker(interaction, is_heavy=is_heavy) as worker:
            message = await worker.run(drawn.show, found)
        await replies.reply(interaction, message)

    @tournament.command(description="Moderators: enter someone")
    @app_commands.describe(member="Whom", character=_WHO)
    @app_commands.autocomplete(character=autocomplete.character)
    @system_options.accepted
    async def add(
        self,
        interaction: discord.Interaction,
        member: discord.User,
        character: str | None = None,
        *,
        given: system_options.Given,
    ) -> None:
        natural = system_options.by_key(given).get(NATURAL, False)
        entrant = await self.play(interaction, entries.add, player(member), character, natural)
        await _confirm_entry(interaction, entrant)

    @tournament.command(description="Moderators: take someone out. Once it has begun, they forfeit")
    @app_commands.describe(member="Whom", reason="Why; it is kept in the audit")
    async def remove(
        self, interaction: discord.Interaction, member: discord.User, reason: str | None = None
    ) -> None:
        await self.play(interaction, entries.remove, member.id, reason)
        await replies.reply(interaction, _("They are out of the tournament."))

    @tournament.command(description="Moderators: close sign-up and begin the first round")
    async def start(self, interaction: discord.Interaction) -> None:
        await self.play(interaction, entries.start)

    @tournament.command(
        name="next", description="Moderators: begin the next round, or replay void matches"
    )
    async def next_(self, interaction: discord.Interaction) -> None:
        await self.play(interaction, entries.go_on)

    @tournament.command(description="Moderators: call the tournament off")
    async def cancel(self, interaction: discord.Interaction) -> None:
        found = await self.play(interaction, entries.to_cancel)
        question = _("Cancel {name}? Its matches under way are closed.", name=bold(found.name))
        custom_id = Controls.CALL_OFF.id(found.id)
        await replies.reply(
            interaction, controls.confirmation(question, _("Call it off"), custom_id)
        )

    @control(Controls.CALL_OFF)
    async def call_off(self, interaction: discord.Interaction, tournament_id: int) -> None:
        await self.play(interaction, entries.cancel, tournament_id)


async def _confirm_entry(interaction: discord.Interaction, entrant: Contestant) -> None:
    if entrant.natural:
        text = N_("{name} is entered, and rolls Standard Dice. To use Aspects, join with a sheet.")
    else:
        text = N_("{name} is entered, with their sheet as it stands now.")
    await replies.reply(interaction, _(text, name=bold(entrant.name)))
