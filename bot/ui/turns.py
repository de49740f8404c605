"""The post for a turn: the rolls, what came of them, the HP, and who is next."""

from collections.abc import Sequence

import discord

from bot.storage.records import Bout, Detail
from bot.text.language import _
from bot.text.lines import Line, Narrator, plain
from bot.text.markup import bold, clip, escape, mention
from bot.text.systems import choice_name, mode_name, wording_of
from bot.ui import board, prompts
from bot.ui.message import DESCRIPTION, GOLD, GREY, RED, Message, Upload
from rules.dice import commitment
from rules.events import Ended
from rules.log import Step
from rules.registry import system_of

_EMBED = 6_000
# When the whole log comes as a file, the post itself need only show how it ended.
_EXCERPT = 900


def turn_post(bout: Bout, detail: Detail, steps: Sequence[Step]) -> Message:
    """Only a match's latest post shows HP and controls; one that is late just tells its part."""
    latest = detail.last_step == bout.step
    message = status(bout) if latest else Message(embed=discord.Embed(colour=GREY))
    embed = message.embed
    assert embed is not None
    if latest and bout.awaited and bout.awaited.user_id and bout.prompted != bout.match.decision:
        message.ping = [bout.awaited.user_id]
    if detail.first_step == 0:
        embed.title = embed.title or _matchup(bout)
        seal = commitment(bytes.fromhex(bout.seals[0].secret))
        embed.add_field(name=_("Dice seal"), value=f"`{seal}`", inline=False)
    embed.set_footer(text=_("Match {id} · step {step}", id=bout.id, step=detail.last_step))
    lines = Narrator(bout.match, bout.names).steps(steps)
    # A new round and the verdict head the post already.
    said_above = latest and bool(lines) and (lines[-1].kind == "round" or bool(bout.match.outcome))
    _tell(message, bout, lines, len(lines) - said_above)
    return message


def status(bout: Bout) -> Message:
    match = bout.match
    embed = discord.Embed(colour=RED)
    for heading, bar in board.fighters(bout):
        embed.add_field(name=heading, value=bar.strip(), inline=False)
    if match.outcome:
        return _finale(bout, match.outcome, embed)
    embed.set_author(name=f"{mode_name(bout.mode)} · {_('Round {number}', number=match.round)}")
    if match.incoming:
        attacker, defender = match.fighters[match.current], match.fighters[match.incoming.target]
        for how in system_of(bout.mode).defence_menu(match):
            hint = wording_of(bout.mode).hint(match, attacker, defender, how)
            embed.add_field(name=choice_name(how), value=hint, inline=False)
    return Message(call(bout), embed, prompts.turn_controls(bout))


def call(bout: Bout) -> str:
    """Says who is next, in the one place from which a mention pings."""
    seat, incoming = bout.awaited, bout.match.incoming
    if seat is None:
        return _("Nobody is able to act until a condition is lifted.")
    facts = {"player": mention(seat.user_id), "name": bold(seat.name)}
    if incoming:
        return _(
            "{player}, {name} faces AF {force}. Dodge or block?", force=incoming.force, **facts
        )
    return _("{player}, it's your turn as {name}.", **facts)


def _matchup(bout: Bout) -> str:
    narrator = Narrator(bout.match, bout.names)
    sides = (", ".join(narrator.side(side)) for side in sorted({seat.side for seat in bout.seats}))
    return clip("⚔️ " + escape(f" {_('vs')} ".join(sides)), 256)


def _finale(bout: Bout, outcome: Ended, embed: discord.Embed) -> Message:
    embed.colour = GREY if outcome.winner is None else GOLD
    embed.set_author(name=f"{mode_name(bout.mode)} · {_('Final scores')}")
    embed.add_field(name=_("Dice secret"), value=f"`{bout.seals[-1].secret}`", inline=False)
    return Message(board.line(Narrator(bout.match, bout.names).line(outcome)), embed)


def _tell(message: Message, bout: Bout, lines: list[Line], count: int) -> None:
    embed = message.embed
    assert embed is not None
    room = min(DESCRIPTION, _EMBED - len(embed))
    shown = board.last_lines(lines[:count], room)
    if len(shown) < count:
        shown = [f"*{_('This is too long for one post, so it comes as a file. It ends:')}*", ""]
        shown += board.last_lines(lines[:count], _EXCERPT)
        scores = Narrator(bout.match, bout.names).final_scores() if bout.match.outcome else []
        log = "\n".join([plain(lines), "", *scores])
        message.uploads = [*message.uploads, Upload(f"match-{bout.id}.txt", log.encode())]
    embed.description = "\n".join(shown).strip() or None
