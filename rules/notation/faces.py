"""Lists the faces of a roll, with signs for what became of each. It uses no language's words."""

from rules.notation.result import Outcome, Throw

_FATE_FACES = {-1: "−", 0: "0", 1: "+"}


def list_faces(outcome: Outcome, dropped: str = "[{}]") -> str:
    """`dropped` is the format of a face that does not count."""
    return " · ".join(
        [
            f"d{'F' if throw.fate else throw.sides}: {', '.join(_marked(throw, dropped))}"
            for throw in outcome.throws
        ]
    )


def _marked(throw: Throw, dropped: str) -> list[str]:
    faces = [_FATE_FACES[face] for face in throw.faces] if throw.fate else [*map(str, throw.faces)]
    for place in throw.exploded:
        faces[place] += "!"
    for place in throw.rerolled:
        faces[place] += "↻"
    for place in throw.successes or ():
        faces[place] += "✓"
    for place in throw.dropped:
        faces[place] = dropped.format(faces[place])
    return faces
