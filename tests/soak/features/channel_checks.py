"""Compares what the channels saw with the database. Each check yields its complaints."""

from collections import Counter, defaultdict

from bot.model.match_view import MatchView
from bot.text.fights.narration import Narrator
from bot.ui.fights import post_parts
from rules.events import Ended, RoundBegan
from tests.soak import reading

_TIME_IS_UP = "⌛ Time is up."


def shown_is_stored(shown, stories):
    """`shown` has every message as it first appeared, even if it was deleted since."""
    told = {key: each for story in stories for key, each in _tellings(story)}
    written = {word for story in stories for p in story.prose for word in reading.words(p.text)}
    for message in shown:
        if lost := set(reading.words(message["content"])) - written:
            yield f"lost: prose {min(lost)[0]} was shown and is not stored"
        if not (key := reading.turn(message)):
            continue
        if key not in told:
            yield f"lost: {_name(key)} was shown and is not stored"
        elif not _agrees(message, *told[key]):
            yield f"differs: {_name(key)} was shown as {reading.embed(message)}"


def stored_is_posted(discord, stories):
    due = defaultdict(list)
    moves = ((story, move) for story in stories for move in story.moves)
    # A ruling can add a move to an old match, so the order is that of the moves, not the matches.
    for story, move in sorted(moves, key=lambda each: each[0].taken_at[each[1][0].number]):
        due[story.stored_match.channel_id] += _due(story, [move])
    excused = _excused(stories)
    for channel_id in discord.messages:
        standing = [item for message in discord.posts(channel_id) for item in _items(message)]
        yield from _compare(standing, due[channel_id], excused)


def refused_at_birth(story):
    """A match whose opening post gets a 403 is closed unposted, by design."""
    return story.is_closed and story.stored_match.prompt.message_id is None


def _excused(stories):
    return {
        item for story in stories if refused_at_birth(story) for item in _due(story, story.moves)
    }


def _tellings(story):
    view = MatchView.of(story.stored_match)
    narrator = Narrator(view.game, view.names, [seat.traits for seat in view.seats])
    for move in story.moves:
        lines = [line for step in move for line in post_parts.told(narrator.steps([step]))]
        # A new round or the verdict may head the post instead.
        headed = isinstance(move[-1].events[-1], RoundBegan | Ended)
        texts = {"\n".join(each).strip() for each in (lines, lines[: len(lines) - headed])}
        fighters = zip(view.names, story.states[move[-1].number].fighters, strict=False)
        health = {
            f"{name} · {_word(each) if seat in view.hidden else _numbers(each)}"
            for seat, (name, each) in enumerate(fighters)
        }
        yield (view.id, move[-1].number), (texts, health)


def _word(foe):
    """Follows docs/reference/hidden-foes.md."""
    if foe.hp <= 0:
        return "down"
    return "unhurt" if foe.hp == foe.max_hp else "hurt" if 2 * foe.hp > foe.max_hp else "badly hurt"


def _numbers(fighter):
    return f"HP {fighter.hp}/{fighter.max_hp}{_mp(fighter)}"


def _mp(fighter):
    return f" · MP {fighter.pools['mp']}/{fighter.max_pools['mp']}" if fighter.pools else ""


def _agrees(message, texts, health):
    bars = set(reading.board(message))
    return reading.rolls(message).removeprefix(_TIME_IS_UP).strip() in {"", *texts} and bars in (
        set(),
        health,
    )


def _due(story, moves):
    for move in moves:
        for written in story.prose:
            if written.step == move[0].number:
                yield from (("prose", *word) for word in reading.words(written.text))
        yield ("turn", story.stored_match.id, move[-1].number)


def _items(message):
    # A prompt that is posted again has no rolls, and is no duplicate. Nor has a ruled result any.
    if (key := reading.turn(message)) and (reading.rolls(message) or reading.is_verdict(message)):
        return [("turn", *key)]
    return [("prose", *word) for word in reading.words(message["content"])]


def _compare(standing, due, excused):
    seen = Counter(standing)
    yield from (f"duplicate: {_item(item)}" for item, count in seen.items() if count > 1)
    missing = (item for item in due if item not in seen and item not in excused)
    yield from (f"never posted: {_item(item)}" for item in missing)
    yield from (f"not due in its channel: {_item(item)}" for item in seen.keys() - set(due))
    for found, wanted in zip(seen, (item for item in due if item in seen), strict=False):
        if found != wanted:
            yield f"out of order: {_item(found)} stands where {_item(wanted)} belongs"
            break


def _item(item):
    return _name(item[1:]) if item[0] == "turn" else f"prose {item[1]}"


def _name(key):
    return f"match {key[0]}, step {key[1]}"
