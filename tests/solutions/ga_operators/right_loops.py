"""A sample in plain loops, which changes its arguments in place."""

import random


def encode(value, length, cod):
    bits = []
    for _ in range(length):
        bits.insert(0, value % 2)
        value //= 2
    if cod == 1:
        for i in range(length - 1, 0, -1):
            bits[i] = 1 if bits[i] != bits[i - 1] else 0
    return bits


def decode(chromo, cod):
    value, previous = 0, 0
    for bit in chromo:
        if cod == 1:
            bit = (bit + previous) % 2
        value, previous = value * 2 + bit, bit
    return value


def Chromobin(length, cod=0):
    return encode(random.randint(0, 2**length - 1), length, cod)


def Chromoint(length, top):
    chromo = []
    while len(chromo) < length:
        chromo.append(int(random.random() * (top + 1)))
    return chromo


def Chromolist(length, top):
    values = Chromoint(length, top)
    return [(length - i, values[i]) for i in range(length)]


def InitPopulation(rand, cht, size):
    population = []
    for _ in range(size):
        population.append(rand(cht))
    return population


def Mutationint(chromo, top):
    i = random.randint(0, len(chromo) - 1)
    chromo[i] = top - chromo[i]
    return chromo


def Mutationbin(chromo):
    return Mutationint(chromo, 1)


def Mutationlist(chromo, top):
    values = Mutationint([pair[1] for pair in chromo], top)
    for i in range(len(chromo)):
        chromo[i] = (chromo[i][0], values[i])
    return chromo


def Recombinationbin(c1, c2):
    for i in range(random.randint(1, len(c1) - 1), len(c1)):
        c1[i], c2[i] = c2[i], c1[i]
    return c1, c2


Recombinationint = Recombinationbin


def Recombinationbinm(chromos, parents, sons):
    children = []
    for _ in range(sons):
        points = set()
        while len(points) < parents - 1:
            points.add(1 + int(random.random() * (len(chromos[0]) - 1)))
        child = []
        for i in range(len(chromos[0])):
            if i == 0 or i in points:
                parent = chromos[int(random.random() * parents)]
            child.append(parent[i])
        children.append(child)
    return children


Recombinationintm = Recombinationbinm


def Rang(population, fitfun):
    for i in range(len(population)):
        for j in range(len(population) - 1 - i):
            if fitfun(population[j]) <= fitfun(population[j + 1]):
                population[j], population[j + 1] = population[j + 1], population[j]
    return [(chromo, fitfun(chromo)) for chromo in population]


def Selection(ranked, count):
    total = sum(fitness for _, fitness in ranked)
    chosen = []
    while len(chosen) < count:
        if total == 0:
            chosen.append(random.choice(ranked)[0])
            continue
        left = random.uniform(0, total)
        for chromo, fitness in ranked:
            left -= fitness
            if left < 0:
                chosen.append(chromo)
                break
    return chosen


def Newgeneration(ranked, children, elite):
    while len(children) > len(ranked) - elite:
        children.pop()
    for i in range(elite):
        children.append(ranked[i][0])
    return children


def InitPopulationM(rand, size):
    population = []
    for _ in range(size):
        chromo = rand()
        del chromo[random.randint(1, len(chromo) - 1) :]
        population.append(chromo)
    return population


def Cut(chromo):
    tail = []
    for _ in range(random.randint(1, len(chromo) - 1)):
        tail.insert(0, chromo.pop())
    return chromo, tail


def Splice(c1, c2):
    for pair in c2:
        c1.append(pair)
    return c1


def Express(chromo, template):
    done = set()
    for gene, value in chromo:
        if gene not in done:
            template[gene - 1] = value
            done.add(gene)
    return template


def AccumulatePop(population, q):
    """A slow grower: some chromosomes are cut, a few more are spliced, and the rest stay."""
    for _ in range(q):
        following = []
        for chromo in population:
            chromo, chance = list(chromo), random.random()
            if chance < 0.15 and len(chromo) > 1:
                chromo = Cut(chromo)[0]
            elif chance > 0.6:
                chromo = Splice(chromo, random.choice(population))
            following.append(chromo)
        population = following
    return population
