"""Copies a fight's non-player fighters into the bestiary, so that they are not forgotten."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from bot.model.bestiaries import Monster
from bot.model.matches import Seat, StoredMatch
from bot.play import limits, match_lookup
from bot.play.campaigns import campaign_lookup
from bot.play.campaigns.bestiary import entries
from bot.play.challenges.monsters import loot_among, without_loot
from bot.play.context import Caller, Context
from bot.storage.campaigns import monsters
from rules import graphemes, names
from rules.errors import Refusal

_NUMBER = re.compile(r" [0-9]+$")


def unkept(ctx: Context, caller: Caller, match_id: int) -> dict[int, Monster]:
    """Returns each kind of fighter that the bestiary lacks, by the number of its first seat."""
    stored_match = match_lookup.stored_match(ctx, caller, match_id)
    campaign = campaign_lookup.to_change(ctx, caller, stored_match.terms.campaign_id or 0)
    known = {names.key(each.name) for each in monsters.listed(ctx.conn, campaign.id)}
    seats = [each for each in stored_match.cast if each.npc and each.role is None]
    copies = Counter(names.key(_NUMBER.sub("", each.name)) for each in seats)
    found = {}
    for seat in seats:
        # Goblin 2 is a copy of Goblin, but a lone Unit 7 has its number as part of its name.
        plain = _NUMBER.sub("", seat.name)
        is_copy = copies[names.key(plain)] > 1 or names.key(plain) in known
        name = graphemes.head(plain if is_copy else seat.name, limits.NAME)
        if names.key(name) not in known:
            known.add(names.key(name))
            found[seat.number] = _monster(campaign.id, stored_match, seat, name)
    if not found:
        raise Refusal("nobody-to-keep")
    return found


def keep(ctx: Context, caller: Caller, match_id: int, seats: Collection[int]) -> list[Monster]:
    kept = [each for seat, each in unkept(ctx, caller, match_id).items() if seat in seats]
    if not kept:
        raise Refusal("nobody-to-keep")
    entries.require_room(ctx, kept[0].campaign_id, len(kept))
    for monster in kept:
        monsters.save(ctx.conn, monster)
    return kept


def _monster(campaign_id: int, stored_match: StoredMatch, seat: Seat, name: str) -> Monster:
    traits, owned = without_loot(seat.traits), loot_among(seat.traits)
    monster = Monster(
        campaign_id=campaign_id, name=name, portrait_id=seat.portrait_id, belongings=owned
    )
    if stored_match.uses_sheet(seat):
        monster.bring(replace(seat.sheet(stored_match.system.key), traits=traits))
    return monster
