clc

function a = logsig(n)
    a = 1 ./ (1 + exp(-n));
end

function [A1, A2] = forward(W1, b1, W2, b2, x)
    A1 = zeros(length(b1), 1);
    for h = 1:length(b1)
        A1(h) = logsig(W1(h, :) * x + b1(h));
    end
    A2 = W2 * A1 + b2;
end

function [N1, N2] = backward(W2, A1, e)
    N2 = -2 * e;
    N1 = zeros(size(A1));
    for h = 1:length(A1)
        for s = 1:length(e)
            N1(h) = N1(h) + A1(h) * (1 - A1(h)) * W2(s, h) * N2(s);
        end
    end
end

function [W1, b1, W2, b2] = step(W1, b1, W2, b2, x, t, lr)
    [A1, A2] = forward(W1, b1, W2, b2, x);
    [N1, N2] = backward(W2, A1, t - A2);
    W1 = W1 - lr * N1 * x';
    b1 = b1 - lr * N1;
    W2 = W2 - lr * N2 * A1';
    b2 = b2 - lr * N2;
end

function [W1, b1, W2, b2] = train(W1, b1, W2, b2, X, T, lr, epochs)
    for epoch = 1:epochs
        for q = 1:size(X, 2)
            [W1, b1, W2, b2] = step(W1, b1, W2, b2, X(:, q), T(:, q), lr);
        end
    end
end
