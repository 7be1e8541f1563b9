# The approximation lab: a table of 80 rows, drawn from a formula in the inputs' ranges, with noise.
# The manual has no table of its own, so variant 0 is one like the others, kept for demonstration.
variants:
  0: {surface: {formula: "1.27 +0.96*x1 -0.60*x2 +0.94*x3 -0.60*exp(0.7*(x1 - 2) + 0.4*(x3 - 2))", ranges: [[0, 4], [0, 4], [0, 4]], noise: 0.17, seed: 5317}}
  1: {surface: {formula: "3.46 +1.55*x1 +0.55*x2 +0.95*x3 -1.43*tanh(2*(x1 + 1) + (x3 - 1))", ranges: [[-3, 1], [-3, 1], [-1, 3]], noise: 0.18, seed: 1088}}
  2: {surface: {formula: "3.26 -0.64*x1 -0.56*x2 +0.29*(x1 - 1)*(x2 - 1)", ranges: [[-1, 3], [-1, 3]], noise: 0.16, seed: 5225}}
  3: {surface: {formula: "5.66 -0.65*x1 +0.84*x2 +0.47*x3 -0.42*(x1 - 1)**2", ranges: [[-1, 3], [-3, 1], [-3, 1]], noise: 0.21, seed: 3070}}
  4: {surface: {formula: "3.30 +0.54*x1 -0.37*x2 +0.48*x3 -0.30*(x1 - 1)**2", ranges: [[-1, 3], [0, 4], [-3, 1]], noise: 0.15, seed: 4596}}
  5: {surface: {formula: "0.93 +0.12*x1 +0.24*x2 +0.54*exp(0.7*(x1 - 2) + 0.4*(x2 - 1))", ranges: [[0, 4], [-1, 3]], noise: 0.15, seed: 4471}}
  6: {surface: {formula: "3.09 +0.49*x1 -0.51*x2 +0.61*sin(1.6*(x1 - 1) + 0.6*(x2 - 2))", ranges: [[-1, 3], [0, 4]], noise: 0.14, seed: 3033}}
  7: {surface: {formula: "2.29 -1.11*x1 +0.37*x2 +0.58*exp(0.7*(x1 - 1) + 0.4*(x2 - 2))", ranges: [[-1, 3], [0, 4]], noise: 0.16, seed: 5194}}
  8: {surface: {formula: "-0.13 -1.69*x1 +0.34*x2 +0.78*exp(0.7*(x1 + 1) + 0.4*(x2 - 1))", ranges: [[-3, 1], [-1, 3]], noise: 0.22, seed: 8417}}
  9: {surface: {formula: "2.10 +0.79*x1 +0.73*x2 -0.46*x3 +0.39*(x1 - 1)*(x3 - 1)", ranges: [[-1, 3], [-1, 3], [-1, 3]], noise: 0.21, seed: 8990}}
  10: {surface: {formula: "0.48 +1.28*x1 -0.29*x2 -0.62*exp(0.7*(x1 - 2) + 0.4*(x2 + 1))", ranges: [[0, 4], [-3, 1]], noise: 0.17, seed: 3257}}
  11: {surface: {formula: "1.29 +0.56*x1 +0.55*x2 -0.42*x3 -0.29*(x1 - 2)*(x3 - 2)", ranges: [[0, 4], [-1, 3], [0, 4]], noise: 0.16, seed: 9452}}
  12: {surface: {formula: "1.15 -0.70*x1 -0.61*x2 +0.30*(x1 + 1)*(x2 + 1)", ranges: [[-3, 1], [-3, 1]], noise: 0.16, seed: 185}}
  13: {surface: {formula: "1.56 -0.61*x1 +0.53*x2 +0.63*x3 -0.34*(x1 - 1)*(x3 - 2)", ranges: [[-1, 3], [0, 4], [0, 4]], noise: 0.19, seed: 9992}}
  14: {surface: {formula: "3.54 -0.64*x1 -0.44*x2 -0.71*x3 -0.36*(x1 + 1)**2", ranges: [[-3, 1], [-3, 1], [0, 4]], noise: 0.18, seed: 9583}}
  15: {surface: {formula: "-0.26 +0.67*x1 +0.86*x2 +0.40*(x1 - 2)**2", ranges: [[0, 4], [0, 4]], noise: 0.2, seed: 2254}}
  16: {surface: {formula: "3.82 -0.03*x1 -0.49*x2 -0.83*x3 +0.61*exp(0.7*(x1 - 1) + 0.4*(x3 - 2))", ranges: [[-1, 3], [-1, 3], [0, 4]], noise: 0.16, seed: 7339}}
  17: {surface: {formula: "5.33 -0.79*x1 -0.85*x2 +0.44*(x1 - 2)**2", ranges: [[0, 4], [-1, 3]], noise: 0.21, seed: 8161}}
  18: {surface: {formula: "1.85 +0.10*x1 -0.45*x2 -0.24*x3 -1.25*tanh(2*(x1 + 1) + (x3 + 1))", ranges: [[-3, 1], [-3, 1], [-3, 1]], noise: 0.17, seed: 6680}}
  19: {surface: {formula: "0.89 +0.05*x1 +0.30*x2 +0.59*exp(0.7*(x1 + 1) + 0.4*(x2 - 1))", ranges: [[-3, 1], [-1, 3]], noise: 0.16, seed: 8941}}
  20: {surface: {formula: "1.96 +1.33*x1 -0.52*x2 -0.69*exp(0.7*(x1 - 1) + 0.4*(x2 + 1))", ranges: [[-1, 3], [-3, 1]], noise: 0.19, seed: 3537}}
  21: {surface: {formula: "1.93 -0.88*x1 +0.60*x2 +0.69*sin(1.6*(x1 + 1) + 0.6*(x2 + 1))", ranges: [[-3, 1], [-3, 1]], noise: 0.15, seed: 4432}}
  22: {surface: {formula: "5.20 -0.75*x1 -0.69*x2 +0.35*(x1 - 2)*(x2 - 2)", ranges: [[0, 4], [0, 4]], noise: 0.18, seed: 9479}}
  23: {surface: {formula: "5.53 -0.46*x1 +0.62*x2 +0.93*x3 -0.44*(x1 - 1)**2", ranges: [[-1, 3], [-3, 1], [-3, 1]], noise: 0.2, seed: 7709}}
  24: {surface: {formula: "6.10 -0.85*x1 -0.75*x2 -0.63*x3 +0.42*(x1 - 1)*(x3 - 1)", ranges: [[-1, 3], [-1, 3], [-1, 3]], noise: 0.22, seed: 1632}}
  25: {surface: {formula: "-0.31 +1.34*x1 -0.53*x2 +0.90*x3 -1.32*tanh(2*(x1 - 2) + (x3 - 1))", ranges: [[0, 4], [-1, 3], [-1, 3]], noise: 0.17, seed: 4569}}
  26: {surface: {formula: "4.00 -0.75*x1 -0.96*x2 +0.45*(x1 + 1)**2", ranges: [[-3, 1], [0, 4]], noise: 0.22, seed: 5065}}
  27: {surface: {formula: "0.98 +0.51*x1 +0.43*x2 +0.65*sin(1.6*(x1 - 1) + 0.6*(x2 - 2))", ranges: [[-1, 3], [0, 4]], noise: 0.15, seed: 4705}}
  28: {surface: {formula: "4.67 +1.24*x1 +0.82*x2 -0.35*x3 -0.78*exp(0.7*(x1 + 1) + 0.4*(x3 - 1))", ranges: [[-3, 1], [0, 4], [-1, 3]], noise: 0.22, seed: 9537}}
  29: {surface: {formula: "0.99 +0.79*x1 -0.59*x2 +0.80*x3 +0.41*(x1 - 2)**2", ranges: [[0, 4], [0, 4], [-1, 3]], noise: 0.2, seed: 942}}
  30: {surface: {formula: "2.54 +0.94*x1 -0.60*x2 +0.71*x3 -0.52*exp(0.7*(x1 - 1) + 0.4*(x3 - 1))", ranges: [[-1, 3], [0, 4], [-1, 3]], noise: 0.14, seed: 9930}}
  31: {surface: {formula: "3.72 -0.92*x1 -0.71*x2 -0.37*(x1 + 1)*(x2 - 2)", ranges: [[-3, 1], [0, 4]], noise: 0.2, seed: 6037}}
  32: {surface: {formula: "3.25 -0.69*x1 +0.64*x2 +0.87*x3 -0.49*(x1 + 1)**2", ranges: [[-3, 1], [-3, 1], [-1, 3]], noise: 0.22, seed: 8218}}
  33: {surface: {formula: "1.11 -0.14*x1 -0.57*x2 +0.29*x3 +0.70*exp(0.7*(x1 - 2) + 0.4*(x3 - 1))", ranges: [[0, 4], [-3, 1], [-1, 3]], noise: 0.18, seed: 9390}}
  34: {surface: {formula: "-1.05 +0.62*x1 +0.72*x2 +0.34*(x1 - 2)**2", ranges: [[0, 4], [0, 4]], noise: 0.16, seed: 7934}}
  35: {surface: {formula: "3.45 -0.58*x1 +0.53*x2 -0.63*x3 -0.31*(x1 - 2)*(x3 + 1)", ranges: [[0, 4], [-3, 1], [-3, 1]], noise: 0.17, seed: 2223}}
  36: {surface: {formula: "-1.60 -1.73*x1 -1.47*x2 +0.94*exp(0.7*(x1 + 1) + 0.4*(x2 + 1))", ranges: [[-3, 1], [-3, 1]], noise: 0.23, seed: 6623}}
  37: {surface: {formula: "1.51 +0.63*x1 -0.78*x2 -0.62*x3 -0.45*(x1 - 1)**2", ranges: [[-1, 3], [-3, 1], [-3, 1]], noise: 0.21, seed: 9968}}
  38: {surface: {formula: "-1.16 +1.60*x1 -0.18*x2 -1.22*tanh(2*(x1 - 2) + (x2 + 1))", ranges: [[0, 4], [-3, 1]], noise: 0.16, seed: 9735}}
  39: {surface: {formula: "6.33 -0.65*x1 -0.69*x2 -0.57*x3 -0.43*(x1 - 2)**2", ranges: [[0, 4], [-1, 3], [0, 4]], noise: 0.2, seed: 3852}}
  40: {surface: {formula: "-0.26 +0.62*x1 +0.49*x2 +0.35*x3 +0.32*(x1 - 1)**2", ranges: [[-1, 3], [0, 4], [-1, 3]], noise: 0.15, seed: 9989}}
  41: {surface: {formula: "1.32 +0.79*x1 +0.64*x2 -0.33*(x1 - 1)*(x2 - 1)", ranges: [[-1, 3], [-1, 3]], noise: 0.19, seed: 3660}}
  42: {surface: {formula: "0.36 +0.09*x1 -0.40*x2 +0.08*x3 +0.58*exp(0.7*(x1 - 2) + 0.4*(x3 - 2))", ranges: [[0, 4], [-3, 1], [0, 4]], noise: 0.14, seed: 6984}}
  43: {surface: {formula: "3.42 +0.80*x1 -0.71*x2 -0.32*(x1 - 1)*(x2 - 2)", ranges: [[-1, 3], [0, 4]], noise: 0.18, seed: 5698}}
  44: {surface: {formula: "0.91 -1.27*x1 +0.33*x2 +1.12*tanh(2*(x1 + 1) + (x2 - 1))", ranges: [[-3, 1], [-1, 3]], noise: 0.15, seed: 6705}}
  45: {surface: {formula: "5.17 +0.82*x1 +0.63*x2 -0.61*x3 +0.44*(x1 + 1)**2", ranges: [[-3, 1], [-3, 1], [-1, 3]], noise: 0.21, seed: 6906}}
  46: {surface: {formula: "3.35 -0.52*x1 +0.56*x2 +0.56*x3 +0.31*(x1 - 1)*(x3 + 1)", ranges: [[-1, 3], [-1, 3], [-3, 1]], noise: 0.18, seed: 6159}}
  47: {surface: {formula: "2.98 -1.38*x1 +0.62*x2 +0.82*exp(0.7*(x1 - 1) + 0.4*(x2 - 2))", ranges: [[-1, 3], [0, 4]], noise: 0.22, seed: 828}}
  48: {surface: {formula: "3.45 -0.43*x1 -0.89*x2 -0.93*sin(1.6*(x1 - 2) + 0.6*(x2 + 1))", ranges: [[0, 4], [-3, 1]], noise: 0.21, seed: 7481}}
  49: {surface: {formula: "2.01 +0.43*x1 +0.53*x2 -0.56*x3 -0.28*(x1 - 1)*(x3 - 2)", ranges: [[-1, 3], [0, 4], [0, 4]], noise: 0.15, seed: 980}}
  50: {surface: {formula: "1.01 -0.44*x1 +0.46*x2 -0.63*x3 -0.34*(x1 + 1)**2", ranges: [[-3, 1], [0, 4], [-3, 1]], noise: 0.16, seed: 6788}}
