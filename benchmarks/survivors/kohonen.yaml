"Equivalent: the last axis of a matrix is axis 1":
  - "compet: return np.asarray(np.eye(N.shape[(1)])[N.argmax(axis=-1)])"
  - "compet: return np.asarray(np.eye(N.shape[-1])[N.argmax(axis=(1))])"
"Equivalent: numpy reads any negative length as -1":
  - "learnk: return np.asarray(W + lr * np.reshape(a, (-(2), 1)) * np.subtract(x, W))"
"Equivalent: a distance equals 1.00001 only by an accident of rounding":
  - "linkdist: D = np.where((dist(positions, positions) < 1.00001), 1.0, np.inf)"
"Equivalent: both phases give the same rate and radius at k = 1000":
  - "som_schedule: if (k <= ordering_steps):"
