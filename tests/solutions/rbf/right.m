close all

function a = radbas(n)
    a = exp(-n .^ 2);
end

function T = ind2vec(labels)
    T = sparse(labels, 1:numel(labels), 1);
end

function labels = vec2ind(Y)
    [~, labels] = max(Y, [], 1);
end

function N = net_input(W1, b1, X)
    N = zeros(size(W1, 1), size(X, 2));
    for k = 1:size(W1, 1)
        for q = 1:size(X, 2)
            N(k, q) = norm(W1(k, :)' - X(:, q)) * b1(k);
        end
    end
end

function Y = sim(net, X)
    N = net_input(net.W1, net.b1, X);
    if strcmp(net.kind, 'rbf')
        Y = net.W2 * radbas(N) + net.b2;
        return
    end
    A = radbas(sqrt(N .^ 2 - min(N .^ 2, [], 1)));
    Y = net.W2 * A;
    if strcmp(net.kind, 'grnn')
        Y = Y ./ sum(A, 1);
    else
        [~, winners] = max(Y, [], 1);
        Y = (1:size(Y, 1))' == winners;
    end
end

function net = newgrnn(X, T, spread)
    net.kind = 'grnn';
    net.W1 = X';
    net.b1 = sqrt(log(2)) / spread * ones(size(X, 2), 1);
    net.W2 = T;
    net.b2 = zeros(size(T, 1), 1);
end

function net = newpnn(X, T, spread)
    net = newgrnn(X, T, spread);
    net.kind = "pnn";
end

function net = solved(centres, X, T, spread)
    net = newgrnn(centres, T, spread);
    net.kind = 'rbf';
    weights = T / [radbas(net_input(net.W1, net.b1, X)); ones(1, size(X, 2))];
    net.W2 = weights(:, 1:end - 1);
    net.b2 = weights(:, end);
end

function net = newrbe(X, T, spread)
    net = solved(X, X, T, spread);
end

function net = newrb(X, T, goal, spread)
    Q = size(X, 2);
    A = radbas(net_input(X', sqrt(log(2)) / spread * ones(Q, 1), X));
    chosen = [];
    while numel(chosen) < Q
        least = Inf;
        for q = setdiff(1:Q, chosen)
            H = [A([chosen, q], :); ones(1, Q)];
            e = mean((T - T / H * H) .^ 2, 'all');
            if e < least
                least = e;
                best = q;
            end
        end
        chosen(end + 1) = best;
        if least <= goal, break, end
    end
    net = solved(X(:, chosen), X, T, spread);
end
