"""All that the instructor has decided for one student in one lab."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from grader.course import policy
from grader.course.policy import Terms
from grader.course.receiving import now
from grader.course.records import Attempt, Extension, Fixed, Override, PartScore


@dataclass
class Standing:
    terms: Terms
    usual_deadline: datetime | None
    fixed: Fixed | None  # by a release
    # Each oldest first, with those that were withdrawn.
    extensions: list[Extension] = field(default_factory=list)
    overrides: list[Override] = field(default_factory=list)
    part_scores: list[PartScore] = field(default_factory=list)

    @cached_property
    def granted(self) -> list[Extension]:
        return [each for each in self.extensions if not each.withdrawal]

    @property
    def retake(self) -> Extension | None:
        """The one that new work would belong to."""
        return self.retake_of(None)

    def retake_of(self, attempt: Attempt | None) -> Extension | None:
        retakes = [each for each in reversed(self.granted) if each.variant is not None]
        return next((each for each in retakes if not attempt or each.newest < attempt.id), None)

    def extension_of(self, attempt: Attempt | None) -> Extension | None:
        """A retake does not excuse the lateness of earlier work. None stands for new work."""
        retake = self.retake_of(attempt)
        own = [each for each in self.granted if each.variant is None or each is retake]
        return own[-1] if own else None

    def deadline_of(self, attempt: Attempt | None) -> datetime | None:
        """An extension never brings a deadline forward, also if the group's has moved since."""
        extension, usual = self.extension_of(attempt), self.usual_deadline
        if extension and (usual or self.retake_of(attempt) or not self.is_fixed(attempt)):
            return max(extension.until, usual or extension.until, key=self.on_clock)
        return usual

    def on_clock(self, moment: datetime) -> datetime:
        return policy.on_clock(moment, self.terms.zone)

    def submitted(self, attempt: Attempt) -> datetime | None:
        if self.fixed and self.is_fixed(attempt):
            return self.fixed.attempts[attempt.id]
        return attempt.submitted or (attempt.modified if self.terms.late.trust_file_times else None)

    def is_fixed(self, attempt: Attempt | None) -> bool:
        return bool(self.fixed and attempt and attempt.id in self.fixed.attempts)

    def is_opened(self, attempt: Attempt | None) -> bool:
        """Whether the student may see its hidden results, and the right values."""
        return bool(self.fixed and self.is_fixed(attempt) and self.fixed.extension is not None)

    def may_count(self, attempt: Attempt | None) -> bool:
        """Whoever was shown the right values needs a retake, or an extension that covers it."""
        if not self.fixed or self.fixed.extension is None or self.is_fixed(attempt):
            return True
        if (retake := self.retake_of(attempt)) and retake.id > self.fixed.extension:
            return True
        extension = self.extension_of(attempt)
        came = (attempt.submitted or attempt.received) if attempt else now()
        return bool(extension and extension.id > self.fixed.extension) and self._covers(
            extension, came
        )

    def _covers(self, extension: Extension | None, moment: datetime) -> bool:
        return bool(extension and self.on_clock(moment) <= self.on_clock(extension.until))

    @property
    def is_extension_running(self) -> bool:
        return self._covers(self.extension_of(None), now())

    @cached_property
    def current_overrides(self) -> dict[str, Override]:
        """By task: the newest of each, unless it was withdrawn."""
        newest = {each.task: each for each in self.overrides}
        return {task: each for task, each in newest.items() if each.share is not None}

    def overrides_on(self, attempt: Attempt | None) -> dict[str, Override]:
        number = attempt.id if attempt else None
        return {task: o for task, o in self.current_overrides.items() if o.attempt == number}

    @cached_property
    def entered(self) -> dict[str, PartScore]:
        newest = {each.part: each for each in self.part_scores}
        return {part: each for part, each in newest.items() if each.share is not None}
