"""Checks the stored matches against the rules. Each check yields its complaints."""

from collections import Counter
from itertools import combinations

from bot.model.matches import MatchKind
from rules.errors import Refusal
from rules.records import match_record
from rules.records.verify import verify
from rules.registry import system_of
from tests.support.standin.payloads import EVERYTHING

# Copied from docs/reference/rules.md, so that the bot's own sums play no part.
_XP = {"tgt": {"win": 10, "draw": 5, "loss": 3}, "3dt": {"win": 1, "draw": 0, "loss": 0}}
_FROM_ROUND = 3
_MEETINGS = 3


def rolled_once(stories, interactions):
    sent = {each.id: each.payload for each in interactions}
    # Starting a tournament's round begins several matches, so openings are left out.
    causes = Counter(
        move[0].cause for story in stories for move in story.moves[1:] if move[0].cause
    )
    for cause in (cause for cause, count in causes.items() if count > 1):
        yield f"rolled twice: interaction {cause} made {causes[cause]} moves"
    for story in stories:
        for step, *_ in story.moves[1:]:
            if step.cause and not _as_asked(
                story, step, story.states[step.number - 1], sent[step.cause]
            ):
                yield f"not as asked: match {story.stored_match.id}, step {step.number}"


def _as_asked(story, step, before, payload):
    data = payload["data"]
    user_id = int(payload["member"]["user"]["id"])
    if data.get("name") == "mod" or ":overrule:" in data.get("custom_id", ""):
        manages = payload["member"]["permissions"] == EVERYTHING
        return manages or user_id == story.stored_match.game_master
    # A claim is the one move that is made by somebody other than the awaited player.
    is_awaited = story.stored_match.seats[before.waiting_on].user_id == user_id
    if is_awaited == (":claim:" in data.get("custom_id", "")):
        return False
    typed = [each["value"] for each in data.get("options", []) if each["name"] == "post"]
    if typed != [each.text for each in story.prose if each.step == step.number]:
        return False
    # A second click that got through would carry a decision that had been taken already.
    meant = [str(story.stored_match.id), str(before.decision)]
    return "custom_id" not in data or data["custom_id"].split(":")[2:4] == meant


def records_verify(stories):
    for story in (each for each in stories if each.stored_match.game.outcome):
        stored_match = story.stored_match
        secrets = [(seal.step, bytes.fromhex(seal.secret)) for seal in stored_match.log.seals]
        try:
            _, state = verify(match_record.write(stored_match.names, story.steps, secrets))
        except Refusal as refusal:
            yield f"record: match {stored_match.id} is refused with {refusal.code}"
            continue
        if (state, len(story.steps) - 1) != (stored_match.game, stored_match.log.step):
            yield f"record: match {stored_match.id} does not replay to its stored state"


def xp_adds_up(books):
    earned, meetings = Counter(books.corrections), Counter()
    contests = (story.stored_match for story in books.stories if _is_contest(story.stored_match))
    for stored_match in sorted(contests, key=lambda each: each.ended_at):
        players = [seat for seat in stored_match.seats if not seat.npc]
        pairs = [
            frozenset((one.user_id, other.user_id))
            for one, other in combinations(players, 2)
            if one.side != other.side and stored_match.kind != MatchKind.TOURNAMENT
        ]
        meetings.update(pairs)
        if all(meetings[pair] <= _MEETINGS for pair in pairs):
            earned.update({seat.character_id: _worth(stored_match, seat) for seat in players})
    for character_id in sorted(books.xp.keys() | earned.keys(), key=str):
        if (has := books.xp.get(character_id)) != earned[character_id]:
            yield f"XP: character {character_id} has {has}, and earned {earned[character_id]}"


def _is_contest(stored_match):
    match, sides = stored_match.game, {seat.side for seat in stored_match.seats if not seat.npc}
    if not match.outcome or match.outcome.reason in ("closed", "void") or len(sides) < 2:
        return False
    attacked = any(fighter.attacks for fighter in match.fighters)
    # A moderator awards wins only in title matches, where they count as a knockout does.
    is_decisive = match.outcome.reason in ("knockout", "ruling")
    return is_decisive or (match.round >= _FROM_ROUND and attacked)


def _worth(stored_match, seat):
    winner, worth = stored_match.game.outcome.winner, _XP[system_of(stored_match.mode).key]
    if winner in (None, seat.side):
        return worth["draw" if winner is None else "win"]
    return 0 if stored_match.game.fighters[seat.number].hp else worth["loss"]
