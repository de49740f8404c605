"""The one way to say no."""


class Refusal(Exception):
    """Something that was asked for cannot be done, and nothing has changed.

    It carries a code and its facts rather than a sentence, so that it can be worded in the
    language and markup of whoever reads it.
    """

    def __init__(self, code: str, /, **facts: object) -> None:
        super().__init__(code, facts)
        self.code = code
        self.facts = facts
