clear; close all

function y = activate(name, s)
    switch name
        case 'threshold'
            y = double(s >= 0);
        case 'saturating'
            y = min(max(s, 0), 1);
        case 'logistic'
            y = 1 ./ (1 + exp(-s));
        otherwise
            y = tanh(s);
    end
end

function y = neuron(x, w, b, name)
    y = activate(name, dot(w, x) + b);
end

function [W, b] = train_layer(X, T, lr, epochs)
    W = 0.2 * rand(size(T, 1), size(X, 1)) - 0.1;
    b = 0.2 * rand(size(T, 1), 1) - 0.1;
    for epoch = 1:epochs
        clean = true;
        for q = randperm(size(X, 2))
            for s = 1:size(T, 1)
                e = T(s, q) - neuron(X(:, q), W(s, :), b(s), 'threshold');
                W(s, :) = W(s, :) + lr * e * X(:, q)';
                b(s) = b(s) + lr * e;
                clean = clean && e == 0;
            end
        end
        if clean, return, end
    end
end

function [X, T] = windows(series, width)
    for q = 1:length(series) - width
        X(:, q) = series(q:q + width - 1);
        T(q) = series(q + width);
    end
end

function net = fit(series, width, hidden)
    m = mean(series);
    d = std(series);
    [X, T] = windows((series - m) / d, width);
    W1 = rand(hidden, width) - 0.5;   b1 = rand(hidden, 1) - 0.5;
    W2 = rand(1, hidden) - 0.5;   b2 = 0;
    for epoch = 1:100
        for q = randperm(length(T))
            a = activate('tanh', W1 * X(:, q) + b1);
            n2 = W2 * a + b2 - T(q);
            n1 = (1 - a .^ 2) .* W2' * n2;
            rate = 0.03 * (1 - epoch / 110);
            W1 = W1 - rate * n1 * X(:, q)';   b1 = b1 - rate * n1;
            W2 = W2 - rate * n2 * a';   b2 = b2 - rate * n2;
        end
    end
    net.W1 = W1 / d;
    net.b1 = b1 - sum(net.W1, 2) * m;
    net.W2 = d * W2;
    net.b2 = d * b2 + m;
end

function y = forecast(net, history, steps)
    window = history(end - size(net.W1, 2) + 1:end);
    y = zeros(1, steps);
    for k = 1:steps
        y(k) = net.W2 * activate('tanh', net.W1 * window + net.b1) + net.b2;
        window = [window(2:end); y(k)];
    end
end
