"""The post for a turn: the rolls, what came of them, the HP, and who is next."""

from collections.abc import Sequence
from datetime import datetime

import discord

from bot.model.arena import Award
from bot.model.matches import Bout, Seat
from bot.model.posts import PromptAgain, Turn
from bot.model.prose import UNWRITTEN, Readiness
from bot.play import turn_clock
from bot.play.context import Material
from bot.play.fights.referee import waiting_side
from bot.text.arena import rulings
from bot.text.characters import careers
from bot.text.fights.lines import Line, Narrator, plain
from bot.text.language import _, all_of, ngettext
from bot.text.markup import bold, clip, escape, mention
from bot.text.systems import mode_name, wording_of
from bot.text.times import moment
from bot.ui.fights import board, practice, prompts
from bot.ui.message import DESCRIPTION, GOLD, GREY, RED, Message, Upload
from rules import legal
from rules.dice import commitment
from rules.events import Ended, RoundBegan

_EMBED = 6_000
# When the whole log comes as a file, the post itself need only show how it ended.
_EXCERPT = 900
# Discord would refuse the whole post for a file much larger. `/duel log` has what is cut.
_FILE = 8 * 2**20


def turn_post(
    material: Material, news: Turn, chart: Upload | None = None, awards: Sequence[Award] = ()
) -> Message:
    """`chart` and `awards` are for a match's last post."""
    bout, steps = material.bout, material.steps
    message, embed = _frame(material, news.last_step)
    if chart:
        message.uploads = [chart]
        embed.set_image(url=f"attachment://{chart.name}")
    if news.first_step == 0:
        embed.title = clip("⚔️ " + escape(board.matchup(bout.seats)), 256)
    for seal in bout.seals:
        if news.first_step <= seal.step <= news.last_step:
            sealed = commitment(bytes.fromhex(seal.secret))
            embed.insert_field_at(
                len(bout.cast), name=_("Dice seal"), value=f"`{sealed}`", inline=False
            )
    if awards:
        earned = (careers.award(a, clip(bout.names[a.seat], 30), bout.rules) for a in awards)
        text = clip(escape("\n".join(earned)), 1_024)
        embed.insert_field_at(len(bout.cast), name=_("Experience"), value=text, inline=False)
    lines = Narrator(bout.match, bout.names, [seat.traits for seat in bout.seats]).steps(steps)
    if news.timed_out:
        lines.insert(0, Line(_("Time is up."), "⌛"))
    latest = news.last_step == bout.step
    # The verdict heads the post already, and a new round is named with whoever is next.
    said_apart = latest and isinstance(steps[-1].events[-1], RoundBegan | Ended)
    remark = practice.remark(bout, steps) if latest else None
    _tell(message, bout, lines, len(lines) - said_apart, remark)
    return message


def prompt_again(material: Material, news: PromptAgain) -> Message:
    message, embed = _frame(material, news.step)
    if news.refused_words:
        embed.description = _excess(news.refused_words, material.bout.terms.max_words or 0)
    if news.overdue:
        message.ping = _called(material.bout)
    return message


def _frame(material: Material, step: int) -> tuple[Message, discord.Embed]:
    """Only a match's latest post shows HP and controls; one that is late just tells its part."""
    bout, ruling = material.bout, material.ruling
    latest = step == bout.step
    message = Message(embed=discord.Embed(colour=GREY))
    if latest:
        message = status(bout, material.now, written=material.written)
    assert message.embed is not None
    message.embed.set_footer(text=_("Match {id} · step {step}", id=bout.id, step=step))
    user_id = bout.awaited.user_id if latest and bout.awaited else None
    if user_id and (ruling or bout.prompted != bout.decision):
        message.ping = [user_id]
    if ruling:
        said = rulings.in_match(ruling, bout.names, bout.system.key)
        message.content = f"⚖️ {escape(said)}\n{message.content}".strip()
    return message, message.embed


def status(bout: Bout, now: datetime, *, written: Readiness = UNWRITTEN) -> Message:
    """In story order: Discord shows a message's text above its embed, so that holds only pings."""
    match, embed = bout.match, discord.Embed(colour=RED)
    for heading, bar in board.fighters(bout):
        embed.add_field(name=heading, value=bar.strip(), inline=False)
    if match.outcome:
        message = _finale(bout, match.outcome, embed)
    else:
        embed.set_author(name=mode_name(bout.mode))
        heading = f"▶️ {_('Round {number}', number=match.round)}"
        call = _call(bout) + _word_count(bout, written) + _time_left(bout, now)
        embed.add_field(name=heading, value=call, inline=False)
        _add_defences(bout, embed)
        message = Message(_mentions(bout), embed, prompts.turn_controls(bout, written=written))
    if tip := practice.tip(bout):
        embed.add_field(name=f"💡 {_('Tip')}", value=tip, inline=False)
    return message


def _add_defences(bout: Bout, embed: discord.Embed) -> None:
    if incoming := bout.match.incoming:
        wording, answers = wording_of(bout.mode), [a.how for a in legal.defences(bout.match)]
        for how, hint in wording.hints(bout.match, incoming.target, answers).items():
            embed.add_field(name=wording.choice(how), value=hint, inline=False)


def _mentions(bout: Bout) -> str:
    """A mention pings nobody from inside an embed, and a phone may show it there as a number."""
    called = _called(bout)
    return "-# " + " ".join(map(mention, called)) if called else ""


def _called(bout: Bout) -> list[int]:
    if bout.paused or bout.run or not bout.awaited:
        return []
    seats = [bout.awaited, *(waiting_side(bout) if bout.clock.overdue else ())]
    return list(dict.fromkeys(seat.user_id for seat in seats if seat.user_id))


def _player(seat: Seat) -> str:
    return escape(seat.player or seat.name)


def _call(bout: Bout) -> str:
    seat, incoming = bout.awaited, bout.match.incoming
    if bout.match.paused:
        paused = _("Paused. Nobody can move, and the clock stands still.")
        if not bout.only_autopilots:
            return paused
        return paused + " " + _("Only autopilots are left, so `/mod resume` plays it to the end.")
    if bout.run:
        return _("The autopilot is still playing. Its moves will be posted together.")
    if seat is None:
        return _("Nobody is able to act until a condition is lifted.")
    facts = {"player": _player(seat), "name": bold(seat.name)}
    if incoming:
        question = wording_of(bout.mode).questions[incoming.question]
        return _(question, force=incoming.force, **facts)
    return _("{player}, it's your turn as {name}.", **facts)


def _word_count(bout: Bout, written: Readiness) -> str:
    count, terms = written.words, bout.terms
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


def _time_left(bout: Bout, now: datetime) -> str:
    if bout.clock.overdue and not bout.match.paused:
        waiting = all_of(list(dict.fromkeys(map(_player, waiting_side(bout)))))
        if not waiting:
            return "\n⌛ " + _("Time is up, but you can still move.")
        return "\n⌛ " + _(
            "Time is up. {players} may wait on, call in the autopilot, or claim the win.",
            players=waiting,
        )
    due = turn_clock.deadline(bout, now)
    if due is None:
        return ""
    line = _("Due {relative}, on {date}.", relative=moment(due), date=moment(due, "f"))
    away = bout.awaited and bout.awaited.away_until
    if away and away > now:
        line += " " + _("They are away until {date}.", date=moment(away, "D"))
    return f"\n{line}"


def _finale(bout: Bout, outcome: Ended, embed: discord.Embed) -> Message:
    embed.colour = GREY if outcome.winner is None else GOLD
    embed.set_author(name=f"{mode_name(bout.mode)} · {_('Final scores')}")
    embed.add_field(name=_("Dice secret"), value=f"`{bout.seals[-1].secret}`", inline=False)
    return Message(board.line(Narrator(bout.match, bout.names).line(outcome)), embed)


def _tell(message: Message, bout: Bout, lines: list[Line], count: int, remark: str | None) -> None:
    embed = message.embed
    assert embed is not None
    ending = f"\n\n{remark}" if remark else ""
    room = min(DESCRIPTION, _EMBED - len(embed)) - len(ending)
    shown = board.last_lines(lines[:count], room)
    if len(shown) < count:
        shown = [f"*{_('This is too long for one post, so it comes as a file. It ends:')}*", ""]
        shown += board.last_lines(lines[:count], min(_EXCERPT, room - 100))
        scores = Narrator(bout.match, bout.names).final_scores() if bout.match.outcome else []
        log = "\n".join([plain(lines), "", *scores]).encode()
        if len(log) > _FILE:
            log = "…\n".encode() + log[-_FILE:].partition(b"\n")[2]
        message.uploads = [*message.uploads, Upload(f"match-{bout.id}.txt", log)]
    embed.description = ("\n".join(shown) + ending).strip() or None
