"""Rolls the dice that are written in a post, and keeps their results through its edits.

A post's stored text has each result in place of its dice, so whatever shows, quotes or sends the
text again shows the same result. `Prose.rolls` is the record, and no edit takes anything from it.
"""

import re
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from functools import cached_property
from typing import NamedTuple

from bot.model import dice_brackets
from bot.model.characters import Character
from bot.model.dice import Check, CheckRequest, RollSummary, summary
from bot.model.dice_brackets import MARK, Bracketed, disarm
from bot.model.prose import LONGEST_RESULT, InlineRoll, Prose
from bot.play import limits
from bot.play.characters.in_campaigns import substitution
from bot.play.context import Context
from bot.play.dice import checks, saved_rolls
from bot.storage.characters import characters
from bot.storage.fights import matches
from rules import notation
from rules.errors import Refusal
from rules.names import fold
from rules.notation.stats import has_stats, is_stat
from rules.registry import SYSTEMS
from rules.sheet import Sheet
from rules.state import Fighter

MOST_ROLLS = 10
# A result and its markup take at most this many more characters than the dice did.
_GROWTH = LONGEST_RESULT + 7
# A name as short as this may be an initial, so it is a check only for someone who can make it.
_INITIAL = 3
# A roll is never rewritten, so it may hold no id that its owner could ask to have erased.
_MENTION = re.compile(r"<@!?[0-9]+>")


class RolledText(NamedTuple):
    text: str
    rolls: tuple[InlineRoll, ...] = ()


def roll(ctx: Context, written: Prose, *, forgiving: bool = False) -> None:
    """Rolls the dice in a post that is about to be stored, and puts the results in its text.

    With `forgiving`, dice that cannot be rolled stay as text instead of being refused.
    """
    text = written.text = disarm(written.text)
    roller, pieces, at = _Roller(ctx, written), [], 0
    rolls: list[InlineRoll] = []
    for found in dice_brackets.find(text):
        with suppress(Refusal) if forgiving else nullcontext():
            if made := roller.roll(found):
                _require_room(text, [*rolls, made])
                rolls.append(made)
                pieces += [text[at : found.start], made.mark]
                at = found.end
    written.text, written.rolls = "".join([*pieces, text[at:]]), tuple(rolls)


def restore(text: str, rolls: Sequence[InlineRoll]) -> tuple[str, list[InlineRoll]]:
    """Puts these rolls' results in an edited text, and also returns the rolls that it leaves out.

    The text may have a roll as its result or as its dice. Each is shown once, and nothing is
    rolled.
    """
    left, pieces, at = list(rolls), [], 0
    for mark in MARK.finditer(text):
        if same := next((each for each in left if each.mark == mark[0]), None):
            left.remove(same)
            pieces += [disarm(text[at : mark.start()]), mark[0]]
            at = mark.end()
    text, pieces, at = "".join([*pieces, disarm(text[at:])]), [], 0
    for found in dice_brackets.find(text):
        if same := next((each for each in left if _is_same(each, found)), None):
            left.remove(same)
            pieces += [text[at : found.start], same.mark]
            at = found.end
    return "".join([*pieces, text[at:]]), left


def share_out(rolls: Sequence[InlineRoll], texts: Sequence[str]) -> list[RolledText]:
    """Gives an edited message's rolls to the speeches that have their dice, or else to the last."""
    if not (rolls and texts):
        return [RolledText(text) for text in texts]
    shares = []
    for text in texts:
        restored, left = restore(text, rolls)
        taken = tuple(each for each in rolls if not any(each is other for other in left))
        shares.append(RolledText(restored and limits.clean_post(restored), taken))
        rolls = left
    return [*shares[:-1], RolledText(shares[-1].text, (*shares[-1].rolls, *rolls))]


def require_few(count: int) -> None:
    if count > MOST_ROLLS:
        raise Refusal("too-many-rolls", limit=MOST_ROLLS)


def edited(written: Prose, text: str) -> str:
    """Returns what a post's text becomes when it is edited to `text`."""
    return limits.clean_post(restore(text, written.rolls)[0])


def refuse_new_dice(written: Prose, text: str) -> None:
    """Refuses an edit that adds dice, since a roll in an old post would go unseen."""
    known = {each.words for each in dice_brackets.find(written.text)}
    for found in dice_brackets.find(edited(written, text)):
        if found.words not in known and dice_brackets.has_dice(found.words):
            raise Refusal("edit-adds-dice", typed=found.words)


def _as_stored(found: Bracketed) -> str:
    return _MENTION.sub("@…", found.words)


def _is_same(made: InlineRoll, found: Bracketed) -> bool:
    return fold(made.typed).replace(" ", "") == fold(_as_stored(found)).replace(" ", "")


def _require_room(text: str, rolls: Sequence[InlineRoll]) -> None:
    """Allows for the longest results, or a writer could have the unwanted ones refused."""
    require_few(len(rolls))
    if len(text) + sum(_GROWTH + len(each.dice_note) for each in rolls) > limits.POST:
        raise Refusal("no-room-for-rolls")


class _Roller:
    """Rolls for a post's speaker, whose character and sheets are loaded only if they are needed."""

    def __init__(self, ctx: Context, written: Prose) -> None:
        self._ctx, self._written = ctx, written

    def roll(self, found: Bracketed) -> InlineRoll | None:
        """Returns None if the brackets hold no dice."""
        try:
            words = _as_stored(found)
            dice = saved_rolls.expand(self._character, words)
            if dice != words or dice_brackets.has_dice(words):
                made = self._dice(dice)
                saved_dice = made.dice if dice != words else ""
                return InlineRoll(typed=words, made=made, saved_dice=saved_dice)
            check = self._check(*found.as_check)
            return InlineRoll(typed=words, made=check) if check else None
        except Refusal as refusal:
            refusal.also.append(Refusal("roll-in-post", typed=found.words))
            raise

    def _dice(self, typed: str) -> RollSummary:
        formula, sheet = notation.parse(typed), None
        if names := formula.stat_names:
            if not (sheets := self._sheets[0]):
                raise Refusal("roll-no-sheet", name=self._written.name, typed=names[0])
            sheet = next((each for each in sheets if has_stats(each, names)), sheets[0])
        made = notation.evaluate(formula, self._ctx.unrecorded_dice, sheet)
        return summary(made, self._written.name)

    def _check(self, name: str, modifier: int) -> Check | None:
        sheets, fighter = self._sheets
        for sheet in (each for each in sheets if SYSTEMS[each.system].checks):
            house = self._ctx.arena(self._written.guild_id).house
            if has_stats(sheet, [name]):
                asked = CheckRequest(name, modifier, None, None)
            elif fold(name) in map(fold, checks.skills_of(sheet, house)):
                asked = CheckRequest(None, modifier, name, None)
            else:
                continue
            prepared = checks.prepare(asked, sheet, fighter, house)
            return checks.roll(prepared, self._ctx.unrecorded_dice)
        if len(name) > _INITIAL and is_stat(name):
            raise Refusal("cannot-check-in-post", name=self._written.name, typed=name)
        return None

    @cached_property
    def _character(self) -> Character | None:
        key = self._written.character_id
        return characters.get(self._ctx.conn, self._written.guild_id, key) if key else None

    @cached_property
    def _sheets(self) -> tuple[list[Sheet], Fighter | None]:
        """Gives the sheet that the speaker fights with here and their state, or else all theirs."""
        written = self._written
        if written.seat is not None and (
            here := matches.get(self._ctx.conn, written.match_id or 0)
        ):
            seat = here.seats[written.seat]
            if here.uses_sheet(seat):
                fighter = here.state.fighters[seat.number] if here.state else None
                return [seat.sheet(here.system.key)], fighter
        if not self._character:
            return [], None
        (played,) = substitution.in_channel(self._ctx, written.channel_id, [self._character])
        return [each.named(written.name) for each in played.sheets], None
