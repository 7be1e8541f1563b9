clear

function N = negdist(W, X)
    N = zeros(size(W, 1), size(X, 2));
    for s = 1:size(W, 1)
        for q = 1:size(X, 2)
            N(s, q) = -sqrt(sum((W(s, :)' - X(:, q)) .^ 2));
        end
    end
end

function A = compet(N)
    A = zeros(size(N));
    for q = 1:size(N, 2)
        [~, winner] = max(N(:, q));
        A(winner, q) = 1;
    end
end

function W = learnk(W, x, a, lr)
    for s = 1:size(W, 1)
        W(s, :) = W(s, :) + lr * a(s) * (x' - W(s, :));
    end
end

function b = learncon(b, a, lr)
    c = (1 - lr) * exp(1) ./ b + lr * a;
    b = exp(1) ./ c;
end

function W = middle(X, neurons)
    W = repmat((min(X, [], 2) + max(X, [], 2))' / 2, neurons, 1);
end

function W = train_competitive(X, neurons, epochs)
    W = middle(X, neurons);
    b = exp(1) * neurons * ones(neurons, 1);
    for epoch = 1:epochs
        for q = randperm(size(X, 2))
            a = compet(negdist(W, X(:, q)) + b);
            W = learnk(W, X(:, q), a, 0.01);
            b = learncon(b, a, 0.001);
        end
    end
end

function positions = gridtop(d1, d2)
    [i, j] = ndgrid(0:d1 - 1, 0:d2 - 1);
    positions = [i(:), j(:)]';
end

function positions = hextop(d1, d2)
    positions = gridtop(d1, d2);
    positions(1, :) = positions(1, :) + mod(positions(2, :), 2) / 2;
    positions(2, :) = positions(2, :) * sqrt(3) / 2;
end

function D = linkdist(positions)
    S = size(positions, 2);
    D = inf(S);
    D(-negdist(positions', positions) <= 1.00001) = 1;
    D(1:S + 1:end) = 0;
    for via = 1:S
        for i = 1:S
            for j = 1:S
                D(i, j) = min(D(i, j), D(i, via) + D(via, j));
            end
        end
    end
end

function [lr, radius] = som_schedule(k, max_distance)
    if k < 1000
        f = 1 - k / 1000;
        lr = 0.02 + 0.88 * f;
        radius = 1 + (max_distance - 1) * f;
    else
        lr = 0.02 * 1000 / k;
        radius = 1;
    end
end

function W = som_step(W, x, D, lr, radius)
    [~, winner] = max(negdist(W, x));
    a = 0.5 * (D(:, winner) <= radius);
    a(winner) = 1;
    W = learnk(W, x, a, lr);
end

function W = train_som(X, d1, d2, epochs)
    W = middle(X, d1 * d2);
    D = linkdist(hextop(d1, d2));
    k = 0;
    for epoch = 1:epochs
        for q = randperm(size(X, 2))
            [lr, radius] = som_schedule(k, max(D(:)));
            W = som_step(W, X(:, q), D, lr, radius);
            k = k + 1;
        end
    end
end
