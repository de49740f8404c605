"""Takes a person's id out of other people's posts."""

import re
from dataclasses import replace

from sqlalchemy import Connection, Text, func, or_, select

from bot.model.prose import Prose
from bot.storage import rows
from bot.storage.prose.tables import prose

# A mention of someone who has deleted their data has this id. It is written with as many zeros as
# the id had digits, so that a long post is still split at the same places.
NOBODY = 0
# One transaction searches this many posts, and changes at most `_CHANGED` of them.
_SEARCHED, _CHANGED = 1_000, 50
_MENTIONED = re.compile(r"<@!?([0-9]{1,20})>")


def anonymise(conn: Connection, user_id: int, after: int) -> int | None:
    """Removes a person's mentions from one batch of the posts whose ids follow `after`.

    Returns the `after` for the next batch, or None if no posts were left.
    """
    ids = select(prose.c.id).where(prose.c.id > after).order_by(prose.c.id).limit(_SEARCHED)
    last: int | None = conn.scalar(select(func.max(ids.subquery().c.id)))
    if last is None:
        return None
    columns = prose.c["text", "shown_text", "quote", "earlier", "manner"]
    has_id = or_(*(each.cast(Text).contains(str(user_id)) for each in columns))
    query = select(prose).where(prose.c.id > after, prose.c.id <= last, has_id)
    found = rows.fetch(conn, Prose, query.order_by(prose.c.id).limit(_CHANGED))
    for written in found:
        _anonymise(conn, written, user_id)
    return found[-1].id if len(found) == _CHANGED else last


def keep_anonymous(stored: str, text: str) -> str:
    """Takes out of `text` the mentions that may have been taken out of its `stored` version.

    Nothing says who was erased, so that is every mention which the stored version lacks.
    """
    known = {int(each) for each in _MENTIONED.findall(stored)}
    if NOBODY not in known:
        return text
    return _MENTIONED.sub(lambda found: _unless_known(found, known), text)


def _unless_known(mention: re.Match[str], known: set[int]) -> str:
    user_id = mention[1]
    zeros = str(NOBODY) * len(user_id)
    return mention[0] if int(user_id) in known else mention[0].replace(user_id, zeros)


def _anonymise(conn: Connection, written: Prose, user_id: int) -> None:
    def without(text: str) -> str:
        zeros = str(NOBODY) * len(str(user_id))
        return re.sub(rf"(<@!?){user_id}>", rf"\g<1>{zeros}>", text)

    pings = tuple(each for each in written.manner.pings if each != user_id)
    conn.execute(
        prose.update()
        .filter_by(id=written.id)
        .values(
            text=without(written.text),
            shown_text=written.shown_text and without(written.shown_text),
            quote=written.quote and replace(written.quote, text=without(written.quote.text)),
            earlier=tuple(replace(each, text=without(each.text)) for each in written.earlier),
            manner=replace(written.manner, pings=pings),
        )
    )
