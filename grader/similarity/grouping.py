"""Groups sets of fingerprints by what they share that the rest of the class does not."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from grader.similarity.fingerprints import Prints

FEWEST_PRINTS = 40  # about six statements; less is not compared
# The likeness that makes a lead. It rises as the shared code gets shorter or more usual.
NEEDED_BY_WEIGHT = (100, 180), (1.0, 0.7)
NEEDED_BY_MEAN_WEIGHT = (1.15, 1.25, 1.6), (1.0, 0.9, 0.7)
PLAIN_FROM = 0.9  # code that needs this much likeness is little but the formulas
SAME_FAMILY = 0.75  # unweighted; such files count as one in judging what is usual
# Until a class shows otherwise, this share of solutions is taken to have a fingerprint.
USUAL_IF_FORCED, USUAL_OTHERWISE, PRIOR_FILES = 0.5, 0.05, 8
RAREST = 0.03  # or one edit would outweigh a page in a large class
# What one file may look at, which keeps the time linear.
MOST_POSTINGS, MOST_CANDIDATES = 2000, 8

Weights = Mapping[int, float]


class Overlap(NamedTuple):
    likeness: float  # the shared weight, over the geometric mean of the two files' weights
    weight: float
    prints: int

    @property
    def needed(self) -> float:
        by_mean = np.interp(self.weight / max(self.prints, 1), *NEEDED_BY_MEAN_WEIGHT)
        return float(max(np.interp(self.weight, *NEEDED_BY_WEIGHT), by_mean))


@dataclass
class Group:
    """Each member is like the centre itself, so resemblances do not chain."""

    centre: Prints
    members: dict[Prints, Overlap]

    @property
    def is_plain(self) -> bool:
        return self.members[self.centre].needed >= PLAIN_FROM


def alike(files: Sequence[Prints], reference: Prints) -> list[Group]:
    """The first group is the reference's. In the others, what the reference has counts for less."""
    holders = Counter(each for file in [reference, *files] for each in file)
    files = [file for file in dict.fromkeys([reference, *files]) if len(file) >= FEWEST_PRINTS]
    # An original has less that is all its own than its edited copies, so it becomes the centre.
    files.sort(key=lambda file: (sum(holders[n] == 1 for n in file) / len(file), sorted(file)))
    families = _gather(files, dict.fromkeys(holders, 1.0), lambda overlap: SAME_FAMILY)
    # A shared file counts once, or it would discount itself.
    typical = Counter(each for family in families for each in _typical(family))

    def weight(each: int, forced: bool) -> float:
        usual = USUAL_IF_FORCED if forced else USUAL_OTHERWISE
        others = max(typical[each] - 1, 0) + PRIOR_FILES * usual
        return -math.log(max(others / (len(families) + PRIOR_FILES), RAREST))

    groups = []
    if reference in files:
        weights = {each: weight(each, forced=False) for each in holders}
        overlaps = {file: _overlap(file, reference, weights) for file in files}
        near = {file: each for file, each in overlaps.items() if each.likeness >= each.needed}
        groups.append(Group(reference, near))
        files = [file for file in files if file not in near]
    weights = {each: weight(each, each in reference) for each in holders}
    return groups + _gather(files, weights, lambda overlap: overlap.needed)


def _overlap(one: Prints, other: Prints, weights: Weights) -> Overlap:
    shared = one & other
    first, second, both = (math.fsum(map(weights.__getitem__, p)) for p in (one, other, shared))
    return Overlap(both / math.sqrt(first * second), both, len(shared))


def _gather(
    files: Sequence[Prints], weights: Weights, needed: Callable[[Overlap], float]
) -> list[Group]:
    groups: list[Group] = []
    index: dict[int, list[int]] = defaultdict(list)
    for file in files:
        overlaps = [
            (_overlap(file, groups[n].centre, weights), n) for n in _candidates(file, index)
        ]
        if matches := [(each, n) for each, n in overlaps if each.likeness >= needed(each)]:
            overlap, number = max(matches)
            groups[number].members[file] = overlap
        else:
            for each in file:
                index[each].append(len(groups))
            groups.append(Group(file, {file: _overlap(file, file, weights)}))
    return groups


def _candidates(file: Prints, index: Mapping[int, list[int]]) -> list[int]:
    """The centres that share the most of the file's rarer fingerprints."""
    votes: Counter[int] = Counter()
    room = MOST_POSTINGS
    for count, each in sorted((len(index[each]), each) for each in file if each in index):
        votes.update(index[each][:room])
        if (room := room - count) <= 0:
            break
    return [number for number, _votes in votes.most_common(MOST_CANDIDATES)]


def _typical(family: Group) -> list[int]:
    counts = Counter(each for file in family.members for each in file)
    return [each for each, count in counts.items() if 2 * count >= len(family.members)]
