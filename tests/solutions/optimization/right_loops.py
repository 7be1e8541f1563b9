"""A sample solution in plain loops: a real-coded GA with tournaments, penalties and repair."""

import random


def genetic(cost_of, tops, size=70, generations=100):
    """Minimises over the box from zero to `tops`."""
    population = [[random.uniform(0, top) for top in tops] for _ in range(size)]
    scored = sorted((cost_of(x), x) for x in population)
    for generation in range(generations):
        spread = 0.3 * (1 - generation / generations) ** 2 + 0.002
        children = scored[:2]
        while len(children) < size:
            mother = min(random.choice(scored), random.choice(scored))[1]
            father = min(random.choice(scored), random.choice(scored))[1]
            mix = random.uniform(-0.5, 1.5)
            child = []
            for a, b, top in zip(mother, father, tops, strict=True):
                gene = a + mix * (b - a)
                if random.random() < 0.25:
                    gene += random.gauss(0, spread * top)
                child.append(min(max(gene, 0.0), top))
            children.append((cost_of(child), child))
        scored = sorted(children)
    return scored[0][1]


def dot(a, b):
    total = 0.0
    for i in range(len(a)):
        total += a[i] * b[i]
    return total


def solve_diet(cost, content, minimum):
    cost, content, minimum = cost.tolist(), content.tolist(), minimum.tolist()
    if any(max(row) == 0 for row in content):
        return None
    norms = list(zip(content, minimum, strict=True))
    tops = [max(norm / row[j] for row, norm in norms if row[j] > 0) for j in range(len(cost))]
    dearest = sum(norm / max(r / c for r, c in zip(row, cost, strict=True)) for row, norm in norms)

    def penalised(x):
        return dot(cost, x) + 2 * dearest * sum(max(1 - dot(row, x) / n, 0) for row, n in norms)

    return genetic(penalised, tops, size=100)


def solve_transport(cost, supply, demand):
    m, n, prices = len(supply), len(demand), cost.ravel().tolist()

    def decoded(keys):
        left, wanted, x = supply.tolist(), demand.tolist(), [0.0] * (m * n)
        for cell in sorted(range(m * n), key=keys.__getitem__):
            x[cell] = min(left[cell // n], wanted[cell % n])
            left[cell // n] -= x[cell]
            wanted[cell % n] -= x[cell]
        return x

    x = decoded(genetic(lambda keys: dot(prices, decoded(keys)), [1.0] * (m * n), 60, 30))
    return [x[i * n : i * n + n] for i in range(m)]


def solve_crops(harvest, area, plan, price):
    harvest, area, plan, price = harvest.tolist(), area.tolist(), plan.tolist(), price.tolist()
    m, n = len(area), len(plan)

    def repaired(genes):
        rows = [genes[i * n : i * n + n] for i in range(m)]
        scales = [area[i] / max(sum(rows[i]), area[i]) for i in range(m)]
        return [[value * scales[i] for value in rows[i]] for i in range(m)]

    def loss(genes):
        x, total = repaired(genes), 0.0
        for j in range(n):
            grown = sum(harvest[i][j] * x[i][j] for i in range(m))
            total += 100 * max(plan[j] - grown, 0) - price[j] * grown
        return total

    return repaired(genetic(loss, [area[i] for i in range(m) for _ in range(n)]))


def direct_costs(flows, output):
    return [[flows[i][j] / output[j] for j in range(len(output))] for i in range(len(output))]


def solve_leontief(A, c):
    A, c = A.tolist(), c.tolist()

    def error(x):
        return sum(abs(x[i] - dot(A[i], x) - c[i]) for i in range(len(c)))

    return genetic(error, [5 * max(c)] * len(c), generations=60)
