"""Results, roles, tournaments and seasons."""

from dataclasses import dataclass

from bot import workers
from bot.delivery import audience, roles
from bot.delivery.carriers.base import Carrier, MatchCarrier, N
from bot.delivery.sender import Sender
from bot.model.arena import Ruling, Tournament
from bot.model.matches import Bout
from bot.model.posts import (
    Bulletin,
    MoreMatches,
    NewSeason,
    Post,
    ResultLine,
    RoleChange,
    RoleReview,
    SignUp,
)
from bot.play.arena import rewards, rounds
from bot.play.arena.rewards import Entitlement
from bot.play.context import Context, Material
from bot.storage.arena import audit, tournaments
from bot.ui.arena import standings
from bot.ui.arena import tournaments as drawn
from bot.ui.message import Message


@dataclass(frozen=True, kw_only=True)
class ResultMaterial(Material):
    moderator_role_id: int | None


class ResultCarrier(MatchCarrier[ResultLine, ResultMaterial]):
    """It goes to another channel, so the match's own messages have no bearing on it."""

    def material(self, ctx: Context, news: ResultLine, bout: Bout) -> ResultMaterial:
        role_id = ctx.arena(bout.guild_id).moderator_role_id
        return ResultMaterial(bout, ctx.now, moderator_role_id=role_id)

    async def draw(self, news: ResultLine, found: ResultMaterial) -> Message:
        return standings.result(found.bout, news.step)

    async def put(self, sender: Sender, news: ResultLine, found: ResultMaterial) -> None:
        source_id, target_id = found.bout.channel_id, sender.post.channel_id
        if await audience.may_repeat(sender.client, source_id, target_id, found.moderator_role_id):
            await sender.put(await self.draw(news, found))

    def give_up(self, ctx: Context, post: Post[ResultLine], present: int | None) -> bool:
        """A refused result stays owed, so that the channel's record has no gap."""
        return False


class RolesCarrier(Carrier[RoleChange, Entitlement]):
    def gather(self, ctx: Context, post: Post[RoleChange]) -> Entitlement:
        return rewards.entitlement(ctx, post.guild_id, post.news.user_id)

    async def send(self, sender: Sender, news: RoleChange, found: Entitlement) -> int:
        await roles.give_and_take(sender.client, sender.engine, found, again=sender.maybe_sent)
        return news.user_id

    def confirm(
        self, ctx: Context, post: Post[RoleChange], found: Entitlement, made: int
    ) -> list[int]:
        # A change of level meanwhile was weighed against roles that were about to change.
        if self.gather(ctx, post).earned != found.earned:
            rewards.review(ctx, post.guild_id, [made])
        return []


class _Chore(Carrier[N, N]):
    """The rest of a long job. It sends nothing, and is done when its turn in the queue comes."""

    def gather(self, ctx: Context, post: Post[N]) -> N:
        return post.news

    async def send(self, sender: Sender, news: N, found: N) -> int:
        return sender.post.id


class ReviewCarrier(_Chore[RoleReview]):
    def confirm(
        self, ctx: Context, post: Post[RoleReview], found: RoleReview, made: int
    ) -> list[int]:
        rewards.review_everyone(ctx, post.guild_id, found.after)
        return []


class MatchesCarrier(_Chore[MoreMatches]):
    def confirm(
        self, ctx: Context, post: Post[MoreMatches], found: MoreMatches, made: int
    ) -> list[int]:
        if tournament := tournaments.get(ctx.conn, found.tournament_id):
            rounds.carry_on(ctx, tournament)
        return []


class _TournamentCarrier(Carrier[N, Tournament]):
    def give_up(self, ctx: Context, post: Post[N], present: int | None) -> bool:
        """A refused post stays owed, since nothing else would tell the entrants."""
        return False


class SignUpCarrier(_TournamentCarrier[SignUp]):
    def gather(self, ctx: Context, post: Post[SignUp]) -> Tournament | None:
        return tournaments.get(ctx.conn, post.news.tournament_id)

    async def send(self, sender: Sender, news: SignUp, found: Tournament) -> int:
        return await sender.put(drawn.card(found), edit_of=found.card_id)

    def confirm(self, ctx: Context, post: Post[SignUp], found: Tournament, made: int) -> list[int]:
        if made != found.card_id and (tournament := self.gather(ctx, post)):
            tournament.card_id = made
            tournaments.save(ctx.conn, tournament)
        return []


class BulletinCarrier(_TournamentCarrier[Bulletin]):
    def gather(self, ctx: Context, post: Post[Bulletin]) -> Tournament | None:
        found = tournaments.get(ctx.conn, post.news.tournament_id)
        # A ruling may have reopened the tournament while the post waited.
        is_outdated = found and post.news.what == "champion" and found.status != "finished"
        return None if is_outdated else found

    async def send(self, sender: Sender, news: Bulletin, found: Tournament) -> None:
        await sender.put(await workers.BRIEF.run(drawn.bulletin, found, news))


class SeasonCarrier(Carrier[NewSeason, Ruling]):
    def gather(self, ctx: Context, post: Post[NewSeason]) -> Ruling | None:
        return audit.get(ctx.conn, post.news.ruling_id)

    async def send(self, sender: Sender, news: NewSeason, found: Ruling) -> None:
        await sender.put(standings.new_season(found))

    def give_up(self, ctx: Context, post: Post[NewSeason], present: int | None) -> bool:
        """A refused notice stays owed, since nothing else would say why the ratings are gone."""
        return False
