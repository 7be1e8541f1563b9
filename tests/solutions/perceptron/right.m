clear; clc; close all
P = [0 0 1 1; 0 1 0 1];
[W, b] = train(P, [0 0 0 1], 10)
plot(P(1, :), P(2, :), 'o'); grid on

function y = hardlim(n)
    y = n >= 0;
end

function Y = simulate(W, b, X)
    Y = zeros(size(W, 1), size(X, 2));
    for q = 1:size(X, 2)
        for s = 1:size(W, 1)
            n = b(s);
            for r = 1:size(X, 1)
                n = n + W(s, r) * X(r, q);
            end
            Y(s, q) = hardlim(n);
        end
    end
end

function Y = two_layer(W1, b1, W2, b2, X)
    H = simulate(W1, b1, X);
    Y = simulate(W2, b2, H);
end

function [W, b, epoch] = train(X, T, epochs)
    W = zeros(size(T, 1), size(X, 1));
    b = zeros(size(T, 1), 1);
    for epoch = 1:epochs
        errors = 0;
        for q = 1:size(X, 2)
            e = T(:, q) - simulate(W, b, X(:, q));
            W = W + e * X(:, q)';
            b = b + e;
            errors = errors + sum(abs(e));
        end
        if errors == 0
            break
        end
    end
end
