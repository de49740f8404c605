"""Handlers that remind a player of their turn, and announce that a player is away."""

from bot.delivery.outbox.handlers.base import MatchHandler
from bot.delivery.outbox.letter_delivery import send_dm
from bot.delivery.outbox.sender import Sender
from bot.model.matches import StoredMatch
from bot.model.owed_posts import Absence, Reminder
from bot.play.context import Context, PostData
from bot.ui.deadlines import reminders
from bot.ui.message import Message


class ReminderHandler(MatchHandler[Reminder, PostData]):
    def post_data(
        self, ctx: Context, payload: Reminder, stored_match: StoredMatch
    ) -> PostData | None:
        return (
            PostData(stored_match, ctx.now)
            if stored_match.schedule.due_at and stored_match.decision == payload.decision
            else None
        )

    async def draw(self, payload: Reminder, found: PostData) -> Message:
        return reminders.reminder(found.stored_match)

    async def put(self, sender: Sender, payload: Reminder, found: PostData) -> int | None:
        """A reminder that cannot be delivered by direct message goes to the channel."""
        message = await self.draw(payload, found)
        if payload.by_dm and (made := await send_dm(sender.client, message.ping[0], message)):
            return made
        return await super().put(sender, payload, found)


class AbsenceHandler(MatchHandler[Absence, PostData]):
    def post_data(self, ctx: Context, payload: Absence, stored_match: StoredMatch) -> PostData:
        return PostData(stored_match, ctx.now)

    async def draw(self, payload: Absence, found: PostData) -> Message:
        return reminders.absence(found.stored_match, found.stored_match.seats[payload.seat])
