"""What typing costs: a post in character, and the chat that matches no tag."""

import asyncio
from random import Random
from statistics import median
from string import ascii_lowercase

from tests.bench.seeding import CHANNELS, FIRST
from tests.support.standin.payloads import user
from tests.support.tagging import tagged

SAMPLES = 300
BURSTS, BURST = 40, 500
STRANGER, WRITER, COLLECTOR = FIRST - 1, FIRST - 2, FIRST - 3
# Who chats, and in how many words.
CHATTERS = {
    "a member with no tags": (STRANGER, 12),
    "with 5 tagged characters": (WRITER, 12),
    "with 1,000 of them": (COLLECTOR, 12),
    "the same, in 200 words": (COLLECTOR, 200),
}


def cast(guild_id):
    """Chat begins with the same letters as these tags, so a first letter rules nothing out."""
    random = Random(0)
    yield from (tagged(guild_id, WRITER, f"Wren {each}", f"{each}:") for each in "weato")
    for number in range(1_000):
        word = _word(random)
        ends = [(f"{word}:",), (f"{word}: ",), (f"{word}[", "]"), ("", f"-{word}")][number % 4]
        yield tagged(guild_id, COLLECTOR, f"Extra {number}", *ends)


async def typed_post(floor, subject):
    """Median ms until the floor's answer, and until a typed post reaches its webhook."""
    channels, answers, posts = list(subject.discord.guild_of)[:CHANNELS], [], []
    # The first post in a channel makes its webhook.
    for channel_id in channels:
        await subject.type(channel_id, WRITER, "w: First.")
    for number in range(SAMPLES):
        ping = await floor.command(number, "ping")
        assert await ping.answered()
        answers.append(ping.took * 1e3)
        await asyncio.sleep(0.008)
        posts.append(await subject.type(channels[number % CHANNELS], WRITER, "w: En garde!") * 1e3)
        # This pace keeps the originals' deletions under Discord's rate limit.
        await asyncio.sleep(0.03)
    # The last originals are deleted a second later, and must not count towards what follows.
    await asyncio.sleep(2)
    return median(answers), median(posts)


async def unmatched(subjects, user_id, words):
    """For each subject, the CPU µs for a message in its median burst. They take turns."""
    random, costs = Random(0), [[] for _ in subjects]
    for _ in range(BURSTS):
        texts = [_chat(random, words) for _ in range(BURST)]
        for subject, cost in zip(subjects, costs, strict=True):
            cost.append(await _burst(subject, user_id, texts) / BURST * 1e6)
    return map(median, costs)


async def _burst(subject, user_id, texts):
    discord = subject.discord
    channel_id = next(iter(discord.guild_of))
    discord.messages[channel_id].clear()
    for text in texts:
        discord.board.post(channel_id, {"content": text}, user(user_id))
    began = subject.cpu_seconds()
    await discord.gateway.caught_up()
    # Any task that the messages have started is part of their cost.
    await asyncio.sleep(0.02)
    spent = subject.cpu_seconds() - began
    assert [each["content"] for each in discord.posts(channel_id)] == texts, "chat matched a tag"
    return spent


def _chat(random, words):
    """A line for every 40 words."""
    return "".join(_word(random) + (" " if n % 40 else "\n") for n in range(1, words + 1)).strip()


def _word(random):
    return "".join(random.choices(ascii_lowercase, k=random.randint(2, 6)))
