"""Fills a bestiary from pasted blocks or a file, and keeps the good blocks whatever the bad do."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.model.bestiaries import Monster
from bot.play import limits, refused_forms
from bot.play.campaigns import campaign_lookup
from bot.play.campaigns.bestiary import entries
from bot.play.challenges.monsters import checked
from bot.play.characters import disk_shares
from bot.play.context import Caller, Context
from bot.storage.campaigns import monsters
from bot.storage.characters import portraits
from rules import names
from rules.belongings import Belongings
from rules.errors import Refusal
from rules.house import HouseRules
from rules.reading import bots, forgiving_reader
from rules.reading.drafts import Note
from rules.reading.forgiving_reader import BadBlock, Blocks
from rules.reading.imported_characters import ImportedCharacter

# One transaction saves this many monsters, each of which may have a portrait.
BATCH = 25


@dataclass
class ImportReport:
    added: list[Monster] = field(default_factory=list)
    updated: list[Monster] = field(default_factory=list)
    bad: list[BadBlock] = field(default_factory=list)
    # These refusals are about no single block.
    troubles: list[Refusal] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    groups: int = 0


def house_rules(ctx: Context, caller: Caller, campaign_id: int) -> HouseRules:
    """Returns the rules to read under, if the caller may add to the bestiary."""
    campaign_lookup.to_change(ctx, caller, campaign_id)
    return ctx.arena(caller.guild_id).house


def read(text: str) -> Blocks:
    """Reads blocks and holds them to a monster's limits. It is slow, so it runs off the loop."""
    blocks = forgiving_reader.read(text.replace("\0", ""))
    if not (blocks.good or blocks.bad or blocks.document):
        raise Refusal("bestiary-nothing-read")
    by_name: dict[str, ImportedCharacter] = {}
    for each in blocks.good:
        with blocks.setting_aside(each.place, each.name), each.place.blamed():
            cleaned = _cleaned(each, blocks.notes)
            if by_name.setdefault(names.key(cleaned.name), cleaned) is not cleaned:
                raise Refusal("monster-twice")
    blocks.good = list(by_name.values())
    blocks.bad = [replace(each, fault=entries.reworded(each.fault)) for each in blocks.bad]
    blocks.bad.sort(key=lambda each: each.place.number)
    return blocks


def save(
    ctx: Context, caller: Caller, campaign_id: int, batch: Sequence[ImportedCharacter]
) -> ImportReport:
    """Adds monsters, and updates those whose names are known with whatever their blocks give."""
    campaign_lookup.to_change(ctx, caller, campaign_id)
    report, room = ImportReport(), entries.room(ctx, campaign_id)
    for each in batch:
        known = monsters.named(ctx.conn, campaign_id, each.name)
        if not known and len(report.added) >= room:
            full = Refusal("bestiary-full", limit=entries.MOST_MONSTERS)
            report.bad.append(BadBlock(each.place, each.name, full))
            continue
        monster = known or Monster(campaign_id=campaign_id, name=each.name)
        _update(ctx, caller, monster, each)
        (report.updated if known else report.added).append(monster)
    if any(each.portrait for each in batch):
        disk_shares.check_portraits(ctx, *caller.member)
    return report


def keep_to_mend(ctx: Context, caller: Caller, campaign_id: int, pasted: str) -> bool:
    """Keeps a paste that had bad blocks, unless it is another bot's export, which is private."""
    if is_kept := not bots.may_be_export(pasted):
        refused_forms.keep(ctx, caller, _key(campaign_id), {"text": pasted})
    return is_kept


def to_mend(ctx: Context, caller: Caller, campaign_id: int) -> str:
    campaign_lookup.to_change(ctx, caller, campaign_id)
    return (refused_forms.recall(ctx, caller, _key(campaign_id)) or {}).get("text", "")


def _key(campaign_id: int) -> str:
    return f"bestiary:{campaign_id}"


def _cleaned(block: ImportedCharacter, notes: list[Note]) -> ImportedCharacter:
    # Normalising a long run of accents takes quadratic time.
    if (length := len(block.name)) > limits.DESCRIPTION:
        raise Refusal("name-too-long", length=length, limit=limits.NAME)
    notes += [Note("unused", f"{block.name}: {each.system}") for each in block.sheets[1:]]
    return replace(
        block,
        name=limits.clean_name(block.name),
        sheets=tuple(map(checked, block.sheets[:1])),
        description=block.description and limits.clean_description(block.description),
    )


def _update(ctx: Context, caller: Caller, monster: Monster, block: ImportedCharacter) -> None:
    old_portrait = monster.portrait_id
    monster.name, monster.description = block.name, block.description or monster.description
    if block.sheets:
        monster.bring(block.sheets[0])
    if block.sheets or block.belongings:
        monster.belongings = block.belongings or Belongings()
    if block.portrait:
        monster.portrait_id = portraits.add(ctx.conn, *caller.member, block.portrait)
    monsters.save(ctx.conn, monster)
    if block.portrait:
        portraits.drop_if_unused(ctx.conn, old_portrait)
