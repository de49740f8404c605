"""Stores all that happens in a scene besides its prose, and checkpoints of the party's wounds."""

from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, Table, Text, func, select

from bot.model.adventures import WoundCheckpoint
from bot.model.scene_checks import CheckAnswered
from bot.model.scenes import HAPPENINGS, Fight, Happening, Scene, SceneEntry
from bot.storage import rows
from bot.storage.scenes.tables import happenings, scenes, wound_checkpoints

H = TypeVar("H", bound=Happening)


def save(conn: Connection, entry: SceneEntry[Happening]) -> None:
    kind = entry.happening.kind
    detail = _adapter(kind).dump_python(entry.happening, mode="json")
    row = rows.values(happenings, entry, kind=kind, detail=detail)
    entry.id = rows.put(conn, happenings, entry.id, row)


def get(conn: Connection, entry_id: int) -> SceneEntry[Happening] | None:
    return next(iter(_load(conn, happenings.c.id == entry_id)), None)


def among(conn: Connection, ids: Sequence[int]) -> list[SceneEntry[Happening]]:
    return _load(conn, happenings.c.id.in_(ids))


def of_kinds(
    conn: Connection, scene_id: int, *kinds: type[H], since: int = 0
) -> list[SceneEntry[H]]:
    wanted = happenings.c.kind.in_([each.kind for each in kinds]) & (happenings.c.id > since)
    return _load(conn, (happenings.c.scene_id == scene_id) & wanted)


def in_all_chapters(
    conn: Connection, scene: Scene, *kinds: type[H], since: int
) -> list[SceneEntry[H]]:
    """Returns a scene's entries of those kinds, with those of its campaign's other chapters."""
    wanted = happenings.c.kind.in_([each.kind for each in kinds]) & (happenings.c.id > since)
    return _load(conn, _in_chapters(scene, happenings) & wanted)


def _in_chapters(scene: Scene, table: Table) -> ColumnElement[bool]:
    if not scene.campaign_id:
        return table.c.scene_id == scene.id
    return table.c.scene_id.in_(select(scenes.c.id).filter_by(campaign_id=scene.campaign_id))


def newest(conn: Connection, scene_id: int, kind: type[H], limit: int) -> list[SceneEntry[H]]:
    """Returns the scene's last few entries of one kind, in the story's order."""
    ids = select(happenings.c.id).filter_by(scene_id=scene_id, kind=kind.kind).correlate(None)
    return _load(conn, happenings.c.id.in_(ids.order_by(happenings.c.id.desc()).limit(limit)))


def any_about(conn: Connection, scene_id: int, kind: type[Happening], **about: int) -> bool:
    """Tells whether the scene has an entry of that kind with the given `user_id` or `match_id`."""
    query = select(happenings.c.id).filter_by(scene_id=scene_id, kind=kind.kind, **about)
    return conn.scalar(query.limit(1)) is not None


def since_post(conn: Connection, scene_id: int, kind: type[H], prose_id: int) -> list[H]:
    """Returns the happenings of that kind which came after a post was written."""
    entry = happenings.c
    of_kind = (entry.scene_id == scene_id) & (entry.kind == kind.kind)
    entries = _load(conn, of_kind & (entry.after_prose >= prose_id))
    return [each.happening for each in entries if isinstance(each.happening, kind)]


def last_of_kinds(conn: Connection, scene: Scene, *kinds: type[Happening]) -> int:
    """Returns the id of the newest such entry in a scene or in its campaign, or 0."""
    wanted = happenings.c.kind.in_([each.kind for each in kinds])
    query = select(func.max(happenings.c.id)).where(_in_chapters(scene, happenings), wanted)
    return conn.scalar(query) or 0


def answers_to(conn: Connection, scene_id: int, call_id: int) -> list[CheckAnswered]:
    entry = happenings.c
    later = (entry.scene_id == scene_id) & (entry.kind == CheckAnswered.kind) & (entry.id > call_id)
    # An old call has thousands of other calls' answers after it.
    theirs = entry.detail.cast(Text).contains(f'"call":{call_id},')
    return [each.happening for each in _load(conn, later & theirs)]


def last_fight(conn: Connection, scene_id: int) -> int | None:
    query = select(happenings.c.match_id).filter_by(scene_id=scene_id, kind=Fight.kind)
    return conn.scalar(query.order_by(happenings.c.id.desc()).limit(1))


def first_of_match(conn: Connection, match_id: int) -> int | None:
    return conn.scalar(select(func.min(happenings.c.id)).filter_by(match_id=match_id))


def _load(conn: Connection, which: ColumnElement[bool]) -> list[SceneEntry[Any]]:
    found = []
    for row in conn.execute(select(happenings).where(which).order_by(happenings.c.id)).mappings():
        fields: dict[str, Any] = dict(row)
        happening = _adapter(fields.pop("kind")).validate_python(fields.pop("detail"))
        found.append(SceneEntry(happening=happening, **fields))
    return found


@cache
def _adapter(kind: str) -> TypeAdapter[Happening]:
    return TypeAdapter(HAPPENINGS[kind])


def latest_checkpoint(conn: Connection, scene: Scene) -> tuple[int, WoundCheckpoint]:
    """Returns the id of the last entry that the latest checkpoint covers, and that checkpoint."""
    query = select(wound_checkpoints.c.entry_id, wound_checkpoints.c.toll).where(
        _in_chapters(scene, wound_checkpoints)
    )
    found = conn.execute(query.order_by(wound_checkpoints.c.entry_id.desc()).limit(1)).first()
    return (found.entry_id, found.toll) if found else (0, WoundCheckpoint())


def add_checkpoint(
    conn: Connection, scene_id: int, entry_id: int, checkpoint: WoundCheckpoint
) -> None:
    conn.execute(
        wound_checkpoints.insert(), {"scene_id": scene_id, "entry_id": entry_id, "toll": checkpoint}
    )


def drop_checkpoints_from(conn: Connection, scene: Scene, entry_id: int) -> None:
    """Drops the checkpoints that cover the given entry."""
    own = wound_checkpoints.delete().where(_in_chapters(scene, wound_checkpoints))
    conn.execute(own.where(wound_checkpoints.c.entry_id >= entry_id))
