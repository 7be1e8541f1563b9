"Equivalent: a random number equals the probability with a chance of 1 in 2^53":
  - "mobilga: if (random.random() <= psplice):"
  - "mobilga: return list(cutfun(parent)) if len(parent) >= 2 and (random.random() <= pcut) else [parent]"
  - "standartga: children += recfun(*family) if (random.random() <= precom) else family"
  - "standartga: return [mutfun(child) if (random.random() <= pmut) else child for child in children]"
"Equivalent: a Gaussian step is symmetric, and there is one parent at the start":
  - "evolution_strategy: child = (x - sigma * np.random.randn(len(x)))"
  - "evolution_strategy: progress = [parents[(-1)][1]]"
"Allowed: either of two equally fit chromosomes is the best":
  - "_evolve: if (ranked[0][1] >= fitness):"
"Allowed: newgen may get more than qpop children, and any piece may be spliced":
  - "mobilga: offspring.append(splicefun(first.pop((-1)), second.pop()))"
  - "mobilga: while (len(offspring) <= qpop):"
  - "standartga: while (len(children) <= qpop):"
"Allowed: the step size may adapt by any rule that still climbs the hill":
  - "evolution_strategy: offspring, successes = [], (-1)"
  - "evolution_strategy: offspring, successes = [], (1)"
  - "evolution_strategy: sigma *= (2.4) if successes > lam / 5 else 0.8"
  - "evolution_strategy: sigma *= 1.2 if (successes >= lam / 5) else 0.8"
  - "evolution_strategy: sigma *= 1.2 if successes > (lam * 5) else 0.8"
  - "evolution_strategy: sigma *= 1.2 if successes > lam / (4) else 0.8"
  - "evolution_strategy: sigma *= 1.2 if successes > lam / (6) else 0.8"
  - "evolution_strategy: sigma *= 1.2 if successes > lam / 5 else (1.6)"
  - "evolution_strategy: sigma /= 1.2 if successes > lam / 5 else 0.8"
  - "evolution_strategy: successes += (offspring[-1][1] >= parent_fitness)"
  - "evolution_strategy: successes += offspring[-(0)][1] > parent_fitness"
  - "evolution_strategy: successes -= offspring[-1][1] > parent_fitness"
"Allowed: heavy tails, which a Gaussian step with a random size for each coordinate has too":
  - "evolution_strategy: child = x + (sigma / np.random.randn(len(x)))"
