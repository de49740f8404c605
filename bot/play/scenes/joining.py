"""Invites people to a scene, and lets them and their characters join and leave it."""

from bot.model.characters import Character
from bot.model.owed_posts import SceneCard
from bot.model.prose import Prose
from bot.model.scenes import Arrival, Departure, Invitation, Role, Scene
from bot.play import turn_clock
from bot.play.characters import roster
from bot.play.context import Caller, Context
from bot.play.prose import posting_rules
from bot.play.prose.stories import story_pictures
from bot.play.scenes import scene_lookup, story_entries, turns
from bot.play.scenes.adventures import party_announcements, party_seats
from bot.play.signals import CharacterChanged, Posted, RoleJoining
from bot.storage.account import people
from bot.storage.characters import characters
from bot.storage.scenes import happenings, recaps, scene_posts, scenes
from rules import names
from rules.errors import Refusal

MOST_PEOPLE = 25
MOST_EACH = 5
# This limit includes the roles that have left.
MOST_ROLES = 250


def join(ctx: Context, caller: Caller, name: str | None, scene_id: int | None = None) -> Role:
    scene = scene_lookup.live(ctx, caller, scene_id)
    _require_welcome(ctx, caller, scene)
    character = roster.find(ctx, caller, name)
    # The scene would otherwise wait for a post that can only be refused.
    posting_rules.require_able_to_post(ctx, character)
    own = scene.seats_of(caller.user_id)
    role = next((each for each in own if each.character_id == character.id), None)
    if role and not role.left:
        raise Refusal("in-scene-already", name=role.name)
    role = role or next((each for each in own if _was_deleted(each, character)), None)
    if role and not role.left:
        _assign_character(ctx, scene, role, character)
        scenes.save_roles(ctx.conn, scene)
        party_announcements.announce_sheet(ctx, scene, role)
        return role
    if sum(not (each.left or each.narrates) for each in own) >= MOST_EACH:
        raise Refusal("too-many-roles", limit=MOST_EACH)
    if not scene.includes(caller.user_id):
        with_files = scene_posts.bring_in(ctx.conn, scene, caller.user_id)
        for prose_id in with_files[: story_pictures.MOST_IN_A_STORY]:
            story_pictures.owe_or_drop(ctx, prose_id)
    place = place_for(scene, caller.user_id)
    is_back = role is not None
    role = role or _new_role(ctx, caller, scene, character)
    role.left, role.place = False, place
    _assign_character(ctx, scene, role, character)
    if not (scene.campaign_id or scene.leaderless):
        scene.host_id = scene.host_id or caller.user_id
    scene.skipped = 0
    story_entries.announce(ctx, scene, Arrival(role.number))
    if is_back:
        party_announcements.announce_return(ctx, scene, role)
    _changed(ctx, scene)
    return role


def candidates(ctx: Context, caller: Caller, scene_id: int) -> list[str]:
    """Returns the names of the caller's characters who are not in yet, the active one first."""
    scene = scene_lookup.live(ctx, caller, scene_id)
    _require_welcome(ctx, caller, scene)
    playing = {each.character_id for each in scene.cast}
    return [each.name for each in roster.listed(ctx, caller) if each.id not in playing]


def leave(ctx: Context, caller: Caller, name: str | None, scene_id: int | None = None) -> Scene:
    """Takes the named character out of the scene, or all of the caller's if none is named.

    A game master who leaves still runs the scene, from outside the posting order.
    """
    scene = scene_lookup.live(ctx, caller, scene_id)
    if not (going := [each for each in scene.cast if each.user_id == caller.user_id]):
        raise Refusal("not-in-scene")
    if name is not None:
        if not (role := names.find_part(name, going, lambda each: each.name)):
            raise Refusal("character-unknown", typed=name, names=[each.name for each in going])
        going = [role]
    remove_roles(ctx, scene, going)
    return scene


def remove(ctx: Context, caller: Caller, user_id: int, scene_id: int | None = None) -> None:
    scene = scene_lookup.to_run(ctx, caller, scene_id)
    scene_lookup.person(scene, user_id)
    if user_id in scene.game_masters:
        raise Refusal("master-stays")
    for role in scene.seats_of(user_id):
        role.removed = True
    remove_roles(ctx, scene, [each for each in scene.cast if each.user_id == user_id])


def readmit(ctx: Context, caller: Caller, user_id: int) -> None:
    scene = scene_lookup.to_run(ctx, caller)
    if not any(role.removed for role in scene.seats_of(user_id)):
        raise Refusal("not-removed", user=user_id)
    for role in scene.seats_of(user_id):
        role.removed = False
    scenes.save_roles(ctx.conn, scene)


def erase(ctx: Context, user_id: int) -> None:
    """Takes someone out of all their scenes, before their data is erased."""
    for scene in scenes.of_person(ctx.conn, user_id, only_open=False):
        erase_from(ctx, scene, user_id)


def erase_from(ctx: Context, scene: Scene, user_id: int) -> None:
    """Takes someone out of a scene. If they ran it, whoever is first in the order takes over."""
    for role in scene.seats_of(user_id):
        role.left = True
    if scene.host_id == user_id:
        # A chapter gets its next host from its campaign, and never from its cast.
        heirs = () if scene.campaign_id else scene.people
        scene.host_id = next((each.user_id for each in heirs), None)
    if scene.under_way:
        _changed(ctx, scene)
    else:
        scenes.save_roles(ctx.conn, scene)
        scenes.save(ctx.conn, scene)


def follow_name(ctx: Context, signal: CharacterChanged) -> None:
    character = signal.character
    for scene in scenes.open_with(ctx.conn, character.guild_id, character.id):
        shown = {each.name for each in scene.cast if each.character_id == character.id}
        if shown - {character.public_name}:
            ctx.owe(scene, SceneCard(scene.id))
    scenes.rename(ctx.conn, character.id, character.public_name)


def place_for(scene: Scene, user_id: int) -> int:
    """Returns a person's place in the order, or else a place after everyone who has ever joined."""
    person = scene.person(user_id)
    return person.place if person else 1 + max(each.place for each in scene.seats)


def _require_welcome(ctx: Context, caller: Caller, scene: Scene) -> None:
    scene_lookup.require_here(caller, scene)
    scene_lookup.require_may_post(ctx, caller)
    if any(role.removed for role in scene.seats_of(caller.user_id)):
        raise Refusal("removed-from-scene")
    # The cast may ask for the whole story, so joining must not open a history that is closed.
    is_new = not (scene.seats_of(caller.user_id) or scene_lookup.runs(ctx, caller, scene))
    if is_new and not caller.reads_history and recaps.count_after(ctx.conn, scene.id, 0):
        raise Refusal("join-needs-history")
    if len(scene.people) >= MOST_PEOPLE and not scene.person(caller.user_id):
        raise Refusal("scene-full", limit=MOST_PEOPLE)


def _was_deleted(role: Role, namesake: Character) -> bool:
    """Tells whether the role's character was deleted and had the name of this new one.

    A character who is made again under the same name takes up their old role.
    """
    unplayed = role.character_id is None and not role.narrates
    return unplayed and role.name == namesake.public_name


def _assign_character(ctx: Context, scene: Scene, role: Role, character: Character) -> None:
    role.character_id = character.id
    ctx.signal(RoleJoining(scene, role))
    characters.pick(ctx.conn, character, scene.channel_id)


def _new_role(ctx: Context, caller: Caller, scene: Scene, character: Character) -> Role:
    if len(scene.seats) >= MOST_ROLES:
        raise Refusal("scene-worn-out", limit=MOST_ROLES)
    person = scene.person(caller.user_id)
    role = Role(
        number=len(scene.seats),
        name=character.public_name,
        user_id=caller.user_id,
        player=caller.name,
        character_id=character.id,
        away_until=people.get(ctx.conn, caller.user_id).away_until,
        place=0,
        last_turn=person.last_turn if person else 0,
    )
    scene.seats.append(role)
    return role


def remove_roles(ctx: Context, scene: Scene, going: list[Role]) -> None:
    for role in going:
        role.left = True
    if seen := tuple(each.number for each in going if not each.narrates):
        story_entries.announce(ctx, scene, Departure(seen))
    _changed(ctx, scene)
    party_seats.redraw(ctx, scene)


def _changed(ctx: Context, scene: Scene) -> None:
    turn_clock.keep_active(scene.schedule, ctx.now)
    scenes.save_roles(ctx.conn, scene)
    ctx.owe(scene, SceneCard(scene.id))
    turns.regroup(ctx, scene)


def invite_writer(ctx: Context, signal: Posted) -> None:
    """Invites the post's writer if they are new to the scene.

    It must be the last listener, so that the scene and any match can claim the post first.
    """
    written = signal.prose
    scene = scenes.open_in(ctx.conn, written.channel_id)
    if scene and _is_newcomers(ctx, scene, written):
        story_entries.announce(ctx, scene, Invitation(), user_id=written.user_id)


def _is_newcomers(ctx: Context, scene: Scene, written: Prose) -> bool:
    """Tells whether to invite the writer. One who was in the scene, or was invited, knows of it."""
    return (
        not scene.seats_of(written.user_id)
        and len(scene.people) < MOST_PEOPLE
        and not happenings.any_about(ctx.conn, scene.id, Invitation, user_id=written.user_id)
        and scene_posts.is_left_out(ctx.conn, scene, written)
    )
