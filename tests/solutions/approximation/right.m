format long

function [X_train, T_train, X_test, T_test] = split(X, T, share)
    order = randperm(size(X, 2));
    count = round(share * size(X, 2));
    X_test = X(:, order(1:count));
    T_test = T(:, order(1:count));
    X_train = X(:, order(count + 1:end));
    T_train = T(:, order(count + 1:end));
end

function Y = predict(net, X)
    Y = net.W2 * tanh(net.W1 * X + net.b1) + net.b2;
end

function e = error(net, X, T)
    E = T - predict(net, X);
    e = mean(E(:) .^ 2);
end

function net = fit(X, T, hidden)
    mx = mean(X, 2); dx = std(X, 1, 2) + eps;
    mt = mean(T, 2); dt = std(T, 1, 2) + eps;
    X = (X - mx) ./ dx;
    T = (T - mt) ./ dt;
    W1 = rand(hidden, size(X, 1)) - 0.5;   b1 = 2 * rand(hidden, 1) - 1;
    W2 = rand(size(T, 1), hidden) - 0.5;   b2 = zeros(size(T, 1), 1);
    vW1 = 0; vb1 = 0; vW2 = 0; vb2 = 0;
    for epoch = 1:500
        A = tanh(W1 * X + b1);
        N2 = 2 * (W2 * A + b2 - T) / numel(T);
        N1 = (1 - A .^ 2) .* (W2' * N2);
        vW1 = 0.9 * vW1 - 0.05 * N1 * X';   W1 = W1 + vW1;
        vb1 = 0.9 * vb1 - 0.05 * sum(N1, 2);   b1 = b1 + vb1;
        vW2 = 0.9 * vW2 - 0.05 * N2 * A';   W2 = W2 + vW2;
        vb2 = 0.9 * vb2 - 0.05 * sum(N2, 2);   b2 = b2 + vb2;
    end
    W1 = W1 ./ dx';
    net = struct('W1', W1, 'b1', b1 - W1 * mx, 'W2', dt .* W2, 'b2', dt .* b2 + mt);
end

function records = study(X_train, T_train, X_test, T_test, sizes, starts)
    records = [];
    for i = 1:numel(sizes)
        for start = 1:starts
            record.hidden = sizes(i);
            record.net = fit(X_train, T_train, sizes(i));
            record.train_error = error(record.net, X_train, T_train);
            record.test_error = error(record.net, X_test, T_test);
            records = [records, record];
        end
    end
end

function record = select(records)
    [~, order] = sortrows([[records.test_error]', [records.train_error]']);
    record = records(order(1));
end

function formula = verbalize(net)
    formula = num2str(net.b2, 9);
    for h = 1:size(net.W1, 1)
        inside = num2str(net.b1(h), 9);
        for r = 1:size(net.W1, 2)
            inside = [inside, sprintf(' + (%.9g)*x%d', net.W1(h, r), r)];
        end
        formula = sprintf('%s + (%.9g)*tanh(%s)', formula, net.W2(h), inside);
    end
end
