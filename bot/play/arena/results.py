"""The ledger of results, from which all XP and every rating follows."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import combinations, groupby

from bot.play.arena import ratings, rewards
from bot.play.context import Award, Context
from bot.storage import characters
from bot.storage.arena import ledger
from bot.storage.arena.records import Result, Standing
from bot.storage.records import Bout, Detail, Kind, Seat
from rules.events import NO_CONTEST
from rules.registry import system_of

# When each pair of opponents has met.
_Meetings = defaultdict[frozenset[int], list[datetime]]


def enter(ctx: Context, bout: Bout) -> None:
    """For a match that has just ended."""
    lines = _lines(ctx, bout, ctx.arena(bout.guild_id).season)
    if not lines:
        return
    people = {line.user_id for line in lines if line.user_id}
    since = ctx.now - timedelta(days=bout.rules.xp_repeat_days)
    meetings: _Meetings = defaultdict(list)
    for match in [*_matches(ledger.of_people(ctx.conn, bout.guild_id, people, since)), lines]:
        _weigh(match, meetings)
    ledger.add(ctx.conn, lines)
    if lines[0].counted:
        before = [ledger.standing(ctx.conn, line.character_id, line.season) for line in lines]
        rated = [
            (line, was or ratings.newcomer(line)) for line, was in zip(lines, before, strict=True)
        ]
        ratings.rate(rated)
        for line, standing in rated:
            if line.character_id:
                ledger.save_standing(ctx.conn, standing)
        rewards.review(ctx, bout.guild_id, people)
    _announce(ctx, bout)


def revise(ctx: Context, bout: Bout) -> None:
    """For a finished match that was reopened or overruled.

    Ratings depend on order, and one match can be what made a later one a repeat, so the server's
    whole ledger is gone through again.
    """
    old = ledger.of_match(ctx.conn, bout.id)
    lines = _lines(ctx, bout, old[0].season if old else ctx.arena(bout.guild_id).season)
    if not (old or lines):
        return
    for line in lines:
        line.counted = line.flaw is None and any(each.counted for each in old)
    if bout.match.outcome and not lines:
        # Kept, so that undoing the void puts the match back in its own season.
        lines = [replace(line, flaw=ledger.VOID, counted=False) for line in old]
    ledger.remove(ctx.conn, bout.id)
    if lines:
        ledger.add(ctx.conn, lines)
    changed = _recount(ctx, bout.guild_id)
    rewards.review(ctx, bout.guild_id, (line.user_id for line in [*old, *lines, *changed]))
    _announce(ctx, bout)


def awards(ctx: Context, bout: Bout) -> list[Award]:
    found = []
    for line in ledger.of_match(ctx.conn, bout.id):
        character = characters.get(ctx.conn, bout.guild_id, line.character_id or 0)
        if not line.counted:
            return (
                [] if line.flaw == ledger.VOID else [Award(line.seat, flaw=line.flaw or "repeat")]
            )
        if character:
            now, before = (rewards.progress(ctx, character, less) for less in (0, line.worth))
            new_title = now.title if now.title != before.title else None
            rose_to = now.level if now.level != before.level else None
            found.append(Award(line.seat, line.worth, now.xp, rose_to, new_title))
    return found


def _announce(ctx: Context, bout: Bout) -> None:
    channel_id = ctx.arena(bout.guild_id).results_channel_id
    if channel_id and channel_id != bout.channel_id:
        ctx.owe_at(
            bout.guild_id,
            channel_id,
            "result",
            Detail(last_step=bout.step),
            bout.id,
            language=bout.language,
        )


def _recount(ctx: Context, guild_id: int) -> list[Result]:
    """Returns the lines that count now and did not before, or the other way round."""
    lines = ledger.of_guild(ctx.conn, guild_id)
    counted = [line.counted for line in lines]
    meetings: _Meetings = defaultdict(list)
    standings: dict[tuple[int, int], Standing] = {}

    def standing(line: Result) -> Standing:
        fresh = ratings.newcomer(line)
        key = (fresh.character_id, line.season)
        return standings.setdefault(key, fresh) if line.character_id else fresh

    for match in _matches(lines):
        _weigh(match, meetings)
        if match[0].counted:
            ratings.rate([(line, standing(line)) for line in match])
    changed = [line for line, was in zip(lines, counted, strict=True) if line.counted != was]
    ledger.mark_counted(ctx.conn, changed)
    ledger.replace_standings(ctx.conn, guild_id, standings.values())
    return changed


def _matches(lines: Iterable[Result]) -> Iterator[list[Result]]:
    return (list(match) for _, match in groupby(lines, lambda line: line.match_id))


def _weigh(match: Sequence[Result], meetings: _Meetings) -> None:
    """Decides whether a match counts, given the meetings before it, and adds it to them."""
    head = match[0]
    counts = head.flaw is None
    if counts and head.repeat_matches is not None:
        since = head.ended_at - timedelta(days=head.repeat_days)
        for one, other in combinations(match, 2):
            if one.side != other.side and one.user_id and other.user_id:
                met = meetings[frozenset((one.user_id, other.user_id))]
                counts &= sum(when > since for when in met) < head.repeat_matches
                met.append(head.ended_at)
    # Once a person is erased there is no telling whom they met, so what was decided stands.
    if all(line.user_id for line in match):
        for line in match:
            line.counted = counts


def _lines(ctx: Context, bout: Bout, season: int) -> list[Result]:
    outcome = bout.match.outcome
    if not outcome or outcome.reason in NO_CONTEST or bout.kind == Kind.PRACTICE or bout.automatic:
        return []
    players = [seat for seat in bout.seats if not seat.npc]
    flaw = _flaw(bout, players)
    return [_line(ctx, bout, seat, season, flaw) for seat in players]


def _flaw(bout: Bout, players: Sequence[Seat]) -> str | None:
    assert bout.match.outcome
    if len({seat.side for seat in players}) < 2:
        return "no-opponent"
    if all(seat.autopilot for seat in players):
        return "automatic"
    outcome = bout.match.outcome
    # Anyone can be a lobby's game master, so only a moderator's award is as good as a knockout.
    awarded = outcome.reason == "ruling" and outcome.winner is not None and bout.kind != Kind.LOBBY
    fought_out = awarded or outcome.reason == "knockout"
    return "early" if bout.match.round < bout.rules.xp_from_round and not fought_out else None


def _line(ctx: Context, bout: Bout, seat: Seat, season: int, flaw: str | None) -> Result:
    assert bout.match.outcome
    fighter, house = bout.match.fighters[seat.number], bout.rules
    system = system_of(bout.mode)
    outcome = _outcome(bout, seat)
    fought_to_the_end = outcome != "loss" or not fighter.hp
    # Standard Dice can be fought under the name of another system's character.
    character = characters.get(ctx.conn, bout.guild_id, seat.character_id or 0)
    return Result(
        guild_id=bout.guild_id,
        match_id=bout.id,
        seat=seat.number,
        system=system.key,
        season=season,
        ended_at=bout.ended_at or ctx.now,
        user_id=seat.user_id,
        character_id=character.id if character and character.system == system.key else None,
        side=seat.side,
        outcome=outcome,
        attacks=fighter.attacks,
        hits=fighter.hits,
        worth=system.xp(outcome, house) if fought_to_the_end else 0,
        flaw=flaw,
        repeat_matches=None if bout.kind == Kind.TOURNAMENT else house.xp_repeat_matches,
        repeat_days=house.xp_repeat_days,
    )


def _outcome(bout: Bout, seat: Seat) -> str:
    match = bout.match
    assert match.outcome
    if match.outcome.winner not in (None, seat.side):
        return "loss"
    # A side that had fallen has no share in the others' draw, unless a ruling says so.
    stayed = any(bout.seats[each].side == seat.side for each in match.standing)
    if match.outcome.reason != "ruling" and (match.fighters[seat.number].left or not stayed):
        return "loss"
    return "draw" if match.outcome.winner is None else "win"
