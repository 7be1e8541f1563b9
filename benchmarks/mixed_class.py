"""A class for any lab: its reference, other right solutions, model-written samples and mistakes."""

import ast
import random
from dataclasses import dataclass
from typing import Any

from benchmarks import copies_found, trial
from grader.authoring import Lab, Mistake


@dataclass(frozen=True)
class Sample:
    name: str
    source: str
    variant: int
    is_right: bool  # known to be; a model-written sample may be right or wrong


def draw(lab: Lab, size: int, rng: random.Random, right_only: bool = False) -> list[Sample]:
    """The kinds take turns, right ones first. Within a kind, the choice is random."""
    kinds: dict[str, list[tuple[str, Mistake | None]]] = {
        "reference": [(lab.source, None)],
        "solution": [(source, None) for source in trial.solutions(lab, "right_*.py").values()],
    }
    if not right_only:
        kinds["mistake"] = [(mistake.commit(lab.source), mistake) for mistake in lab.mistakes]
    if not right_only and lab.name in copies_found.LABS:
        written = copies_found.sample(lab.name)["solutions"].values()
        kinds["written"] = [(source, None) for source in written]
    variants, samples = trial.variants(lab), []
    for index in range(size):
        kind = list(kinds)[index % len(kinds)]
        (source, mistake), number = rng.choice(kinds[kind]), rng.choice(variants.assignable)
        source = f"# Sample {index}\n{_in_one_file(lab, source)}\n\nVARIANT = {number}\n"
        if "answers" in lab.functions:
            answers = lab.answers(variants[number])
            if mistake and mistake.spoil:
                mistake.spoil(answers)
            source += f"\n\ndef answers():\n    return {_jittered(answers, rng)!r}\n"
        is_right = kind in ("reference", "solution")
        samples.append(Sample(f"{index:04}_{kind}", source, number, is_right))
    return samples


def _in_one_file(lab: Lab, source: str) -> str:
    """With the modules of `reference` that it imports written out above it."""
    if len(files := lab.files(source)) == 1:
        return source
    nodes = [node for text in reversed(files.values()) for node in ast.parse(text).body]
    kept = [node for node in nodes if not ast.unparse(node).startswith("from reference.")]
    return "\n\n".join(map(ast.unparse, kept))


def _jittered(value: Any, rng: random.Random) -> Any:
    """No two students copy out quite the same digits, so no verdict on them can be reused."""
    if isinstance(value, dict):
        return {key: _jittered(item, rng) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return type(value)(_jittered(item, rng) for item in value)
    is_fraction = isinstance(value, float) and not value.is_integer()
    return value * (1 + rng.uniform(-1e-12, 1e-12)) if is_fraction else value
