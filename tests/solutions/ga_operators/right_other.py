"""A sample in numpy, with a generator of its own and stochastic universal sampling."""

import numpy as np

rng = np.random.default_rng()


def encode(value, length, cod):
    bits = np.array(list(np.binary_repr(value, length))) == "1"
    return np.diff(bits, prepend=False) if cod else bits


def decode(chromo, cod):
    bits = np.cumsum(chromo) % 2 if cod else np.array(chromo)
    return np.polyval(bits, 2.0)


def chromobin(length, cod):
    return rng.random(length) < 0.5


def chromoint(length, top):
    return np.random.randint(top + 1, size=length)


def chromolist(length, top):
    return np.column_stack([rng.permutation(length) + 1, chromoint(length, top)])


def init_population(rand, cht, size):
    return np.array([rand(cht=cht) for _ in range(size)])


def mutation_bin(chromo):
    bits = np.array(chromo, dtype=bool)
    bits[rng.integers(bits.size)] ^= True
    return bits


def mutation_int(chromo, top):
    place = rng.integers(len(chromo))
    return tuple(top - v if i == place else v for i, v in enumerate(chromo))


def mutation_list(chromo, top):
    table = np.array(chromo)
    row = table[rng.integers(len(table))]
    row[1] = top - row[1]
    return table


def recombination_bin(c1, c2):
    children = np.array([c1, c2])
    point = rng.integers(1, len(c1))
    children[:, :point] = children[::-1, :point]
    return children


def recombination_int(c1, c2):
    point = -np.random.randint(1, len(c1))
    children = [c1[:point] + c2[point:], c2[:point] + c1[point:]]
    return children if rng.random() < 0.5 else children[::-1]


def recombination_intm(chromos, parents, sons):
    table = np.array(chromos)
    length = table.shape[1]
    starts = np.zeros((sons, length), dtype=int)
    starts[:, 1:] = rng.random((sons, length - 1)).argsort(axis=1) < parents - 1
    donors = rng.integers(parents, size=(sons, parents))
    return table[np.take_along_axis(donors, starts.cumsum(axis=1), axis=1), np.arange(length)]


def recombination_binm(chromos, parents, sons):
    return recombination_intm(chromos, parents, sons).astype(float)


def rang(population, fitfun):
    table = np.array(population)
    fitness = np.array([fitfun(row) for row in table], dtype=np.float32)
    return [[table[i], fitness[i]] for i in np.argsort(fitness)[::-1]]


def selection(ranked, count):
    chromos, fitness = zip(*ranked, strict=True)
    edges = np.cumsum(np.array(fitness) + 1e-12)
    pointers = (rng.random() + np.arange(count)) * edges[-1] / count
    return np.array(chromos)[np.searchsorted(edges, pointers)]


def new_generation(ranked, children, elite):
    everyone = [chromo for chromo, _ in ranked[:elite]] + children
    return rng.permutation(everyone[: len(ranked)])


def init_population_m(rand, size):
    population = []
    while len(population) < size:
        whole = np.array(rand())
        population.append(np.delete(whole, rng.integers(len(whole)), axis=0))
    return population


def cut(chromo):
    table, point = np.array(chromo), rng.integers(1, len(chromo))
    return [table[:point], table[point:]]


def splice(c1, c2):
    return np.concatenate([c1, c2])


def express(chromo, template):
    genes, values = np.transpose(chromo)
    present, first = np.unique(genes, return_index=True)
    result = np.array(template)
    result[present - 1] = values[first]
    return result


def accumulate_pop(population, q):
    """A fast grower: each chromosome is two whole ones with a head between them."""
    if q == 0:
        return population
    older = accumulate_pop(population, q - 1)
    trios = [[older[i] for i in row] for row in rng.integers(len(older), size=(len(older), 3))]
    return [splice(splice(a, cut(b)[0] if len(b) > 1 else b), c) for a, b, c in trios]
