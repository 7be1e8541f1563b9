# Catalogued mistakes as edits to each lab's right.m: the task that shows it, then pairs of old and new text.
perceptron:
  zero-does-not-fire: [hardlim, "n >= 0", "n > 0"]
  bias-subtracted: [simulate, "n = b(s);", "n = -b(s);"]
  transposed: [two_layer, "simulate(W2, b2, H);", "simulate(W2, b2, H)';"]
  bias-not-learned: [train, "b = b + e;", ""]
  single-pass: [train, "epoch = 1:epochs", "epoch = 1"]
  random-start: [train, "W = zeros(size(T, 1), size(X, 1))", "W = rand(size(T, 1), size(X, 1))"]
  learning-rate: [train, "W + e * X", "W + 0.5 * e * X", "b + e;", "b + 0.5 * e;"]
  result-not-returned: [two_layer, "function Y = two_layer", "function two_layer"]
adaptation:
  taps-reversed: [delay_inputs, "k = 1:length(delays)", "k = length(delays):-1:1"]
  initial-line-ignored: [delay_inputs, "line = [Xi, X]", "line = [0 * Xi, X]"]
  zero-does-not-fire: [adapt_perceptron, "+ b >= 0", "+ b > 0"]
  bias-by-mean: [adapt_batch, "sum(E, 2)", "mean(E, 2)"]
backprop:
  exponent-sign: [logsig, "exp(-n)", "exp(n)"]
  factor-two-missing: [backward, "-2 * e", "-e"]
  derivative-left-out: [backward, "A1(h) * (1 - A1(h)) * ", ""]
  single-epoch: [train, "epoch = 1:epochs", "epoch = 1"]
rbf:
  halved-exponent: [radbas, "-n .^ 2", "-n .^ 2 / 2"]
  labels-of-columns: [vec2ind, "labels] = max(Y, [], 1)", "labels] = max(Y, [], 2)"]
  grnn-not-normalised: [sim, "Y = Y ./ sum(A, 1);", "Y = net.W2 * radbas(N);"]
  output-bias-ignored: [sim, "radbas(N) + net.b2", "radbas(N)"]
kohonen:
  root-missing: [negdist, "-sqrt(sum(", "-(sum("]
  tie-marks-all: [compet, "A(winner, q) = 1", "A(N(:, q) == N(winner, q), q) = 1"]
  every-row-shifted: [hextop, "mod(positions(2, :), 2)", "positions(2, :)"]
  radius-exclusive: [som_step, "<= radius", "< radius"]
approximation:
  split-not-random: [split, "randperm(size(X, 2))", "1:size(X, 2)"]
  sum-for-mean: [error, "mean(E(:)", "sum(E(:)"]
  chosen-by-training-error: [select, "[records.test_error]', ", ""]
  weights-rounded: [verbalize, "(%.9g)*x", "(%.1f)*x", "num2str(net.b1(h), 9)", "sprintf('%.1f', net.b1(h))", "(%.9g)*tanh", "(%.1f)*tanh", "num2str(net.b2, 9)", "sprintf('%.1f', net.b2)"]
forecast:
  saturates-at-minus-one: [activate, "max(s, 0)", "max(s, -1)"]
  last-window-lost: [windows, "length(series) - width", "length(series) - width - 1"]
  not-fed-back: [forecast, "window = [window(2:end); y(k)];", ""]
  window-from-start: [forecast, "history(end - size(net.W1, 2) + 1:end)", "history(1:size(net.W1, 2))"]
ga-operators:
  bits-reversed: [encode, "dec2bin(value, len) - '0'", "fliplr(dec2bin(value, len) - '0')"]
  zero-never-drawn: [chromoint, "randi([0, top])", "randi(top)"]
  last-gene-never-chosen: [mutation_int, "randi(length(chromo))", "randi(length(chromo) - 1)"]
  same-every-call: [mutation_int, "i = randi(length(chromo))", "rng(1); i = randi(length(chromo))"]
  ranking-ascending: [rang, "'descend'", "'ascend'"]
  fitness-first: [rang, "[population(order); num2cell(fitness)]", "[num2cell(fitness); population(order)]"]
  fitness-kept: [new_generation, "[ranked(1:elite, 1)', children(1:size(ranked, 1) - elite)]", "ranked"]
  rightmost-gene-wins: [express, "size(chromo, 1):-1:1", "1:size(chromo, 1)"]
ga:
  goal-ignored: [standartga, "if fitness >= fitgoal", "if false"]
  probabilities-swapped: [standartga, "rand < precom", "rand() < pmut", "rand < pmut", "rand < precom"]
  single-pair-cut: [mobilga, "size(parent, 1) >= 2", "length(parent) >= 2"]
  one-draw-for-all-coordinates: [evolution_strategy, "randn(size(x0))", "randn"]
optimization:
  divided-by-supplier: [direct_costs, "./ output'", "./ output"]
  divided-by-column-sum: [direct_costs, "./ output'", "./ sum(flows, 1)"]
  no-random-search: [solve_leontief, "x = search(@(genes) bound * genes,", "x = (eye(numel(c)) - A) \\ c; %"]
  impossible-diet-not-noticed: [solve_diet, "x = [];", "x = ones(size(cost));", "1:80", "1:1"]
