"Equivalent: the axis of concurrent samples has length 1, so its first index is its last":
  - "adapt_linear: return run.net.W, run.net.b, run.Y[:, (-1)], run.E[:, 0], run.Pf[:, 0]"
  - "adapt_linear: return run.net.W, run.net.b, run.Y[:, 0], run.E[:, (-1)], run.Pf[:, 0]"
  - "adapt_linear: return run.net.W, run.net.b, run.Y[:, 0], run.E[:, 0], run.Pf[:, (-1)]"
  - "adapt_perceptron: return run.net.W, run.net.b, run.Y[:, (-1)], run.E[:, 0]"
  - "adapt_perceptron: return run.net.W, run.net.b, run.Y[:, 0], run.E[:, (-1)]"
  - "sim_feedback: return run.Y[:, (-1)], run.Af[:, 0]"
  - "sim_feedback: return run.Y[:, 0], run.Af[:, (-1)]"
"Equivalent: X and T always have equally many rows":
  - "adapt: for p, t in zip(Pd, T, strict=(False)):"
"Equivalent in the lab's functions, which give every line that they read and learn from no default target":
  - "_or_zeros: return (np.ones)(shape) if given is None else given"
  - "adapt: Ai = _or_zeros(Ai, (min)(net.feedback, default=0), samples, len(net.b))"
  - "adapt: Ai = _or_zeros(Ai, max(net.feedback, default=(1)), samples, len(net.b))"
  - "adapt: Pi = _or_zeros(Pi, (min)(net.delays), samples, inputs)"
"Equivalent in the lab's functions, since only the key asks for a trace":
  - "adapt: trace.append(((t + y), net))"
