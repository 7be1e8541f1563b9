"""Puts the parts of the service together, behind waitress."""

import copy
import importlib
import logging
import signal
import socket
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from flask import Flask
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import create_server

from grader.course import uploads
from grader.service import app
from grader.service.dispatch import Dispatcher, Workers
from grader.service.local import LocalWorkers
from grader.service.site import Site
from grader.service.web import Service

THREADS = 8
CONNECTIONS = 1000
MAX_BODY_BYTES = (
    2 * uploads.MAX_BYTES
)  # up to here, an upload that is too large is told so in words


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
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a queue is normal at a deadline
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with closing(_workers(queue, jobs, confined)) as workers:
        dispatcher = Dispatcher(site, workers)
        server = _server(app.create(Service(site, dispatcher, address)), listen, bool(address))
        # While the workers start, so that the first visitor does not wait for it.
        importlib.import_module("grader.reports.drawing")
        with dispatcher.running():
            ready(int(server.effective_port))
            server.run()


def _workers(queue: str, jobs: int, confined: bool) -> Workers:
    if not queue:
        return LocalWorkers(jobs, confined)
    from grader.service.remote import RemoteWorkers

    return RemoteWorkers(queue)


def _server(application: Flask, listen: tuple[str, int], behind_proxy: bool) -> Any:
    proxy: dict[str, Any] = {
        "trusted_proxy": "127.0.0.1",
        "trusted_proxy_headers": {"x-forwarded-for", "x-forwarded-proto"},
    }
    server: Any = create_server(
        application,
        sockets=[socket.create_server(listen, family=_family(listen[0]))],
        threads=THREADS,
        connection_limit=CONNECTIONS,
        asyncore_use_poll=True,
        max_request_body_size=MAX_BODY_BYTES,
        ident="",
        **(proxy if behind_proxy else {}),
    )
    roomy = copy.copy(server.adj)
    roomy.max_request_body_size = app.MAX_DOWNLOAD_BYTES

    class Parser(HTTPRequestParser):
        """waitress reads a whole body before any view can refuse it, so it has to know who asks."""

        def parse_header(self, header_plus: bytes) -> None:
            super().parse_header(header_plus)
            cookies = self.headers.get("COOKIE", "")
            if self.content_length >= MAX_BODY_BYTES and app.may_send_much(application, cookies):
                self.adj = roomy

    server.channel_class = type("Channel", (HTTPChannel,), {"parser_class": Parser})
    return server


def _family(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET
