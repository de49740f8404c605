"""The post for a turn: the rolls, what came of them, the HP, and who is next."""

from collections.abc import Sequence
from datetime import datetime

import discord

from bot.model.arena import Award
from bot.model.matches import MatchTerms, Seat, StoredMatch
from bot.model.owed_posts import PromptAgain, TurnPost
from bot.model.prose import UNWRITTEN, DraftStatus
from bot.play import turn_clock
from bot.play.context import PostData
from bot.play.fights.referee import waiting_side
from bot.text.arena import rulings
from bot.text.characters import careers
from bot.text.fights.narration import NarratedLine, Narrator, plain
from bot.text.language import _, all_of, ngettext
from bot.text.markup import bold, clip, escape, mention
from bot.text.systems import mode_name, wording_of
from bot.text.times import moment
from bot.ui.fights import post_parts, practice, prompts
from bot.ui.message import DESCRIPTION, GOLD, GREY, RED, Message, Upload
from rules import legal_moves
from rules.dice import commitment
from rules.events import Ended, RoundBegan
from rules.state import Match

_EMBED = 6_000
# When the whole log comes as a file, the post itself need only show how it ended.
_EXCERPT = 900
# Discord would refuse the whole post if its file were much larger than this many bytes. `/duel log`
# still has whatever is cut.
_FILE = 8 * 2**20


def turn_post(
    post_data: PostData,
    payload: TurnPost,
    chart: Upload | None = None,
    awards: Sequence[Award] = (),
) -> Message:
    """Builds a turn's post. Only a match's last post has a `chart` and `awards`."""
    stored_match, steps = post_data.stored_match, post_data.steps
    message, embed = _frame(post_data, payload.last_step)
    if chart:
        message.uploads = [chart]
        embed.set_image(url=f"attachment://{chart.name}")
    if payload.first_step == 0:
        embed.title = clip("⚔️ " + escape(post_parts.matchup(stored_match.seats)), 256)
    for seal in stored_match.log.seals:
        if payload.first_step <= seal.step <= payload.last_step:
            sealed = commitment(bytes.fromhex(seal.secret))
            embed.insert_field_at(
                len(stored_match.cast), name=_("Dice seal"), value=f"`{sealed}`", inline=False
            )
    if awards:
        earned = (
            careers.award(a, clip(stored_match.names[a.seat], 30), stored_match.rules)
            for a in awards
        )
        text = clip(escape("\n".join(earned)), 1_024)
        embed.insert_field_at(
            len(stored_match.cast), name=_("Experience"), value=text, inline=False
        )
    lines = Narrator(
        stored_match.game, stored_match.names, [seat.traits for seat in stored_match.seats]
    ).steps(steps)
    if payload.timed_out:
        lines.insert(0, NarratedLine(_("Time is up."), "⌛"))
    latest = payload.last_step == stored_match.log.step
    # The verdict heads the post already, and a new round is named with whoever is next.
    said_apart = latest and isinstance(steps[-1].events[-1], RoundBegan | Ended)
    remark = practice.remark(stored_match, steps) if latest else None
    _add_lines(message, stored_match, lines, len(lines) - said_apart, remark)
    return message


def prompt_again(post_data: PostData, payload: PromptAgain) -> Message:
    message, embed = _frame(post_data, payload.step)
    if payload.refused_words:
        embed.description = _excess(
            payload.refused_words, post_data.stored_match.terms.max_words or 0
        )
    if payload.overdue:
        message.ping = _users_to_mention(post_data.stored_match)
    return message


def _frame(post_data: PostData, step: int) -> tuple[Message, discord.Embed]:
    """Starts a post for `step`. Only a match's latest post shows HP and controls."""
    stored_match, ruling = post_data.stored_match, post_data.ruling
    latest = step == stored_match.log.step
    message = Message(embed=discord.Embed(colour=GREY))
    if latest:
        message = status(stored_match, post_data.now, written=post_data.written)
    assert message.embed is not None
    message.embed.set_footer(text=_("Match {id} · step {step}", id=stored_match.id, step=step))
    user_id = stored_match.awaited.user_id if latest and stored_match.awaited else None
    if user_id and (ruling or stored_match.prompt.decision != stored_match.decision):
        message.ping = [user_id]
    if ruling:
        said = rulings.in_match(ruling, stored_match.names, stored_match.system.key)
        message.content = f"⚖️ {escape(said)}\n{message.content}".strip()
    return message, message.embed


def status(
    stored_match: StoredMatch, now: datetime, *, written: DraftStatus = UNWRITTEN
) -> Message:
    """Builds the message with everyone's HP, and either who is next or the result.

    Discord shows a message's text above its embed. While the match goes on, that text holds only
    mentions, so that the post reads in the order in which things happened.
    """
    match, embed = stored_match.game, discord.Embed(colour=RED)
    for heading, bar in post_parts.fighters(stored_match):
        embed.add_field(name=heading, value=bar.strip(), inline=False)
    if match.outcome:
        message = _finale(stored_match, match.outcome, embed)
    else:
        embed.set_author(name=mode_name(stored_match.mode))
        heading = f"▶️ {_('Round {number}', number=match.round)}"
        call = (
            _turn_prompt(stored_match)
            + _word_count(stored_match.terms, written)
            + _time_left(stored_match, now)
        )
        embed.add_field(name=heading, value=call, inline=False)
        _add_defences(stored_match.game, embed)
        message = Message(
            _mentions(stored_match), embed, prompts.turn_controls(stored_match, written=written)
        )
    if tip := practice.tip(stored_match):
        embed.add_field(name=f"💡 {_('Tip')}", value=tip, inline=False)
    return message


def _add_defences(game: Match, embed: discord.Embed) -> None:
    if incoming := game.incoming:
        wording, answers = wording_of(game.mode), [a.how for a in legal_moves.defences(game)]
        for how, hint in wording.hints(game, incoming.target, answers).items():
            embed.add_field(name=wording.choice(how), value=hint, inline=False)


def _mentions(stored_match: StoredMatch) -> str:
    """Returns the mentions for the message's text.

    A mention pings nobody from inside an embed, and a phone may show it there as a number.
    """
    called = _users_to_mention(stored_match)
    return "-# " + " ".join(map(mention, called)) if called else ""


def _users_to_mention(stored_match: StoredMatch) -> list[int]:
    if stored_match.paused or stored_match.log.run or not stored_match.awaited:
        return []
    seats = [
        stored_match.awaited,
        *(waiting_side(stored_match) if stored_match.clock.overdue else ()),
    ]
    return list(dict.fromkeys(seat.user_id for seat in seats if seat.user_id))


def _player(seat: Seat) -> str:
    return escape(seat.player or seat.name)


def _turn_prompt(stored_match: StoredMatch) -> str:
    seat, incoming = stored_match.awaited, stored_match.game.incoming
    if stored_match.game.paused:
        paused = _("Paused. Nobody can move, and the clock stands still.")
        if not stored_match.only_autopilots:
            return paused
        return paused + " " + _("Only autopilots are left, so `/mod resume` plays it to the end.")
    if stored_match.log.run:
        return _("The autopilot is still playing. Its moves will be posted together.")
    if seat is None:
        return _("Nobody is able to act until a condition is lifted.")
    facts = {"player": _player(seat), "name": bold(seat.name)}
    if incoming:
        question = wording_of(stored_match.mode).questions[incoming.question]
        return _(question, force=incoming.force, **facts)
    return _("{player}, it's your turn as {name}.", **facts)


def _word_count(terms: MatchTerms, written: DraftStatus) -> str:
    count = written.words
    if count is None:
        return ""
    if count < terms.min_words and not written.long_enough:
        line = ngettext(
            "Words so far: {count} of at least {limit}. Write {n} more word to make your move.",
            "Words so far: {count} of at least {limit}. Write {n} more words to make your move.",
            terms.min_words - count,
            count=count,
            limit=terms.min_words,
        )
    else:
        line = _("Words so far: {count} of at most {limit}.", count=count, limit=terms.max_words)
    return f"\n✍️ {line}"


def _excess(count: int, limit: int) -> str:
    return "✂️ " + ngettext(
        "Your last message is not part of your move. It would bring the post to {count} words, "
        "and the most is {limit}. Send it again, {n} word shorter.",
        "Your last message is not part of your move. It would bring the post to {count} words, "
        "and the most is {limit}. Send it again, {n} words shorter.",
        count - limit,
        count=count,
        limit=limit,
    )


def _time_left(stored_match: StoredMatch, now: datetime) -> str:
    if stored_match.clock.overdue and not stored_match.game.paused:
        waiting = all_of(list(dict.fromkeys(map(_player, waiting_side(stored_match)))))
        if not waiting:
            return "\n⌛ " + _("Time is up, but you can still move.")
        return "\n⌛ " + _(
            "Time is up. {players} may wait on, call in the autopilot, or claim the win.",
            players=waiting,
        )
    due = turn_clock.deadline(stored_match, now)
    if due is None:
        return ""
    line = _("Due {relative}, on {date}.", relative=moment(due), date=moment(due, "f"))
    away = stored_match.awaited and stored_match.awaited.away_until
    if away and away > now:
        line += " " + _("They are away until {date}.", date=moment(away, "D"))
    return f"\n{line}"


def _finale(stored_match: StoredMatch, outcome: Ended, embed: discord.Embed) -> Message:
    embed.colour = GREY if outcome.winner is None else GOLD
    embed.set_author(name=f"{mode_name(stored_match.mode)} · {_('Final scores')}")
    embed.add_field(
        name=_("Dice secret"), value=f"`{stored_match.log.seals[-1].secret}`", inline=False
    )
    return Message(
        post_parts.line(Narrator(stored_match.game, stored_match.names).line(outcome)), embed
    )


def _add_lines(
    message: Message,
    stored_match: StoredMatch,
    lines: list[NarratedLine],
    count: int,
    remark: str | None,
) -> None:
    """Puts the first `count` lines in the embed, or their end and a file if they do not fit."""
    embed = message.embed
    assert embed is not None
    ending = f"\n\n{remark}" if remark else ""
    room = min(DESCRIPTION, _EMBED - len(embed)) - len(ending)
    shown = post_parts.last_lines(lines[:count], room)
    if len(shown) < count:
        shown = [f"*{_('This is too long for one post, so it comes as a file. It ends:')}*", ""]
        shown += post_parts.last_lines(lines[:count], min(_EXCERPT, room - 100))
        scores = (
            Narrator(stored_match.game, stored_match.names).final_scores()
            if stored_match.game.outcome
            else []
        )
        log = "\n".join([plain(lines), "", *scores]).encode()
        if len(log) > _FILE:
            log = "…\n".encode() + log[-_FILE:].partition(b"\n")[2]
        message.uploads = [*message.uploads, Upload(f"match-{stored_match.id}.txt", log)]
    embed.description = ("\n".join(shown) + ending).strip() or None
