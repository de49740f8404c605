"""Handlers of the arena's owed posts: results, reward roles, tournaments, seasons and welcomes."""

from dataclasses import dataclass

from bot import workers
from bot.delivery import channel_audience, reward_roles
from bot.delivery.outbox.handlers.base import MatchHandler, N, PostHandler
from bot.delivery.outbox.sender import Sender
from bot.model.arena import Ruling, Tournament
from bot.model.belts import SeasonWin
from bot.model.matches import StoredMatch
from bot.model.owed_posts import (
    Bulletin,
    MoreMatches,
    NewSeason,
    OwedPost,
    ResultLine,
    RoleChange,
    RoleReview,
    SignUp,
    Welcome,
)
from bot.play.arena.ladder import rewards
from bot.play.arena.ladder.rewards import Entitlement
from bot.play.arena.tournaments import rounds
from bot.play.context import Context, PostData
from bot.storage.arena import audit, honours, tournaments
from bot.ui.arena import setup, standings
from bot.ui.arena import tournaments as drawn
from bot.ui.message import Message


@dataclass(frozen=True, kw_only=True)
class ResultData(PostData):
    moderator_role_id: int | None


class ResultHandler(MatchHandler[ResultLine, ResultData]):
    """Posts a result in the results channel, where the match's own messages do not matter."""

    def post_data(self, ctx: Context, payload: ResultLine, stored_match: StoredMatch) -> ResultData:
        role_id = ctx.arena(stored_match.guild_id).moderator_role_id
        return ResultData(stored_match, ctx.now, moderator_role_id=role_id)

    async def draw(self, payload: ResultLine, found: ResultData) -> Message:
        return standings.result(found.stored_match, payload.step)

    async def put(self, sender: Sender, payload: ResultLine, found: ResultData) -> None:
        source_id, target_id = found.stored_match.channel_id, sender.post.channel_id
        if await channel_audience.may_repeat(
            sender.client, source_id, target_id, found.moderator_role_id
        ):
            await sender.put(await self.draw(payload, found))

    def give_up(self, ctx: Context, post: OwedPost[ResultLine], present: int | None) -> bool:
        """A refused result stays owed, so that the channel's record has no gap."""
        return False


class RolesHandler(PostHandler[RoleChange, Entitlement]):
    def gather(self, ctx: Context, post: OwedPost[RoleChange]) -> Entitlement:
        return rewards.entitlement(ctx, post.guild_id, post.payload.user_id)

    async def send(self, sender: Sender, payload: RoleChange, found: Entitlement) -> int:
        await reward_roles.give_and_take(
            sender.client, sender.engine, found, again=sender.maybe_sent
        )
        return payload.user_id

    def confirm(
        self, ctx: Context, post: OwedPost[RoleChange], found: Entitlement, made: int
    ) -> list[int]:
        # If the level changed meanwhile, that change was compared with roles that were about to be
        # replaced, so the roles are reviewed again.
        if self.gather(ctx, post).earned != found.earned:
            rewards.review(ctx, post.guild_id, [made])
        return []


class _LongJobHandler(PostHandler[N, N]):
    """Continues a long job when its turn in the queue comes, and sends nothing to Discord."""

    def gather(self, ctx: Context, post: OwedPost[N]) -> N:
        return post.payload

    async def send(self, sender: Sender, payload: N, found: N) -> int:
        return sender.post.id


class ReviewHandler(_LongJobHandler[RoleReview]):
    def confirm(
        self, ctx: Context, post: OwedPost[RoleReview], found: RoleReview, made: int
    ) -> list[int]:
        rewards.review_everyone(ctx, post.guild_id, found.after)
        return []


class MatchesHandler(_LongJobHandler[MoreMatches]):
    def confirm(
        self, ctx: Context, post: OwedPost[MoreMatches], found: MoreMatches, made: int
    ) -> list[int]:
        if tournament := tournaments.get(ctx.conn, found.tournament_id):
            rounds.carry_on(ctx, tournament)
        return []


class _TournamentHandler(PostHandler[N, Tournament]):
    def give_up(self, ctx: Context, post: OwedPost[N], present: int | None) -> bool:
        """A refused post stays owed, since nothing else would tell the entrants."""
        return False


class SignUpHandler(_TournamentHandler[SignUp]):
    def gather(self, ctx: Context, post: OwedPost[SignUp]) -> Tournament | None:
        return tournaments.get(ctx.conn, post.payload.tournament_id)

    async def send(self, sender: Sender, payload: SignUp, found: Tournament) -> int:
        return await sender.put(drawn.card(found), edit_of=found.card_id)

    def confirm(
        self, ctx: Context, post: OwedPost[SignUp], found: Tournament, made: int
    ) -> list[int]:
        if made != found.card_id and (tournament := self.gather(ctx, post)):
            tournament.card_id = made
            tournaments.save(ctx.conn, tournament)
        return []


class BulletinHandler(_TournamentHandler[Bulletin]):
    def gather(self, ctx: Context, post: OwedPost[Bulletin]) -> Tournament | None:
        found = tournaments.get(ctx.conn, post.payload.tournament_id)
        # A ruling may have reopened the tournament while the post waited.
        is_outdated = found and post.payload.what == "champion" and found.status != "finished"
        return None if is_outdated else found

    async def send(self, sender: Sender, payload: Bulletin, found: Tournament) -> None:
        await sender.put(await workers.BRIEF.run(drawn.bulletin, found, payload))


@dataclass(frozen=True)
class SeasonData:
    ruling: Ruling
    winners: list[SeasonWin]


class SeasonHandler(PostHandler[NewSeason, SeasonData]):
    def gather(self, ctx: Context, post: OwedPost[NewSeason]) -> SeasonData | None:
        ruling = audit.get(ctx.conn, post.payload.ruling_id)
        if not (ruling and ruling.amount):
            return None
        ended = ruling.amount - 1
        return SeasonData(ruling, honours.season_wins(ctx.conn, post.guild_id, ended, ended))

    async def send(self, sender: Sender, payload: NewSeason, found: SeasonData) -> None:
        await sender.put(standings.new_season(found.ruling, found.winners))

    def give_up(self, ctx: Context, post: OwedPost[NewSeason], present: int | None) -> bool:
        """A refused notice stays owed, since nothing else would say why the ratings are gone."""
        return False


class WelcomeHandler(PostHandler[Welcome, Welcome]):
    def gather(self, ctx: Context, post: OwedPost[Welcome]) -> Welcome:
        return post.payload

    async def send(self, sender: Sender, payload: Welcome, found: Welcome) -> None:
        await sender.put(setup.welcome())
