# The kohonen lab: clusters for the competitive layer, and a shape for the map.
# Variant 0 holds the manual's examples П25 and П26. docs/labs/kohonen.md describes the fields.
variants:
  0:
    seed: 0
    layer: {centres: [[0.2, 0.3], [0.5, 0.7], [0.1, 0.2], [0.8, 0.6]], scatter: 0, each: 1, neurons: 2, epochs: 500}
    map: {shape: square, angle: 0, samples: 1000, d1: 5, d2: 6, epochs: 100, new: [0.3, 0.5]}
  1:
    seed: 8702
    layer: {centres: [[0.85, 0.64], [0.68, 1.91], [1.53, 1.9], [0.18, 1.24], [1.43, 1.12]], scatter: 0.08, each: 12, neurons: 5, epochs: 36}
    map: {shape: bend, angle: 30, samples: 100, d1: 6, d2: 3, epochs: 13, new: [0.69, 0.24]}
  2:
    seed: 2813
    layer: {centres: [[0.28, 0.19], [1.86, 0.84], [1.09, 0.8], [0.55, 1.74]], scatter: 0.08, each: 12, neurons: 4, epochs: 36}
    map: {shape: bend, angle: 315, samples: 100, d1: 6, d2: 3, epochs: 13, new: [0.92, 0.13]}
  3:
    seed: 7279
    layer: {centres: [[0.13, 0.1], [1.65, 1.02], [1.24, 0.02], [1.94, 1.85], [0.4, 1.56]], scatter: 0.08, each: 12, neurons: 5, epochs: 36}
    map: {shape: wave, angle: 225, samples: 100, d1: 3, d2: 6, epochs: 13, new: [0.2, 0.33]}
  4:
    seed: 5314
    layer: {centres: [[1.4, 1.38], [0.54, 1.66], [0.28, 0.16], [1.91, 0.42]], scatter: 0.08, each: 12, neurons: 4, epochs: 36}
    map: {shape: wave, angle: 240, samples: 100, d1: 3, d2: 6, epochs: 13, new: [0.72, 0.92]}
  5:
    seed: 5587
    layer: {centres: [[0.62, 1.33], [0.04, 1.87], [1.39, 1.94], [0.15, 0.26]], scatter: 0.08, each: 12, neurons: 4, epochs: 36}
    map: {shape: arc, angle: 315, samples: 100, d1: 5, d2: 3, epochs: 13, new: [0.59, 0.16]}
  6:
    seed: 9168
    layer: {centres: [[1.19, 1.68], [0.51, 0.83], [1.77, 0.76], [0.07, 0.26]], scatter: 0.08, each: 12, neurons: 4, epochs: 36}
    map: {shape: bend, angle: 30, samples: 100, d1: 6, d2: 2, epochs: 13, new: [0.93, 0.56]}
  7:
    seed: 651
    layer: {centres: [[1.69, 0.58], [1.88, 1.94], [0.81, 1.88], [0.13, 0.32]], scatter: 0.08, each: 12, neurons: 4, epochs: 36}
    map: {shape: arc, angle: 225, samples: 100, d1: 5, d2: 3, epochs: 13, new: [0.92, 0.36]}
  8:
    seed: 8989
    layer: {centres: [[1.3, 0.96], [1.97, 1.74], [0.34, 0.69], [0.93, 0.22], [0.58, 1.62]], scatter: 0.08, each: 12, neurons: 5, epochs: 36}
    map: {shape: arc, angle: 150, samples: 100, d1: 6, d2: 2, epochs: 13, new: [0.3, 0.42]}
  9:
    seed: 8762
    layer: {centres: [[1.95, 0.13], [0.43, 1.78], [0.41, 0.88], [1.48, 1.55], [0.97, 0.08]], scatter: 0.08, each: 12, neurons: 5, epochs: 36}
    map: {shape: arc, angle: 120, samples: 100, d1: 6, d2: 3, epochs: 13, new: [0.29, 0.33]}
  10:
    seed: 8791
    layer: {centres: [[0.91, 1.31], [1.75, 1.57], [0.21, 1.21], [1.04, 0.05], [0.26, 0.46]], scatter: 0.08, each: 12, neurons: 5, epochs: 36}
    map: {shape: bend, angle: 210, samples: 100, d1: 8, d2: 2, epochs: 13, new: [0.11, 0.54]}
  11:
    seed: 9590
    layer: {centres: [[1.18, 0.1], [1.89, 0.62], [0.61, 1.85], [0.96, 0.89]], scatter: 0.08, each: 12, neurons: 4, epochs: 36}
    map: {shape: bend, angle: 210, samples: 100, d1: 8, d2: 2, epochs: 13, new: [0.36, 0.69]}
  12:
    seed: 9346
    layer: {centres: [[0.09, 0.18], [1.78, 1.65], [0.43, 1.49], [1.94, 0.26]], scatter: 0.08, each: 12, neurons: 4, epochs: 36}
    map: {shape: arc, angle: 330, samples: 100, d1: 7, d2: 2, epochs: 13, new: [0.78, 0.27]}
  13:
    seed: 992
    layer: {centres: [[0.07, 0.46], [0.32, 1.49], [1.08, 1.28], [1.92, 0.14]], scatter: 0.08, each: 12, neurons: 4, epochs: 36}
    map: {shape: arc, angle: 315, samples: 100, d1: 8, d2: 2, epochs: 13, new: [0.73, 0.6]}
  14:
    seed: 6130
    layer: {centres: [[0.79, 1.1], [1.52, 0.3], [0.01, 0.66], [0.25, 1.7], [1.5, 1.88]], scatter: 0.08, each: 12, neurons: 5, epochs: 36}
    map: {shape: wave, angle: 300, samples: 100, d1: 6, d2: 2, epochs: 13, new: [0.45, 0.52]}
  15:
    seed: 9347
    layer: {centres: [[1.96, 1.79], [0.22, 0.83], [1.67, 0.03], [1.25, 1.95], [1.38, 1.18]], scatter: 0.08, each: 12, neurons: 5, epochs: 36}
    map: {shape: wave, angle: 210, samples: 100, d1: 6, d2: 3, epochs: 13, new: [0.86, 0.62]}
  16:
    seed: 5704
    layer: {centres: [[0.27, 1.71], [1.98, 1.71], [0.98, 1.39], [1.67, 0.3], [0.02, 0.22]], scatter: 0.08, each: 12, neurons: 5, epochs: 36}
    map: {shape: bend, angle: 120, samples: 100, d1: 6, d2: 3, epochs: 13, new: [0.64, 0.12]}
  17:
    seed: 2430
    layer: {centres: [[1.75, 0.46], [0.17, 0.82], [1.61, 1.21], [0.67, 0.17], [0.13, 1.91]], scatter: 0.08, each: 12, neurons: 5, epochs: 36}
    map: {shape: wave, angle: 150, samples: 100, d1: 7, d2: 2, epochs: 13, new: [0.56, 0.42]}
  18:
    seed: 6934
    layer: {centres: [[1.23, 0.72], [1.83, 1.94], [0.92, 1.71], [0.47, 0.18], [0.5, 0.88]], scatter: 0.08, each: 12, neurons: 5, epochs: 36}
    map: {shape: wave, angle: 60, samples: 100, d1: 6, d2: 3, epochs: 13, new: [0.79, 0.89]}
  19:
    seed: 3767
    layer: {centres: [[0.68, 0.04], [0.29, 0.77], [1.25, 0.57], [0.39, 1.9], [1.22, 1.65]], scatter: 0.08, each: 12, neurons: 5, epochs: 36}
    map: {shape: arc, angle: 135, samples: 100, d1: 6, d2: 3, epochs: 13, new: [0.24, 0.82]}
  20:
    seed: 9640
    layer: {centres: [[1.89, 0.55], [1.12, 0.73], [1.64, 1.27], [0.42, 0.05], [0.54, 1.67]], scatter: 0.08, each: 12, neurons: 5, epochs: 36}
    map: {shape: bend, angle: 60, samples: 100, d1: 6, d2: 2, epochs: 13, new: [0.6, 0.17]}
  21:
    seed: 6880
    layer: {centres: [[1.85, 0.32], [0.18, 0.19], [1.75, 1.39], [0.61, 1.77]], scatter: 0.08, each: 12, neurons: 4, epochs: 36}
    map: {shape: wave, angle: 315, samples: 100, d1: 6, d2: 2, epochs: 13, new: [0.15, 1]}
  22:
    seed: 4187
    layer: {centres: [[0.89, 0.25], [0.12, 1.71], [0.92, 1.95], [0.84, 1.14], [0.09, 0.08]], scatter: 0.08, each: 12, neurons: 5, epochs: 36}
    map: {shape: bend, angle: 30, samples: 100, d1: 6, d2: 2, epochs: 13, new: [0.12, 0.22]}
  23:
    seed: 429
    layer: {centres: [[0.35, 0.61], [1.57, 0.76], [1.78, 1.91], [0.8, 1.8]], scatter: 0.08, each: 12, neurons: 4, epochs: 36}
    map: {shape: bend, angle: 225, samples: 100, d1: 6, d2: 3, epochs: 13, new: [0.66, 0.79]}
  24:
    seed: 1207
    layer: {centres: [[1.84, 1.58], [0.53, 0.47], [0.91, 1.08], [1.62, 0.28], [0.2, 1.35]], scatter: 0.08, each: 12, neurons: 5, epochs: 36}
    map: {shape: bend, angle: 210, samples: 100, d1: 8, d2: 2, epochs: 13, new: [0.36, 0.56]}
  25:
    seed: 1995
    layer: {centres: [[0.46, 0.07], [1.89, 1.51], [0.78, 1.25], [1.3, 0.6]], scatter: 0.08, each: 12, neurons: 4, epochs: 36}
    map: {shape: wave, angle: 315, samples: 100, d1: 6, d2: 2, epochs: 13, new: [0.47, 0.78]}
  26:
    seed: 9563
    layer: {centres: [[1.09, 1.44], [0.25, 0.4], [1.77, 1.21], [0.95, 0.39], [0.25, 1.92]], scatter: 0.08, each: 12, neurons: 5, epochs: 36}
    map: {shape: wave, angle: 150, samples: 100, d1: 5, d2: 3, epochs: 13, new: [0.42, 0.71]}
  27:
    seed: 2929
    layer: {centres: [[1.85, 0.25], [1.14, 1.74], [1.96, 1.82], [0.53, 0.07]], scatter: 0.08, each: 12, neurons: 4, epochs: 36}
    map: {shape: bend, angle: 240, samples: 100, d1: 6, d2: 3, epochs: 13, new: [0.16, 0.39]}
  28:
    seed: 2272
    layer: {centres: [[0.11, 1.12], [1.54, 0.27], [1.52, 1.86], [0.46, 0.33]], scatter: 0.08, each: 12, neurons: 4, epochs: 36}
    map: {shape: wave, angle: 120, samples: 100, d1: 7, d2: 2, epochs: 13, new: [0.27, 0.93]}
  29:
    seed: 9759
    layer: {centres: [[1.86, 1.42], [0.94, 1.42], [0.21, 1.56], [0.25, 0.02]], scatter: 0.08, each: 12, neurons: 4, epochs: 36}
    map: {shape: wave, angle: 135, samples: 100, d1: 6, d2: 2, epochs: 13, new: [0.98, 0.01]}
  30:
    seed: 4369
    layer: {centres: [[1.61, 0.38], [0.29, 0.34], [1.51, 1.6], [0.09, 1.2], [0.93, 1.05]], scatter: 0.08, each: 12, neurons: 5, epochs: 36}
    map: {shape: bend, angle: 225, samples: 100, d1: 6, d2: 3, epochs: 13, new: [0.97, 0.91]}
  31:
    seed: 2072
    layer: {centres: [[0.17, 0.6], [0.81, 0.04], [0.17, 1.98], [1.57, 1.48], [0.85, 1.59]], scatter: 0.08, each: 12, neurons: 5, epochs: 36}
    map: {shape: bend, angle: 225, samples: 100, d1: 6, d2: 3, epochs: 13, new: [0.29, 0.51]}
  32:
    seed: 2862
    layer: {centres: [[1.84, 1.17], [1.69, 0.23], [0.25, 0.71], [1.36, 1.83], [0.97, 1.21]], scatter: 0.08, each: 12, neurons: 5, epochs: 36}
    map: {shape: arc, angle: 60, samples: 100, d1: 8, d2: 2, epochs: 13, new: [0.06, 0.1]}
  33:
    seed: 7557
    layer: {centres: [[1.37, 1.96], [0.44, 1.31], [0.69, 0.36], [1.78, 0.54]], scatter: 0.08, each: 12, neurons: 4, epochs: 36}
    map: {shape: wave, angle: 150, samples: 100, d1: 8, d2: 2, epochs: 13, new: [0.14, 0.85]}
  34:
    seed: 8893
    layer: {centres: [[1.7, 1.31], [1.74, 0.17], [1.04, 1.99], [0.19, 0.1], [0.95, 0.88]], scatter: 0.08, each: 12, neurons: 5, epochs: 36}
    map: {shape: bend, angle: 330, samples: 100, d1: 3, d2: 6, epochs: 13, new: [0.15, 0.65]}
  35:
    seed: 3987
    layer: {centres: [[1.94, 1.82], [0.45, 1.22], [1.21, 1.8], [1.24, 0.84]], scatter: 0.08, each: 12, neurons: 4, epochs: 36}
    map: {shape: bend, angle: 300, samples: 100, d1: 8, d2: 2, epochs: 13, new: [0.28, 0.76]}
  36:
    seed: 1578
    layer: {centres: [[0.78, 1.8], [0.81, 0.01], [1.81, 1.99], [1.72, 0.53]], scatter: 0.08, each: 12, neurons: 4, epochs: 36}
    map: {shape: arc, angle: 30, samples: 100, d1: 6, d2: 3, epochs: 13, new: [0.2, 0.56]}
  37:
    seed: 5145
    layer: {centres: [[1.36, 1.87], [1.39, 0.03], [0.11, 1.45], [0.48, 0.16]], scatter: 0.08, each: 12, neurons: 4, epochs: 36}
    map: {shape: bend, angle: 150, samples: 100, d1: 3, d2: 6, epochs: 13, new: [0.74, 0.51]}
  38:
    seed: 4134
    layer: {centres: [[0.89, 1.67], [1.99, 1.66], [1.44, 0.59], [0.33, 0.99]], scatter: 0.08, each: 12, neurons: 4, epochs: 36}
    map: {shape: arc, angle: 45, samples: 100, d1: 6, d2: 3, epochs: 13, new: [0.13, 0.39]}
  39:
    seed: 4483
    layer: {centres: [[1.56, 0.81], [1.27, 0.16], [1.95, 1.85], [0.76, 1.45], [0.16, 0.73]], scatter: 0.08, each: 12, neurons: 5, epochs: 36}
    map: {shape: bend, angle: 210, samples: 100, d1: 6, d2: 3, epochs: 13, new: [0.14, 0.41]}
  40:
    seed: 2104
    layer: {centres: [[0.6, 1.89], [1.81, 1.59], [0.55, 0.9], [0.1, 0.23], [1.79, 0.65]], scatter: 0.08, each: 12, neurons: 5, epochs: 36}
    map: {shape: bend, angle: 150, samples: 100, d1: 5, d2: 3, epochs: 13, new: [0.87, 0.5]}
  41:
    seed: 5531
    layer: {centres: [[1.57, 0.92], [0.75, 0.06], [1.34, 1.75], [0.53, 1.07]], scatter: 0.08, each: 12, neurons: 4, epochs: 36}
    map: {shape: wave, angle: 30, samples: 100, d1: 3, d2: 6, epochs: 13, new: [0.01, 0.26]}
  42:
    seed: 5677
    layer: {centres: [[0.39, 0.38], [1.84, 1.88], [0.62, 1.96], [1.84, 0.91], [0.05, 1.55]], scatter: 0.08, each: 12, neurons: 5, epochs: 36}
    map: {shape: wave, angle: 150, samples: 100, d1: 6, d2: 3, epochs: 13, new: [0.62, 0.39]}
  43:
    seed: 1872
    layer: {centres: [[1.95, 1.85], [0.83, 0.01], [0.52, 1.65], [0.01, 0.45], [1.42, 0.96]], scatter: 0.08, each: 12, neurons: 5, epochs: 36}
    map: {shape: arc, angle: 300, samples: 100, d1: 3, d2: 6, epochs: 13, new: [0.56, 0.07]}
  44:
    seed: 6607
    layer: {centres: [[1.3, 0.62], [0.29, 1.7], [0.01, 0.23], [1.4, 1.51]], scatter: 0.08, each: 12, neurons: 4, epochs: 36}
    map: {shape: bend, angle: 135, samples: 100, d1: 6, d2: 3, epochs: 13, new: [0.24, 0.91]}
  45:
    seed: 4833
    layer: {centres: [[0.19, 0.5], [0.12, 1.71], [1.51, 0.21], [1.51, 1.36], [0.75, 1.4]], scatter: 0.08, each: 12, neurons: 5, epochs: 36}
    map: {shape: wave, angle: 315, samples: 100, d1: 8, d2: 2, epochs: 13, new: [0.77, 0.23]}
  46:
    seed: 3826
    layer: {centres: [[0.14, 0.26], [1.52, 1.05], [1.64, 1.92], [0.94, 1.66]], scatter: 0.08, each: 12, neurons: 4, epochs: 36}
    map: {shape: arc, angle: 135, samples: 100, d1: 7, d2: 2, epochs: 13, new: [0.33, 0.75]}
  47:
    seed: 5641
    layer: {centres: [[1.15, 1.78], [0.32, 1.5], [1.76, 0.23], [1.54, 0.94]], scatter: 0.08, each: 12, neurons: 4, epochs: 36}
    map: {shape: bend, angle: 135, samples: 100, d1: 6, d2: 3, epochs: 13, new: [0.71, 0.57]}
  48:
    seed: 8704
    layer: {centres: [[1.44, 0.19], [0.15, 0.72], [1.88, 0.98], [1.02, 1.1]], scatter: 0.08, each: 12, neurons: 4, epochs: 36}
    map: {shape: bend, angle: 330, samples: 100, d1: 3, d2: 6, epochs: 13, new: [0.07, 0.52]}
  49:
    seed: 9756
    layer: {centres: [[1.89, 1.67], [0.48, 2], [0.88, 1.4], [0.81, 0.63]], scatter: 0.08, each: 12, neurons: 4, epochs: 36}
    map: {shape: arc, angle: 120, samples: 100, d1: 3, d2: 6, epochs: 13, new: [0.33, 0.47]}
  50:
    seed: 4657
    layer: {centres: [[0.97, 0.26], [0.04, 0.19], [1.67, 0.23], [1.2, 0.94]], scatter: 0.08, each: 12, neurons: 4, epochs: 36}
    map: {shape: arc, angle: 225, samples: 100, d1: 6, d2: 3, epochs: 13, new: [0.14, 0.33]}
