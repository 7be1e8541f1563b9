"""Puts deliveries into the store, as new attempts where their files have changed."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta

import msgspec

from grader.core.results import Flag
from grader.course.matching import rows_of
from grader.course.records import Attempt, Source
from grader.course.store import Store, digest
from grader.intake.deliveries import Delivery, Files, unpacked
from grader.intake.entries import Refused
from grader.intake.lms_names import Sender
from grader.intake.worksheet import Worksheet


def now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


def receive(
    store: Store, lab: str, deliveries: Sequence[Delivery], worksheet: Worksheet | None
) -> None:
    sources = {source.sender: source for source in store.all(Source, lab)}
    earlier: dict[int, list[Attempt]] = defaultdict(list)
    for attempt in store.all(Attempt, lab):
        earlier[attempt.source].append(attempt)
    for delivery in deliveries:
        sender = delivery.sender
        if sender not in sources:
            sources[sender] = store.save(Source(lab=lab, sender=sender))
        _take(store, sources[sender], delivery, earlier[sources[sender].id], worksheet)
    for source in sources.values():
        if attempts := earlier[source.id]:
            _date(store, attempts, _submitted(source.sender, worksheet))


def _submitted(sender: Sender, worksheet: Worksheet | None) -> datetime | None:
    rows = rows_of(sender, worksheet)
    return max((row.submitted for row in rows if row.submitted), default=None)


def fingerprint_of(sent: Files, refusal: Flag | None) -> str:
    contents = sorted((name, "" if data is None else digest(data)) for name, data in sent.items())
    return digest(msgspec.json.encode([contents, refusal and refusal.name]))


def _take(
    store: Store,
    source: Source,
    delivery: Delivery,
    earlier: list[Attempt],
    worksheet: Worksheet | None,
) -> None:
    sent: Files = {}
    refusal = None
    try:
        sent = delivery.as_sent()
    except Refused as refused:
        refusal = Flag(refused.name, refused.text)
    fingerprint = fingerprint_of(sent, refusal)
    attempt = _same_as(earlier, fingerprint, source.sender, _submitted(source.sender, worksheet))
    if attempt and not attempt.refusal:
        return
    files = sent
    try:
        files = unpacked(sent)
    except Refused as refused:  # tried again each time: a missing library may since have come
        refusal = Flag(refused.name, refused.text)
    stored = {name: None if data is None else store.add_file(data) for name, data in files.items()}
    if attempt is None:
        attempt = Attempt(
            lab=source.lab,
            source=source.id,
            fingerprint=fingerprint,
            files=stored,
            received=now(),
            modified=delivery.modified,
            marked_late=delivery.late,
        )
        earlier.append(attempt)
        if source.ignored:  # that was said of other files
            source.ignored = False
            store.save(source)
    attempt.files, attempt.refusal = stored, refusal
    store.save(attempt)


def _same_as(
    earlier: list[Attempt], fingerprint: str, sender: Sender, submitted: datetime | None
) -> Attempt | None:
    """The attempt that these files already are, if any."""
    same = next((each for each in reversed(earlier) if each.fingerprint == fingerprint), None)
    if same is None or same is earlier[-1]:
        return same
    # Earlier files again. In a folder they were put back. From an LMS they are an old download,
    # unless the worksheet shows that the student went back to them.
    last = earlier[-1].submitted
    went_back = submitted and last and submitted > last.replace(tzinfo=None)
    return None if sender.origin == "folder" or went_back else same


def _date(store: Store, attempts: list[Attempt], submitted: datetime | None) -> None:
    """The same files handed in again keep their first time, and an old worksheet dates nothing.

    A worksheet may have been given with the wrong download, so a time moves to the newest attempt
    where the files' own time shows that it belongs there.
    """
    newest = attempts[-1]
    if not submitted or newest.submitted == submitted:
        return
    holders = [each for each in attempts if each.submitted == submitted]
    rivals = [_gap(each, submitted) for each in holders]
    rivals += [_gap(newest, newest.submitted)] if newest.submitted else []
    # Within a day, since the zip and the worksheet may be in different zones.
    if not rivals or _gap(newest, submitted) <= timedelta(days=1) < min(rivals):
        for attempt in [*holders, newest]:
            attempt.submitted = submitted if attempt is newest else None
            store.save(attempt)


def _gap(attempt: Attempt, moment: datetime) -> timedelta:
    if attempt.modified is None:
        return timedelta.max
    return abs(attempt.modified.replace(tzinfo=None) - moment.replace(tzinfo=None))
