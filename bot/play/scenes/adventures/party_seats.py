"""Keeps the seats of a scene's fight true to its party, whatever is done in the lobby."""

from dataclasses import replace

from bot.model.adventures import Reinforced
from bot.model.matches import MatchTerms, Seat, StoredMatch
from bot.model.scenes import Scene
from bot.play.challenges import lobbies, party_seating
from bot.play.context import Context
from bot.play.fights import referee
from bot.play.scenes import story_entries
from bot.play.scenes.adventures import party_wounds
from bot.play.signals import FighterChosen, LineupChanged, MatchBegan, MatchEnded, ResultChanged
from bot.storage.fights import matches
from bot.storage.scenes import scenes
from rules.errors import Refusal
from rules.sheet import HP
from rules.wounds import Wounds, maxima


def admit(ctx: Context, signal: FighterChosen) -> None:
    stored_match, seat = signal.stored_match, signal.seat
    if not (scene := scene_of(ctx, stored_match.terms)) or (role := _role_of(scene, seat)) is None:
        return
    name, wounds = (
        scene.seats[role].name,
        party_wounds.of_scene(ctx, scene).of(role, stored_match.mode),
    )
    # Fighters who arrive together are not in the match's `cast` yet.
    others = (
        (*stored_match.cast, *stored_match.seats[len(stored_match.game.fighters) :])
        if stored_match.state
        else stored_match.seats
    )
    if any(each.role == role and each is not seat for each in others):
        raise Refusal("fighting-already", name=name)
    if wounds.down:
        raise Refusal("too-hurt-to-fight", name=name)
    if not seat.chose_side:
        seat.side, seat.chose_side = party_seating.side(stored_match.seats), True
    seat.role = role
    _apply_wounds(stored_match, seat, wounds)
    if stored_match.state:
        story_entries.note(ctx, scene, Reinforced(stored_match.id, seat.number))


def review(ctx: Context, signal: LineupChanged) -> None:
    """Unseats whoever has fallen or left since the lobby opened, and updates the others' wounds."""
    stored_match = signal.stored_match
    if not (scene := scene_of(ctx, stored_match.terms)):
        return
    all_wounds, seated = party_wounds.of_scene(ctx, scene), set()
    for seat in list(stored_match.seats):
        if (role := _role_of(scene, seat)) is None:
            continue
        seat.role, wounds = role, all_wounds.of(role, stored_match.mode)
        if scene.seats[role].left or wounds.down or role in seated:
            lobbies.unseat(stored_match, seat)
        else:
            _apply_wounds(stored_match, seat, wounds)
        seated.add(role)


def require_open(ctx: Context, signal: MatchBegan) -> None:
    if (scene := scene_of(ctx, signal.stored_match.terms)) and not scene.under_way:
        raise Refusal("scene-closed")


def follow_result(ctx: Context, signal: MatchEnded | ResultChanged) -> None:
    """Redraws the lobby, since an earlier fight may be undone or overruled while it is open."""
    if scene := scene_of(ctx, signal.stored_match.terms):
        ctx.later.append(lambda: redraw(ctx, scene))


def redraw(ctx: Context, scene: Scene) -> None:
    """Redraws the scene's lobby, if it has one, after a change to the party."""
    if lobby := lobby_of(ctx, scene):
        lobbies.changed(ctx, lobby)


def lobby_of(ctx: Context, scene: Scene) -> StoredMatch | None:
    offered = matches.offered_in(ctx.conn, scene.guild_id, scene.channel_id)
    return next((each for each in offered if each.terms.scene_id == scene.id), None)


def scene_of(ctx: Context, terms: MatchTerms) -> Scene | None:
    return scenes.get(ctx.conn, terms.scene_id) if terms.scene_id else None


def _role_of(scene: Scene, seat: Seat) -> int | None:
    """Returns the role that a seat plays.

    A fighter who is not in the party stands in for whoever had the seat, and has their wounds.
    """
    own = (each.number for each in scene.party if each.character_id == seat.character_id)
    return next(own, seat.role) if seat.character_id else seat.role


def _apply_wounds(stored_match: StoredMatch, seat: Seat, wounds: Wounds) -> None:
    if seat.stats is None:
        return
    most = maxima(
        referee.as_entered(stored_match, replace(seat, wounds=0, spent={}, conditions=()))
    )
    missing = {pool: most[pool] - left for pool, left in wounds.left(most).items()}
    seat.wounds = missing.pop(HP)
    seat.spent = {pool: amount for pool, amount in missing.items() if amount}
    seat.conditions, seat.named_conditions = wounds.conditions, wounds.named
