"""What a story keeps of the files that came with a post."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Illustration:
    prose_id: int
    number: int
    # The alt text is the file's description, or else its name.
    alt: str
    spoiler: bool
    # The image is a small WebP. It is empty if the story only notes that there was a file.
    image: bytes = b""
