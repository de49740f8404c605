"""Runs use cases, each in a transaction of its own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Concatenate, Generic, ParamSpec, TypeVar

from bot.play.arena import rounds
from bot.play.context import Context, DiceSource, Owed, Synonyms
from bot.play.loose_dice import LooseDice
from bot.storage import Connection
from bot.storage.database import Database
from bot.storage.shards import Shards
from rules.dice import CheckableDice, Dice

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True)
class Done(Generic[T]):
    value: T
    owed: Sequence[Owed]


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
        self.loose_dice: Dice = LooseDice()
        self.on_wake: Callable[[datetime], None] = lambda when: None

    async def run(
        self, use_case: Callable[Concatenate[Context, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> Done[T]:
        def work(conn: Connection) -> tuple[Context, T]:
            context = Context(conn, self.now(), self.dice, self._synonyms, self.shards)
            value = use_case(context, *args, **kwargs)
            # A match can end in many ways, and its tournament must move on in the same commit.
            rounds.follow_all(context)
            return context, value

        context, value = await self.database.transact(work)
        if context.wake_at:
            self.on_wake(context.wake_at)
        # A post for another process stays in the database until that one finds it.
        return Done(value, [each for each in context.owed if self.shards.owns(each.post.guild_id)])

    async def ask(
        self, use_case: Callable[Concatenate[Context, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Runs a use case that owes no posts."""
        return (await self.run(use_case, *args, **kwargs)).value
