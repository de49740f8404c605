"""Builds the server that the demo opens on, by having its members use the bot's own commands."""

import json
from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import discord
import simcord
from simcord import ChannelHandle, GuildHandle, MemberActor

from bot.text.language import N_, _
from rules.reading.sheet_json import sheet_fields
from rules.registry import stock_fighter

PORTRAITS = Path(__file__).parent / "portraits"

# The page says what each member is here for. The last has no characters.
MEMBERS = {
    "Alice": N_("writer"),
    "Bruno": N_("duellist"),
    "Carla": N_("game master"),
    "Davi": N_("player"),
    "Marta": N_("moderator"),
    "Nina": N_("newcomer"),
}
# Each character is listed with their player, the stock fighter whose sheet they have, and the line
# with which they introduce themself. A player's last character is their active one.
_CHARACTERS = (
    ("Alice", "Wren", None, N_("I carry letters over the river, and I read none of them.")),
    ("Alice", "Lil'Beasty", "Lil'Beasty", N_("Small? Come closer and say that to my tail.")),
    ("Bruno", "Kaede", "Kaede", N_("One sword, one oath, and no patience for riddles.")),
    ("Bruno", "Speedy McGee", "Speedy McGee", N_("I won already. You blinked.")),
    ("Carla", "Odo", None, N_("The ferry leaves when I do.")),
    ("Davi", "Fagulha", "Fagulha", N_("That barn was on fire when I got there.")),
    ("Davi", "MinotaurGuy", "MinotaurGuy", N_("I have never been lost. I was exploring.")),
)


@dataclass(frozen=True)
class Suggestion:
    """Something for a visitor to try first. The draft is put in the composer, ready to be sent."""

    icon: str
    text: str
    member: MemberActor
    channel: ChannelHandle
    draft: str = ""


@dataclass(frozen=True)
class ExampleServer:
    guild: GuildHandle
    members: Mapping[str, MemberActor]
    suggestions: Sequence[Suggestion]


async def build(env: simcord.Env, locale: str) -> ExampleServer:
    """Builds the server, with its names and prose in the current language."""
    guild = env.create_guild(_("The Lantern Company"), preferred_locale=locale)
    staff = guild.create_role(
        _("Staff"),
        permissions=discord.Permissions(
            manage_guild=True, manage_roles=True, manage_messages=True, manage_threads=True
        ),
    )
    # Each new role goes below the others, where Staff and Riposte can give it to people.
    roles = {"Marta": [staff], "Carla": [guild.create_role(_("Referees"))]}
    guild.create_role(_("Champions"))
    members = {
        name: guild.add_member(env.create_user(name), roles=roles.get(name, [])) for name in MEMBERS
    }
    alice, bruno, carla, davi, marta, _nina = members.values()
    introductions, inn, arena, cup = (
        guild.create_text_channel(name, topic=topic)
        for name, topic in (
            (_("introductions"), _("Meet the characters, or make one of your own")),
            (_("ferry-inn"), _("A scene in which writers take turns")),
            (_("arena"), _("Duels under the TGT rules")),
            (_("lantern-cup"), _("A tournament, with a thread for each match")),
        )
    )
    guild.create_text_channel(_("lounge"), topic=_("An empty channel, for trying anything"))
    forum = guild.create_forum_channel(_("adventures"))
    await env.settle()
    assert guild.me
    shut, allowed = (discord.PermissionOverwrite(view_channel=each) for each in (False, True))
    guild.create_text_channel(
        _("no-webhooks"),
        topic=_("Riposte lacks a permission here, so that you can see how it copes"),
        overwrites={guild.me: discord.PermissionOverwrite(manage_webhooks=False)},
    )
    log = guild.create_text_channel(
        _("staff"),
        topic=_("Only staff can see this log of posts"),
        overwrites={guild.default_role: shut, staff: allowed, guild.me: allowed},
    )
    await _introduce_characters(members, introductions)
    await marta.slash(log, "arena posting", log=log)
    await _open_the_scene(inn, carla, alice)
    door = await start_thread(env, forum, carla, _("The Sealed Door"))
    await _gather_the_party(door, carla, bruno, davi)
    await marta.slash(arena, "arena rewards", belt=_("The Lantern Belt"))
    await bruno.slash(arena, "duel challenge", opponent=alice)
    await marta.slash(cup, "tournament create", name=_("The Lantern Cup"), mode="aspects")
    for entrant in (alice, bruno, davi):
        await entrant.slash(cup, "tournament join")
    await _join_another_server(env, alice)
    _delete_private_answers(env)
    suggestions = (
        Suggestion(
            "✍️",
            N_("Writer: send Wren's post in the scene"),
            alice,
            inn,
            N_("w: *Wren lifts the lantern.* I'll see who it is."),
        ),
        Suggestion("⚔️", N_("Duellist: accept Bruno's challenge"), alice, arena),
        Suggestion(
            "🎲",
            N_("Game master: have the party roll a check"),
            carla,
            door,
            N_("/scene check characteristic: Skill"),
        ),
        Suggestion("🏆", N_("Moderator: start the cup"), marta, cup, N_("/tournament start")),
    )
    return ExampleServer(guild, members, suggestions)


async def start_thread(
    env: simcord.Env, parent: ChannelHandle, member: MemberActor, name: str
) -> ChannelHandle:
    made = env.backend.create_thread(parent.id, name, member.id)
    await env.settle()
    return next(each for each in parent.threads if each.id == made.id)


async def _introduce_characters(members: Mapping[str, MemberActor], channel: ChannelHandle) -> None:
    for player, member in members.items():
        own = [
            _exported(name, stock) for owner, name, stock, _line in _CHARACTERS if owner == player
        ]
        if own:
            file = json.dumps({"version": 1, "characters": own}).encode()
            preview = await member.slash(channel, "sheet import", file=("characters.json", file))
            assert preview.response
            confirm = preview.response.components[0]["components"][0]
            await member.click(preview.response, custom_id=confirm["custom_id"])
    for player, name, _stock, line in _CHARACTERS:
        await members[player].slash(channel, "say", character=name, post=_(line))


def _exported(name: str, stock: str | None) -> dict[str, object]:
    """Describes a character as `/sheet export` would. Their tag is their initial and a colon."""
    sheet = stock_fighter(stock) if stock else None
    portrait = PORTRAITS / f"{''.join(filter(str.isalpha, name.lower()))}.png"
    return {
        **(sheet_fields(sheet) if sheet else {"system": None, "stats": {}}),
        "name": name,
        "portrait": b64encode(portrait.read_bytes()).decode(),
        "tags": [{"prefix": f"{name[0].lower()}:", "suffix": ""}],
    }


async def _open_the_scene(inn: ChannelHandle, carla: MemberActor, alice: MemberActor) -> None:
    await carla.slash(inn, "scene open", title=_("The Ferry Inn"))
    await alice.slash(inn, "scene join", character="Wren")
    post = _(
        "*Rain drums on the roof.* No crossing tonight, Wren. *Three slow knocks come from the "
        "cellar, and Odo puts down his cup.* That door is under water."
    )
    await carla.slash(inn, "say", character="Odo", post=post)


async def _gather_the_party(
    door: ChannelHandle, carla: MemberActor, bruno: MemberActor, davi: MemberActor
) -> None:
    campaign = _("Under the Hill")
    await carla.slash(door, "campaign open", name=campaign)
    await carla.slash(door, "scene open", title=door.name, order="free", campaign=campaign)
    await bruno.slash(door, "scene join", character="Kaede")
    await davi.slash(door, "scene join", character="Fagulha")
    narration = _("The stair ends at a bronze door. It has no handle, and it is **warm**.")
    await carla.slash(door, "say", character=_("Narrator"), post=narration)
    await davi.slash(door, "say", post=_("I could melt it. Probably. Stand well back."))
    await bruno.slash(door, "say", post=_("*Kaede kneels by the hinge.* Let me look first."))


async def _join_another_server(env: simcord.Env, member: MemberActor) -> None:
    """Gives a member a character elsewhere, so that `/sheet bring` has something to copy."""
    guild = env.create_guild(_("The Old Tavern"))
    channel = guild.create_text_channel("general")
    await env.settle()
    await guild.add_member(member.user).slash(channel, "sheet create story", name="Isolde")


def _delete_private_answers(env: simcord.Env) -> None:
    """Clears away what the members were told privately, as reopening Discord would."""
    for messages in env.backend.messages.values():
        for each in [each for each in messages.values() if each.is_ephemeral]:
            env.backend.delete_message(each.channel_id, each.id)
