"""The table of contents of a long story."""

from collections.abc import Iterator, Sequence

from bot.text.markup import clip, isolate
from bot.ui.prose.transcript.markup import Read, tree
from bot.ui.prose.transcript.story import Block, ContentsEntry, Heading, Passage

_LONG = 30
_MOST_DATES = 14
_MOST_FROM_A_POST = 3
_LONGEST = 80


def table(found: Sequence[ContentsEntry], posts: int) -> list[ContentsEntry]:
    """Returns the entries that are worth listing in one part's table of contents."""
    if posts < _LONG:
        return []
    days = [each for each in found if each.rank == "day"]
    # Only a scene has days. Its table lists whole fights, while a match's table lists rounds.
    rounds = [] if days else [each for each in found if each.rank == "round"]
    rest = [each for each in found if each.rank not in ("day", "round")]
    listed = sorted([*_thinned(days), *_thinned(rounds), *rest], key=lambda each: each.place)
    return listed if listed[1:] else []


def of_book(found: Sequence[ContentsEntry], chapters: Sequence[str]) -> list[ContentsEntry]:
    """Returns one part's chapters with what is in them, and then the rest of `chapters`."""
    listed = [each for each in found if each.rank not in ("day", "round")]
    later = chapters[sum(each.rank == "chapter" for each in listed) :]
    return [*listed, *(ContentsEntry(0, title, "chapter") for title in later)]


def signposts(place: int, block: Block, read: Read) -> Iterator[ContentsEntry]:
    if isinstance(block, Heading):
        yield ContentsEntry(place, block.text, block.rank)
    elif isinstance(block, Passage) and block.narration and "#" in block.text:
        headings = [each for each in read(block.text) if isinstance(each, tree.HeadingBlock)]
        for heading in headings[:_MOST_FROM_A_POST]:
            yield ContentsEntry(place, isolate(clip(_words(heading), _LONGEST)), "section")


def _words(part: tree.Part) -> str:
    match part:
        case tree.Styled(tree.Style.SPOILER):
            return "…"
        case tree.Link(url, ()):
            return url
        case tree.HeadingBlock(parts=parts) | tree.Styled(parts=parts) | tree.Link(parts=parts):
            return "".join(map(_words, parts))
        case str(text) | tree.Code(text) | tree.Chip(text=text):
            return text
    return ""


def _thinned(found: Sequence[ContentsEntry]) -> Sequence[ContentsEntry]:
    """Returns all the entries if they are few, or else every seventh."""
    return found[::7] if len(found) > _MOST_DATES else found
