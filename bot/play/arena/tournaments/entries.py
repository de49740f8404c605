"""Signing up for a tournament, and a moderator's part in running it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.model.arena import Contestant, Tournament
from bot.model.characters import Character
from bot.play import authority, limits, played_systems
from bot.play.arena.moderation import audit_log, ruling_target
from bot.play.arena.tournaments import rounds
from bot.play.challenges import terms
from bot.play.challenges.challenge_flow import Player
from bot.play.challenges.seating import Seating, may_roll_natural
from bot.play.characters import public_view, roster
from bot.play.context import Caller, Context
from bot.storage.arena import ledger, suspensions, tournaments
from rules import brackets
from rules.errors import Refusal
from rules.names import numbered
from rules.registry import stock_fighter, system_of, usual_mode

# This function tells whether the caller can read a tournament's channel.
Sees = Callable[[Tournament], bool]


def create(
    ctx: Context,
    caller: Caller,
    name: str,
    form: str,
    mode: str | None,
    requested: terms.RequestedTerms,
    manual: bool,
) -> None:
    authority.require_moderator(ctx, caller)
    authority.require_arena_channel(ctx, caller)
    if not caller.has_threads:
        raise Refusal("tournament-in-thread")
    running = tournaments.unfinished(ctx.conn, caller.guild_id)
    if any(each.channel_id == caller.channel_id for each in running):
        raise Refusal("tournament-busy")
    mode = mode or usual_mode(played_systems.default_system(ctx.arena(caller.guild_id)))
    agreed = terms.settle(ctx, caller, mode, replace(requested, thread=True), regulated=True)
    tournament = Tournament(
        guild_id=caller.guild_id,
        channel_id=caller.channel_id,
        name=limits.clean_name(name),
        format=form,
        mode=mode,
        terms=agreed,
        house=terms.house_rules(ctx, caller, mode, agreed),
        manual=manual,
        language=ctx.public_language(caller),
    )
    rounds.save_with_card(ctx, tournament)


def find(
    ctx: Context, caller: Caller, tournament_id: int | None = None, sees: Sees | None = None
) -> Tournament:
    """Returns the tournament that a button names, or else this channel's, or else the server's.

    One in another channel is found only for its entrants, for moderators, and if `sees` allows it.
    """
    found = tournaments.get(ctx.conn, tournament_id) if tournament_id else _meant(ctx, caller, sees)
    if found is None or found.guild_id != caller.guild_id:
        raise Refusal("no-tournament")
    return found


def _meant(ctx: Context, caller: Caller, sees: Sees | None) -> Tournament | None:
    running = tournaments.unfinished(ctx.conn, caller.guild_id)
    here = next((each for each in running if each.channel_id in caller.places), None)
    if here := here or tournaments.latest(ctx.conn, caller.guild_id, caller.places):
        return here
    running = [each for each in running if _is_known(ctx, caller, each, sees)]
    if len(running) > 1:
        raise Refusal("which-tournament", channels=[each.channel_id for each in running])
    found = running[0] if running else tournaments.latest(ctx.conn, caller.guild_id)
    return found if found and _is_known(ctx, caller, found, sees) else None


def _is_known(ctx: Context, caller: Caller, tournament: Tournament, sees: Sees | None) -> bool:
    is_entered = tournament.seed_of(caller.user_id) is not None
    return is_entered or bool(sees and sees(tournament)) or authority.is_moderator(ctx, caller)


def _to_act_on(
    ctx: Context, caller: Caller, tournament_id: int | None = None, sees: Sees | None = None
) -> Tournament:
    """Finds the tournament to change. If this channel's is over, it never picks another's."""
    found = find(ctx, caller, tournament_id, sees)
    if not tournament_id and found.status not in tournaments.UNFINISHED:
        running = tournaments.unfinished(ctx.conn, caller.guild_id)
        if channels := [each.channel_id for each in running if _is_known(ctx, caller, each, sees)]:
            raise Refusal("tournament-elsewhere", channels=channels)
    return found


def join(
    ctx: Context,
    caller: Caller,
    character: str | None,
    tournament_id: int | None,
    natural: bool,
    sees: Sees | None = None,
) -> Contestant:
    tournament = _to_act_on(ctx, caller, tournament_id, sees)
    return _enter(ctx, caller, tournament, Player(caller.user_id, caller.name), character, natural)


def add(
    ctx: Context, caller: Caller, player: Player, character: str | None, natural: bool
) -> Contestant:
    authority.require_moderator(ctx, caller)
    return _enter(ctx, caller, _to_act_on(ctx, caller), player, character, natural)


def leave(ctx: Context, caller: Caller, tournament_id: int | None) -> None:
    tournament, seed = entry(ctx, caller, tournament_id)
    rounds.withdraw(ctx, tournament, seed, caller.interaction_id, None)


def entry(
    ctx: Context, caller: Caller, tournament_id: int | None, sees: Sees | None = None
) -> tuple[Tournament, int]:
    tournament = _to_act_on(ctx, caller, tournament_id, sees)
    return tournament, _seed(tournament, caller.user_id)


def remove(ctx: Context, caller: Caller, user_id: int, reason: str | None) -> None:
    tournament = _to_run(ctx, caller, impartial=True)
    seed = _seed(tournament, user_id)
    ruling = audit_log.note(
        ctx, caller, "removed", reason, subject=tournament.entrants[seed].name, user_id=user_id
    )
    rounds.withdraw(ctx, tournament, seed, caller.interaction_id, ruling)


def start(ctx: Context, caller: Caller) -> None:
    tournament = _to_run(ctx, caller)
    if tournament.status != "open":
        raise Refusal("sign-up-closed")
    if len(tournament.entrants) < brackets.FEWEST:
        raise Refusal("too-few-entrants", count=len(tournament.entrants), limit=brackets.FEWEST)
    season, system = ctx.arena(caller.guild_id).season, system_of(tournament.mode).key
    entered = [each.character_id for each in tournament.entrants if each.character_id]
    scores = ledger.scores(ctx.conn, entered, system, season)
    tournament.entrants.sort(key=lambda each: scores.get(each.character_id or 0, 0), reverse=True)
    names = numbered([each.name for each in tournament.entrants])
    for entrant, name in zip(tournament.entrants, names, strict=True):
        entrant.name = name
    tournament.status = "running"
    rounds.save_with_card(ctx, tournament)
    rounds.next_round(ctx, tournament, caller.interaction_id)


def go_on(ctx: Context, caller: Caller) -> None:
    tournament = _to_run(ctx, caller)
    if tournament.status != "running":
        raise Refusal("tournament-not-started")
    rounds.go_on(ctx, tournament, caller.interaction_id)


def cancel(ctx: Context, caller: Caller, tournament_id: int) -> None:
    """Cancels a tournament and closes its live matches. Finished matches keep their results."""
    tournament = _to_run(ctx, caller, tournament_id, impartial=True)
    tournament.status = "cancelled"
    audit_log.note(ctx, caller, "cancelled", None, subject=tournament.name)
    rounds.save_with_card(ctx, tournament)
    rounds.save_and_tell(ctx, tournament, "cancelled")
    rounds.close_matches(ctx, tournament, caller.interaction_id)


def to_cancel(ctx: Context, caller: Caller) -> Tournament:
    return _to_run(ctx, caller, impartial=True)


def _to_run(
    ctx: Context, caller: Caller, tournament_id: int | None = None, *, impartial: bool = False
) -> Tournament:
    authority.require_moderator(ctx, caller)
    tournament = _to_act_on(ctx, caller, tournament_id)
    if tournament.status not in tournaments.UNFINISHED:
        raise Refusal("no-tournament")
    if impartial:
        ruling_target.require_impartial(caller, tournament)
    return tournament


def _enter(
    ctx: Context,
    caller: Caller,
    tournament: Tournament,
    player: Player,
    character: str | None,
    natural: bool,
) -> Contestant:
    """Enters a player, or changes their fighter if they have entered already.

    A newcomer with no sheet rolls natural dice, where the mode allows that.
    """
    if tournament.status != "open":
        raise Refusal("sign-up-closed")
    if suspensions.on_any(ctx.conn, tournament.guild_id, [player.user_id], ctx.now):
        raise Refusal("suspended", user=player.user_id)
    seat = player.seat(0)
    choice = Seating(ctx, caller, tournament.mode, tournament.house, regulated=True, present=False)
    newcomer = not choice.suitable(seat) and not (character and stock_fighter(character))
    seat.natural = may_roll_natural(tournament.mode, natural)
    seat.natural |= newcomer and terms.has_optional_stats(tournament.mode)
    if character is not None:
        choice.named(seat, character)
    elif objection := choice.default(seat):
        _refuse_hidden(choice.suitable(seat))
        raise objection
    if seat.character_id:
        _refuse_hidden([roster.get(ctx, caller, seat.character_id)])
    entrant = Contestant(
        user_id=player.user_id,
        player=player.name,
        name=seat.name,
        stats=seat.stats or {},
        traits=seat.traits,
        pools=seat.pools,
        natural=seat.natural,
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
    rounds.save_with_card(ctx, tournament)
    return entrant


def _refuse_hidden(candidates: Sequence[Character]) -> None:
    """A bracket is posted for everyone, so a hidden character has no place in one."""
    if candidates and all(map(public_view.is_hidden, candidates)):
        raise Refusal("hidden-in-tournament", name=candidates[0].name)


def _seed(tournament: Tournament, user_id: int) -> int:
    seed = tournament.seed_of(user_id)
    if tournament.status not in tournaments.UNFINISHED:
        raise Refusal("no-tournament")
    if seed is None or tournament.entrants[seed].withdrawn:
        raise Refusal("not-entered", user=user_id)
    return seed
