"""The forms that a lab's values take in MATLAB, where their type alone does not tell."""

from typing import Any, Literal

from msgspec import Struct


class Form(Struct, frozen=True):
    kind: Literal[
        "plain",
        "samples",
        "index",
        "genes",
        "pairs",
        "list",
        "cells",
        "ranked",
        "texts",
        "sized",
        "flat",
    ]
    item: "Form | None" = None


PLAIN = Form("plain")  # a vector is a column, a matrix is as it is, and a dict is a struct
SAMPLES = Form("samples")  # a matrix with a sample a column, where Python has one a row
INDEX = Form("index")  # places counted from 1, where Python counts from 0
GENES = Form("genes")  # a chromosome, as a row vector
PAIRS = Form("pairs")  # a list of pairs, as an n×2 matrix
TEXTS = Form("texts")  # a list of texts, as a cell array even when it is empty
SIZED = Form("sized")  # an output whose `[]` is an empty list, and not None
FLAT = Form("flat")  # an output that is a list of numbers, however many
RECORDS = Form("list", PLAIN)  # a list of dicts, as a struct array


def population(chromosome: Form) -> Form:
    """A 1×n cell array."""
    return Form("cells", chromosome)


def ranked(chromosome: Form) -> Form:
    """An n×2 cell array, with a chromosome and its fitness in each row."""
    return Form("ranked", chromosome)


class Contract(Struct, frozen=True):
    """One function's parameters and outputs, in order."""

    parameters: dict[str, Form]
    outputs: dict[str, Form]
    callbacks: dict[str, "Contract"] = {}  # of the functions that it is given
    examples: list[tuple[Any, ...]] = []  # arguments, as the right solution expects them
