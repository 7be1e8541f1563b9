"""A study: many trained nets, each with its training and test error."""

from collections import Counter
from statistics import median
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from grader.core.cases import PASS, Hint, Judge, Verdict, Wrong
from grader.core.figures import Axes, Figure, Layer, Table, curve, span
from grader.core.showing import number, show
from grader.i18n import N_, _, ngettext
from grader.judges import reading
from grader.judges.close import Close
from grader.judges.network import Layers, tanh_network
from grader.judges.tanh_nets import Sample, Trained

FIELDS = ("hidden", "net", "train_error", "test_error")
FINALISTS = 3  # a small test set can crown a poor net, which is not the student's fault
_ROUNDING = 0.005

TESTED_ON_TRAINING = Hint(
    "tested-on-training-rows",
    N_("The test error is measured on the training rows"),
    N_("Your `test_error` is the training error. Generalisation shows only on rows kept apart."),
)
ERRORS_SWAPPED = Hint(
    "errors-swapped",
    N_("The two errors are swapped"),
    N_("Your `train_error` is the error on the test rows, and the other way round."),
)
TRAINED_ON_TEST = Hint(
    "trained-on-test-rows",
    N_("The test rows are trained on"),
    N_("Your nets have learned from the test rows, so their test error flatters them."),
)
SAME_START = Hint(
    "starts-not-independent",
    N_("The starts are not independent"),
    N_(
        "Nets of one size come out exactly alike. Each start needs its own fit from its own "
        "random weights, so do not seed the generator alike before each."
    ),
)
MISSING_NETS = Hint(
    "one-net-a-size",
    N_("There is only one net of each size"),
    N_("Each size is trained `starts` times, and every one of those nets has its own record."),
)


class Record(NamedTuple):
    test_error: float
    train_error: float
    hidden: int
    layers: Layers


class Study(Judge, frozen=True, eq=False):
    """The records are complete, their errors are those of their weights, and their nets differ."""

    training: Sample
    test: Sample
    sizes: list[int]
    starts: int
    # If the test rows contradict the training rows: how far training on both shifts the outputs.
    lure: float = 0.0

    def decide(self, value: Any) -> Verdict:
        records = self.records(value)
        if self.lure and all(self._is_lured(each.layers) for each in records):
            raise Wrong(_("The nets follow the test rows' targets."), TRAINED_ON_TEST)
        # One neuron has so few minima that independent starts may end alike.
        weights = [np.append(*each.layers[0]).tobytes() for each in records if each.hidden > 1]
        if len(set(weights)) < len(weights):
            text = _("Two of the nets have the very same weights.")
            return Verdict(0.5, text, text, SAME_START)
        return PASS

    def present(self, value: Any) -> str:
        is_long = isinstance(value, list) and len(value) > 2
        return show(value[:2])[:-1] + ", …]" if is_long else show(value)

    def records(self, value: Any) -> list[Record]:
        """With both errors worked out again from the weights."""
        if not isinstance(reading.returned(value), list):
            text = _("The result should be a list of records, and yours is {value}.")
            raise Wrong(text.format(value=show(value)[:80]))
        if len(value) != (count := len(self.sizes) * self.starts):
            text = ngettext(
                "There should be {right} record, and you have {actual}.",
                "There should be {right} records, and you have {actual}.",
                count,
            )
            hint = MISSING_NETS if len(value) == len(self.sizes) else None
            raise Wrong(text.format(right=count, actual=len(value)), hint)
        entries = [reading.fields(each, FIELDS) for each in value]
        sizes = [reading.shaped(entry[0], "`hidden`", ()).item() for entry in entries]
        if Counter(sizes) != Counter(self.sizes * self.starts):
            text = _("`hidden` should take each of {sizes} equally often, and yours is {actual}.")
            raise Wrong(text.format(sizes=show(self.sizes), actual=show(sizes)))
        return [self._record(int(n), *entry[1:]) for n, entry in zip(sizes, entries, strict=True)]

    def _record(self, hidden: int, net: Any, *stated: Any) -> Record:
        layers = self.training.read(net, hidden)
        actual = [self.training.error(layers), self.test.error(layers)]
        given = [
            reading.shaped(error, f"`{name}`", ()).item()
            for name, error in zip(FIELDS[2:], stated, strict=True)
        ]
        for name, claimed, right in zip(FIELDS[2:], given, actual, strict=True):
            if not self._agree([claimed], [right]):
                hint = TESTED_ON_TRAINING if self._agree(given, [actual[0]] * 2) else None
                hint = ERRORS_SWAPPED if self._agree(given, actual[::-1]) else hint
                text = _(
                    "For a net with `hidden` = {hidden} you give `{name}` = {claimed}, "
                    "but its weights give {right}."
                )
                figures = {"claimed": number(claimed), "right": number(right)}
                raise Wrong(text.format(hidden=hidden, name=name, **figures), hint)
        return Record(actual[1], actual[0], hidden, layers)

    def _agree(self, given: list[float], actual: list[float]) -> bool:
        pairs = zip(given, actual, strict=True)
        excess = [abs(one - other) - _ROUNDING * abs(one) for one, other in pairs]
        return max(excess) <= 0 or bool(max(excess) <= 1e-4 * self.training.T.var())

    def _is_lured(self, layers: Layers) -> bool:
        shift = np.mean(tanh_network(layers, self.training.X) - self.training.T)
        return bool(abs(shift - self.lure) < 0.4 * self.lure)


class WinnerGeneralises(Judge, frozen=True, eq=False):
    """The nets with the least test error are measured on a third sample."""

    study: Study
    quality: Trained
    plane: float = np.inf  # the least error of a linear function on the training rows

    def decide(self, value: Any) -> Verdict:
        records, quality = self.study.records(value), self.quality
        # Among many random nets, one may be good by luck; but not half of them.
        if not median(each.train_error for each in records) < 0.7 * quality.trivial:
            text = _("Most of the nets fit even the training rows little better than the mean.")
            return Verdict(0.0, text, text)
        finalists = [each.layers for each in _ranked(records)[:FINALISTS]]
        verdict = quality.assess(min(finalists, key=quality.held_error))
        if verdict.passed and min(each.train_error for each in records) > 0.9 * self.plane:
            flag = _("No net of the study fits better than a plane: the training may be too short.")
            return replace(verdict, flag=flag)
        return verdict

    def for_kit(self) -> Judge:
        return replace(self, quality=self.quality.for_kit())

    def present(self, value: Any) -> str:
        return self.study.present(value)

    def draw(self, value: Any, caption: str) -> list[Figure | Table]:
        records = sorted(self.study.records(value), key=lambda each: each.hidden)
        winner = _ranked(records)[0]
        return [
            self._errors_by_size(records, winner, caption),
            self._outputs(winner),
            self._all_nets(records, winner),
            _formula(winner.layers),
        ]

    def _all_nets(self, records: list[Record], winner: Record) -> Table:
        rows: dict[int, list[str]] = {}
        for each in records:
            errors = f"{number(each.train_error, 4)} / {number(each.test_error, 4)}"
            rows.setdefault(each.hidden, [str(each.hidden)]).append(
                "★ " * (each is winner) + errors
            )
        starts = [_("start {number}").format(number=n + 1) for n in range(self.study.starts)]
        caption = _("Training error / test error of every net; ★ is the winner")
        return Table(caption, [_("hidden neurons"), *starts], list(rows.values()))

    def _errors_by_size(self, records: list[Record], winner: Record, caption: str) -> Figure:
        tests, trainings, sizes, _layers = zip(*records, strict=True)
        chosen = curve([winner.hidden], [winner.test_error])
        layers = (
            Layer("circle", "blue", (curve(sizes, trainings),), _("training error")),
            Layer("plus", "orange", (curve(sizes, tests),), _("test error")),
            Layer("ring", "green", (chosen,), _("the winner")),
        )
        errors = span(tests, trainings, log=True)
        axes = Axes((0, max(sizes) + 1), errors, _("hidden neurons"), _("error"), log_y=True)
        return Figure(caption, axes, layers)

    def _outputs(self, winner: Record) -> Figure:
        def points(sample: Sample) -> Any:
            return (curve(sample.T, tanh_network(winner.layers, sample.X)),)

        reach = span(self.study.training.T, self.study.test.T)
        layers = (
            Layer("dashed", "grey", (curve(reach, reach),), _("no error")),
            Layer("circle", "blue", points(self.study.training), _("training rows")),
            Layer("plus", "orange", points(self.study.test), _("test rows")),
        )
        errors = {
            _("Training error"): winner.train_error,
            _("Test error"): winner.test_error,
            _("Error on hidden rows"): self.quality.held_error(winner.layers),
            _("Full marks up to"): self.quality.limit,
        }
        if self.quality.is_open:
            del errors[_("Error on hidden rows")]
        measures = tuple((name, number(error, 4)) for name, error in errors.items())
        axes = Axes(reach, reach, _("target"), _("output"))
        return Figure(_("The winner's outputs"), axes, layers, measures)


def _ranked(records: list[Record]) -> list[Record]:
    return sorted(records, key=lambda each: each.test_error)


def _formula(layers: Layers) -> Table:
    """As a table of its numbers: to write it out is the task of `verbalize`."""
    (W1, b1), (W2, b2) = layers
    header = ["v", "b", *(f"w{index + 1}" for index in range(W1.shape[1]))]
    rows = [[number(cell) for cell in row] for row in np.column_stack([W2[0], b1, W1])]
    caption = _("The winner's formula, a term to a row")
    return Table(f"{caption}: y = {number(b2[0])} + Σ v·tanh(b + w·x)", header, rows)


class SameRecord(Judge, frozen=True, eq=False):
    """The one right record, whole."""

    expected: dict[str, Any]

    def decide(self, value: Any) -> Verdict:
        names = ("test_error", "train_error", "hidden", "W1", "b1", "W2", "b2")

        def members(record: Any) -> list[Any]:
            *figures, net = reading.fields(record, (*names[:3], "net"))
            return [*figures, *reading.fields(net, names[3:])]

        return Close(members(self.expected), names, 1e-9).decide(members(value))

    def expecting(self, value: Any) -> "SameRecord":
        return SameRecord(value)

    def right_answer(self) -> Any:
        return self.expected
