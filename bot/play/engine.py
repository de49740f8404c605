"""Runs use cases, each in a transaction of its own."""

import asyncio
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Concatenate, Generic, ParamSpec, TypeVar

from bot import workers
from bot.play import signals
from bot.play.arena.belts import holders, title_matches
from bot.play.arena.ladder import results, rewards, unrated_reasons
from bot.play.arena.tournaments import rounds
from bot.play.campaigns import (
    chapters,
    game_masters,
    hidden_foes,
    membership,
    sheet_copies,
    sheet_reports,
)
from bot.play.campaigns.items import carrying, fight_results, potions, starting_kit, telling
from bot.play.challenges import lineup
from bot.play.context import Context, DiceSource, Listeners, NeedsSlowWork, OutboxItem, Synonyms
from bot.play.dice.unrecorded_dice import UnrecordedDice
from bot.play.fights.odds import OddsCalculator
from bot.play.prose import move_drafts
from bot.play.prose.stories import closing_posts
from bot.play.scenes import joining, opening, story_entries, turns, unavailable_writers
from bot.play.scenes.adventures import party_announcements, party_seats, party_wounds
from bot.play.tag_cache import TagCache
from bot.storage import Connection
from bot.storage.database import Database
from bot.storage.shards import Shards
from rules.dice import CheckableDice, Dice

P = ParamSpec("P")
T = TypeVar("T")

# A signal's listeners are called in this order, in the transaction that sends the signal.
_LISTENERS: Listeners = {
    signals.FighterChosen: (party_seats.admit, carrying.follow_arrival),
    signals.LineupChanged: (party_seats.review, hidden_foes.follow_switch, carrying.follow_lineup),
    signals.MatchBegan: (
        unrated_reasons.note_suspension,
        party_seats.require_open,
        title_matches.begin,
        turns.follow_fight,
        unrated_reasons.redraw_cards,
    ),
    signals.StepsTaken: (fight_results.follow_steps, move_drafts.follow_undo),
    signals.UsedBetweenFights: (potions.follow_use,),
    signals.ChapterOpened: (telling.follow_first_chapter,),
    signals.MatchEnded: (
        title_matches.follow_result,
        results.follow,
        unrated_reasons.redraw_cards,
        rounds.follow,
        turns.follow_fight,
        party_seats.follow_result,
        party_announcements.follow_result,
        fight_results.follow_result,
    ),
    signals.ResultChanged: (
        party_wounds.follow_result,
        title_matches.follow_result,
        results.follow,
        unrated_reasons.redraw_cards,
        rounds.follow,
        turns.follow_fight,
        party_seats.follow_result,
        party_announcements.follow_result,
        fight_results.follow_result,
    ),
    signals.Posted: (opening.follow_post, closing_posts.follow_post, joining.invite_writer),
    signals.RollsDeleted: (story_entries.keep_deleted_rolls,),
    signals.BarChanged: (unavailable_writers.follow_bar,),
    signals.RolledOpenly: (story_entries.follow_roll,),
    signals.AbsenceChanged: (turns.follow_absence,),
    signals.CharacterChanged: (
        sheet_copies.follow_character,
        lineup.follow,
        holders.follow_character,
        joining.follow_name,
        membership.follow_name,
        party_announcements.follow_sheet,
    ),
    signals.RoleJoining: (membership.follow_joining,),
    signals.SceneReopening: (chapters.follow_reopening,),
    signals.GameMasterLeft: (game_masters.follow_departure,),
    signals.MemberJoined: (
        sheet_copies.follow_joining,
        starting_kit.follow_joining,
    ),
    signals.CampaignSheetChanged: (sheet_reports.follow_sheet,),
    signals.FightCalled: (sheet_copies.follow_fight,),
    signals.SceneBecameChapter: (sheet_copies.follow_first_chapter,),
    signals.SheetRemoved: (rewards.review_owner,),
    signals.CharacterLeaving: (holders.follow_character, lineup.take_out, rewards.review_owner),
}


@dataclass(frozen=True)
class UseCaseResult(Generic[T]):
    value: T
    owed: Sequence[OutboxItem]


class Engine:
    def __init__(
        self,
        database: Database,
        now: Callable[[], datetime],
        dice: DiceSource = CheckableDice,
        synonyms: Synonyms = lambda word: (),
        shards: Shards | None = None,
    ) -> None:
        self.database = database
        self.now = now
        self.dice = dice
        self._synonyms = synonyms
        self.shards = shards or Shards()
        self.unrecorded_dice: Dice = UnrecordedDice()
        self.on_wake: Callable[[datetime], None] = lambda when: None
        self.on_run: Callable[[int], None] = lambda match_id: None
        self.on_pictures_imported: Callable[[], None] = lambda: None
        # Letters wait for these people. The set is in memory, to spare others' commands a query.
        self.addressees: set[int] = set()
        self.tag_cache = TagCache()
        self.heavy = workers.HeavyRequestQueue()
        self.long_log = asyncio.Lock()
        self.odds_calculator = OddsCalculator()
        # Posts wait on the budget for files that are being received or sent. Pictures that are
        # queued for decoding have a budget of their own, so that they hold no post up.
        self.file_budget = workers.ByteSemaphore(60 * 2**20)
        self.picture_budget = workers.ByteSemaphore(40 * 2**20)

    async def run(
        self, use_case: Callable[Concatenate[Context, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> UseCaseResult[T]:
        worked_out: dict[Hashable, object] = {}

        def work(conn: Connection) -> tuple[Context, T]:
            context = Context(
                conn,
                self.now(),
                self.dice,
                self._synonyms,
                self.shards,
                _LISTENERS,
                self.tag_cache,
                self.unrecorded_dice,
            )
            context.worked_out = worked_out
            value = use_case(context, *args, **kwargs)
            context.catch_up()
            return context, value

        while True:
            try:
                context, value = await self.database.transact(work)
                break
            except NeedsSlowWork as unready:
                worked_out[unready.key] = await unready.work(self)
        self.addressees |= context.addressees
        for change in context.once_committed:
            change()
        if context.wake_at:
            self.on_wake(context.wake_at)
        for match_id in context.running:
            self.on_run(match_id)
        # A post for another process stays in the database until that one finds it.
        return UseCaseResult(
            value, [each for each in context.owed if self.shards.owns(each.post.guild_id)]
        )

    async def ask(
        self, use_case: Callable[Concatenate[Context, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Runs a use case that owes no posts."""
        return (await self.run(use_case, *args, **kwargs)).value
