clear all

function [Xd, Xf] = delay_inputs(X, delays, Xi)
    D = max(delays);
    line = [Xi, X];
    Xd = [];
    for k = 1:length(delays)
        Xd = [Xd; line(:, (1:size(X, 2)) + D - delays(k))];
    end
    Xf = line(:, end - D + 1:end);
end

function [W, b, Y, E] = adapt_perceptron(W, b, X, T, passes)
    Y = zeros(size(T));
    for pass = 1:passes
        for t = 1:size(X, 2)
            Y(:, t) = W * X(:, t) + b >= 0;
            e = T(:, t) - Y(:, t);
            W = W + e * X(:, t)';
            b = b + e;
        end
    end
    E = T - Y;
end

function [W, b, Y, E, Xf] = adapt_linear(W, b, X, T, lr, delays, Xi, passes)
    [Xd, Xf] = delay_inputs(X, delays, Xi);
    Y = zeros(size(T));
    E = Y;
    for pass = 1:passes
        for t = 1:size(X, 2)
            for s = 1:size(W, 1)
                Y(s, t) = b(s);
                for r = 1:size(W, 2)
                    Y(s, t) = Y(s, t) + W(s, r) * Xd(r, t);
                end
                E(s, t) = T(s, t) - Y(s, t);
                for r = 1:size(W, 2)
                    W(s, r) = W(s, r) + lr * E(s, t) * Xd(r, t);
                end
                b(s) = b(s) + lr * E(s, t);
            end
        end
    end
end

function [W, b, Y, E] = adapt_batch(W, b, X, T, lr, passes)
    for pass = 1:passes
        Y = W * X + repmat(b, 1, size(X, 2));
        E = T - Y;
        W = W + lr * E * X';
        b = b + lr * sum(E, 2);
    end
end

function [Y, Af] = sim_feedback(W, LW, b, X, delays, Ai)
    A = Ai;
    for t = 1:size(X, 2)
        past = A(:, end + 1 - delays);
        A(:, end + 1) = W * X(:, t) + LW * past(:) + b;
    end
    Y = A(:, size(Ai, 2) + 1:end);
    Af = A(:, end - size(Ai, 2) + 1:end);
end
