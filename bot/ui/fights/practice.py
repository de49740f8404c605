"""What a practice match adds to a turn's post: the foe's remark, and a tip for a newcomer."""

from collections.abc import Sequence

from bot.model.matches import MatchKind, StoredMatch
from bot.text.fights import banter
from bot.text.language import _
from bot.text.markup import bold, escape
from bot.text.systems import wording_of
from rules.records.log import Step


def remark(stored_match: StoredMatch, steps: Sequence[Step]) -> str | None:
    if (
        stored_match.kind != MatchKind.PRACTICE
        or stored_match.terms.quiet
        or stored_match.automatic
    ):
        return None
    foe = next(seat for seat in stored_match.seats if seat.npc)
    said = banter.remark(stored_match.game, foe.number, foe.name, steps, stored_match.id)
    return said and f"💬 {bold(foe.name)}: *{escape(said)}*"


def tip(stored_match: StoredMatch) -> str | None:
    if not stored_match.terms.teaches or stored_match.paused:
        return None
    match, wording = stored_match.game, wording_of(stored_match.mode)
    if match.outcome:
        return _("To practise again or challenge a friend, go back to `/start`.")
    if match.incoming:
        return _(wording.defence_tip)
    return _(wording.tips[match.round - 1]) if match.round <= len(wording.tips) else None
