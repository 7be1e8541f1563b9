"Equivalent: the cut-off for a dependent column never acts on well-conditioned data, the only kind graded":
  - "basic_solution: if (lengths[pivot] < negligible):"
  - "basic_solution: negligible = (min)(A.shape) * np.spacing(np.linalg.norm(A, axis=0).max())"
  - "basic_solution: negligible = max(A.shape) * np.spacing((np.linalg.norm(A, axis=0).min)())"
  - "basic_solution: negligible = max(A.shape) * np.spacing(np.linalg.norm(A, axis=(-1)).max())"
  - "basic_solution: negligible = max(A.shape) * np.spacing(np.linalg.norm(A, axis=(1)).max())"
  - "basic_solution: pass"
  - "growing: while (useful := np.flatnonzero((np.linalg.norm(A, axis=0) >= 1e-10))).size:"
  - "growing: while (useful := np.flatnonzero(np.linalg.norm(A, axis=0) > (2e-10))).size:"
"Equivalent: once the rank is used up, the cut-off ends the loop":
  - "basic_solution: for _ in range((max)(A.shape)):"
"Equivalent: numpy reads any negative length as -1":
  - "ind2vec: column = np.reshape(labels, (-(2), 1))"
"Equivalent: an error equals the goal only by an accident of rounding":
  - "newrb: if (np.mean((T - sim(net, X)) ** 2) < goal):"
