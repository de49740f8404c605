"""Packs a story into HTML and Markdown files that Discord takes, in several parts if need be."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial

from bot.ui.message import Upload
from bot.ui.prose.transcript import contents, markdown, page
from bot.ui.prose.transcript.markup import Names, parse
from bot.ui.prose.transcript.story import (
    Appearance,
    Block,
    ContentsEntry,
    Ending,
    Heading,
    Passage,
    Story,
    StoryPart,
)

# Discord takes files of 10 MiB. The difference allows for whatever the size estimates here miss.
ROOM = 8 * 2**20
# A line of the contents or a character's CSS rule takes about this many bytes, besides its words or
# its portrait.
_MARKUP = 150


@dataclass(frozen=True)
class _RenderedBlock:
    """One block, laid out in both formats."""

    html: bytes
    markdown: bytes
    signposts: Sequence[ContentsEntry]
    # Only a passage has a face.
    face: Appearance | None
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
        rendered, full = self._render(blocks, names), []
        overflows = self._size + sum(each.size for each in rendered) > ROOM
        # A part does not end on a heading, which belongs with what follows it, unless the part is
        # already over ROOM. Discord's limit leaves room for that one more post.
        if (
            rendered
            and overflows
            and self._blocks
            and (not self._blocks[-1].rank or self._size > ROOM)
        ):
            full = self._write_part(last=False)
            self._begin(self._number + 1)
        self._keep(rendered)
        return full

    def close(self, blocks: Sequence[Block]) -> list[Upload]:
        """Adds the story's closing blocks, and returns the files of the last part."""
        self._keep(self._render(blocks, Names()))
        return self._write_part(last=True)

    def _begin(self, number: int) -> None:
        self._number = number
        self._blocks: list[_RenderedBlock] = []
        self._faces: set[Appearance] = set()
        self._size = len(page.whole(StoryPart(story=self._story, number=number), ()))

    def _render(self, blocks: Sequence[Block], names: Names) -> list[_RenderedBlock]:
        rendered: list[_RenderedBlock] = []
        read = cache(partial(parse, names=names))
        for block in blocks:
            before = rendered or self._blocks
            # A round in which nothing happened gets no heading.
            if isinstance(block, Ending) and before and before[-1].rank == "round":
                before.pop()
            self._place += 1
            laid_out = _RenderedBlock(
                page.block(self._story, self._place, block, read).encode(),
                markdown.block(block, read).encode(),
                list(contents.signposts(self._place, block, read)),
                block.face if isinstance(block, Passage) else None,
                block.rank if isinstance(block, Heading) else None,
            )
            rendered.append(laid_out)
        return rendered

    def _keep(self, rendered: Sequence[_RenderedBlock]) -> None:
        for block in rendered:
            self._blocks.append(block)
            self._size += block.size
            if block.face and block.face not in self._faces:
                self._faces.add(block.face)
                portrait = self._story.portraits.get(block.face.portrait_id or 0, b"")
                self._size += _MARKUP + len(portrait) * 4 // 3

    def _write_part(self, *, last: bool) -> list[Upload]:
        rendered, number, stem = self._blocks, self._number, self._story.stem
        signposts = [each for block in rendered for each in block.signposts]
        if chapters := self._story.chapters:
            listed = contents.of_book(signposts, chapters if number == 1 else ())
        else:
            listed = contents.table(signposts, posts=sum(bool(block.face) for block in rendered))
        part = StoryPart(
            story=self._story, number=number, last=last, contents=listed, faces=self._faces
        )
        stem += f"-part-{number}" if part.label else ""
        return [
            Upload(f"{stem}.html", page.whole(part, [block.html for block in rendered])),
            Upload(f"{stem}.md", markdown.whole(part, [block.markdown for block in rendered])),
        ]
