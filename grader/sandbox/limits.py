"""What student code may use. docs/security.md gives the reasons."""

from msgspec import Struct

MB = 2**20

MEMORY = 1024 * MB
THREADS = 32
OPEN_FILES = 64
FILE_SIZE = 8 * MB
SCRATCH_SIZE = 64 * MB
SCRATCH_ENTRIES = 1000
NOTES = 20  # on top-level statements


class Limits(Struct, frozen=True):
    """Seconds of CPU time, or of sleep, for one step and for a run of steps."""

    step: float = 2.0
    total: float = 10.0
    message_bytes: int = 64 * 1024


# On a first run without the zygote, this also covers matplotlib's search for fonts.
READING = Limits(step=30.0, total=30.0, message_bytes=4 * MB)
TOP_LEVEL = Limits(step=1.0, total=5.0)
