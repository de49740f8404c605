"""Prints what the survey found."""

import re
from collections import defaultdict
from difflib import SequenceMatcher
from statistics import median

from tests.bench.survey.timing import suggesting
from tests.walk.tally import family

TARGET = 1.2
# Fewer steps than these take about a tenth of a millisecond, which no move would notice.
_NEGLIGIBLE = 3_000
_LISTED = 25


def show(visits, tally):
    """`visits` has, for each opening, a list of samples at each size."""
    small, year, decade = (
        _by_move(each for visit in visits for each in visit[size]) for size in range(3)
    )
    pairs = _paired(visits)
    counts = ", ".join(f"{len(each)}" for each in (small, year, decade))
    print(f"\nMoves timed with no history, a year's and ten years': {counts}.")
    _slowest(small, year, decade)
    _most_requests(small | year)
    _growth(pairs)
    _unreached(tally, small.keys() | year.keys(), pairs.keys())


def _name(sample):
    return sample.move if sample.accepted else f"{sample.move} (refused)"


def _by_move(samples):
    found = defaultdict(list)
    for each in samples:
        found[_name(each)].append(each)
    return dict(found)


def _paired(visits):
    """Returns, by move, the pairs of samples that were taken at the same point of a visit."""
    found = defaultdict(list)
    for _small, year, decade in visits:
        names = ([*map(_name, each)] for each in (year, decade))
        for one, ten, length in SequenceMatcher(None, *names, autojunk=False).get_matching_blocks():
            for pair in zip(year[one : one + length], decade[ten : ten + length], strict=True):
                found[_name(pair[0])].append(pair)
    return found


def _usual(samples, figure):
    return median(getattr(each, figure) for each in samples) if samples else float("nan")


def _slowest(*sizes):
    year = sizes[1]
    print("\nThe slowest with a year's history. Median ms to the answer at each size, then CPU:")
    for move in sorted(year, key=lambda each: -_usual(year[each], "cpu_ms"))[:_LISTED]:
        times = (_usual(size.get(move), figure) for figure in ("ms", "cpu_ms") for size in sizes)
        most = max(each.statements for each in year[move])
        print(f"{move:40}", *(f"{each:6.0f}" for each in times), f"{most:5} statements")
    usual = (median(_usual(each, "ms") for each in size.values()) for size in sizes)
    print(f"{'The median move':40}", *(f"{each:6.1f}" for each in usual))


def _most_requests(moves):
    def counts(move):
        waits = [each.waited_for for each in moves[move]]
        return max(waits), min(waits), max(each.requests for each in moves[move])

    waiting = [each for each in moves if counts(each)[0] > 1]
    print(f"\n{len(moves) - len(waiting)} of {len(moves)} moves always show with one request.")
    print("The others, with the most and the fewest requests until then, and the most in all.")
    print("Requests that are under way together, such as a deferral and a post, are each counted:")
    for move in sorted(waiting, key=counts, reverse=True):
        print(f"{move:40}", *(f"{each:3}" for each in counts(move)))


def _added(pair):
    return pair[1].steps.total() - pair[0].steps.total()


def _slowdown(pair):
    return pair[1].cpu_ms / pair[0].cpu_ms


def _growth(pairs):
    worst = {move: max(each, key=_added) for move, each in pairs.items()}
    growing = [
        move
        for move, (one, ten) in worst.items()
        if _added((one, ten)) > _NEGLIGIBLE and ten.steps.total() > TARGET * one.steps.total()
    ]
    ratios = {move: median(map(_slowdown, each)) for move, each in pairs.items()}
    print(f"\nTen years against one (target {TARGET}x).")
    print(f"The median move takes {median(ratios.values()):.2f}x the CPU.")
    # One timing is too noisy to blame on the history, unless the steps have grown with it.
    missed = [move for move in growing if _slowdown(worst[move]) > TARGET]
    print(
        f"{len(growing)} of {len(pairs)} moves grow in steps, and {len(missed)} of them in CPU too."
    )
    print("SQLite's steps and CPU, at their worst:")
    for move in sorted(growing, key=lambda each: -_added(worst[each])):
        one, ten = worst[move]
        few, many = one.steps.total(), ten.steps.total()
        print(
            f"{move:40}{few:11,}{many:12,} {many / max(few, 1):5.1f}x"
            f"{one.cpu_ms:7.1f} ms{ten.cpu_ms:7.1f} ms {_slowdown((one, ten)):5.2f}x",
            _most_read(ten.steps - one.steps),
        )


def _most_read(steps):
    """Names the tables of the statement that took the most steps."""
    ((statement, _taken),) = steps.most_common(1)
    return ", ".join(dict.fromkeys(re.findall(r"(?:FROM|INTO|UPDATE) (\w+)", statement or "")))


def _unreached(tally, timed, compared):
    suggested = [
        suggesting(command, each.display_name)
        for command, options in tally.commands.items()
        for each in options
        if each.autocomplete
    ]
    kinds = {
        "commands": tally.commands,
        "message menus": tally.menus,
        "controls": tally.kinds,
        "autocompletes": suggested,
    }

    def reached(moves):
        accepted = {each for each in moves if not each.endswith("(refused)")}
        return accepted | set(map(family, accepted))

    timed, compared = reached(timed), reached(compared)
    print()
    for kind, every in kinds.items():
        missed = [each for each in every if each not in timed]
        alone = [each for each in every if each in timed - compared]
        print(f"{len(every) - len(missed)} of {len(every)} {kind} were accepted and timed.")
        for title, moves in (("Not reached", missed), ("Not compared across the years", alone)):
            if moves:
                print(f"  {title}: {', '.join(moves)}")
