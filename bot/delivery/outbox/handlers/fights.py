"""Handlers that post a match's turns, prompts, notices and proposals."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace

from bot import workers
from bot.delivery import replies
from bot.delivery.outbox.handlers.base import MatchHandler, PostHandler
from bot.delivery.outbox.sender import Sender
from bot.model.arena import Award
from bot.model.match_view import MatchView
from bot.model.matches import StoredMatch
from bot.model.owed_posts import Notice, OwedPost, PromptAgain, Proposed, TurnPost
from bot.model.reveals import FoesRevealed
from bot.play import turn_clock
from bot.play.arena.ladder import results
from bot.play.context import Context, PostData
from bot.play.fights import history
from bot.play.prose import move_drafts
from bot.storage.arena import audit
from bot.storage.fights import matches, steps
from bot.ui.campaigns import reveals
from bot.ui.fights import notices, turns
from bot.ui.fights.hp_chart import has_turns, hp_chart
from bot.ui.message import Message

# A log with fewer steps than this is read and drawn in a fraction of a second.
_LONG_LOG = 400


@dataclass(frozen=True, kw_only=True)
class LongTurnData(PostData):
    """The data of a turn too slow to draw on the event loop. Its steps are read as it is sent."""

    is_last: bool = False
    awards: Sequence[Award] = ()


class TurnHandler(MatchHandler[TurnPost, PostData]):
    def post_data(self, ctx: Context, payload: TurnPost, stored_match: StoredMatch) -> PostData:
        ruling = audit.get(ctx.conn, payload.ruling_id)
        if stored_match.game.outcome and payload.last_step == stored_match.log.step:
            awards = results.awards(ctx, stored_match)
            return LongTurnData(stored_match, ctx.now, ruling=ruling, is_last=True, awards=awards)
        if payload.last_step - payload.first_step >= history.BATCH:
            return LongTurnData(stored_match, ctx.now, ruling=ruling)
        told = steps.read(ctx.conn, stored_match.id, payload.first_step, payload.last_step)
        return PostData(stored_match, ctx.now, told, ruling)

    async def send(self, sender: Sender, payload: TurnPost, found: PostData) -> int | None:
        # A free action or a ruling does not end the turn, so the prose drafted for it still counts.
        if found.stored_match.has_drafts:
            written = await sender.engine.ask(move_drafts.draft_status, found.stored_match)
            found = replace(found, written=written)
        return await super().send(sender, payload, found)

    async def put(self, sender: Sender, payload: TurnPost, found: PostData) -> int | None:
        if not isinstance(found, LongTurnData):
            return await super().put(sender, payload, found)
        first = 0 if found.is_last else payload.first_step
        is_long = payload.last_step - first >= _LONG_LOG
        if is_long:
            replies.defer(sender.interaction)
        async with sender.engine.long_log if is_long else nullcontext():
            message = await _draw(
                sender, workers.MATCHES if is_long else workers.BRIEF, payload, found
            )
        return await self.show(sender, payload, found.stored_match, message)

    async def draw(self, payload: TurnPost, found: PostData) -> Message:
        return turns.turn_post(found, payload)

    def mark(
        self, payload: TurnPost, found: PostData, stored_match: StoredMatch, made: int
    ) -> None:
        _record_prompt(stored_match, payload, found, made)


class PromptHandler(MatchHandler[PromptAgain, PostData]):
    def post_data(
        self, ctx: Context, payload: PromptAgain, stored_match: StoredMatch
    ) -> PostData | None:
        """A ruling is announced even if play has moved on."""
        if payload.step != stored_match.log.step and not payload.ruling_id:
            return None
        ruling = audit.get(ctx.conn, payload.ruling_id)
        return PostData(
            stored_match,
            ctx.now,
            ruling=ruling,
            written=move_drafts.draft_status(ctx, stored_match),
        )

    async def draw(self, payload: PromptAgain, found: PostData) -> Message:
        return turns.prompt_again(found, payload)

    def mark(
        self, payload: PromptAgain, found: PostData, stored_match: StoredMatch, made: int
    ) -> None:
        no_steps = TurnPost(payload.step + 1, payload.step, ruling_id=payload.ruling_id)
        _record_prompt(stored_match, no_steps, found, made)


class NoticeHandler(MatchHandler[Notice, PostData]):
    def post_data(self, ctx: Context, payload: Notice, stored_match: StoredMatch) -> PostData:
        return PostData(stored_match, ctx.now)

    async def draw(self, payload: Notice, found: PostData) -> Message:
        return notices.notice(found.stored_match.names, payload)


class ProposalHandler(MatchHandler[Proposed, PostData]):
    def post_data(
        self, ctx: Context, payload: Proposed, stored_match: StoredMatch
    ) -> PostData | None:
        stands = stored_match.vote.proposal and stored_match.vote.proposal.kind == payload.what
        return PostData(stored_match, ctx.now) if stands else None

    async def draw(self, payload: Proposed, found: PostData) -> Message:
        return notices.proposal(found.stored_match, payload)

    def mark(
        self, payload: Proposed, found: PostData, stored_match: StoredMatch, made: int
    ) -> None:
        stored_match.vote.message_id = made


class RevealHandler(PostHandler[FoesRevealed, MatchView]):
    """A reveal stands even if its post is refused, as it is once the fight's channel has gone."""

    reports_refusal = False

    def gather(self, ctx: Context, post: OwedPost[FoesRevealed]) -> MatchView | None:
        stored_match = matches.get(ctx.conn, post.match_id or 0)
        return MatchView.of(stored_match) if stored_match else None

    async def send(self, sender: Sender, payload: FoesRevealed, found: MatchView) -> None:
        await sender.put(await workers.BRIEF.run(reveals.revealed, found, payload.seats))


async def _draw(
    sender: Sender, worker: workers.Worker, payload: TurnPost, found: LongTurnData
) -> Message:
    stored_match, first = found.stored_match, 0 if found.is_last else payload.first_step
    log, chart = await history.read(sender.engine, stored_match.id, first, payload.last_step), None
    if found.is_last and has_turns(log) and not stored_match.hidden_foes:
        chart = await worker.run(
            hp_chart, stored_match.names, log, await history.replay(worker, log)
        )
    found = replace(found, steps=log[payload.first_step - first :])
    return await worker.run(turns.turn_post, found, payload, chart, found.awards)


def _record_prompt(stored_match: StoredMatch, post: TurnPost, found: PostData, made: int) -> None:
    drawn = found.stored_match
    # Final scores stay as they are, even if a ruling reopens the match.
    has_board = post.last_step == drawn.log.step and not drawn.game.outcome
    stored_match.prompt.message_id = made
    stored_match.prompt_post = post if has_board else None
    if post.last_step == stored_match.log.step:
        turn_clock.start(stored_match, found.now)
