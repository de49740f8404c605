"""Compares a scene's channel with the database. Each check yields its complaints."""

from bot.model.scene_checks import CheckAnswered, CheckCalled
from tests.soak import reading


def one_line_stands(discord, scene):
    """None does during a fight, or if Discord refused the last one."""
    lines = filter(reading.is_next_line, discord.posts(scene.channel_id))
    called = [reading.awaited(each) for each in lines]
    posted = scene.prompt.decision == scene.decision and not scene.fighting
    due = [scene.awaited and scene.awaited.user_id] if posted else []
    if called != due:
        yield f"has lines that call on {called}, and should have {due}"


def waits_for_its_fight(scene, stories):
    live = any(
        each.stored_match.under_way
        for each in stories
        if each.stored_match.terms.scene_id == scene.id
    )
    if scene.fighting != live:
        yield "does not wait for its fight" if live else "waits for a fight that is over"


def posts_are_kept(discord, scene, said):
    standing = (reading.said_in(each["content"]) for each in discord.posts(scene.channel_id))
    shown = list(filter(None, standing))
    kept = [reading.said_in(each.text) for each in said if each.scene_id == scene.id]
    if shown != kept:
        odd = {each for each in shown + kept if shown.count(each) != kept.count(each)}
        yield f"shows other posts than its story has: {sorted(odd) or 'their order differs'}"


def inline_dice_are_rolled_once(evidence, scene):
    """Every message that ever showed a post has the stored result, in its words and its button."""
    said, here = evidence.books.said, str(scene.channel_id)
    first_seen = (each for each in evidence.shown if each["channel_id"] == here)
    stored = {reading.said_in(each.text): [made.result for made in each.rolls] for each in said}
    for message in (*first_seen, *evidence.discord.posts(scene.channel_id)):
        if (number := reading.said_in(message["content"])) in stored:
            shown, results = reading.inline_results(message), stored[number]
            if shown != (results, results) or len(results) != number % 2:
                yield f"shows {shown} in post {number}, which has rolled {results}"


def checks_are_rolled_once(discord, scene, entries):
    own = [each for each in entries if each.scene_id == scene.id]
    answers = [each.happening for each in own if isinstance(each.happening, CheckAnswered)]
    for call in (each for each in own if isinstance(each.happening, CheckCalled)):
        rolled = [each for each in answers if each.call == call.id]
        if len({each.role for each in rolled}) < len(rolled):
            yield f"has check {call.id} rolled twice"
        elif not (post := discord.messages[scene.channel_id].get(call.happening.message_id)):
            yield f"does not show check {call.id}"
        elif reading.rolls(post).count("⏳") != len(call.happening.roles) - len(rolled):
            yield f"shows check {call.id} as it no longer stands"
