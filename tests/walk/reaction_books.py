"""Checks that a reaction does what its emoji stands for, and only for the right person."""

from bot.ui.control_ids import Controls
from bot.ui.prose.reactions import BELL, DELETE, EDIT, WHO

EMOJI = (WHO, EDIT, BELL, DELETE)

_POSTS = """SELECT message_id, prose.id, user_id, text FROM prose
    JOIN pieces ON prose_id = prose.id WHERE channel_id = {}"""


class ReactionCheck:
    """A reaction leaves no record to go through later, so each is checked as it is made."""

    def __init__(self, visit, who, message, emoji):
        self._visit, self._who, self._message, self._emoji = visit, who, message, emoji
        self._backend = visit.world.env.backend

    async def begin(self):
        self._before, self._earlier = await self._posts(), len(self._backend.http_requests)

    async def faults(self):
        who, emoji, name_of = self._who, self._emoji, self._visit.server.name_of
        post, after = self._before.get(self._message.id), await self._posts()
        writer = post and name_of(post.user_id)
        requests = self._backend.http_requests[self._earlier :]
        sent = [e.json for e in requests if e.method == "POST" and e.path.endswith("/messages")]
        said, due, faults = str(sent), self._before, []
        if emoji == DELETE and who == writer:
            is_shown = self._message.id in self._backend.messages[self._message.channel_id]
            if not is_shown:
                due = {key: each for key, each in due.items() if each.id != post.id}
            elif not sent:
                faults.append("the post is neither deleted nor refused")
        if after != due:
            faults.append(f"{who}'s {emoji} has changed the stored posts wrongly")
        if emoji == EDIT and who != writer and Controls.EDIT_POST.name in said:
            faults.append(f"{who} is offered an edit of {writer}'s post")
        # With direct messages closed, the answer is a button that has yet to be pressed.
        is_told = emoji == WHO and sent and Controls.WHO_WROTE.name not in said
        if is_told and f"<@{post and post.user_id}>" not in said:
            faults.append(f"{who} is not told that {writer} wrote the post")
        pinged = {name_of(int(each)) for body in sent for each in _pings(body)}
        if emoji == BELL:
            faults += [f"{each} is pinged about {writer}'s post" for each in pinged - {writer}]
        return [f"reactions: {each}" for each in faults]

    async def _posts(self):
        rows = await self._visit.world.sql(_POSTS.format(self._message.channel_id))
        return {each.message_id: each for each in rows}


def _pings(body):
    return body["allowed_mentions"].get("users", ())
