"""A tournament's posts: the sign-up card, each round, and the champion."""

import discord
from discord import ButtonStyle

from bot.model.arena import Tournament
from bot.model.owed_posts import Bulletin
from bot.play.arena.tournaments.rounds import champion
from bot.play.challenges.terms import has_optional_stats
from bot.text.challenges import terms
from bot.text.language import N_, _
from bot.text.markup import bold, clip, escape, mention
from bot.text.systems import mode_name
from bot.ui import controls
from bot.ui.arena.bracket import bracket
from bot.ui.arena.round_robin import table
from bot.ui.control_ids import Controls
from bot.ui.message import BLUE, GOLD, GREY, Message, fit
from rules import brackets
from rules.brackets import ELIMINATION, ROUND_ROBIN

FORMATS = {ELIMINATION: N_("Single elimination"), ROUND_ROBIN: N_("Round robin")}
_DRAWS = {
    ELIMINATION: N_(
        "After a draw, whoever has the greater share of their HP goes on, or else the better seed."
    ),
    ROUND_ROBIN: N_(
        "A win is 3 points and a draw 1. Ties go by matches between those level, wins, then seed."
    ),
}
_BULLETINS = {
    "round": N_("Round {round} of {rounds} begins. Each match has its own thread."),
    "round-over": N_("Round {round} of {rounds} is over. The next begins on `/tournament next`."),
    "replay": N_("A match ended with no result. `/tournament next` has it fought again."),
    "corrected": N_("A result has changed. This is how the tournament stands now."),
    "unapproved": N_(
        "Sheets now need approval, so those that lack it are off the list. "
        "Join again once yours is approved."
    ),
    "cancelled": N_("The tournament has been cancelled."),
    "show": N_("Round {round} of {rounds}."),
}

_ABOUT_AN_ENTRANT = {
    "deposed": N_("A result has changed, and {name} is no longer the champion."),
    "removed": N_("A moderator has removed {name}, who forfeits any match that they had left."),
    "left": N_("{name} has withdrawn, and forfeits any match that they had left."),
}


def bulletin(tournament: Tournament, payload: Bulletin) -> Message:
    if payload.seed is None:
        return standings(tournament, payload.what, payload.round)
    message = standings(tournament, "show", payload.round)
    name = bold(tournament.entrants[payload.seed].name)
    message.content = _(_ABOUT_AN_ENTRANT[payload.what], name=name)
    return message


def show(tournament: Tournament) -> Message:
    if not tournament.round:
        return card(tournament)
    what = {"finished": "champion", "cancelled": "cancelled"}.get(tournament.status, "show")
    return standings(tournament, what, tournament.round)


def card(tournament: Tournament) -> Message:
    is_open = tournament.status == "open"
    entrants = [
        f"{escape(clip(each.name, 30))} · {escape(clip(each.player, 20))}"
        + (f" · {_('Standard Dice')}" if each.natural else "")
        for each in tournament.entrants
    ]
    embed = _frame(tournament, BLUE if is_open else GREY)
    embed.description = fit(entrants) or _("Nobody has joined yet.")
    rules = [
        *terms.describe(tournament.terms, tournament.mode),
        _("Seeds go by rating, and the best seeds get any byes."),
        _(_DRAWS[tournament.format]),
        _("A no-show simply runs out of time. Withdrawing forfeits every match left."),
    ]
    embed.add_field(name=_("Terms"), value="\n".join(rules), inline=False)
    embed.set_footer(text=_("Tournament {id}", id=tournament.id))
    if not is_open:
        return Message(_("Sign-up is closed."), embed)
    buttons = [
        controls.button(_("Join"), Controls.ENTER.id(tournament.id), ButtonStyle.success),
        controls.button(_("Leave"), Controls.UNENTER.id(tournament.id)),
    ]
    if has_optional_stats(tournament.mode):
        natural = Controls.ENTER.id(tournament.id, True)
        buttons.insert(1, controls.button(_("Join with Standard Dice"), natural))
    most = brackets.MOST[tournament.format]
    call = _("Sign-up is open: {count} of {most} places taken.", count=len(entrants), most=most)
    return Message(call, embed, controls.rows(buttons))


def standings(tournament: Tournament, what: str, number: int) -> Message:
    message = Message(embed=_frame(tournament, GOLD))
    assert message.embed is not None
    winner = champion(tournament) if what == "champion" else None
    if winner is not None:
        entrant = tournament.entrants[winner]
        player = mention(entrant.user_id) if entrant.user_id else escape(entrant.player)
        message.content = "🏆 " + _(
            "{name} is the champion! Well fought, {player}.", name=bold(entrant.name), player=player
        )
        message.ping = [entrant.user_id] if entrant.user_id else []
    elif what == "champion":
        message.content = _("The tournament ends without a champion.")
    elif not tournament.round:
        message.content = _(_BULLETINS[what])
    else:
        rounds = brackets.round_count(tournament.format, len(tournament.entrants))
        message.content = _(_BULLETINS[what], round=number, rounds=rounds)
    if what in ("round", "corrected"):
        message.embed.description = fit(_fixtures(tournament, number)) or None
    if tournament.round and what != "replay":
        names = [each.name for each in tournament.entrants]
        gone = {seed for seed, each in enumerate(tournament.entrants) if each.withdrawn}
        draw = bracket if tournament.format == ELIMINATION else table
        message.uploads = [draw(tournament.name, names, tournament.pairings, gone)]
        message.embed.set_image(url=f"attachment://{message.uploads[0].name}")
    return message


def _fixtures(tournament: Tournament, number: int) -> list[str]:
    names = [escape(clip(each.name, 40)) for each in tournament.entrants]
    lines = []
    for each in tournament.pairings:
        if each.round == number and (each.match_id or not each.decided):
            lines.append(f"{names[each.first or 0]} {_('vs')} {names[each.second or 0]}")
        elif each.round == number and each.winner is not None:
            lines.append(_("{name} has no opponent this round.", name=names[each.winner]))
    return lines


def _frame(tournament: Tournament, colour: discord.Colour) -> discord.Embed:
    embed = discord.Embed(title=f"🏟️ {escape(tournament.name)}", colour=colour)
    return embed.set_author(name=f"{_(FORMATS[tournament.format])} · {mode_name(tournament.mode)}")
