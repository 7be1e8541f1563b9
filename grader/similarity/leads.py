"""Finds the leads of one lab. It runs no student code, and writes nothing."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from grader.authoring import Lab
from grader.course.ledger import Ledger
from grader.labs.variants import Variants
from grader.similarity import by_hand, grouping
from grader.similarity.by_hand import Borrowed
from grader.similarity.fingerprints import Prints
from grader.similarity.works import Reader, Work, parties


@dataclass
class Cluster:
    centre: Work  # what the others are set beside; it need not be the original
    likeness: dict[Work, float]  # to the centre: the closest work of each author
    is_plain: bool

    def authors(self, origin: str) -> list[str]:
        return [work.author for work in self.likeness if work.origin == origin]

    @property
    def students(self) -> list[str]:
        return self.authors("student")

    @property
    def parties(self) -> int:
        return len({work.party for work in self.likeness if work.origin == "student"})

    def as_json(self) -> dict[str, Any]:
        return {
            "students": self.students,
            "likeness": round(min(self.likeness.values()), 2),
            "plain": self.is_plain,
            "reference": bool(self.authors("reference")),
            "earlier": self.authors("earlier"),
        }


@dataclass
class Leads:
    lab: Lab
    compared: int  # students
    clusters: list[Cluster]  # a single student's too, if it has the reference or earlier work
    borrowed: list[Borrowed]
    too_short: list[str]
    too_long: list[str]

    def as_json(self) -> dict[str, Any]:
        return {
            "clusters": [each.as_json() for each in self.clusters if each.parties > 1],
            "reference": [
                name
                for each in self.clusters
                if each.authors("reference")
                for name in each.students
            ],
            "earlier": [each.as_json() for each in self.clusters if each.authors("earlier")],
            "other_variant": [vars(each) for each in self.borrowed],
            "too_short": self.too_short,
            "too_long": self.too_long,
        }


def find_leads(ledger: Ledger, variants: Variants, against: Iterable[Path] = ()) -> Leads:
    reader = Reader(ledger.lab)
    earlier = [work for place in against for work in reader.earlier(place, ledger.store.path)]
    works = list(reader.students(ledger))
    compared = {w.author for w in works if len(w.code.prints) >= grouping.FEWEST_PRINTS}
    return Leads(
        ledger.lab,
        len(compared),
        clusters_among(reader.reference(), [*earlier, *works]),
        by_hand.borrowed(ledger, variants, parties(ledger)),
        list(dict.fromkeys(work.author for work in works if work.author not in compared)),
        list(dict.fromkeys(work.author for work in works if work.code.is_cut)),
    )


def clusters_among(reference: Work, works: Sequence[Work]) -> list[Cluster]:
    """The largest first, and those of plain code last."""
    holders: dict[Prints, list[Work]] = defaultdict(list)
    places = {work: place for place, work in enumerate([reference, *works])}
    for work in places:
        holders[work.code.prints].append(work)
    clusters = []
    for group in grouping.alike([work.code.prints for work in works], reference.code.prints):
        likeness = {w: each.likeness for key, each in group.members.items() for w in holders[key]}
        closest: dict[tuple[str, str], Work] = {}
        for work in sorted(likeness, key=lambda work: (-likeness[work], places[work])):
            closest.setdefault((work.origin, work.author), work)
        members = {
            work: likeness[work] for work in sorted(closest.values(), key=places.__getitem__)
        }
        cluster = Cluster(holders[group.centre][0], members, group.is_plain)
        if cluster.parties > 1 or 0 < len(cluster.students) < len(members):
            clusters.append(cluster)
    clusters.sort(key=lambda each: (each.is_plain, -len(each.likeness), each.students))
    # Several attempts can bring the same people together again.
    distinct: dict[tuple[str, ...], Cluster] = {}
    for cluster in clusters:
        distinct.setdefault(tuple(work.author for work in cluster.likeness), cluster)
    return list(distinct.values())
