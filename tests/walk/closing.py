"""Finds whatever is wedged, by playing on and then ending all that is live in a server."""

from bot.model.matches import MatchKind
from bot.storage.fights import matches
from bot.storage.scenes import scenes
from tests.walk.server import REFEREE


async def close_all(visit):
    """Returns its complaints."""
    guild_id, read = visit.server.guild.id, visit.world.bot.database.transact
    # The end of one match may begin a tournament's next.
    while live := await read(lambda conn: matches.live_of(conn, guild_id)):
        if complaint := await _close_match(visit, live[0]):
            return [f"wedged: match {live[0].id} {complaint}"]
    still_open = f"SELECT id FROM scenes WHERE guild_id = {guild_id} AND status = 'open'"
    for (scene_id,) in sorted(await visit.world.sql(still_open)):
        if complaint := await _close_scene(visit, scene_id):
            return [f"wedged: scene {scene_id} {complaint}"]
    return [f"still owed: {row}" for row in await visit.world.sql("SELECT * FROM posts")]


async def _close_match(visit, stored_match):
    place = visit.server.place(stored_match.channel_id)

    async def rule(command, **options):
        await visit.command(REFEREE, command, place, match=str(stored_match.id), **options)
        return await visit.world.stored(stored_match.id)

    if stored_match.paused:
        stored_match = await rule("/mod resume")
    if stored_match.under_way:
        who = stored_match.awaited and visit.server.name_of(stored_match.awaited.user_id)
        if not who:
            return "waits on nobody"
        if stored_match.prompt.decision != stored_match.decision:
            return "has not asked for the move that it waits on"
        await _move(visit, who, place, stored_match)
        after = await visit.world.stored(stored_match.id)
        # The staff may have barred the very post that a move needs.
        if after.log.step == stored_match.log.step and stored_match.terms.min_words:
            after = await rule("/mod act")
        if after.log.step == stored_match.log.step:
            return "cannot be played on"
        stored_match = after
    if stored_match.under_way:
        # A tournament would have a draw fought again.
        stored_match = await rule(
            "/mod end", outcome="void" if stored_match.kind == MatchKind.TOURNAMENT else "draw"
        )
    return "cannot be ended" if stored_match.under_way else None


async def _move(visit, who, place, stored_match):
    post = {"post": "on " * stored_match.terms.min_words} if stored_match.terms.min_words else {}
    if not stored_match.game.incoming:
        moves = [("/attack", {}), ("/duel pass", {})]
    else:
        defend = visit.world.bot.tree.get_command("defend")
        moves = [("/defend", {"how": each.value}) for each in defend.get_parameter("how").choices]
    for command, options in moves:
        await visit.command(who, command, place, **options, **post)
        # An attack that has prose is accepted, but only asks where to aim.
        if (await visit.world.stored(stored_match.id)).log.step != stored_match.log.step:
            return


async def _close_scene(visit, scene_id):
    def stored():
        return visit.world.bot.database.transact(lambda conn: scenes.get(conn, scene_id))

    scene = await stored()
    place = visit.server.place(scene.channel_id)
    if scene.fighting:
        return "waits on a fight that is over"
    if scene.turn is not None:
        if not (scene.awaited and scene.awaited.user_id):
            return "waits on nobody"
        present = (each for each in scene.people if not each.away_until)
        others = [visit.world.members[each.user_id] for each in present if each.place != scene.turn]
        if others and not await visit.command(REFEREE, "/scene next", place, member=others[0].user):
            return "cannot be played on"
    await visit.command(REFEREE, "/scene close", place)
    return "cannot be closed" if (await stored()).under_way else None
