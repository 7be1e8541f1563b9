"""Makes every source of randomness follow the case's seed, and notices when one is used."""

import gc
import hashlib
import os
import pickle
import random
from typing import Any

import numpy as np
from numpy.random import bit_generator


class _Entropy:
    """Stands in for the system's randomness. Unlike a generator, it costs nothing to seed."""

    seed = draws = generators_seeded = 0

    def randbytes(self, count: int) -> bytes:
        self.draws += 1
        return hashlib.shake_128(b"%d %d" % (self.seed, self.draws)).digest(count)

    def getrandbits(self, count: int) -> int:
        return int.from_bytes(self.randbytes(count // 8 + 1)) % (1 << count)


_entropy = _Entropy()
# Held here, since `np.random.seed = 42` is a common slip.
_seed_python, _seed_numpy = random.seed, np.random.seed


def route_entropy() -> None:
    """Generators made without a seed take one from the case's seed, not from the system."""
    seed_python, read_seed = random.Random.seed, vars(bit_generator).get("_coerce_to_uint32_array")

    def seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        _entropy.generators_seeded += 1
        seed_python(self, _entropy.getrandbits(64) if a is None else a, version)

    def seed_numpy(given: Any) -> Any:
        _entropy.generators_seeded += 1
        return read_seed and read_seed(given)

    replacements: list[tuple[object, str, object]] = [
        (random.Random, "seed", seed),
        (random, "seed", seed.__get__(vars(random)["_inst"])),
        (random, "_urandom", _entropy.randbytes),
        (os, "urandom", _entropy.randbytes),
        (bit_generator, "randbits", _entropy.getrandbits),
        (bit_generator, "_coerce_to_uint32_array", seed_numpy),  # every new generator calls it
    ]
    for owner, name, replacement in replacements:
        setattr(owner, name, replacement)


def reseed(seed: int) -> None:
    _entropy.seed, _entropy.draws = seed, 0
    _seed_python(seed + 1)
    _seed_numpy(seed)


def fingerprint() -> tuple[int, int, list[bytes]]:
    """Changes when a generator is made or drawn from."""
    kinds = (random.Random, np.random.BitGenerator)
    generators = [each for each in gc.get_objects() if issubclass(type(each), kinds)]
    # The shared generators are older than the fork, so the collector does not list them.
    states = [random.getstate(), np.random.get_state(), *map(_state, generators)]
    # Pickled only to be compared: `repr` of numpy's state takes a hundred times as long.
    return _entropy.draws, _entropy.generators_seeded, sorted(map(pickle.dumps, states))


def _state(generator: Any) -> Any:
    if isinstance(generator, random.Random):
        return random.Random.getstate(generator)  # SystemRandom's own method raises
    return generator.state
