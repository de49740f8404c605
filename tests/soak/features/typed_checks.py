"""Compares what was typed with the channels and the database. Each check yields its complaints."""

import re
from collections import defaultdict
from itertools import pairwise, takewhile

from tests.soak import reading
from tests.support.standin.board import EPHEMERAL


class Copies:
    """What stands in the channels, by the number of the typed message that it came from."""

    def __init__(self, discord, desks, since=0):
        self.words, self.ids = defaultdict(list), defaultdict(set)
        self.order = defaultdict(list)
        # A copy in another channel is only looked for when all are checked.
        for channel_id in [each.channel_id for each in desks] if since else discord.messages:
            messages = discord.messages[channel_id]
            for key in reversed([*takewhile(lambda key: key > since, reversed(messages))]):
                if messages[key]["author"]["bot"] and not messages[key]["flags"] & EPHEMERAL:
                    self._note(channel_id, messages[key])

    def _note(self, channel_id, message):
        for word in reading.spoken(message):
            self.words[word[0]].append(word)
            self.ids[word[0]].add(int(message["id"]))
            # A speaker's name ends in their writer's id. One writer's posts never change places.
            self.order[channel_id, re.sub(r"\D", "", word[2])].append(word[:2])


def nothing_is_lost(discord, typed, copies, kept):
    """Holds at every moment, also straight after a kill."""
    for each in (each for each in typed if each.speakers and not discord.stands(each.message)):
        record = kept.get(each.id)
        if not set(each.whole) <= set(copies.words[each.number]):
            yield f"lost: typed {each.number} is gone, and its whole copy does not stand"
        elif not record or record.spoken != each.whole:
            yield f"lost: typed {each.number} is gone, and is not stored as it was typed"
        elif record.pieces != copies.ids[each.number]:
            yield f"lost: typed {each.number} is gone, and its copy's messages are not stored"


def nothing_is_doubled(discord, typed, copies, kept):
    """Holds once nothing is owed."""
    for each in typed:
        words, stands = copies.words[each.number], discord.stands(each.message)
        if len(words) > len(set(words)):
            yield f"duplicate: typed {each.number} has two copies"
        elif stands and words:
            yield f"duplicate: typed {each.number} stands beside its copy"
        elif stands and each.id in kept:
            yield f"never posted: typed {each.number} is stored"


def copies_keep_order(copies):
    for words in copies.order.values():
        for earlier, later in pairwise(dict.fromkeys(words)):
            if earlier > later:
                yield f"out of order: typed {later[0]} stands after {earlier[0]}"


def chat_is_left_alone(discord, typed, shown, records):
    """`records` has all that the bot has written down, by where."""
    chat = [each for each in typed if not each.speakers]
    for each in chat:
        if not discord.stands(each.message) or each.message["content"] != reading.chat(each.number):
            yield f"chat: message {each.number} was touched"
    own = {each.id for each in chat}
    repeated = str([each for each in shown if int(each["id"]) not in own])
    for where, text in (records | {"the bot's posts": repeated}).items():
        if number := reading.chat_in(text):
            yield f"chat: message {number} is in {where}"
