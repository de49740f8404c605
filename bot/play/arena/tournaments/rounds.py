"""Takes a tournament from one result to the next, and on to its champion."""

from dataclasses import replace
from functools import partial

from bot.model.arena import Ruling, Tournament
from bot.model.matches import ChallengeCard, MatchKind, Seat, Status, StoredMatch
from bot.model.owed_posts import Bulletin, MoreMatches, SignUp
from bot.play.context import Context
from bot.play.fights import history, referee
from bot.play.signals import MatchEnded, ResultChanged
from bot.storage.arena import honours, tournaments
from bot.storage.fights import matches
from rules import brackets
from rules.actions import End, Leave
from rules.brackets import ELIMINATION, Pairing
from rules.errors import Refusal
from rules.events import NO_CONTEST

# One transaction begins or closes this many matches at most, and owes a post for the rest.
AT_A_TIME = 2
# A tournament that everyone has left ends with this as its champion's seed.
_NOBODY = -1

# This pairs the number of a fully decided round with the champion's seed, if it was the last.
_FinishedRound = tuple[int, int | None]


def follow(ctx: Context, signal: MatchEnded | ResultChanged) -> None:
    # The work is put off, since whatever ended the match may still be changing its tournament.
    if signal.stored_match.kind == MatchKind.TOURNAMENT:
        ctx.later.append(partial(_follow_up, ctx, signal.stored_match))


def _follow_up(ctx: Context, stored_match: StoredMatch) -> None:
    """Updates the bracket after one of its matches has ended or has had its result changed."""
    tournament = tournaments.of_match(ctx.conn, stored_match.id)
    outcome = stored_match.game.outcome
    if tournament is None or tournament.status == "cancelled":
        if not outcome or (tournament is None and outcome.reason not in NO_CONTEST):
            raise Refusal("tournament-moved-on")
        return
    pairing = next(each for each in tournament.pairings if each.match_id == stored_match.id)
    told, was, crowned = _finished_round(tournament), replace(pairing), champion(tournament)
    _record(tournament, pairing, stored_match)
    if tournament.status == "finished" and not pairing.decided:
        running = tournaments.unfinished(ctx.conn, tournament.guild_id)
        if any(each.channel_id == tournament.channel_id for each in running):
            raise Refusal("tournament-busy")
    # The channel has been shown a bracket that this makes wrong.
    if pairing != was and (was.decided or pairing.round < tournament.round):
        deposed = crowned if not pairing.decided or champion(tournament) != crowned else None
        save_and_tell(ctx, tournament, "corrected" if deposed is None else "deposed", deposed)
        # A finished round or a champion is announced again, so that it follows the correction.
        told = None
    tournament.status = "running"
    _progress(ctx, tournament, None, told)
    if stored_match.game.outcome and not pairing.decided:
        save_and_tell(ctx, tournament, "replay")


def next_round(ctx: Context, tournament: Tournament, cause: int | None) -> None:
    tournament.round += 1
    save_and_tell(ctx, tournament, "round")
    _progress(ctx, tournament, cause)


def go_on(ctx: Context, tournament: Tournament, cause: int | None) -> None:
    """Starts any void matches over, or else begins the next round."""
    undecided = [each for each in tournament.pairings if not each.decided]
    void = [each for each in undecided if each.match_id and not _live(ctx, each)]
    if void:
        for pairing in void:
            tournament.pairings.remove(pairing)
        save_and_tell(ctx, tournament, "round")
        _progress(ctx, tournament, cause)
    elif undecided:
        raise Refusal("round-unfinished", count=len(undecided))
    else:
        next_round(ctx, tournament, cause)


def carry_on(ctx: Context, tournament: Tournament) -> None:
    if tournament.status == "cancelled":
        close_matches(ctx, tournament, None)
    elif tournament.status == "running":
        _progress(ctx, tournament, None, _finished_round(tournament))


def close_matches(ctx: Context, tournament: Tournament, cause: int | None) -> None:
    live = tournaments.live_matches(ctx.conn, tournament.id)
    for stored_match in filter(None, (matches.get(ctx.conn, each) for each in live[:AT_A_TIME])):
        referee.advance(ctx, stored_match, cause, End(None, "closed"))
    if live[AT_A_TIME:]:
        ctx.owe(tournament, MoreMatches(tournament.id))


def withdraw(
    ctx: Context, tournament: Tournament, seed: int, cause: int | None, ruling: Ruling | None
) -> None:
    if tournament.status == "open":
        del tournament.entrants[seed]
        save_with_card(ctx, tournament)
        return
    entrant = tournament.entrants[seed]
    entrant.withdrawn = True
    for pairing in tournament.pairings:
        if seed in (pairing.first, pairing.second) and (stored_match := _live(ctx, pairing)):
            entrant.forfeited_match_id = stored_match.id
            referee.advance(
                ctx,
                stored_match,
                cause,
                Leave(int(seed == pairing.second), "forfeit"),
                ruling=ruling,
            )
    save_and_tell(ctx, tournament, "removed" if ruling else "left", seed)


def champion(tournament: Tournament) -> int | None:
    if tournament.status != "finished":
        return None
    if tournament.format == ELIMINATION:
        return max(tournament.pairings, key=lambda each: each.round).winner
    table = brackets.table(len(tournament.entrants), tournament.pairings)
    return next((row.seed for row in table if not tournament.entrants[row.seed].withdrawn), None)


def keep_earlier_champion(ctx: Context) -> bool:
    """Stores the champion of one finished tournament that lacks it. Returns False if none does."""
    tournament = tournaments.get(ctx.conn, honours.cup_without_champion(ctx.conn, ctx.shards) or 0)
    if tournament:
        _keep_champion(tournament)
        tournaments.save(ctx.conn, tournament)
    return tournament is not None


def _keep_champion(tournament: Tournament) -> None:
    seed = champion(tournament)
    tournament.champion_seed = _NOBODY if seed is None else seed


def save_and_tell(ctx: Context, tournament: Tournament, what: str, seed: int | None = None) -> None:
    tournaments.save(ctx.conn, tournament)
    ctx.owe(tournament, Bulletin(tournament.id, what, tournament.round, seed))


def save_with_card(ctx: Context, tournament: Tournament) -> None:
    tournaments.save(ctx.conn, tournament)
    ctx.owe(tournament, SignUp(tournament.id))


def _finished_round(tournament: Tournament) -> _FinishedRound | None:
    decided = all(each.decided for each in tournament.pairings)
    return (tournament.round, champion(tournament)) if decided else None


def _progress(
    ctx: Context, tournament: Tournament, cause: int | None, told: _FinishedRound | None = None
) -> None:
    """Makes the pairings agree with the results, which a ruling may have changed.

    `told` is a finished round that has been announced already, and so is not announced again.
    """
    size = len(tournament.entrants)
    settled = True
    room = AT_A_TIME
    for number in range(1, tournament.round + 1):
        for slot, pair in enumerate(
            brackets.pairs(tournament.format, size, number, tournament.pairings)
        ):
            pairing = _update_pairing(ctx, tournament, number, slot, pair)
            if pairing and not (pairing.decided or pairing.match_id):
                if room > 0:
                    pairing.match_id = _begin(ctx, tournament, _present(tournament, pairing), cause)
                room -= 1
            settled &= bool(pairing and pairing.decided)
    if room < 0:
        ctx.owe(tournament, MoreMatches(tournament.id))
    if settled and tournament.round == brackets.round_count(tournament.format, size):
        tournament.status = "finished"
        _keep_champion(tournament)
    if not settled or _finished_round(tournament) == told:
        tournaments.save(ctx.conn, tournament)
    elif tournament.status == "finished":
        save_and_tell(ctx, tournament, "champion")
    elif tournament.manual:
        save_and_tell(ctx, tournament, "round-over")
    else:
        next_round(ctx, tournament, cause)


def _update_pairing(
    ctx: Context, tournament: Tournament, number: int, slot: int, pair: brackets.Pair | None
) -> Pairing | None:
    """Returns the up-to-date pairing at that place in the bracket, or None if it is not known."""
    pairing = next((p for p in tournament.pairings if (p.round, p.slot) == (number, slot)), None)
    if pairing and (pairing.first, pairing.second) != pair:
        _call_off(ctx, tournament, pairing)
        pairing = None
    if pair is None:
        return None
    if pairing is None:
        pairing = Pairing(round=number, slot=slot, first=pair[0], second=pair[1])
        tournament.pairings.append(pairing)
    present = _present(tournament, pairing)
    if len(present) < 2 and not (pairing.decided or pairing.match_id):
        pairing.decided, pairing.winner = True, next(iter(present), None)
    return pairing


def _present(tournament: Tournament, pairing: Pairing) -> list[int]:
    seeds = (pairing.first, pairing.second)
    return [seed for seed in seeds if seed is not None and not tournament.entrants[seed].withdrawn]


def _call_off(ctx: Context, tournament: Tournament, pairing: Pairing) -> None:
    stored_match = matches.get(ctx.conn, pairing.match_id or 0)
    if (
        stored_match
        and stored_match.game.outcome
        and stored_match.game.outcome.reason in NO_CONTEST
    ):
        stored_match = None
    if stored_match and any(history.moves(ctx, stored_match)):
        raise Refusal("next-match-played", number=stored_match.id)
    tournament.pairings.remove(pairing)
    if stored_match and stored_match.status == Status.LIVE:
        referee.advance(ctx, stored_match, None, End(None, "closed"))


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
            traits=entrant.traits,
            pools=entrant.pools,
            natural=entrant.natural,
            ready=True,
        )
        for number, entrant in enumerate(tournament.entrants[seed] for seed in seeds)
    ]
    stored_match = StoredMatch(
        guild_id=tournament.guild_id,
        channel_id=tournament.channel_id,
        host_id=None,
        kind=MatchKind.TOURNAMENT,
        mode=tournament.mode,
        created_at=ctx.now,
        terms=tournament.terms,
        card=ChallengeCard(house=tournament.house),
        language=tournament.language,
        seats=seats,
    )
    matches.add(ctx.conn, stored_match)
    referee.begin(ctx, stored_match, cause)
    return stored_match.id


def _record(tournament: Tournament, pairing: Pairing, stored_match: StoredMatch) -> None:
    outcome, seeds = stored_match.game.outcome, (pairing.first or 0, pairing.second or 0)
    pairing.decided = bool(outcome and outcome.reason not in NO_CONTEST)
    pairing.drawn = pairing.decided and bool(outcome and outcome.winner is None)
    pairing.winner = None
    entrants = [tournament.entrants[seed] for seed in seeds]
    if outcome is None:
        # Undoing a withdrawal's forfeit undoes the withdrawal.
        for entrant in entrants:
            if entrant.forfeited_match_id == stored_match.id:
                entrant.withdrawn, entrant.forfeited_match_id = False, None
    elif outcome.winner is not None:
        pairing.winner = seeds[outcome.winner]
    elif pairing.drawn and tournament.format == ELIMINATION:
        claims = (
            (entrant.withdrawn or fighter.left, -fighter.hp / fighter.max_hp, seed)
            for entrant, fighter, seed in zip(
                entrants, stored_match.game.fighters, seeds, strict=True
            )
        )
        pairing.winner = min(claims)[-1]


def _live(ctx: Context, pairing: Pairing) -> StoredMatch | None:
    stored_match = None if pairing.decided else matches.get(ctx.conn, pairing.match_id or 0)
    return stored_match if stored_match and stored_match.status == Status.LIVE else None
