"""The controls with which staff decide on a character, and the queue that leads to them."""

import discord

from bot.cogs import errors, inputs
from bot.cogs.base import Cog, control
from bot.delivery import replies
from bot.model.applications import Decision
from bot.model.arena import Ruling
from bot.play.arena.moderation import character_review
from bot.text.arena.rulings import describe
from bot.text.language import _
from bot.text.markup import escape
from bot.ui.arena import moderator_lists
from bot.ui.characters import reviews
from bot.ui.characters.application_ids import ApplicationControls
from rules.errors import Refusal


async def show_next(
    cog: Cog, interaction: discord.Interaction, after: int, judged: Ruling | None
) -> None:
    case, waiting = await cog.play(interaction, character_review.next_in_queue, after)
    if case and case.is_whole:
        message = reviews.card(case.profile, waiting)
    else:
        message = moderator_lists.approval(case.profile if case else None, waiting)
    if judged:
        message.content = f"{_announced(judged)}\n{message.content}"
    await replies.reply(interaction, message)


def _announced(ruling: Ruling) -> str:
    return f"⚖️ {escape(describe(ruling, ruling.subject))}"


def _decision(written: str) -> Decision:
    try:
        return Decision(written)
    except ValueError:
        raise Refusal("control-unknown") from None


class ReviewControls(Cog):
    @control(ApplicationControls.REVIEW)
    async def review(self, interaction: discord.Interaction, character_id: int) -> None:
        profile = await self.play(interaction, character_review.show, character_id)
        await replies.reply(interaction, reviews.card(profile))

    @control(ApplicationControls.DECIDE)
    async def decide(
        self, interaction: discord.Interaction, character_id: int, seen: int, decision: str
    ) -> None:
        chosen = _decision(decision)
        profile = await self.play(interaction, character_review.show, character_id)
        if character_review.fingerprint(profile.character) != seen:
            message = reviews.card(profile)
            note = _("Nothing was decided, because this has changed. Here it is as it stands now.")
            message.content = f"⚠️ {note}\n{message.content}"
            await replies.reply(interaction, message)
        elif chosen in (Decision.APPROVE, Decision.BRING_BACK):
            await self._save(interaction, character_id, seen, chosen, "")
        else:
            await self.open_form(interaction, reviews.reason_form(character_id, seen, chosen))

    @control(ApplicationControls.SAVE_REASON)
    async def save_reason(
        self, interaction: discord.Interaction, character_id: int, seen: int, decision: str
    ) -> None:
        reason = inputs.filled(interaction).get("reason", "")
        errors.hand_back_on_error(interaction, reason)
        await self._save(interaction, character_id, seen, _decision(decision), reason)

    async def _save(
        self,
        interaction: discord.Interaction,
        character_id: int,
        seen: int,
        decision: Decision,
        reason: str,
    ) -> None:
        ruling = await self.play(
            interaction, character_review.decide, character_id, seen, decision, reason
        )
        if replies.on_panel(interaction) and decision not in (Decision.RETIRE, Decision.BRING_BACK):
            await show_next(self, interaction, character_review.place_of(character_id), ruling)
        else:
            await replies.reply(interaction, _announced(ruling))
