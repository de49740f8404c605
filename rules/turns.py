"""Whose turn it is, and when there are no more turns."""

from itertools import groupby

from rules.events import Ended, RoundBegan, total
from rules.scene import Scene
from rules.system import System


def roll_initiative(scene: Scene, system: System) -> None:
    ranks = {}
    for seat, fighter in enumerate(scene.match.fighters):
        terms = system.initiative(fighter)
        face = scene.roll(seat, "initiative", system.initiative_die)
        ranks[seat] = (scene.score(seat, "initiative", face, terms), total(terms))
    order: list[int] = []
    for _, group in groupby(sorted(ranks, key=ranks.__getitem__, reverse=True), ranks.get):
        tied = list(group)
        while len(tied) > 1:
            order.append(tied.pop(scene.throw(len(tied)) - 1))
            scene.tell("wins-tie", order[-1])
        order += tied
    scene.change(order=tuple(order))
    scene.tell("goes-first", order[0])


def open_first_round(scene: Scene, system: System) -> None:
    if not _end_if_decided(scene, system, "knockout"):
        scene.events.append(RoundBegan(1))
        system.begin_turn(scene, scene.match.current)
        carry_on(scene, system, turn_over=False)


def carry_on(scene: Scene, system: System, *, turn_over: bool, reason: str = "knockout") -> None:
    """Brings the match to its next decision, or to its end, after any action."""
    incoming = scene.match.incoming
    if incoming and not (scene[incoming.target].standing and scene[scene.match.current].standing):
        scene.change(incoming=None)
        turn_over = True
    if _end_if_decided(scene, system, reason) or scene.match.incoming:
        return
    fighters = scene.match.fighters
    if turn_over:
        _next_turn(scene, system)
    scene.change(stalled=not any(map(system.can_act, scene.match.fighters)))
    while not (scene.match.outcome or scene.match.stalled):
        seat = scene.match.current
        if system.can_act(scene[seat]):
            # Starting a turn may have ended a surprise that was somebody's only opening.
            if scene.match.fighters is not fighters:
                _end_if_decided(scene, system, reason)
            return
        if scene[seat].standing:
            scene.tell("cannot-act", seat)
        _next_turn(scene, system)


def end(scene: Scene, winner: int | None, reason: str) -> None:
    outcome = Ended(winner, reason)
    scene.change(outcome=outcome, incoming=None)
    scene.events.append(outcome)


def _end_if_decided(scene: Scene, system: System, reason: str) -> bool:
    match = scene.match
    sides = {scene[seat].side for seat in match.standing}
    if len(sides) == 1:
        end(scene, sides.pop(), reason)
    elif not any(
        system.can_hurt(scene[seat], scene[foe], match.house)
        for seat in match.standing
        for foe in match.foes_of(seat)
    ):
        end(scene, None, "stalemate")
    return scene.match.outcome is not None


def _next_turn(scene: Scene, system: System) -> None:
    match = scene.match
    if match.turn + 1 < len(match.order):
        scene.change(turn=match.turn + 1)
    elif match.round < match.house.round_limit:
        scene.change(turn=0, round=match.round + 1)
        scene.events.append(RoundBegan(match.round + 1))
    else:
        end(scene, None, "round-limit")
        return
    if scene[scene.match.current].standing:
        system.begin_turn(scene, scene.match.current)
