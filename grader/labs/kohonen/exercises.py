from typing import Any

ALL: list[Any] = []
