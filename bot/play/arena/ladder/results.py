"""Turns a finished match into ledger lines, from which all XP and every rating follow."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.model.arena import Award, LedgerLine
from bot.model.matches import MatchKind, Seat, StoredMatch
from bot.model.owed_posts import Notice, ResultLine
from bot.play.arena.ladder import ledger_entries, unrated_reasons
from bot.play.characters import careers, public_view
from bot.play.context import Context
from bot.play.signals import MatchEnded, ResultChanged
from bot.storage.arena import ledger
from bot.storage.characters import characters
from rules.events import NO_CONTEST


def follow(ctx: Context, signal: MatchEnded | ResultChanged) -> None:
    stored_match = signal.stored_match
    old = ledger.of_match(ctx.conn, stored_match.id)
    lines = _lines(
        ctx, stored_match, old[0].season if old else ctx.arena(stored_match.guild_id).season
    )
    if old or lines:
        levels = _levels(ctx, old)
        # Void lines are kept, so that whatever result comes later goes into the match's own season.
        ledger_entries.post(ctx, old, lines or [replace(line, flaw=ledger.VOID) for line in old])
        _announce(ctx, stored_match)
        if fallen := tuple(seat for seat, now in _levels(ctx, old).items() if now < levels[seat]):
            # This is owed later, so that it follows the post that tells the ruling.
            ctx.later.append(partial(ctx.owe, stored_match, Notice("level-lost", fallen)))


def awards(ctx: Context, stored_match: StoredMatch) -> list[Award]:
    lines = ledger.of_match(ctx.conn, stored_match.id)
    if flawed := next((line for line in lines if not line.counted), None):
        return (
            [] if flawed.flaw == ledger.VOID else [Award(flawed.seat, flaw=flawed.flaw or "repeat")]
        )
    return [_award(ctx, line) for line in lines]


def _award(ctx: Context, line: LedgerLine) -> Award:
    if found := characters.with_sheet(ctx.conn, line.guild_id, line.sheet_id or 0):
        return careers.award(ctx, line.guild_id, found[1], line.worth, line.seat)
    return Award(line.seat, flaw="no-character")


def _levels(ctx: Context, lines: Sequence[LedgerLine]) -> dict[int, int]:
    """Returns the levels of the sheets that these lines are for, by seat number."""
    return {
        line.seat: careers.progress(ctx, line.guild_id, found[1]).level or 0
        for line in lines
        if (found := characters.with_sheet(ctx.conn, line.guild_id, line.sheet_id or 0))
    }


def _announce(ctx: Context, stored_match: StoredMatch) -> None:
    channel_id = ctx.arena(stored_match.guild_id).results_channel_id
    if (
        channel_id
        and channel_id != stored_match.channel_id
        and not public_view.seats_anyone_hidden(ctx, stored_match.seats)
    ):
        ctx.owe(stored_match, ResultLine(stored_match.log.step), channel_id=channel_id)


def _lines(ctx: Context, stored_match: StoredMatch, season: int) -> list[LedgerLine]:
    outcome = stored_match.game.outcome
    if not outcome or outcome.reason in NO_CONTEST or unrated_reasons.is_friendly(stored_match):
        return []
    players = [seat for seat in stored_match.seats if not seat.npc]
    flaw = _flaw(stored_match, players)
    return [_line(ctx, stored_match, seat, season, flaw) for seat in players]


def _flaw(stored_match: StoredMatch, players: Sequence[Seat]) -> str | None:
    assert stored_match.game.outcome
    if len({seat.side for seat in players}) < 2:
        return "no-opponent"
    if all(seat.autopilot for seat in players):
        return "automatic"
    outcome = stored_match.game.outcome
    # Anyone can be a lobby's game master, so only a moderator's award is as good as a knockout.
    awarded = (
        outcome.reason == "ruling"
        and outcome.winner is not None
        and stored_match.kind != MatchKind.LOBBY
    )
    if awarded or outcome.reason == "knockout":
        return None
    if stored_match.game.round < stored_match.rules.xp_from_round:
        return "early"
    return (
        None
        if any(stored_match.game.fighters[seat.number].attacks for seat in players)
        else "no-attack"
    )


def _line(
    ctx: Context, stored_match: StoredMatch, seat: Seat, season: int, flaw: str | None
) -> LedgerLine:
    assert stored_match.game.outcome
    fighter, house = stored_match.game.fighters[seat.number], stored_match.rules
    system = stored_match.system
    outcome = _outcome(stored_match, seat)
    fought_to_the_end = outcome != "loss" or not fighter.hp
    # Standard Dice can be fought under the name of another system's character.
    character = characters.get(ctx.conn, stored_match.guild_id, seat.character_id or 0)
    sheet = character and character.sheet_for(system.key)
    return LedgerLine(
        guild_id=stored_match.guild_id,
        match_id=stored_match.id,
        seat=seat.number,
        system=system.key,
        season=season,
        ended_at=stored_match.ended_at or ctx.now,
        user_id=seat.user_id,
        sheet_id=sheet.id if sheet else None,
        side=seat.side,
        outcome=outcome,
        attacks=fighter.attacks,
        hits=fighter.hits,
        worth=system.experience.xp(outcome, house) if fought_to_the_end else 0,
        flaw=flaw,
        repeat_matches=unrated_reasons.repeat_limit(stored_match),
        repeat_days=house.xp_repeat_days,
    )


def _outcome(stored_match: StoredMatch, seat: Seat) -> str:
    match = stored_match.game
    assert match.outcome
    if match.outcome.winner not in (None, seat.side):
        return "loss"
    # A side that had fallen has no share in the others' draw, unless a ruling says so.
    stayed = any(stored_match.seats[each].side == seat.side for each in match.standing)
    if match.outcome.reason != "ruling" and (match.fighters[seat.number].left or not stayed):
        return "loss"
    return "draw" if match.outcome.winner is None else "win"
