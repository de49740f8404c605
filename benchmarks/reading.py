"""Times the sheet reader on texts that are as large and as odd as it allows."""

import time
from contextlib import suppress

from rules.errors import Refusal
from rules.reading import read

CAIO = "Caio\nF2 H3 R2 A1 PdF0\n"
LINES = [
    *("[*]a" * 1_200, "Nome: a  " * 500, "F[1] " * 900, "● " * 2_400, "a. " * 1_600),
    *("a → " * 1_200, "(1) a, " * 700, " " * 4_900 + "a", "(" * 4_900, "[s]" * 1_600),
    *("a" + " ." * 2_400, "Mag. B, " * 600, "[h1]" * 1_200, "F | H | " * 600),
]
TEXTS = [
    CAIO + "Vantagens: " + "(" * 4_900,
    CAIO + "Vantagens: " + "(" * 2_400 + ")" * 2_400,
    CAIO + ("Voo, " * 900 + "\n") * 200,
    CAIO + "Vantagens:\n" + "- a e b\n" * 4_900,
    CAIO + ("a " * 2_400 + "\n") * 200,
    CAIO + "P1 H1\n" * 4_900,
    (CAIO + "Vantagens: " + "a b c d e f, " * 380 + "\n") * 100,
    CAIO + "PV 10\n" * 4_900,
    *(CAIO + f"{line}\n" * 200 for line in LINES),
]


def seconds(text: str) -> float:
    started = time.process_time()
    with suppress(Refusal):
        read(text)
    return time.process_time() - started


def main() -> None:
    times = sorted(map(seconds, TEXTS))
    print(f"{len(times)} texts: median {times[len(times) // 2]:.2f} s, slowest {times[-1]:.2f} s")


if __name__ == "__main__":
    main()
