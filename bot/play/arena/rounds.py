"""Takes a tournament from one result to the next, and on to its champion."""

from bot.play import referee
from bot.play.context import Context
from bot.storage import matches
from bot.storage.arena import tournaments
from bot.storage.arena.records import Ruling, Tournament
from bot.storage.records import Bout, Detail, Kind, Seat, Status
from rules import brackets, log
from rules.actions import End, Leave
from rules.brackets import ELIMINATION, Pairing
from rules.errors import Refusal
from rules.events import NO_CONTEST


def follow_all(ctx: Context) -> None:
    while ctx.verdicts:
        _follow_up(ctx, ctx.verdicts.pop(0))


def _follow_up(ctx: Context, bout: Bout) -> None:
    """For a tournament match that has ended, or whose end has been changed."""
    tournament = tournaments.of_match(ctx.conn, bout.id)
    outcome = bout.match.outcome
    if tournament is None or tournament.status == "cancelled":
        if not outcome or (tournament is None and outcome.reason not in NO_CONTEST):
            raise Refusal("tournament-moved-on")
        return
    pairing = next(each for each in tournament.pairings if each.match_id == bout.id)
    _record(tournament, pairing, bout)
    if tournament.status == "finished" and not pairing.decided:
        running = tournaments.unfinished(ctx.conn, tournament.guild_id)
        if any(each.channel_id == tournament.channel_id for each in running):
            raise Refusal("tournament-busy")
    tournament.status = "running"
    _progress(ctx, tournament, None)
    if bout.match.outcome and not pairing.decided:
        save_and_tell(ctx, tournament, "replay")


def next_round(ctx: Context, tournament: Tournament, cause: int | None) -> None:
    tournament.round += 1
    save_and_tell(ctx, tournament, "round")
    _progress(ctx, tournament, cause)


def go_on(ctx: Context, tournament: Tournament, cause: int | None) -> None:
    """Has any void matches fought again, or else begins the next round."""
    undecided = [each for each in tournament.pairings if not each.decided]
    void = [each for each in undecided if not _live(ctx, each)]
    if void:
        for pairing in void:
            tournament.pairings.remove(pairing)
        save_and_tell(ctx, tournament, "round")
        _progress(ctx, tournament, cause)
    elif undecided:
        raise Refusal("round-unfinished", count=len(undecided))
    else:
        next_round(ctx, tournament, cause)


def withdraw(
    ctx: Context, tournament: Tournament, seed: int, cause: int | None, ruling: Ruling | None
) -> None:
    if tournament.status == "open":
        del tournament.entrants[seed]
        save_and_tell(ctx, tournament, "card")
        return
    tournament.entrants[seed].withdrawn = True
    tournaments.save(ctx.conn, tournament)
    for pairing in tournament.pairings:
        if seed in (pairing.first, pairing.second) and (bout := _live(ctx, pairing)):
            referee.advance(
                ctx, bout, cause, Leave(int(seed == pairing.second), "forfeit"), ruling=ruling
            )


def champion(tournament: Tournament) -> int | None:
    if tournament.status != "finished":
        return None
    if tournament.format == ELIMINATION:
        return max(tournament.pairings, key=lambda each: each.round).winner
    table = brackets.table(len(tournament.entrants), tournament.pairings)
    return next((row.seed for row in table if not tournament.entrants[row.seed].withdrawn), None)


def save_and_tell(ctx: Context, tournament: Tournament, what: str) -> None:
    tournaments.save(ctx.conn, tournament)
    detail = Detail(what=what, tournament_id=tournament.id, round=tournament.round)
    ctx.owe_at(
        tournament.guild_id,
        tournament.channel_id,
        "tournament",
        detail,
        language=tournament.language,
    )


def _progress(ctx: Context, tournament: Tournament, cause: int | None) -> None:
    """Makes the pairings agree with the results, which a ruling may have changed."""
    size = len(tournament.entrants)
    settled = True
    for number in range(1, tournament.round + 1):
        for slot, pair in enumerate(
            brackets.pairs(tournament.format, size, number, tournament.pairings)
        ):
            settled &= _fill(ctx, tournament, number, slot, pair, cause)
    if not settled:
        tournaments.save(ctx.conn, tournament)
    elif tournament.round == brackets.round_count(tournament.format, size):
        tournament.status = "finished"
        save_and_tell(ctx, tournament, "champion")
    elif tournament.manual:
        save_and_tell(ctx, tournament, "round-over")
    else:
        next_round(ctx, tournament, cause)


def _fill(
    ctx: Context,
    tournament: Tournament,
    number: int,
    slot: int,
    pair: brackets.Pair | None,
    cause: int | None,
) -> bool:
    """Whether that place in the bracket is decided."""
    pairing = next((p for p in tournament.pairings if (p.round, p.slot) == (number, slot)), None)
    if pairing and (pairing.first, pairing.second) == pair:
        return pairing.decided
    if pairing:
        _call_off(ctx, tournament, pairing)
    if pair is None:
        return False
    pairing = Pairing(round=number, slot=slot, first=pair[0], second=pair[1])
    tournament.pairings.append(pairing)
    present = [
        seed for seed in pair if seed is not None and not tournament.entrants[seed].withdrawn
    ]
    if len(present) == 2:
        pairing.match_id = _begin(ctx, tournament, present, cause)
    else:
        pairing.decided, pairing.winner = True, next(iter(present), None)
    return pairing.decided


def _call_off(ctx: Context, tournament: Tournament, pairing: Pairing) -> None:
    bout = matches.get(ctx.conn, pairing.match_id or 0)
    if bout and bout.match.outcome and bout.match.outcome.reason in NO_CONTEST:
        bout = None
    if bout and log.moves(referee.whole_log(ctx, bout)):
        raise Refusal("next-match-played", number=bout.id)
    tournament.pairings.remove(pairing)
    if bout and bout.status == Status.LIVE:
        referee.advance(ctx, bout, None, End(None, "closed"))


def _begin(ctx: Context, tournament: Tournament, seeds: list[int], cause: int | None) -> int:
    seats = [
        Seat(
            number=number,
            side=number,
            name=entrant.name,
            user_id=entrant.user_id,
            player=entrant.player,
            character_id=entrant.character_id,
            portrait_id=entrant.portrait_id,
            stats=entrant.stats,
            ready=True,
        )
        for number, entrant in enumerate(tournament.entrants[seed] for seed in seeds)
    ]
    bout = Bout(
        guild_id=tournament.guild_id,
        channel_id=tournament.channel_id,
        host_id=None,
        kind=Kind.TOURNAMENT,
        mode=tournament.mode,
        created_at=ctx.now,
        terms=tournament.terms,
        house=tournament.house,
        language=tournament.language,
        seats=seats,
    )
    matches.add(ctx.conn, bout)
    referee.begin(ctx, bout, cause)
    return bout.id


def _record(tournament: Tournament, pairing: Pairing, bout: Bout) -> None:
    outcome, seeds = bout.match.outcome, (pairing.first or 0, pairing.second or 0)
    pairing.decided = bool(outcome and outcome.reason not in NO_CONTEST)
    pairing.drawn = pairing.decided and bool(outcome and outcome.winner is None)
    pairing.winner = None
    entrants = [tournament.entrants[seed] for seed in seeds]
    if outcome is None:
        # Undoing a withdrawal's forfeit undoes the withdrawal.
        for entrant in entrants:
            entrant.withdrawn = False
    elif outcome.winner is not None:
        pairing.winner = seeds[outcome.winner]
    elif pairing.drawn and tournament.format == ELIMINATION:
        claims = (
            (entrant.withdrawn or fighter.left, -fighter.hp / fighter.max_hp, seed)
            for entrant, fighter, seed in zip(entrants, bout.match.fighters, seeds, strict=True)
        )
        pairing.winner = min(claims)[-1]


def _live(ctx: Context, pairing: Pairing) -> Bout | None:
    bout = None if pairing.decided else matches.get(ctx.conn, pairing.match_id or 0)
    return bout if bout and bout.status == Status.LIVE else None
