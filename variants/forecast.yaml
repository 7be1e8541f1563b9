# The forecast lab: a series, the width of its windows, and the net's hidden neurons.
# A process gives 120 values, and goes on with noise drawn from the course's secret. Of a series
# from a file, the last quarter is the hidden continuation. The files name their sources.
# A kit holds every variant's sheet, so no variant may be given rows that another one hides.
variants:
  0: {width: 8, hidden: 2, file: data/sunspots.csv, column: sunspots, rows: [171, 309], about: "the yearly sunspot number, from 1870"}
  1: {width: 5, hidden: 3, process: {kind: seasonal, period: 7.7, level: 580, amplitude: 66, seed: 80}}
  2: {width: 3, hidden: 4, process: {kind: autoregressive, period: 8.1, level: 830, amplitude: 132, seed: 4487}}
  3: {width: 4, hidden: 2, process: {kind: nonlinear, period: 7.5, level: 470, amplitude: 34, seed: 5609}}
  4: {width: 6, hidden: 4, process: {kind: seasonal, period: 9.4, level: 660, amplitude: 42, seed: 8969}}
  5: {width: 4, hidden: 3, process: {kind: autoregressive, period: 8.7, level: 360, amplitude: 31, seed: 7235}}
  6: {width: 3, hidden: 4, process: {kind: nonlinear, period: 7.7, level: 780, amplitude: 51, seed: 9090}}
  7: {width: 6, hidden: 3, process: {kind: seasonal, period: 7.8, level: 320, amplitude: 35, seed: 7960}}
  8: {width: 3, hidden: 2, process: {kind: autoregressive, period: 8.7, level: 220, amplitude: 33, seed: 3575}}
  9: {width: 4, hidden: 3, process: {kind: nonlinear, period: 7.9, level: 510, amplitude: 52, seed: 993}}
  10: {width: 7, hidden: 2, file: data/el-nino.csv, column: temperature, rows: [1, 160], about: "the sea temperature off Peru, every two months from 1950"}
  11: {width: 4, hidden: 3, process: {kind: autoregressive, period: 9.4, level: 250, amplitude: 39, seed: 3408}}
  12: {width: 4, hidden: 2, process: {kind: nonlinear, period: 9.3, level: 830, amplitude: 130, seed: 3537}}
  13: {width: 6, hidden: 2, process: {kind: seasonal, period: 8.8, level: 400, amplitude: 40, seed: 5757}}
  14: {width: 4, hidden: 2, process: {kind: autoregressive, period: 9.0, level: 840, amplitude: 162, seed: 7261}}
  15: {width: 3, hidden: 2, process: {kind: nonlinear, period: 8.8, level: 680, amplitude: 125, seed: 1560}}
  16: {width: 6, hidden: 4, process: {kind: seasonal, period: 8.3, level: 290, amplitude: 40, seed: 8550}}
  17: {width: 3, hidden: 2, process: {kind: autoregressive, period: 8.1, level: 420, amplitude: 69, seed: 5156}}
  18: {width: 3, hidden: 4, process: {kind: nonlinear, period: 8.5, level: 270, amplitude: 42, seed: 2215}}
  19: {width: 5, hidden: 2, process: {kind: seasonal, period: 8.2, level: 880, amplitude: 136, seed: 5894}}
  20: {width: 6, hidden: 2, file: data/el-nino.csv, column: temperature, rows: [1, 160], about: "the sea temperature off Peru, every two months from 1950"}
  21: {width: 4, hidden: 3, process: {kind: nonlinear, period: 7.5, level: 220, amplitude: 33, seed: 6809}}
  22: {width: 4, hidden: 3, process: {kind: seasonal, period: 7.8, level: 330, amplitude: 64, seed: 2882}}
  23: {width: 3, hidden: 4, process: {kind: autoregressive, period: 8.9, level: 680, amplitude: 96, seed: 2553}}
  24: {width: 3, hidden: 2, process: {kind: nonlinear, period: 8.9, level: 260, amplitude: 37, seed: 9549}}
  25: {width: 6, hidden: 2, process: {kind: seasonal, period: 8.2, level: 360, amplitude: 32, seed: 1481}}
  26: {width: 4, hidden: 3, process: {kind: autoregressive, period: 7.6, level: 410, amplitude: 26, seed: 8513}}
  27: {width: 3, hidden: 4, process: {kind: nonlinear, period: 7.7, level: 460, amplitude: 61, seed: 1125}}
  28: {width: 5, hidden: 2, process: {kind: seasonal, period: 7.9, level: 80, amplitude: 9, seed: 7907}}
  29: {width: 4, hidden: 3, process: {kind: autoregressive, period: 9.4, level: 480, amplitude: 42, seed: 8254}}
  30: {width: 8, hidden: 2, file: data/el-nino.csv, column: temperature, rows: [1, 160], about: "the sea temperature off Peru, every two months from 1950"}
  31: {width: 6, hidden: 2, process: {kind: seasonal, period: 7.6, level: 680, amplitude: 53, seed: 9401}}
  32: {width: 3, hidden: 4, process: {kind: autoregressive, period: 9.4, level: 710, amplitude: 55, seed: 1582}}
  33: {width: 4, hidden: 3, process: {kind: nonlinear, period: 7.8, level: 830, amplitude: 121, seed: 4009}}
  34: {width: 4, hidden: 2, process: {kind: seasonal, period: 8.4, level: 420, amplitude: 68, seed: 282}}
  35: {width: 3, hidden: 4, process: {kind: autoregressive, period: 7.8, level: 190, amplitude: 20, seed: 9800}}
  36: {width: 4, hidden: 3, process: {kind: nonlinear, period: 9.4, level: 80, amplitude: 9, seed: 296}}
  37: {width: 4, hidden: 3, process: {kind: seasonal, period: 9.1, level: 610, amplitude: 84, seed: 2401}}
  38: {width: 4, hidden: 3, process: {kind: autoregressive, period: 8.3, level: 560, amplitude: 74, seed: 2044}}
  39: {width: 3, hidden: 4, process: {kind: nonlinear, period: 7.7, level: 470, amplitude: 44, seed: 1004}}
  40: {width: 8, hidden: 2, file: data/el-nino.csv, column: temperature, rows: [163, 322], about: "the sea temperature off Peru, every two months from 1977"}
  41: {width: 4, hidden: 2, process: {kind: autoregressive, period: 9.3, level: 240, amplitude: 16, seed: 3399}}
  42: {width: 3, hidden: 4, process: {kind: nonlinear, period: 8.3, level: 450, amplitude: 58, seed: 9282}}
  43: {width: 6, hidden: 3, process: {kind: seasonal, period: 7.7, level: 400, amplitude: 38, seed: 7655}}
  44: {width: 4, hidden: 3, process: {kind: autoregressive, period: 8.4, level: 60, amplitude: 5, seed: 4406}}
  45: {width: 4, hidden: 2, process: {kind: nonlinear, period: 8.4, level: 850, amplitude: 126, seed: 9683}}
  46: {width: 5, hidden: 4, process: {kind: seasonal, period: 8.0, level: 470, amplitude: 85, seed: 1314}}
  47: {width: 4, hidden: 3, process: {kind: autoregressive, period: 8.8, level: 870, amplitude: 70, seed: 3780}}
  48: {width: 3, hidden: 2, process: {kind: nonlinear, period: 8.8, level: 750, amplitude: 87, seed: 1617}}
  49: {width: 6, hidden: 2, process: {kind: seasonal, period: 8.7, level: 440, amplitude: 30, seed: 7819}}
  50: {width: 7, hidden: 2, file: data/el-nino.csv, column: temperature, rows: [163, 322], about: "the sea temperature off Peru, every two months from 1977"}
