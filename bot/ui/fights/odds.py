"""The answer to `/odds`, which gives each fighter's chance of winning, with a chart."""

import discord

from bot.play.fights.odds import MatchUp
from bot.text.fights import odds as wording
from bot.text.language import _
from bot.text.markup import bold, escape
from bot.text.systems import mode_name
from bot.ui.fights.odds_chart import odds_chart
from bot.ui.message import BLUE, Message
from rules.odds import Odds


def answer(question: MatchUp, odds: Odds) -> Message:
    names = question.names
    title = _("The odds from here") if question.from_round else _("The odds")
    embed = discord.Embed(title=title, colour=BLUE)
    embed.set_author(name=mode_name(question.mode))
    if not odds.is_known:
        embed.description = "\n".join(wording.chances(odds, names))
        return Message(embed=embed)
    lines = [
        *map(bold, wording.chances(odds, names)),
        "",
        *map(escape, wording.hits(odds, names)),
        wording.length(odds),
        *map(escape, wording.left_out(question.switched_off)),
    ]
    embed.description = "\n".join(lines)
    embed.set_footer(text=wording.basis(odds))
    chart = odds_chart(odds, names, question.from_round or 1)
    embed.set_image(url=f"attachment://{chart.name}")
    return Message(embed=embed, uploads=[chart])
