"""Puts the parts of the service together, behind waitress."""

import importlib
import logging
import signal
from collections.abc import Callable
from pathlib import Path
from typing import Any

from waitress.server import create_server

from grader.service import app
from grader.service.dispatch import Dispatcher, Workers
from grader.service.local import LocalWorkers
from grader.service.site import Site
from grader.service.web import Service

THREADS = 8
CONNECTIONS = 1000


def serve(
    folder: Path,
    listen: tuple[str, int],
    address: str,
    queue: str,
    jobs: int,
    confined: bool,
    ready: Callable[[int], object],
) -> None:
    """Until it is interrupted. `ready` gets the port."""
    site = Site(folder, confined)
    workers: Workers
    if queue:
        from grader.service.remote import RemoteWorkers

        workers = RemoteWorkers(queue)
    else:
        workers = LocalWorkers(jobs, confined)
    dispatcher = Dispatcher(site, workers)
    behind_proxy: dict[str, Any] = {
        "trusted_proxy": "127.0.0.1",
        "trusted_proxy_headers": {"x-forwarded-for", "x-forwarded-proto"},
    }
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a queue is normal at a deadline
    try:
        server: Any = create_server(
            app.create(Service(site, dispatcher, address)),
            host=listen[0],
            port=listen[1],
            threads=THREADS,
            connection_limit=CONNECTIONS,
            asyncore_use_poll=True,
            max_request_body_size=app.MAX_DOWNLOAD_BYTES,
            ident="",
            **(behind_proxy if address else {}),
        )
        # While the workers start, so that the first visitor does not wait for it.
        importlib.import_module("grader.reports.drawing")
        dispatcher.start()
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        ready(int(getattr(server, "effective_port", 0) or server.effective_listen[0][1]))
        server.run()
    finally:
        dispatcher.stop()
