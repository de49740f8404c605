"""The real bot in a simulated server, with loaded dice."""

import hashlib
import re
from collections import deque

import discord

from bot.app import create_bot
from bot.settings import Settings
from bot.storage.fights import matches
from rules.dice import CheckableDice
from tests.support.discord_limits import walk

HOUR, DAY = 3_600, 86_400


class LoadedDice:
    """Gives the faces that a test asks for, then a sequence that is the same on every run."""

    def __init__(self):
        self.faces = deque()
        self._rest = CheckableDice(hashlib.sha256(b"tests").digest(), 0, None)

    def __call__(self, secret, step, cause):
        return self

    def load(self, *faces):
        self.faces.extend(faces)

    def roll(self, sides):
        face = self.faces.popleft() if self.faces else self._rest.roll(sides)
        assert 1 <= face <= sides, f"a d{sides} was loaded with {face}"
        return face


def text(message):
    """Returns all the words of a message, or of the answer to an interaction."""
    if hasattr(message, "followups"):
        return "\n".join(text(each) for each in answers(message))
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.author.name, embed.title, embed.description]
        parts += [f"{field.name}\n{field.value}" for field in embed.fields]
    return "\n".join(filter(None, parts))


def answers(result):
    """Returns the messages that answered an interaction, but not the one whose control was used."""
    own = result.response and result._interaction.response_kind != "deferred_update"
    if result.followups and result._interaction.source_message_id:
        own = False
    return [*([result.response] if own else []), *result.followups]


def private(result):
    """Asserts that only the asker can see the answer, and returns its words."""
    said = answers(result)
    assert said, "there was no answer"
    assert all(each.ephemeral for each in said), f"not private: {text(result)}"
    return text(result)


def controls(message):
    rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    return [each for each in walk(rows) if "custom_id" in each]


def labels(message):
    return [each.get("label") or each["placeholder"] for each in controls(message)]


async def attached(message, suffix):
    (file,) = [each for each in message.attachments if each.filename.endswith(suffix)]
    return await file.read()


class World:
    def __init__(self, database_url):
        self.settings = Settings.model_construct(database_url=database_url)
        self.dice = LoadedDice()
        self.bots = []
        self.members = {}
        self.locales = {}

    def new_bot(self):
        self.bots.append(create_bot(self.settings, self.dice))
        self.bot.engine.unrecorded_dice = self.dice
        return self.bot

    @property
    def bot(self):
        return self.bots[-1]

    async def populate(self, env):
        self.env = env
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("arena")
        self.alice, self.bob, self.carol, self.dave = map(
            self.join, ("Alice", "Bob", "Carol", "Dave")
        )
        managers = self.guild.create_role(
            "Admins", permissions=discord.Permissions(manage_guild=True)
        )
        self.admin = self.join("Admin", roles=[managers])
        await env.settle()

    def join(self, name, **options):
        member = self.guild.add_member(self.env.create_user(name), **options)
        self.members[member.id] = member
        return member

    async def rank(self, *roles):
        """Orders roles from the lowest up; None stands for the bot's own."""
        stored = self.env.backend.guilds[self.guild.id].roles
        own = next(role for role in stored.values() if role.managed)
        for position, role in enumerate(roles, 50):
            (stored[role.id] if role else own).position = position
        await self.restart()

    async def restart(self):
        await self.env.restart_bot(self.new_bot())

    async def allow_typing(self):
        """Restarts the bot with MESSAGE_CONTENT=true."""
        self.settings = self.settings.model_copy(update={"message_content": True})
        await self.restart()

    def show_arena_to_everyone(self, guild=None):
        """Overrides who sees `/arena`, as a server can under Integrations in its settings."""
        guild = guild or self.guild
        command = self.env.backend.find_command("arena", guild.id)
        guild.set_command_permissions(int(command["id"]), {guild.default_role: True})

    async def channel_denying(self, **permissions):
        denied = discord.PermissionOverwrite(**dict.fromkeys(permissions, False))
        channel = self.guild.create_text_channel("restricted", overwrites={self.guild.me: denied})
        await self.env.settle()
        return channel

    async def thread(self, parent=None):
        made = self.env.backend.create_thread((parent or self.channel).id, "story", self.alice.id)
        await self.env.settle()
        return next(each for each in (parent or self.channel).threads if each.id == made.id)

    async def be_down_for(self, seconds):
        await self.env.restart_bot(discord.Client(intents=discord.Intents.none()))
        await self.wait(seconds)
        await self.restart()

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    # The methods below look at what the bot has posted or stored.

    def posts(self, channel=None):
        return [each for each in (channel or self.channel).history() if not each.flags.ephemeral]

    def last(self, channel=None):
        return self.posts(channel)[-1]

    def prompt(self, channel=None):
        """Returns the latest post that has controls."""
        return [each for each in self.posts(channel) if each.components][-1]

    def in_character(self, channel=None):
        return [
            each
            for each in self.posts(channel)
            if each.webhook_id and not each.interaction_metadata
        ]

    def story(self, channel=None):
        return "\n".join(map(text, self.posts(channel)))

    def pinged(self, message):
        """Returns whom the request that made this message was allowed to ping."""
        for request in reversed(self.env.http_requests):
            body = request.json if isinstance(request.json, dict) else {}
            body = body.get("data") or body
            if request.method == "POST" and body.get("content") == message.content:
                return [int(user) for user in body["allowed_mentions"].get("users", [])]
        raise AssertionError("that message was never sent")

    def awaited(self, channel=None):
        """Returns the member whom the prompt mentions."""
        return self.members[int(re.search(r"<@(\d+)>", self.prompt(channel).content)[1])]

    async def stored(self, match_id=1):
        return await self.bot.database.transact(lambda conn: matches.get(conn, match_id))

    async def sql(self, statement):
        def run(conn):
            result = conn.exec_driver_sql(statement)
            return result.all() if result.returns_rows else None

        return await self.bot.database.transact(run)

    # The methods below act as the server's members.

    async def do(self, member, command, /, **options):
        return await member.slash(options.pop("channel", self.channel), command, **options)

    async def press(self, member, label, message=None):
        return await member.click(message or self.prompt(), label=label)

    async def more(self, member, label):
        panel = await self.press(member, "More")
        return await member.click(panel.response, label=label)

    async def overrule(self, member, **options):
        """Runs `/mod end` on a match that is over, and confirms the overruling."""
        asked = await self.do(member, "mod end", **options)
        return await member.click(asked.response, label="Overrule")

    async def edit_sheet(self, member, name, numbers, **options):
        form = await self.do(member, "sheet edit", **options)
        return await member.submit_modal(form, {"name": name, "numbers": numbers})

    async def miss(self, times, channel=None):
        """Plays that many TGT turns in which nobody is hurt."""
        channel = channel or self.channel
        for _ in range(times):
            self.dice.load(1, 20)
            await self.do(self.awaited(channel), "attack", aim="Torso", channel=channel)

    async def menu(self, member, name, message, channel=None):
        return await member.context_menu(channel or self.channel, name, message)

    async def tgt_pair(self):
        await self.do(self.alice, "sheet create tgt", name="Lil'Beasty", template="Lil'Beasty")
        await self.do(self.bob, "sheet create tgt", name="Speedy McGee", template="Speedy McGee")

    async def defenders_pair(self):
        await self.do(
            self.alice, "sheet create 3dt", name="Ana", skill=2, strength=4, constitution=2
        )
        await self.do(self.bob, "sheet create 3dt", name="Rex", skill=3, armor=1, constitution=3)

    async def duel(self, **options):
        """Alice challenges Bob, who accepts. Alice goes first."""
        channel = options.get("channel")
        await self.do(self.alice, "duel challenge", opponent=self.bob, **options)
        self.dice.load(6, 1)
        return await self.press(self.bob, "Accept", self.prompt(channel))

    async def knock_out(self, winner, channel=None):
        """Plays a TGT match to its end: `winner` lands every blow, and the other passes."""
        channel = channel or self.channel
        while "Final scores" not in text(self.last(channel)):
            if self.awaited(channel) is winner:
                self.dice.load(20, 1, 20)
                await self.do(winner, "attack", aim="Torso", channel=channel)
            else:
                await self.do(self.awaited(channel), "duel pass", channel=channel)

    async def tgt_duel(self, **options):
        await self.tgt_pair()
        return await self.duel(**options)

    async def defenders_duel(self, **options):
        await self.defenders_pair()
        return await self.duel(**options)
