"Equivalent: X and T always have equally many rows":
  - "train: for x, t in zip(X, T, strict=(False)):"
