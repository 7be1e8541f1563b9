"""The reference, the variants and the key; and whole gradings in the sandbox."""

import random

import msgspec
import numpy as np
import pytest
from deap import tools

from benchmarks import trial
from grader import labs
from grader.labs.ga_operators import data, key
from reference import ga_operators

LAB = labs.find("ga-operators")
LOOPS = trial.solutions(LAB, "right_loops.py")["right_loops"]


def test_goldbergs_generation_by_hand():
    # Goldberg, Genetic Algorithms in Search, Optimization and Machine Learning, chapter 1.
    variant = trial.variants(LAB)[0]
    population, generation = variant.chromosomes, key.work(variant)
    written = [["".join(map(str, c)) for c in each] for each in (population, generation.successors)]
    assert written == [["01101", "11000", "01000", "10011"], ["01100", "11001", "11011", "10000"]]
    assert list(map(variant.fitfun, population)) == [169, 576, 64, 361]
    assert [population.index(parent) + 1 for parent in generation.pool] == [1, 2, 2, 4]
    assert list(map(variant.fitfun, generation.successors)) == [144, 625, 729, 256]
    page = key.write(variant)
    wheel = page.sections[1].tables[0].rows
    assert [row[3] for row in wheel] == ["49.2%", "30.9%", "14.4%", "5.5%"]
    assert [row[5] for row in wheel] == ["1.97", "1.23", "0.58", "0.22"]
    assert "1170" in page.sections[1].paragraphs[0]
    assert "from 292.5 to 438.5" in page.summary


def test_gray_code_is_the_reflected_code():
    words = [[]]
    for _ in range(6):
        words = [[0, *word] for word in words] + [[1, *word] for word in reversed(words)]
    assert [ga_operators.encode(value, 6, 1) for value in range(64)] == words
    assert [ga_operators.decode(word, 1) for word in words] == list(range(64))


def test_crossover_agrees_with_deap_draw_for_draw():
    for seed in range(20):
        c1, c2 = list(range(8)), list(range(10, 18))
        random.seed(seed)
        ours = ga_operators.recombination_int(c1, c2)
        random.seed(seed)
        assert ours == tools.cxOnePoint(c1, c2)


def test_every_key_can_be_written_and_its_mutation_reaches_the_new_generation():
    drawn = [data.new_variant(np.random.default_rng(seed)) for seed in range(5)]
    for variant in [*list(trial.variants(LAB).listed.values())[1:], *drawn]:
        generation, ((child, gene),) = key.work(variant), variant.flips
        flipped = np.argwhere(np.not_equal(generation.crossed, generation.children))
        assert flipped.tolist() == [[child - 1, gene - 1]]
        assert generation.children[child - 1] in generation.successors
        assert len(key.write(variant).sections) == 4


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"population": [13, 24, 8, 32]}, "fit in `length` bits"),
        ({"spins": [0.5]}, "needs a spin"),
        ({"cuts": [4, 5]}, "both sides"),
        ({"flips": [[5, 1]]}, "exceed the population"),
        ({"flips": [[1, 6]]}, "genes run from 1"),
        ({"messy": [[1], [2, 3]]}, "needs two"),
        ({"fitness": [-1, 10]}, "negative fitness"),
    ],
)
def test_a_faulty_variant_is_explained(change, complaint):
    fields = msgspec.to_builtins(trial.variants(LAB)[0]) | change
    with pytest.raises(msgspec.ValidationError, match=complaint):
        msgspec.convert(fields, data.Variant)


def test_an_instructors_flat_variant_has_a_key():
    fields = msgspec.to_builtins(trial.variants(LAB)[0]) | {"fitness": [0], "population": [3] * 4}
    page = key.write(msgspec.convert(fields, data.Variant))
    assert "f(x) = 0 " in page.sections[0].paragraphs[0]
    assert {row[3] for row in page.sections[1].tables[0].rows} == {"25.0%"}


def lost(result):
    return {task.name: task for task in result.tasks if not task.passed}


def test_one_mistake_costs_once(grade):
    source = (
        LOOPS.replace("bits.insert(0, value % 2)", "bits.insert(0, 0)")
        .replace("(top + 1)", "top")
        .replace("top - chromo[i]", "top")
        .replace("        c1.append(pair)", "        pass")
    )
    result = grade("ga-operators", source)
    assert set(lost(result)) == {"encode", "chromoint", "mutation_int", "splice"}
    credited = {task.name for task in result.tasks if "keeps its points" in task.credit}
    assert credited == {
        "chromobin",
        "chromolist",
        "mutation_bin",
        "mutation_list",
        "accumulate_pop",
    }


def test_a_report_says_and_shows_what_was_seen(grade):
    mistakes = {mistake.hint.name: mistake for mistake in LAB.mistakes}
    source = mistakes["last-gene-never-chosen"].commit(LAB.source)
    result = grade("ga-operators", mistakes["selection-by-rank"].commit(source))
    assert "place 3 was never chosen in 560 mutations" in lost(result)["mutation_bin"].finding
    (wheel,) = [each for each in result.figures if each.caption.startswith("How often")]
    assert [layer.label for layer in wheel.layers] == ["yours", "share of the fitness"]


def test_callbacks_are_ordinary_functions_and_explain_their_misuse(grade):
    source = LAB.source + (
        "\nimport functools, numpy as np\n"
        "def rang(population, fitfun):\n"
        "    cached = functools.cache(fitfun)\n"
        "    fitness = np.apply_along_axis(fitfun, 1, np.array(population, float))\n"
        "    assert [cached(tuple(c)) for c in population] == list(fitness)\n"
        "    return sorted(zip(population, fitness), key=lambda pair: -fitfun(chromo=pair[0]))\n"
        "def init_population(rand, cht, size):\n"
        "    return [rand() for _ in range(size)]\n"
        "def init_population_m(rand, size):\n"
        "    return [[(1, 0)]] * size\n"
    )
    failed = lost(grade("ga-operators", source))
    assert set(failed) == {"init_population", "init_population_m"}
    assert "cht" in failed["init_population"].finding
    assert "not a part of any one chromosome" in failed["init_population_m"].finding
    misused = LAB.source.replace("fitfun(chromo)) for", "fitfun(population)) for")
    assert (
        "fitfun: A chromosome should have" in lost(grade("ga-operators", misused))["rang"].finding
    )
