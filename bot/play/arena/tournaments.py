"""Signing up for a tournament, and a moderator's part in running it."""

from dataclasses import replace

from bot.play import limits, referee, terms
from bot.play.arena import authority, rounds, rulings
from bot.play.casting import Casting
from bot.play.challenges import Player
from bot.play.context import Caller, Context
from bot.storage import matches
from bot.storage.arena import ledger, tournaments
from bot.storage.arena.records import Entrant, Tournament
from bot.storage.records import Status
from rules import brackets
from rules.actions import End
from rules.errors import Refusal
from rules.names import numbered
from rules.registry import SYSTEMS, usual_mode


def create(
    ctx: Context,
    caller: Caller,
    name: str,
    form: str,
    mode: str | None,
    wishes: terms.Wishes,
    manual: bool,
) -> None:
    authority.require_moderator(ctx, caller)
    authority.require_arena_channel(ctx, caller)
    if caller.parent_id:
        raise Refusal("tournament-in-thread")
    running = tournaments.unfinished(ctx.conn, caller.guild_id)
    if any(each.channel_id == caller.channel_id for each in running):
        raise Refusal("tournament-busy")
    tournament = Tournament(
        guild_id=caller.guild_id,
        channel_id=caller.channel_id,
        name=limits.clean_name(name),
        format=form,
        mode=mode or usual_mode(next(iter(SYSTEMS))),
        terms=terms.settle(ctx, caller, replace(wishes, thread=True), regulated=True),
        house=ctx.arena(caller.guild_id).house,
        manual=manual,
        language=ctx.public_language(caller),
    )
    rounds.save_and_tell(ctx, tournament, "card")


def find(ctx: Context, caller: Caller, tournament_id: int | None = None) -> Tournament:
    """The one that a button names, or else this channel's, or else the server's only one."""
    if tournament_id:
        found = [tournaments.get(ctx.conn, tournament_id)]
    else:
        running = tournaments.unfinished(ctx.conn, caller.guild_id)
        here = [each for each in running if each.channel_id in caller.places]
        if not here and len(running) > 1:
            raise Refusal("which-tournament", channels=[each.channel_id for each in running])
        found = [*here, *running, tournaments.latest(ctx.conn, caller.guild_id)]
    if found[0] is None or found[0].guild_id != caller.guild_id:
        raise Refusal("no-tournament")
    return found[0]


def join(ctx: Context, caller: Caller, character: str | None, tournament_id: int | None) -> Entrant:
    player = Player(caller.user_id, caller.name)
    return _enter(ctx, caller, find(ctx, caller, tournament_id), player, character)


def add(ctx: Context, caller: Caller, player: Player, character: str | None) -> Entrant:
    authority.require_moderator(ctx, caller)
    return _enter(ctx, caller, find(ctx, caller), player, character)


def leave(ctx: Context, caller: Caller, tournament_id: int | None) -> None:
    tournament, seed = entry(ctx, caller, tournament_id)
    rounds.withdraw(ctx, tournament, seed, caller.interaction_id, None)


def entry(ctx: Context, caller: Caller, tournament_id: int | None) -> tuple[Tournament, int]:
    tournament = find(ctx, caller, tournament_id)
    return tournament, _seed(tournament, caller.user_id)


def remove(ctx: Context, caller: Caller, user_id: int, reason: str | None) -> None:
    tournament = _to_run(ctx, caller, impartial=True)
    seed = _seed(tournament, user_id)
    ruling = rulings.note(
        ctx, caller, "removed", reason, subject=tournament.entrants[seed].name, user_id=user_id
    )
    rounds.withdraw(ctx, tournament, seed, caller.interaction_id, ruling)


def start(ctx: Context, caller: Caller) -> None:
    tournament = _to_run(ctx, caller)
    if tournament.status != "open":
        raise Refusal("sign-up-closed")
    if len(tournament.entrants) < brackets.FEWEST:
        raise Refusal("too-few-entrants", count=len(tournament.entrants), limit=brackets.FEWEST)
    season = ctx.arena(caller.guild_id).season

    def rating(entrant: Entrant) -> float:
        standing = ledger.standing(ctx.conn, entrant.character_id, season)
        return standing.score if standing else 0

    tournament.entrants.sort(key=rating, reverse=True)
    names = numbered([each.name for each in tournament.entrants])
    for entrant, name in zip(tournament.entrants, names, strict=True):
        entrant.name = name
    tournament.status = "running"
    rounds.save_and_tell(ctx, tournament, "card")
    rounds.next_round(ctx, tournament, caller.interaction_id)


def go_on(ctx: Context, caller: Caller) -> None:
    tournament = _to_run(ctx, caller)
    if tournament.status != "running":
        raise Refusal("tournament-not-started")
    rounds.go_on(ctx, tournament, caller.interaction_id)


def cancel(ctx: Context, caller: Caller, tournament_id: int) -> None:
    """Matches under way are closed. Finished ones keep their results."""
    tournament = _to_run(ctx, caller, tournament_id, impartial=True)
    tournament.status = "cancelled"
    rulings.note(ctx, caller, "cancelled", None, subject=tournament.name)
    rounds.save_and_tell(ctx, tournament, "card")
    rounds.save_and_tell(ctx, tournament, "cancelled")
    for pairing in tournament.pairings:
        bout = matches.get(ctx.conn, pairing.match_id or 0)
        if bout and bout.status == Status.LIVE:
            referee.advance(ctx, bout, caller.interaction_id, End(None, "closed"))


def to_cancel(ctx: Context, caller: Caller) -> Tournament:
    return _to_run(ctx, caller, impartial=True)


def _to_run(
    ctx: Context, caller: Caller, tournament_id: int | None = None, *, impartial: bool = False
) -> Tournament:
    authority.require_moderator(ctx, caller)
    tournament = find(ctx, caller, tournament_id)
    if tournament.status not in tournaments.UNFINISHED:
        raise Refusal("no-tournament")
    if impartial:
        authority.require_impartial(caller, tournament)
    return tournament


def _enter(
    ctx: Context, caller: Caller, tournament: Tournament, player: Player, character: str | None
) -> Entrant:
    """Entering again changes the fighter."""
    if tournament.status != "open":
        raise Refusal("sign-up-closed")
    seat, choice = player.seat(0), Casting(ctx, caller, tournament.mode, tournament.house, True)
    if character is not None:
        choice.named(seat, character)
    elif objection := choice.default(seat):
        raise objection
    entrant = Entrant(
        user_id=player.user_id,
        player=player.name,
        name=seat.name,
        stats=seat.stats or {},
        character_id=seat.character_id,
        portrait_id=seat.portrait_id,
    )
    place = tournament.seed_of(player.user_id)
    if place is not None:
        tournament.entrants[place] = entrant
    elif len(tournament.entrants) < brackets.MOST[tournament.format]:
        tournament.entrants.append(entrant)
    else:
        raise Refusal("tournament-full", limit=brackets.MOST[tournament.format])
    rounds.save_and_tell(ctx, tournament, "card")
    return entrant


def _seed(tournament: Tournament, user_id: int) -> int:
    seed = tournament.seed_of(user_id)
    if tournament.status not in tournaments.UNFINISHED:
        raise Refusal("no-tournament")
    if seed is None or tournament.entrants[seed].withdrawn:
        raise Refusal("not-entered", user=user_id)
    return seed
