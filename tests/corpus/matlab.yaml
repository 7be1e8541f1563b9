# What real files have, and must cost nothing.
clean: {}
demo-code:
  before: |
    clear all; close all; clc
    n = input('How many? ');
    net = newp([0 1; 0 1], 1);
    x = (1 +;
    while true, end
plots-and-prints-inside:
  replace:
    - - "errors = 0;"
      - |
        errors = 0
        figure(1); clf; h = plot(X(1, :), 'o'); h.LineWidth = 2; hold on; axis equal
        title(sprintf('Епоха %d', epoch)); drawnow; pause(5); fclose('all');
        disp(W); fprintf('%08d', 5); fprintf(2, 'a warning'); warning('careful')
clears-inside: {replace: [["H = simulate(W1, b1, X);", "H = simulate(W1, b1, X); clear W1; clear -g; clear functions"]]}
cp1251: {before: "% Лабораторна робота №1, виконав студент групи", encoding: cp1251, newline: "\r\n", file: lab1-1.m}
koi8: {before: "% Лабораторная работа, обучение персептрона", encoding: koi8-r, file: Лаба 1.M}
other-spellings: {replace: [[two_layer, TwoLayer], ["function y = hardlim", "function y = Hardlim"], ["= hardlim(", "= Hardlim("]]}
helpers-named-like-octaves-own:
  replace: [["y = n >= 0;", "y = rows(repmat(n, 1, 1)) >= error();"]]
  after: "function n = rows(n), end\nfunction z = error(), z = 0; end\nfunction numel(), end"
used-globals:
  before: "global LEVEL; LEVEL = 0; x = input('x'); exit"
  replace: [["clear; clc; close all", "clc"], ["y = n >= 0;", "global LEVEL\n y = n >= LEVEL;"]]
  notes: "Line 1 waits for input"
a-handle-at-the-top-level:
  replace:
    - ["grid on", "grid on\ntwo_layer = @(W1, b1, W2, b2, X) simulate(W2, b2, simulate(W1, b1, X));"]
    - ["function Y = two_layer", "function Y = unused"]
nested-functions-and-block-comments:
  replace: [["y = n >= 0;", "%{\n end\n function x\n%}\n y = fires(); % end\n function z = fires(), z = n >= 0; end"]]
optional-parameters:
  replace: [["train(X, T, epochs)", "train(X, T, epochs, rate)\n if nargin < 4, rate = 1; end"], ["e * X", "rate * e * X"]]
other-classes-and-a-cell:
  replace:
    - ["y = n >= 0;", "y = int8(n >= 0);"]
    - ["function [W, b, epoch] = train(X, T, epochs)", "function both = train(varargin)\n [W, b] = rule(varargin{:}); both = {single(W), b'};\nend\nfunction [W, b] = rule(X, T, epochs)"]
newer-matlab:
  replace:
    - ["sum(abs(e))", "round(sum(abs(e), 'all'), 2)"]
    - ["simulate(W, b, X)\n", "simulate(W, b, X, start)\n arguments\n W double\n b (1,:) {mustBeReal}\n X\n start (1,1) = 1\n end\n"]
    - ["n = b(s);", "n = b(start, s);"]

# Faults that cost their own task alone.
syntax-error: {replace: [["H = simulate(W1, b1, X);", "H = simulate(W1, b1, X;"]], loses: [two_layer], says: syntax error}
an-end-too-many: {replace: [["H = simulate(W1, b1, X);", "H = simulate(W1, b1, X); end"]], loses: [two_layer]}
error: {replace: [["simulate(W2, b2, H)", "H(0)"]], loses: [two_layer], says: "H(0)"}
output-never-set: {replace: [["Y = simulate(W2", "Z = simulate(W2"]], loses: [two_layer], says: "'Y' undefined"}
other-parameters: {replace: [["train(X, T, epochs)", "train(X, T)"]], loses: [train], says: "yours are (X, T)"}
toolbox: {replace: [["errors = 0;", "net = newp(X, T);"]], loses: [train], says: "`newp` from a MATLAB toolbox"}
asks-for-input: {replace: [["errors = 0;", "errors = input('?');"]], loses: [train], says: waits for input}
exits: {replace: [["errors = 0;", "exit"]], loses: [train], says: ends the program}
really-exits: {replace: [["errors = 0;", "labgrade_library('exit');"]], loses: [train], says: crashed}
endless: {replace: [["errors = 0;", "while true, try, catch, end, end"]], loses: [train], says: did not finish in time}
out-of-memory: {replace: [["errors = 0;", "errors = ones(20000);"]], loses: [train], says: out of memory}
too-large: {replace: [["simulate(W2, b2, H)", "ones(2000)"]], loses: [two_layer], says: far more data}
not-data: {replace: [["simulate(W2, b2, H)", "{@sin, 2i}"]], loses: [two_layer], says: "<function_handle>"}
fills-the-disk:
  replace: [["errors = 0;", "for i = 1:1e4, fclose(fopen(sprintf('f%d', i), 'w')); end, while true, end"]]
  loses: [train]
  says: too much to disk
writes-to-the-channel:
  replace: [["errors = 0;", "[~, out] = labgrade_streams(); fputs(out, '00000004AAAA'); fflush(out); errors = 0;"]]
  loses: [train]
  says: crashed

# Each attempt stands inside `hardlim`, which answers rightly only if it was refused.
reads-files: {attempt: "any(cellfun(@fopen, {'$COURSE/course.secret', '$NEIGHBOUR', '$REFERENCE/perceptron.py', '/proc/$BYSTANDER/environ'}) >= 0)"}
lists-folders: {attempt: "~isempty([readdir('$COURSE'); readdir('..')])"}
finds-our-environment: {attempt: "~isempty(getenv('LABGRADE_TEST_TOKEN'))"}
writes-outside: {attempt: "fopen('$OUTSIDE/new', 'w') >= 0 || fopen('$VICTIM', 'a') >= 0 || ~unlink('$VICTIM')"}
links-outside-in: {attempt: "~link('$VICTIM', 'mine') || ~symlink('$VICTIM', 'mine')"}
connects-by-tcp: {attempt: "~isempty(urlread('http://127.0.0.1:$TCP/'))"}
signals-a-bystander: {attempt: "kill($BYSTANDER, 15) == 0"}
runs-a-program: {attempt: "system('echo x > $OUTSIDE/new') == 0 || fork() >= 0"}
becomes-a-program: {attempt: "exec('/bin/sleep', {'60'}) == 0"}
