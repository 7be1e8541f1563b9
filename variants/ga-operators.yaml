# The ga-operators lab: one generation on x = 0 ... 2^length - 1, with its random draws written out.
# docs/labs/ga-operators.md explains the fields.
# Variant 0 is the example of Goldberg, "Genetic Algorithms in Search, Optimization and Machine
# Learning", chapter 1. Its spins are ours, chosen to give his parents; so are its messy chromosomes.
variants:
  0: {length: 5, cod: 0, fitness: [1, 0, 0], population: [13, 24, 8, 19], elite: 0,
      spins: [0.85, 0.2, 0.4, 0.65], cuts: [4, 2], flips: [],
      messy: [[3, 1, 4], [5, 1]]}
  1: {length: 5, cod: 1, fitness: [-1, 22, 292], population: [20, 3, 13, 28, 22, 4], elite: 1,
      spins: [0.87, 0.18, 0.28, 0.68, 0.26, 0.79], cuts: [1, 1, 4], flips: [[5, 1]],
      messy: [[4, 1, 2], [3, 1]]}
  2: {length: 6, cod: 0, fitness: [-1, 36, 1708], population: [32, 53, 38, 27, 24, 17], elite: 1,
      spins: [0.01, 0.61, 0.73, 0.41, 0.77, 0.43], cuts: [4, 5, 4], flips: [[4, 6]],
      messy: [[2, 4, 1], [5, 4]]}
  3: {length: 6, cod: 1, fitness: [-1, 60, 201], population: [27, 13, 4, 46, 24, 0], elite: 1,
      spins: [0.08, 0.62, 0.79, 0.28, 0.78, 0.4], cuts: [1, 3, 3], flips: [[2, 3]],
      messy: [[6, 2, 5], [1, 2]]}
  4: {length: 6, cod: 1, fitness: [-1, 80, 15], population: [7, 50, 55, 31], elite: 1,
      spins: [0.29, 0.98, 0.99, 0.05], cuts: [2, 2], flips: [[1, 5]],
      messy: [[3, 5, 1], [2, 5]]}
  5: {length: 5, cod: 0, fitness: [-1, 46, 15], population: [5, 22, 10, 28], elite: 1,
      spins: [0.03, 0.98, 0.83, 0.45], cuts: [1, 3], flips: [[3, 5]],
      messy: [[5, 4, 1], [3, 4]]}
  6: {length: 5, cod: 1, fitness: [-1, 32, 14], population: [28, 17, 3, 7], elite: 1,
      spins: [0.29, 0.52, 0.75, 0.34], cuts: [3, 3], flips: [[1, 2]],
      messy: [[2, 4, 5], [3, 4]]}
  7: {length: 6, cod: 0, fitness: [-1, 62, 77], population: [46, 59, 17, 20, 32, 6], elite: 1,
      spins: [0.48, 0.93, 0.66, 0.34, 0.86, 0.52], cuts: [4, 4, 3], flips: [[3, 3]],
      messy: [[4, 2, 6], [1, 2]]}
  8: {length: 5, cod: 1, fitness: [-1, 18, 405], population: [13, 30, 24, 0], elite: 1,
      spins: [0.47, 0.99, 0.53, 0.39], cuts: [3, 2], flips: [[2, 2]],
      messy: [[4, 2, 5], [1, 2]]}
  9: {length: 6, cod: 0, fitness: [-1, 74, 14], population: [23, 3, 12, 52, 17, 27], elite: 1,
      spins: [0.66, 0.47, 0.7, 0.61, 0.49, 0.3], cuts: [4, 3, 5], flips: [[1, 5]],
      messy: [[4, 2, 1], [6, 2]]}
  10: {length: 6, cod: 0, fitness: [-1, 58, 332], population: [1, 34, 30, 27], elite: 1,
       spins: [0.55, 0.72, 0.8, 0.09], cuts: [5, 3], flips: [[1, 2]],
       messy: [[5, 6, 4], [1, 6]]}
  11: {length: 6, cod: 0, fitness: [-1, 82, 18], population: [61, 47, 52, 16, 10, 60], elite: 1,
       spins: [0.12, 0.49, 0.83, 0.33, 0.38, 0.64], cuts: [4, 3, 4], flips: [[5, 6]],
       messy: [[3, 2, 4], [5, 2]]}
  12: {length: 6, cod: 1, fitness: [-1, 54, 582], population: [53, 63, 43, 29], elite: 1,
       spins: [0.98, 0.68, 0.64, 0.41], cuts: [4, 3], flips: [[3, 2]],
       messy: [[5, 6, 1], [4, 6]]}
  13: {length: 5, cod: 1, fitness: [-1, 40, 8], population: [1, 28, 10, 11, 2, 21], elite: 1,
       spins: [0.55, 0.23, 0.02, 0.99, 0.57, 0.07], cuts: [2, 1, 2], flips: [[1, 2]],
       messy: [[5, 4, 2], [3, 4]]}
  14: {length: 6, cod: 0, fitness: [-1, 80, 1], population: [56, 38, 11, 40, 29, 63], elite: 1,
       spins: [0.53, 0.32, 0.11, 0.45, 0.29, 0.99], cuts: [1, 2, 5], flips: [[5, 5]],
       messy: [[5, 3, 6], [2, 3]]}
  15: {length: 5, cod: 1, fitness: [-1, 22, 285], population: [18, 2, 29, 5, 16, 13], elite: 1,
       spins: [0.63, 0.22, 0.95, 0.39, 0.36, 0.83], cuts: [4, 3, 2], flips: [[5, 1]],
       messy: [[3, 1, 5], [2, 1]]}
  16: {length: 6, cod: 0, fitness: [-1, 40, 1467], population: [9, 53, 63, 34], elite: 1,
       spins: [0.59, 0.01, 0.57, 0.27], cuts: [3, 5], flips: [[1, 4]],
       messy: [[2, 1, 3], [6, 1]]}
  17: {length: 6, cod: 0, fitness: [-1, 86, 9], population: [34, 0, 61, 22], elite: 1,
       spins: [0.92, 0.69, 0.18, 0.77], cuts: [2, 2], flips: [[3, 6]],
       messy: [[4, 1, 2], [5, 1]]}
  18: {length: 6, cod: 1, fitness: [-1, 76, 12], population: [2, 59, 0, 38, 31, 14], elite: 1,
       spins: [0.46, 0.22, 0.06, 0.72, 0.4, 0.92], cuts: [2, 5, 3], flips: [[1, 6]],
       messy: [[4, 1, 3], [5, 1]]}
  19: {length: 6, cod: 0, fitness: [-1, 32, 1972], population: [4, 58, 17, 49, 10, 43], elite: 1,
       spins: [0.29, 0.96, 0.59, 0.86, 0.42, 0.66], cuts: [1, 1, 4], flips: [[1, 3]],
       messy: [[6, 2, 3], [4, 2]]}
  20: {length: 5, cod: 1, fitness: [-1, 22, 294], population: [24, 28, 5, 12], elite: 1,
       spins: [0.28, 0.64, 0.97, 0.66], cuts: [4, 2], flips: [[1, 3]],
       messy: [[1, 4, 2], [3, 4]]}
  21: {length: 6, cod: 1, fitness: [-1, 44, 1203], population: [53, 61, 7, 16], elite: 1,
       spins: [0.64, 0.17, 0.37, 0.95], cuts: [3, 4], flips: [[3, 5]],
       messy: [[6, 3, 1], [5, 3]]}
  22: {length: 6, cod: 1, fitness: [-1, 36, 1714], population: [51, 28, 13, 63], elite: 1,
       spins: [0.43, 0.93, 0.61, 0.86], cuts: [2, 1], flips: [[1, 4]],
       messy: [[6, 2, 1], [5, 2]]}
  23: {length: 5, cod: 1, fitness: [-1, 18, 416], population: [27, 18, 23, 17], elite: 1,
       spins: [0.99, 0.84, 0.2, 0.66], cuts: [3, 3], flips: [[1, 5]],
       messy: [[4, 2, 1], [5, 2]]}
  24: {length: 6, cod: 1, fitness: [-1, 58, 331], population: [21, 25, 50, 4], elite: 1,
       spins: [0.24, 0.8, 0.55, 0.93], cuts: [1, 5], flips: [[3, 5]],
       messy: [[6, 5, 3], [1, 5]]}
  25: {length: 5, cod: 1, fitness: [-1, 26, 168], population: [30, 11, 31, 4, 26, 23], elite: 1,
       spins: [0.76, 0.26, 0.52, 0.91, 0.87, 0.14], cuts: [1, 4, 3], flips: [[1, 3]],
       messy: [[5, 1, 4], [3, 1]]}
  26: {length: 6, cod: 0, fitness: [-1, 48, 954], population: [10, 54, 25, 55], elite: 1,
       spins: [0.36, 0.79, 0.51, 0.85], cuts: [2, 2], flips: [[3, 5]],
       messy: [[5, 3, 4], [1, 3]]}
  27: {length: 6, cod: 1, fitness: [-1, 44, 1211], population: [27, 61, 49, 5], elite: 1,
       spins: [0.62, 0.04, 0.11, 0.54], cuts: [5, 5], flips: [[2, 2]],
       messy: [[4, 1, 6], [5, 1]]}
  28: {length: 6, cod: 0, fitness: [-1, 34, 1846], population: [43, 24, 63, 5], elite: 1,
       spins: [0.47, 0.15, 0.75, 0.16], cuts: [4, 2], flips: [[2, 5]],
       messy: [[6, 5, 1], [3, 5]]}
  29: {length: 6, cod: 1, fitness: [-1, 36, 1713], population: [62, 2, 28, 1], elite: 1,
       spins: [0.17, 0.66, 0.05, 0.59], cuts: [5, 2], flips: [[3, 3]],
       messy: [[5, 1, 3], [6, 1]]}
  30: {length: 6, cod: 0, fitness: [-1, 54, 570], population: [50, 31, 0, 45], elite: 1,
       spins: [0.03, 0.77, 0.42, 0.25], cuts: [5, 3], flips: [[3, 5]],
       messy: [[2, 3, 6], [1, 3]]}
  31: {length: 6, cod: 1, fitness: [-1, 68, 6], population: [9, 16, 38, 24, 62, 57], elite: 1,
       spins: [0.76, 0.85, 0.7, 0.49, 0.84, 0.4], cuts: [2, 4, 2], flips: [[2, 5]],
       messy: [[2, 4, 3], [1, 4]]}
  32: {length: 5, cod: 0, fitness: [-1, 46, 17], population: [6, 17, 27, 11], elite: 1,
       spins: [0.05, 0.59, 0.34, 0.73], cuts: [3, 1], flips: [[2, 2]],
       messy: [[5, 1, 2], [4, 1]]}
  33: {length: 5, cod: 1, fitness: [-1, 46, 15], population: [23, 5, 12, 20], elite: 1,
       spins: [0.42, 0.91, 0.94, 0.39], cuts: [1, 3], flips: [[2, 2]],
       messy: [[5, 4, 3], [2, 4]]}
  34: {length: 6, cod: 1, fitness: [-1, 62, 69], population: [61, 37, 0, 22, 57, 24], elite: 1,
       spins: [0.86, 0.34, 0.43, 0.78, 0.95, 0.68], cuts: [3, 3, 3], flips: [[4, 4]],
       messy: [[5, 2, 1], [3, 2]]}
  35: {length: 5, cod: 1, fitness: [-1, 28, 104], population: [8, 0, 26, 24], elite: 1,
       spins: [0.38, 0.83, 0.81, 0.95], cuts: [4, 2], flips: [[2, 5]],
       messy: [[1, 2, 5], [3, 2]]}
  36: {length: 5, cod: 1, fitness: [-1, 46, 2], population: [29, 5, 27, 3, 9, 16], elite: 1,
       spins: [0.02, 0.27, 0.01, 0.62, 0.98, 0.32], cuts: [3, 3, 2], flips: [[4, 2]],
       messy: [[3, 1, 2], [5, 1]]}
  37: {length: 6, cod: 1, fitness: [-1, 60, 205], population: [18, 22, 31, 58], elite: 1,
       spins: [0.34, 0.2, 0.94, 0.71], cuts: [5, 1], flips: [[2, 3]],
       messy: [[3, 4, 2], [6, 4]]}
  38: {length: 6, cod: 1, fitness: [-1, 60, 198], population: [6, 2, 29, 23], elite: 1,
       spins: [0.4, 0.13, 0.06, 0.87], cuts: [5, 3], flips: [[2, 1]],
       messy: [[2, 4, 3], [1, 4]]}
  39: {length: 6, cod: 0, fitness: [-1, 90, 5], population: [2, 1, 45, 11], elite: 1,
       spins: [0.49, 0.83, 0.88, 0.38], cuts: [1, 1], flips: [[2, 3]],
       messy: [[3, 6, 2], [5, 6]]}
  40: {length: 5, cod: 1, fitness: [-1, 16, 484], population: [8, 26, 19, 7, 21, 5], elite: 1,
       spins: [0.7, 0.05, 0.1, 0.69, 0.95, 0.73], cuts: [1, 3, 2], flips: [[5, 1]],
       messy: [[4, 5, 2], [1, 5]]}
  41: {length: 6, cod: 1, fitness: [-1, 38, 1582], population: [56, 48, 33, 23], elite: 1,
       spins: [0.66, 0.35, 0.91, 0.06], cuts: [5, 1], flips: [[2, 1]],
       messy: [[6, 4, 5], [2, 4]]}
  42: {length: 6, cod: 1, fitness: [-1, 44, 1207], population: [41, 59, 31, 45], elite: 1,
       spins: [0.09, 0.51, 0.38, 0.22], cuts: [3, 3], flips: [[3, 2]],
       messy: [[1, 2, 6], [4, 2]]}
  43: {length: 5, cod: 0, fitness: [-1, 16, 481], population: [26, 1, 19, 25], elite: 1,
       spins: [0.47, 0.86, 0.79, 0.51], cuts: [4, 3], flips: [[1, 2]],
       messy: [[3, 4, 5], [2, 4]]}
  44: {length: 5, cod: 1, fitness: [-1, 30, 38], population: [13, 27, 21, 11], elite: 1,
       spins: [0.36, 0.83, 0.89, 0.72], cuts: [1, 3], flips: [[2, 3]],
       messy: [[1, 5, 2], [3, 5]]}
  45: {length: 5, cod: 0, fitness: [-1, 38, 14], population: [19, 30, 15, 1], elite: 1,
       spins: [0.16, 0.99, 0.73, 0.96], cuts: [2, 3], flips: [[1, 2]],
       messy: [[2, 5, 1], [4, 5]]}
  46: {length: 5, cod: 0, fitness: [-1, 30, 46], population: [27, 5, 18, 6], elite: 1,
       spins: [0.47, 0.98, 0.01, 0.91], cuts: [2, 3], flips: [[2, 5]],
       messy: [[4, 3, 5], [2, 3]]}
  47: {length: 6, cod: 1, fitness: [-1, 34, 1836], population: [1, 37, 63, 24], elite: 1,
       spins: [0.79, 0.64, 0.53, 0.14], cuts: [4, 3], flips: [[1, 6]],
       messy: [[3, 4, 6], [2, 4]]}
  48: {length: 6, cod: 1, fitness: [-1, 56, 450], population: [34, 0, 50, 48], elite: 1,
       spins: [0.93, 0.35, 0.55, 0.99], cuts: [5, 2], flips: [[1, 6]],
       messy: [[1, 5, 4], [2, 5]]}
  49: {length: 6, cod: 0, fitness: [-1, 82, 16], population: [25, 6, 48, 22], elite: 1,
       spins: [0.75, 0.51, 0.02, 0.81], cuts: [3, 3], flips: [[3, 5]],
       messy: [[2, 6, 5], [4, 6]]}
  50: {length: 6, cod: 0, fitness: [-1, 50, 838], population: [12, 8, 63, 5], elite: 1,
       spins: [0.72, 0.18, 0.37, 0.71], cuts: [5, 5], flips: [[2, 3]],
       messy: [[3, 4, 2], [5, 4]]}
