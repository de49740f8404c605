"""The post for a turn: the rolls, what came of them, the HP, and who is next."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

import discord

from bot.model.arena import Award
from bot.model.match_view import MatchView
from bot.model.matches import MatchTerms, Seat, StoredMatch
from bot.model.owed_posts import PromptAgain, TurnPost
from bot.model.prose import UNWRITTEN, DraftStatus
from bot.play import turn_clock
from bot.play.challenges import rematches
from bot.play.context import PostData
from bot.play.fights.referee import waiting_side
from bot.text.arena import rulings
from bot.text.characters import careers
from bot.text.fights.narration import NarratedLine, Narrator, plain
from bot.text.language import _, all_of, ngettext
from bot.text.markup import bold, clip, escape, mention, small
from bot.text.systems import mode_name, wording_of
from bot.text.times import moment
from bot.ui import controls
from bot.ui.fights import board, loot, post_parts, practice, prompts
from bot.ui.fights.rematch_ids import RematchIds
from bot.ui.message import DESCRIPTION, GOLD, GREY, RED, Message, Upload
from rules.dice import commitment
from rules.events import Ended, RoundBegan

# The lines about XP get this many characters, so that the board fits beside them.
_AWARDS = 900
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
    post_data = _public(post_data)
    is_latest = payload.last_step == post_data.stored_match.log.step
    message = _latest(post_data, awards) if is_latest else _without_board()
    if chart:
        message.uploads = [chart]
        _embed(message).set_image(url=f"attachment://{chart.name}")
    return _with_steps(message, post_data, payload, is_latest=is_latest)


def past_turn(post_data: PostData, payload: TurnPost) -> Message:
    """Builds what is left of a post once a newer one has taken over its board and its prompt."""
    message = _with_steps(_without_board(), _public(post_data), payload, is_latest=False)
    # A prompt that was posted again tells no steps, so at most its ruling is left.
    return message if post_data.steps else Message(message.content)


def prompt_again(post_data: PostData, payload: PromptAgain) -> Message:
    post_data = _public(post_data)
    stored_match = post_data.stored_match
    message = _latest(post_data) if payload.step == stored_match.log.step else _without_board()
    _add_ruling_and_footer(message, post_data, payload.step)
    if payload.refused_words:
        _put_first(message, [_excess(payload.refused_words, stored_match.terms.max_words or 0)])
    if payload.overdue:
        message.ping = _users_to_mention(stored_match)
    return message


def _public(post_data: PostData) -> PostData:
    view, ruling = MatchView.of(post_data.stored_match), post_data.ruling
    return replace(post_data, stored_match=view, ruling=ruling and view.ruling(ruling))


def _without_board() -> Message:
    return Message(embed=discord.Embed(colour=GREY))


def _latest(post_data: PostData, awards: Sequence[Award] = ()) -> Message:
    stored_match = post_data.stored_match
    message = status(stored_match, post_data.now, written=post_data.written, awards=awards)
    user_id = stored_match.awaited.user_id if stored_match.awaited else None
    if user_id and (post_data.ruling or stored_match.prompt.decision != stored_match.decision):
        message.ping = [user_id]
    return message


def _embed(message: Message) -> discord.Embed:
    assert message.embed is not None
    return message.embed


def _put_first(message: Message, lines: Sequence[str]) -> None:
    embed = _embed(message)
    embed.description = "\n".join([*lines, embed.description or ""]).rstrip() or None


def _add_ruling_and_footer(message: Message, post_data: PostData, step: int) -> None:
    stored_match = post_data.stored_match
    _embed(message).set_footer(text=_("Match {id} · step {step}", id=stored_match.id, step=step))
    if post_data.ruling:
        said = rulings.in_match(post_data.ruling, stored_match.names, stored_match.system.key)
        message.content = f"⚖️ {escape(said)}\n{message.content}".strip()


def _with_steps(
    message: Message, post_data: PostData, payload: TurnPost, *, is_latest: bool
) -> Message:
    """Puts what happened in the steps above whatever the message already says."""
    stored_match, steps, embed = post_data.stored_match, post_data.steps, _embed(message)
    _add_ruling_and_footer(message, post_data, payload.last_step)
    if payload.first_step == 0:
        embed.set_author(name=embed.author.name or mode_name(stored_match.mode))
        embed.title = clip("⚔️ " + escape(post_parts.matchup(stored_match.seats)), 256)
    # A blank line sets the board apart, except in a duel's turns, where it has only two lines.
    if is_latest and (stored_match.game.outcome or len(stored_match.cast) > 2):
        embed.description = f"\n{embed.description}"
    if is_latest and (remark := practice.remark(stored_match, steps)):
        _put_first(message, [remark])
    for seal in stored_match.log.seals:
        if payload.first_step <= seal.step <= payload.last_step:
            sealed = commitment(bytes.fromhex(seal.secret))
            _put_first(message, [small(f"{_('Dice seal')}: `{sealed}`")])
    traits = [seat.traits for seat in stored_match.seats]
    narrator = Narrator(stored_match.game, stored_match.names, traits)
    lines = [narrator.steps([step]) for step in steps]
    if payload.timed_out:
        lines.insert(0, [NarratedLine(_("Time is up."), "⌛")])
    # The verdict heads the last post already, and a new round is named with whoever is next.
    last = next(reversed(narrator.events(steps[-1])), None) if steps else None
    is_said_apart = isinstance(last, RoundBegan) or (is_latest and isinstance(last, Ended))
    shown = [*lines[:-1], lines[-1][:-1]] if is_said_apart else lines
    if not _add_lines(message, [each for step in shown for each in post_parts.told(step)]):
        log = _log_file(stored_match, [each for step in lines for each in step])
        message.uploads = [*message.uploads, log]
    return message


def status(
    stored_match: StoredMatch,
    now: datetime,
    *,
    written: DraftStatus = UNWRITTEN,
    awards: Sequence[Award] = (),
) -> Message:
    """Builds the message with everyone's HP, and either who is next or the result."""
    view = MatchView.of(stored_match)
    if outcome := view.game.outcome:
        return _finale(view, outcome, awards)
    prompt = "" if _is_plain_turn(view) else f"\n▶️ {_turn_prompt(view)}"
    notes = _word_count(view.terms, written) + _lateness(view, now)
    lines = [
        "\n".join(board.lines(view)) + prompt + notes,
        *_defences(view),
        *_tip(view),
    ]
    return Message(
        _heading(view, now),
        discord.Embed(description="\n".join(lines), colour=RED),
        prompts.turn_controls(view, written=written),
    )


def _is_plain_turn(stored_match: StoredMatch) -> bool:
    """Tells whether the mention says all: a duel waits for one player's only fighter to attack."""
    players = [seat.user_id for seat in stored_match.cast]
    is_duel = len(players) == len(set(players)) == 2
    return is_duel and len(_users_to_mention(stored_match)) == 1 and not stored_match.game.incoming


def _tip(stored_match: StoredMatch) -> list[str]:
    return [f"💡 {tip}"] if (tip := practice.tip(stored_match)) else []


def _defences(view: MatchView) -> list[str]:
    if not view.game.incoming:
        return []
    hints = prompts.hints(view, view.game.incoming.target, list(view.defences))
    choice = wording_of(view.mode).choice
    return [small(f"{bold(choice(how))}: {hint}") for how, hint in hints.items()]


def _heading(stored_match: StoredMatch, now: datetime) -> str:
    """Returns the small line above the embed: who is called, the round, and the deadline.

    A mention pings nobody from inside an embed, and a phone may show it there as a number.
    """
    called = " ".join(map(mention, _users_to_mention(stored_match)))
    due = None if stored_match.clock.overdue else turn_clock.deadline(stored_match, now)
    parts = (
        _("{player}, your turn", player=called) if _is_plain_turn(stored_match) else called,
        _("Round {number}", number=stored_match.game.round),
        _("Due {relative}", relative=moment(due)) if due else "",
    )
    return small(" · ".join(filter(None, parts)))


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


def _turn_prompt(view: MatchView) -> str:
    seat, incoming = view.awaited, view.game.incoming
    if view.game.paused:
        paused = _("Paused. Nobody can move, and the clock stands still.")
        if not view.only_autopilots:
            return paused
        return paused + " " + _("Only autopilots are left, so `/mod resume` plays it to the end.")
    if view.log.run:
        return _("The autopilot is still playing. Its moves will be posted together.")
    if seat is None:
        return _("Nobody is able to act until a condition is lifted.")
    facts = {"player": _player(seat), "name": bold(seat.name)}
    if incoming and view.game.current in view.hidden:
        return _("{player}, choose how {name} defends.", **facts)
    if incoming:
        question = wording_of(view.mode).questions[incoming.question]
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


def _lateness(stored_match: StoredMatch, now: datetime) -> str:
    if stored_match.clock.overdue and not stored_match.game.paused:
        waiting = all_of(list(dict.fromkeys(map(_player, waiting_side(stored_match)))))
        if not waiting:
            return "\n⌛ " + _("Time is up, but you can still move.")
        return "\n⌛ " + _(
            "Time is up. {players} may wait on, call in the autopilot, or claim the win.",
            players=waiting,
        )
    away = stored_match.awaited and stored_match.awaited.away_until
    if away and away > now and turn_clock.deadline(stored_match, now):
        return "\n" + _("They are away until {date}.", date=moment(away, "D"))
    return ""


def _finale(view: MatchView, outcome: Ended, awards: Sequence[Award]) -> Message:
    earned = (careers.award(each, clip(view.names[each.seat], 30), view.rules) for each in awards)
    lines = [
        *board.lines(view),
        *([clip(escape("\n".join(earned)), _AWARDS)] if awards else []),
        *_tip(view),
        small(f"{_('Dice secret')}: `{view.log.seals[-1].secret}`"),
    ]
    embed = discord.Embed(
        description="\n".join(lines), colour=GREY if outcome.winner is None else GOLD
    )
    embed.set_author(name=f"{mode_name(view.mode)} · {_('Final scores')}")
    verdict = Narrator(view.game, view.names).line(outcome)
    buttons = [*loot.button(view.id, view.terms), *prompts.reveal_button(view)]
    if rematches.is_possible(view):
        buttons.append(controls.button(_("Rematch"), RematchIds.ASK.id(view.id), emoji="🔁"))
    return Message(post_parts.line(verdict), embed, controls.rows(buttons))


def _add_lines(message: Message, lines: Sequence[str]) -> bool:
    """Puts the lines first in the embed, or only their end, and tells whether all of them fit."""
    room = DESCRIPTION - len(_embed(message).description or "") - 1
    fits = len(post_parts.last_lines(lines, room)) == len(lines)
    if not fits:
        note = f"*{_('This is too long for one post, so it comes as a file. It ends:')}*\n"
        lines = [note, *post_parts.last_lines(lines, min(_EXCERPT, room - len(note) - 1))]
    _put_first(message, lines)
    return fits


def _log_file(stored_match: StoredMatch, lines: Sequence[NarratedLine]) -> Upload:
    narrator = Narrator(stored_match.game, stored_match.names)
    scores = narrator.final_scores() if stored_match.game.outcome else []
    log = "\n".join([plain(lines), "", *scores]).encode()
    if len(log) > _FILE:
        log = "…\n".encode() + log[-_FILE:].partition(b"\n")[2]
    return Upload(f"match-{stored_match.id}.txt", log)
