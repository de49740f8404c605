"""The answers of `/stats` and `/ladder`, and the posts that announce a result or a new season."""

from collections.abc import Sequence
from functools import partial

import discord

from bot.model.arena import Ruling
from bot.model.belts import SeasonWin
from bot.model.matches import StoredMatch
from bot.play.arena.ladder import ratings
from bot.play.arena.ladder.standings import PAGE, Ladder, Summary
from bot.text.arena import rulings
from bot.text.characters import careers
from bot.text.characters.honours import season_line
from bot.text.fights.narration import Narrator
from bot.text.language import N_, _
from bot.text.markup import bold, escape
from bot.text.systems import mode_name, system_name
from bot.ui import controls
from bot.ui.arena import honours
from bot.ui.control_ids import Controls
from bot.ui.fights.post_parts import link
from bot.ui.message import GOLD, Message
from rules.registry import SYSTEMS

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_PROVISIONAL = N_("Ratings are being worked out again, and may still move. Look again in a minute.")


def summary(summary: Summary) -> Message:
    career = summary.career
    system, record, progress = career.sheet.system, career.record, career.progress
    lines = [escape(careers.progress(progress))]
    if goal := SYSTEMS[system].experience.next_goal(progress.xp, summary.house):
        text = (
            _("Next level at {xp} XP", xp=goal)
            if progress.level
            else _("Next point at {xp} XP", xp=goal)
        )
        lines.append(text)
    embed = discord.Embed(title=escape(summary.name), description="\n".join(lines), colour=GOLD)
    embed.set_author(name=system_name(system))
    counts = _("All finished matches, rated or not, in every season.")
    embed.add_field(name=_("Record"), value=f"{careers.record(record)}\n*{counts}*", inline=False)
    if record.attacks:
        rate = _(
            "{rate}% ({hits} of {attacks})",
            rate=round(100 * record.hits / record.attacks),
            hits=record.hits,
            attacks=record.attacks,
        )
        embed.add_field(name=_("Hit rate"), value=rate)
    if standing := summary.standing:
        rated = _(
            "Rated this season: {record}",
            record=careers.score(standing.wins, standing.draws, standing.losses),
        )
        embed.add_field(name=_("Rating"), value=f"{ratings.shown(standing.score)}\n{rated}")
    honours.add_field(embed, summary.honours)
    for outcome, stored_match in summary.recent:
        embed.add_field(name=_(careers.OUTCOMES[outcome]), value=link(stored_match), inline=False)
    if summary.provisional:
        embed.set_footer(text=_(_PROVISIONAL))
    return Message(embed=embed)


def ladder(ladder: Ladder) -> Message:
    lines = [
        f"{_MEDALS.get(rank, f'`{rank}`')} {bold(each.name or '')} · {ratings.shown(each.score)}\n"
        + careers.score(each.wins, each.draws, each.losses)
        for rank, each in enumerate(ladder.rows, ladder.page * PAGE + 1)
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
    counts = _("Counts only the season's rated matches: those that could earn XP.")
    embed.set_footer(text=f"{counts}\n{_(_PROVISIONAL)}" if ladder.provisional else counts)
    pages = controls.pager(
        partial(Controls.LADDER.id, ladder.system, ladder.season), ladder.page, ladder.more
    )
    return Message(embed=embed, view=pages)


def new_season(ruling: Ruling, winners: Sequence[SeasonWin]) -> Message:
    payload = _(
        "Every rating starts anew, and XP is kept. `/ladder season` shows the earlier ones."
    )
    heading = f"🗓️ {escape(rulings.describe(ruling, ''))}"
    return Message("\n".join([heading, *map(season_line, winners), payload]))


def result(stored_match: StoredMatch, step: int) -> Message:
    outcome = stored_match.game.outcome
    if outcome:
        verdict = Narrator(stored_match.game, stored_match.names).verdict(outcome)
    else:
        verdict = _("This match has been reopened, and its result withdrawn.")
    embed = discord.Embed(description=f"{link(stored_match)}\n{bold(verdict)}", colour=GOLD)
    embed.set_author(name=mode_name(stored_match.mode))
    embed.set_footer(text=_("Match {id} · step {step}", id=stored_match.id, step=step))
    return Message(embed=embed)
