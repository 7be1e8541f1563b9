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
        by_mean = np.interp(self.weight / self.prints, *NEEDED_BY_MEAN_WEIGHT)
        return float(max(np.interp(self.weight, *NEEDED_BY_WEIGHT), by_mean))


@dataclass
class Group:
    """Each member is like the centre itself, so resemblances do not chain."""

    centre: Prints
    members: dict[Prints, Overlap]

    @property
    def is_plain(self) -> bool:
        return self.members[self.centre].needed >= PLAIN_FROM


def alike(files: Sequence[Prints], forced: Prints) -> list[Group]:
    """`forced` is what any solution is likely to have."""
    files = [file for file in dict.fromkeys(files) if len(file) >= FEWEST_PRINTS]
    holders = Counter(each for file in files for each in file)
    # An original has less that is all its own than its edited copies, so it becomes the centre.
    files.sort(key=lambda file: (sum(holders[n] == 1 for n in file) / len(file), sorted(file)))
    families = _gather(files, dict.fromkeys(holders, 1.0), lambda overlap: SAME_FAMILY)
    # A shared file counts once, or it would discount itself.
    typical = Counter(each for family in families for each in _typical(family))

    def weight(each: int) -> float:
        usual = USUAL_IF_FORCED if each in forced else USUAL_OTHERWISE
        others = max(typical[each] - 1, 0) + PRIOR_FILES * usual
        return -math.log(max(others / (len(families) + PRIOR_FILES), RAREST))

    return _gather(files, {each: weight(each) for each in holders}, lambda overlap: overlap.needed)


def _gather(
    files: Sequence[Prints], weights: Weights, needed: Callable[[Overlap], float]
) -> list[Group]:
    def weight_of(prints: Prints) -> float:
        return math.fsum(map(weights.__getitem__, prints))

    groups: list[Group] = []
    index: dict[int, list[int]] = defaultdict(list)
    for file in files:
        own, matches = weight_of(file), []
        for number in _candidates(file, index):
            centre = groups[number].centre
            weight = weight_of(shared := file & centre)
            likeness = weight / math.sqrt(own * groups[number].members[centre].weight)
            if likeness >= needed(overlap := Overlap(likeness, weight, len(shared))):
                matches.append((overlap, number))
        if matches:
            overlap, number = max(matches)
            groups[number].members[file] = overlap
        else:
            for each in file:
                index[each].append(len(groups))
            groups.append(Group(file, {file: Overlap(1.0, own, len(file))}))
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
