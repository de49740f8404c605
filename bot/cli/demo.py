"""`riposte demo` runs the real bot in simcord's imitation of Discord, in a browser."""

import asyncio
import webbrowser
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import discord
import simcord

from bot.app import create_bot
from bot.cli import logs
from bot.cli.serve import stop_on_sigterm
from bot.cli.simcord_patches import locales, replaceable_messages, speakers_apart
from bot.settings import Settings
from bot.text.catalogues import ENGLISH
from rules.errors import Refusal

# Each player has these characters, as (system, name, template). The last is the active one.
_CAST = {
    "Alice": (("3dt", "Ana", "Kaede"), ("tgt", "Lil'Beasty", "Lil'Beasty")),
    "Bruno": (("3dt", "Rex", "Brutamontes"), ("tgt", "Speedy McGee", "Speedy McGee")),
    # A third player lets a visitor try a tournament, a party or a spell.
    "Carla": (("3dt", "Fagulha", "Fagulha"), ("tgt", "MinotaurGuy", "MinotaurGuy")),
}


_OPENING = (
    "*Rain drums on the roof.* The ferry is late, and somebody is knocking at the cellar door."
)


def show(port: int, language: str, *, open_browser: bool) -> None:
    logs.hush_irrelevant_warnings()
    locale = "en-US" if language == ENGLISH else language
    with (
        locales(lambda user_id: locale),
        replaceable_messages(),
        speakers_apart(),
        TemporaryDirectory() as folder,
        suppress(KeyboardInterrupt, asyncio.CancelledError),
    ):
        asyncio.run(_run(Path(folder) / "demo.db", port, locale, open_browser))


async def set_the_scene(
    env: simcord.Env,
) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    """Sets up a server with a scene and a challenge, and returns its channel and people.

    The person who has been challenged comes first in the list.
    """
    guild = env.create_guild("Riposte demo")
    channel = guild.create_text_channel("arena")
    alice, bruno, carla = (guild.add_member(env.create_user(name)) for name in _CAST)
    role = guild.create_role("Moderators", permissions=discord.Permissions(manage_guild=True))
    moderator = guild.add_member(env.create_user("Moderator"), roles=[role])
    # Characters are made in another channel, so that the answers do not clutter the arena.
    backstage = guild.create_text_channel("backstage")
    for player in (alice, bruno, carla):
        for system, name, template in _CAST[player.name]:
            await player.slash(backstage, f"sheet create {system}", name=name, template=template)
            await player.slash(
                backstage, "sheet tag", character=name, pattern=f"{name[0].lower()}:text"
            )
    await moderator.slash(channel, "scene open", title="The Ferry Inn")
    for player in (alice, bruno):
        await player.slash(channel, "scene join")
    # Checks need a 3D&T sheet.
    await carla.slash(channel, "scene join", character="Fagulha")
    await moderator.slash(channel, "say", post=_OPENING)
    await bruno.slash(channel, "duel challenge", opponent=alice)
    return channel, [alice, bruno, carla, moderator]


async def _run(database: Path, port: int, locale: str, open_browser: bool) -> None:
    stop_on_sigterm()
    # The settings ignore the environment, so that the demo cannot touch a real installation.
    bot = create_bot(
        Settings.model_construct(database_url=f"sqlite:///{database}", message_content=True)
    )
    simulation = simcord.run(bot, check_errors=False, settle_timeout=9)
    try:
        async with simulation as env:
            env.backend.bot_user.name = "Riposte"
            channel, people = await set_the_scene(env)
            preview = env.preview(
                channel, viewers=people, layout="channel", locale=locale, port=port or None
            )
            await _serve(preview, port, open_browser)
    finally:
        await bot.database.close()


async def _serve(preview: "simcord.Preview", port: int, open_browser: bool) -> None:
    try:
        await preview.__aenter__()
    except (OSError, simcord.SetupError) as error:
        raise Refusal("port-busy", port=port, cause=str(error.__cause__ or error)) from None
    click.echo(f"The demo is at {preview.url}")
    click.echo("You are Alice: press Accept. 'Viewing as' switches player. Ctrl+C stops.")
    click.echo(
        "Or take your turn in the scene: type 'l: hello'. A character's tag is their initial."
    )
    if open_browser:
        await asyncio.to_thread(webbrowser.open, preview.url)
    await preview.wait_closed()
