"""Students take turns, so that one's many uploads delay nobody else."""

from collections.abc import Iterable, Sequence

from grader.jobs import Job


class Turns:
    def __init__(self) -> None:
        # By whether they are public checks, and then by student, in the order of their turns.
        self._waiting: dict[bool, dict[int, list[Job]]] = {True: {}, False: {}}

    def replace(self, lab: str, student: int | None, jobs: Iterable[Job]) -> None:
        """What is outstanding in a lab, for one student or for all. Nobody loses their place."""
        for queues in self._waiting.values():
            for number in queues.keys() if student is None else queues.keys() & {student}:
                queues[number] = [job for job in queues[number] if job.lab != lab]
        for job in sorted(jobs, key=lambda job: job.attempt):
            own = self._waiting[job.public].setdefault(job.student, [])
            if job not in own:  # a team's job is met under each member
                own.append(job)

    def take(self, public: bool, running: Sequence[Job]) -> Job | None:
        """The newest job of the next student who has none running.

        A public check does not wait for its author's hidden grading, or it would time it.
        """
        busy = {job.student for job in running if job.public or not public}
        queues = self._waiting[public]
        for student in list(queues):
            if not queues[student]:
                del queues[student]
            elif student not in busy:
                queues[student] = own = queues.pop(student)
                return own.pop()
        return None
