"""The rolls that a game master makes and reads on the screen, and tells a chapter of."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.model.campaigns import Campaign, Chapter
from bot.model.dice import summary
from bot.model.random_tables import TableResult, TableResultTold
from bot.model.scenes import SceneStatus
from bot.model.screen import Recent, SecretRoll
from bot.play.campaigns import campaign_lookup
from bot.play.campaigns.screen import entry_dice, notes, table_reader
from bot.play.context import Caller, Context
from bot.play.dice import rolls, secret_rolls
from bot.play.scenes import scene_lookup, story_entries
from bot.storage.campaigns import campaigns
from bot.storage.campaigns import secret_rolls as stored
from rules import notation
from rules.errors import Refusal


@dataclass(frozen=True)
class RecentRolls:
    campaign: Campaign
    rolls: Recent[SecretRoll]
    open_chapters: Sequence[Chapter]


@dataclass(frozen=True)
class TableRoll:
    roll: SecretRoll
    result: TableResult
    # The result can still be told in these open chapters.
    untold: Sequence[Chapter]


def recent(ctx: Context, caller: Caller, campaign_id: int, before: int) -> RecentRolls:
    campaign = campaign_lookup.to_run(ctx, caller, campaign_id)
    found = stored.seen_by(ctx.conn, campaign_id, caller.user_id, before)
    return RecentRolls(campaign, found, _open_chapters(ctx, campaign_id))


def roll_dice(ctx: Context, caller: Caller, campaign_id: int, typed: str) -> None:
    campaign_lookup.to_change(ctx, caller, campaign_id)
    prepared = rolls.prepare(ctx, caller, typed, None)
    made = notation.evaluate(prepared.formula, ctx.unrecorded_dice, prepared.sheet)
    secret_rolls.keep(ctx, caller, campaign_id, [summary(made, caller.name)])


def roll_table(ctx: Context, caller: Caller, campaign_id: int, note_id: int) -> TableRoll:
    note = notes.to_change(ctx, caller, campaign_id, note_id)
    table = table_reader.read(note.text)
    made = notation.evaluate(notation.parse(table.dice), ctx.unrecorded_dice, None)
    total = made.outcomes[0].total
    entry = next(each for each in table.entries if each.low <= total <= each.high)
    text, within = entry_dice.roll(entry.text, ctx.unrecorded_dice)
    result = TableResult(note.title, text, (summary(made, ""), *within))
    roll = secret_rolls.keep(ctx, caller, campaign_id, [result])
    return TableRoll(roll, result, _open_chapters(ctx, campaign_id))


def tell(ctx: Context, caller: Caller, campaign_id: int, roll_id: int, scene_id: int) -> TableRoll:
    """Tells a chapter what the caller rolled on a table, once."""
    campaign_lookup.to_change(ctx, caller, campaign_id)
    roll = stored.get(ctx.conn, campaign_id, roll_id)
    if not (roll and roll.user_id == caller.user_id and isinstance(roll.made, TableResult)):
        raise Refusal("table-roll-gone")
    scene = scene_lookup.to_run(ctx, caller, scene_id)
    if scene_id in roll.told_in:
        raise Refusal("table-roll-told", channel=scene.channel_id)
    roll.told_in += (scene_id,)
    stored.save(ctx.conn, roll)
    story_entries.announce(ctx, scene, TableResultTold(roll.made.text), user_id=caller.user_id)
    untold = [each for each in _open_chapters(ctx, campaign_id) if each.id not in roll.told_in]
    return TableRoll(roll, roll.made, untold)


def _open_chapters(ctx: Context, campaign_id: int) -> list[Chapter]:
    chapters = campaigns.chapters(ctx.conn, campaign_id)
    return [each for each in chapters if each.status == SceneStatus.OPEN]
