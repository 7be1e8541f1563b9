"Equivalent: a net has as many weights as terms, and as many biases as neurons":
  - '_sum: products = [f"{weight:.7g}*{term}" for weight, term in zip(weights, terms, strict=(False))]'
  - 'verbalize: neurons = [f"tanh({_sum(w, names, b)})" for w, b in zip(net["W1"], net["b1"], strict=(False))]'
