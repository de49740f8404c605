"""Packs a story into HTML and Markdown files that Discord takes, in several parts if need be."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial

from bot.ui.message import Upload
from bot.ui.prose.transcript import contents, markdown, page
from bot.ui.prose.transcript.markup import Names, parse
from bot.ui.prose.transcript.story import (
    Block,
    Ending,
    Face,
    Heading,
    Passage,
    Signpost,
    Story,
    StoryPart,
)

# Discord takes files of 10 MiB. The difference allows for whatever the size estimates here miss.
ROOM = 8 * 2**20
# A line of the contents or a character's CSS rule takes about this many bytes, besides its words or
# its portrait.
_MARKUP = 150


@dataclass(frozen=True)
class _Leaf:
    """One block, laid out in both formats."""

    html: bytes
    markdown: bytes
    signposts: Sequence[Signpost]
    # Only a passage has a face.
    face: Face | None
    # Only a heading has a rank.
    rank: str | None

    @property
    def size(self) -> int:
        listed = sum(_MARKUP + len(each.text.encode()) for each in self.signposts)
        return max(len(self.html), len(self.markdown)) + listed


class StoryFiles:
    """Collects a story's blocks into files, one part at a time, starting with part `number`."""

    def __init__(self, story: Story, number: int = 1) -> None:
        self._story, self._place = story, 0
        self._begin(number)

    def add(self, blocks: Sequence[Block], names: Names) -> list[Upload]:
        """Adds blocks that must stay together in one part.

        If they begin a new part, it returns the files of the part that is full.
        """
        leaves, full = self._lay_out(blocks, names), []
        overflows = self._size + sum(each.size for each in leaves) > ROOM
        # A part does not end on a heading, which belongs with what follows it, unless the part is
        # already over ROOM. Discord's limit leaves room for that one more post.
        if (
            leaves
            and overflows
            and self._leaves
            and (not self._leaves[-1].rank or self._size > ROOM)
        ):
            full = self._bind(last=False)
            self._begin(self._number + 1)
        self._keep(leaves)
        return full

    def close(self, blocks: Sequence[Block]) -> list[Upload]:
        """Adds the story's closing blocks, and returns the files of the last part."""
        self._keep(self._lay_out(blocks, Names()))
        return self._bind(last=True)

    def _begin(self, number: int) -> None:
        self._number = number
        self._leaves: list[_Leaf] = []
        self._faces: set[Face] = set()
        self._size = len(page.whole(StoryPart(story=self._story, number=number), ()))

    def _lay_out(self, blocks: Sequence[Block], names: Names) -> list[_Leaf]:
        leaves: list[_Leaf] = []
        read = cache(partial(parse, names=names))
        for block in blocks:
            before = leaves or self._leaves
            # A round in which nothing happened gets no heading.
            if isinstance(block, Ending) and before and before[-1].rank == "round":
                before.pop()
            self._place += 1
            leaf = _Leaf(
                page.block(self._story, self._place, block, read).encode(),
                markdown.block(block, read).encode(),
                list(contents.signposts(self._place, block, read)),
                block.face if isinstance(block, Passage) else None,
                block.rank if isinstance(block, Heading) else None,
            )
            leaves.append(leaf)
        return leaves

    def _keep(self, leaves: Sequence[_Leaf]) -> None:
        for leaf in leaves:
            self._leaves.append(leaf)
            self._size += leaf.size
            if leaf.face and leaf.face not in self._faces:
                self._faces.add(leaf.face)
                portrait = self._story.portraits.get(leaf.face.portrait_id or 0, b"")
                self._size += _MARKUP + len(portrait) * 4 // 3

    def _bind(self, *, last: bool) -> list[Upload]:
        leaves, number, stem = self._leaves, self._number, self._story.stem
        signposts = [each for leaf in leaves for each in leaf.signposts]
        listed = contents.table(signposts, posts=sum(bool(leaf.face) for leaf in leaves))
        part = StoryPart(
            story=self._story, number=number, last=last, contents=listed, faces=self._faces
        )
        stem += f"-part-{number}" if part.label else ""
        return [
            Upload(f"{stem}.html", page.whole(part, [leaf.html for leaf in leaves])),
            Upload(f"{stem}.md", markdown.whole(part, [leaf.markdown for leaf in leaves])),
        ]
