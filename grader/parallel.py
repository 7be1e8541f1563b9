"""Spreads jobs over processes, and outlives any one of them."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from itertools import islice
from typing import Any, TypeVar

from grader import i18n

Job = TypeVar("Job")
Done = TypeVar("Done")

# A forked worker inherits the cases and the loaded libraries.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"

_AHEAD = 64

_work: Callable[[Any], Any]


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 60)  # Windows can wait on no more processes


def spread(
    work: Callable[[Job], Done],
    jobs: Sequence[Job],
    workers: int,
    lost: Callable[[Job, Exception], Done] | None = None,
) -> Generator[Done, None, None]:
    """Results as they come. `lost` answers for a job whose process died twice."""
    if min(workers, len(jobs)) <= 1:
        yield from map(work, jobs)
        return
    unfinished = yield from _in_pool(work, jobs, workers)
    # A death fails every waiting job. They get a second pool, and after that one each.
    if unfinished:
        unfinished = yield from _in_pool(work, unfinished, workers)
    for job in unfinished:
        if (yield from _in_pool(work, [job], 1)):
            error = BrokenProcessPool("a worker process died")
            if lost is None:
                raise error
            yield lost(job, error)


def _in_pool(
    work: Callable[[Job], Done], jobs: Sequence[Job], workers: int
) -> Generator[Done, None, list[Job]]:
    context = multiprocessing.get_context(START_METHOD)
    pool = ProcessPoolExecutor(min(workers, len(jobs)), context, _start, (work, i18n.language()))
    unfinished = dict(enumerate(jobs))
    gc.freeze()  # or a collection in a forked worker would copy every page
    try:
        queued, futures = iter(list(unfinished)), dict[Future[Done], int]()
        while True:
            # Workers stay only so far ahead of whoever takes the results.
            for index in islice(queued, _AHEAD * workers - len(futures)):
                futures[pool.submit(_do, jobs[index])] = index
            if not futures:
                break
            for future in wait(futures, return_when=FIRST_COMPLETED).done:
                index = futures.pop(future)
                if not isinstance(future.exception(), BrokenProcessPool):
                    del unfinished[index]
                    yield future.result()
    except BrokenProcessPool:
        pass
    finally:
        pool.shutdown(cancel_futures=True)
    return list(unfinished.values())


def _start(work: Callable[[Any], Any], language: str) -> None:
    global _work
    _work = work
    i18n.use_language(language)
    become_worker()


def become_worker() -> None:
    """Ctrl+C is for the parent, and this process ends with it."""
    if sys.platform == "linux":
        # Each reply wakes the worker. Under this policy that does not interrupt the child.
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _do(job: Any) -> Any:
    return _work(job)
