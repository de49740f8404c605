"""`/stats`, `/ladder`, and the line in a results channel."""

import discord

from bot.play.arena import ratings
from bot.play.arena.standings import PAGE, Career, Ladder
from bot.storage.records import Bout, Detail
from bot.text import careers
from bot.text.language import _
from bot.text.lines import Narrator
from bot.text.markup import bold, escape
from bot.text.systems import mode_name, system_name
from bot.ui import controls
from bot.ui.ids import Act
from bot.ui.message import GOLD, Message
from bot.ui.mine import link
from rules.registry import SYSTEMS

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def career(career: Career) -> Message:
    profile = career.profile
    character, results, progress = profile.character, profile.results, profile.progress
    lines = [escape(careers.progress(progress))]
    if goal := SYSTEMS[character.system].next_goal(progress.xp, profile.house):
        text = (
            _("Next level at {xp} XP", xp=goal)
            if progress.level
            else _("Next point at {xp} XP", xp=goal)
        )
        lines.append(text)
    embed = discord.Embed(title=escape(character.name), description="\n".join(lines), colour=GOLD)
    embed.set_author(name=system_name(character.system))
    embed.add_field(name=_("Record"), value=careers.record(results), inline=False)
    if attacks := sum(line.attacks for line in results):
        hits = sum(line.hits for line in results)
        rate = _(
            "{rate}% ({hits} of {attacks})",
            rate=round(100 * hits / attacks),
            hits=hits,
            attacks=attacks,
        )
        embed.add_field(name=_("Hit rate"), value=rate)
    if career.standing:
        embed.add_field(name=_("Rating"), value=str(ratings.shown(career.standing.score)))
    for outcome, bout in career.recent:
        embed.add_field(name=_(careers.OUTCOMES[outcome]), value=link(bout), inline=False)
    return Message(embed=embed)


def ladder(ladder: Ladder) -> Message:
    lines = [
        f"{_MEDALS.get(rank, f'`{rank}`')} {bold(name)} · {ratings.shown(each.score)}\n"
        + careers.score(each.wins, each.draws, each.losses)
        for rank, (name, each) in enumerate(ladder.rows, ladder.page * PAGE + 1)
    ]
    embed = discord.Embed(
        title=_(
            "{system} ladder, season {season}",
            system=system_name(ladder.system),
            season=ladder.season,
        ),
        description="\n".join(lines) or _("Nobody is rated yet. Fight a match to its end!"),
        colour=GOLD,
    )
    pages = controls.pager(Act.LADDER, (ladder.system, ladder.season), ladder.page, ladder.more)
    return Message(embed=embed, view=pages)


def result(bout: Bout, detail: Detail) -> Message:
    outcome = bout.match.outcome
    if outcome:
        verdict = Narrator(bout.match, bout.names).verdict(outcome)
    else:
        verdict = _("This match has been reopened, and its result withdrawn.")
    embed = discord.Embed(description=f"{link(bout)}\n{bold(verdict)}", colour=GOLD)
    embed.set_author(name=mode_name(bout.mode))
    embed.set_footer(text=_("Match {id} · step {step}", id=bout.id, step=detail.last_step))
    return Message(embed=embed)
