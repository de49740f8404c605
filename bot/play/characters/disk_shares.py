"""How many pictures one person and one server can keep on the host's disk.

Portraits and stories' pictures are counted apart. Each has a largest size, so a count is a limit
in bytes too, and an index gives it without any picture being read.
"""

from bot.play.context import Context
from bot.storage.characters import disk_shares as stored
from rules.errors import Refusal

# A person's share is for all servers together, since anyone can make more servers.
FOR_A_PERSON = 5_000
FOR_A_SERVER = 50_000


def check_portraits(ctx: Context, guild_id: int, user_id: int) -> None:
    """Call this after adding portraits. Its refusal rolls them back if they do not fit."""
    kept = stored.portraits(ctx.conn, guild_id, user_id)
    if kept.of_person > FOR_A_PERSON:
        raise Refusal("person-portraits-full", limit=FOR_A_PERSON)
    if kept.of_server > FOR_A_SERVER:
        raise Refusal("server-portraits-full", limit=FOR_A_SERVER)


def room_for_illustrations(ctx: Context, guild_id: int, user_id: int) -> int:
    """Returns how many more of that person's pictures the server's stories can keep."""
    kept = stored.illustrations(ctx.conn, guild_id, user_id)
    return max(0, min(FOR_A_PERSON - kept.of_person, FOR_A_SERVER - kept.of_server))
