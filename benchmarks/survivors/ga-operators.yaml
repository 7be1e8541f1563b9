"Equivalent: all the parents are equally long, and there are at least two":
  - "_patchwork: length = len(chromos[(-1)])"
  - "_patchwork: length = len(chromos[(1)])"
"Equivalent: equal sectors are equal at any width":
  - "selection: edges = list(accumulate(widths if any(widths) else [(2.0)] * len(ranked)))"
"Allowed: the contract does not say which chromosomes are cut":
  - "_piece: return random.choice(cut(donor)) if len(donor) > (2) else donor"
