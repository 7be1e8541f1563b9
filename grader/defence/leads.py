"""What `similarity` finds within the course, as a sentence or two for each student."""

from collections import defaultdict

from grader.course.ledger import Ledger
from grader.i18n import _
from grader.labs.variants import Variants
from grader.similarity.leads import find_leads

MOST_NAMED = 4


def by_student(ledger: Ledger, secret: str) -> dict[str, list[str]]:
    found = find_leads(ledger, Variants(ledger.lab, ledger.store.path.parent, secret))
    leads: dict[str, list[str]] = defaultdict(list)
    for cluster in found.clusters:
        students = [work for work in cluster.likeness if work.origin == "student"]
        reference = cluster.authors("reference")
        for own in students:
            others = [*reference, *(work.author for work in students if work.party != own.party)]
            if others:
                text = _("Similar code: {names}.").format(names=_some(others))
                leads[own.author].append(_weighed(text, cluster.is_plain))
    for each in found.borrowed:
        text = _("The hand-worked answers fit another variant: {numbers}.")
        text = text.format(numbers=_some([str(number) for number in each.fits]))
        leads[each.student].append(_weighed(text, each.may_be_chance))
    return leads


def _some(names: list[str]) -> str:
    rest = len(names) - MOST_NAMED
    return ", ".join(names[:MOST_NAMED]) + (f" (+{rest})" if rest > 0 else "")


def _weighed(text: str, may_be_chance: bool) -> str:
    return text + " " + _("This may be chance.") if may_be_chance else text
