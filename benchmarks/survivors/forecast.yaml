"Allowed: any start is right from which the layer comes to separate the samples":
  - "train_layer: W, b = rng.normal((-1), 0.1, (outputs, inputs)), rng.normal(0, 0.1, outputs)"
  - "train_layer: W, b = rng.normal((1), 0.1, (outputs, inputs)), rng.normal(0, 0.1, outputs)"
  - "train_layer: W, b = rng.normal(0, (0.2), (outputs, inputs)), rng.normal(0, 0.1, outputs)"
  - "train_layer: W, b = rng.normal(0, 0.1, (outputs, inputs)), rng.normal((-1), 0.1, outputs)"
  - "train_layer: W, b = rng.normal(0, 0.1, (outputs, inputs)), rng.normal((1), 0.1, outputs)"
  - "train_layer: W, b = rng.normal(0, 0.1, (outputs, inputs)), rng.normal(0, (0.2), outputs)"
"Equivalent: a pass after a clean one changes nothing, so stopping early only saves time":
  - "train_layer: clean = (False)"
  - "train_layer: pass"
