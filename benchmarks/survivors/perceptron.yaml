"Equivalent: a pass after a clean one changes nothing, so stopping early only saves time":
  - "train: clean = (False)"
  - "train: pass"
"Equivalent: X and T always have equally many rows":
  - "train: for x, t in zip(X, T, strict=(False)):"
