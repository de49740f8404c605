"""`/away` pauses a person's turns while they are absent, and `/reminders` sets where theirs go."""

import discord
from discord import app_commands

from bot.cogs import autocomplete, inputs, options
from bot.cogs.base import Cog, anywhere, control
from bot.delivery import replies
from bot.play.deadlines import absence
from bot.play.prose import writer_calls
from bot.text.language import N_, _
from bot.text.times import moment
from bot.ui import controls
from bot.ui.control_ids import Controls
from bot.ui.deadlines import reminders
from bot.ui.home.home_ids import HomeControls

_REMINDERS = {
    "channel": N_("In the match's channel"),
    "dm": N_("By direct message"),
    "off": N_("Not at all"),
}


class AbsenceCommands(Cog):
    @app_commands.command(description="Stop your clocks in casual matches, or come back")
    @app_commands.describe(until="Such as 5 days, 2027-01-31 or back. By default a week, or back")
    @app_commands.autocomplete(
        until=autocomplete.examples(N_("3 days"), N_("1 week"), N_("2 weeks"), N_("back"))
    )
    async def away(self, interaction: discord.Interaction, until: str | None = None) -> None:
        await self._set_away(interaction, until)

    @control(HomeControls.GO_AWAY)
    async def go_away(self, interaction: discord.Interaction) -> None:
        await self._set_away(interaction, inputs.filled(interaction).get("until", ""))

    @control(HomeControls.COME_BACK)
    async def come_back(self, interaction: discord.Interaction) -> None:
        await self._set_away(interaction, "back")

    async def _set_away(self, interaction: discord.Interaction, until: str | None) -> None:
        if when := await self.play(interaction, absence.set_away, until):
            text = _(
                "You are away until {when}. Your clocks in casual matches stand still, "
                "for at most 30 days a match. A turn that is overdue already stays overdue. "
                "Use `/away` again when you are back.",
                when=moment(when, "f"),
            )
            text += " " + _("Scenes pass you over until then.")
        else:
            text = _("Welcome back. Your clocks are running.")
        await replies.reply(interaction, controls.with_way_home(text))

    @app_commands.command(description="Choose how you are reminded of your turn")
    @anywhere
    @app_commands.describe(where="Where reminders reach you")
    @app_commands.choices(where=options.choices(_REMINDERS))
    async def reminders(self, interaction: discord.Interaction, where: str) -> None:
        await self.engine.ask(absence.set_reminders, interaction.user.id, where)
        note = _("Your reminders: {where}.", where=_(_REMINDERS[where]))
        on = await self.engine.ask(writer_calls.wants_reply_notices, interaction.user.id)
        await replies.reply(interaction, reminders.reply_notices(on=on, note=note))

    @control(Controls.REPLY_NOTICES)
    async def set_reply_notices(self, interaction: discord.Interaction, on: bool) -> None:
        await self.engine.ask(writer_calls.set_reply_notices, interaction.user.id, on)
        await replies.reply(interaction, reminders.reply_notices(on=on))
