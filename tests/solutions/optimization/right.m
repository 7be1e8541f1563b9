clc

function x = solve_diet(cost, content, minimum)
    shares = content ./ minimum;
    if any(max(shares, [], 2) == 0)
        x = [];
        return
    end
    x = search(@(genes) diet(genes, cost, shares), @(x) -cost' * x, numel(cost));
end

function x = diet(genes, cost, shares)
    x = (genes + 1e-9) ./ cost;
    x = x / min(shares * x);
end

function x = solve_transport(cost, supply, demand)
    x = search(@(genes) shipments(genes, supply, demand), @(x) -cost(:)' * x(:), numel(cost));
end

function x = shipments(genes, supply, demand)
    m = numel(supply);
    x = zeros(m, numel(demand));
    [~, routes] = sort(genes);
    for route = routes'
        i = mod(route - 1, m) + 1;
        j = (route - i) / m + 1;
        x(i, j) = min(supply(i), demand(j));
        supply(i) = supply(i) - x(i, j);
        demand(j) = demand(j) - x(i, j);
    end
end

function x = solve_crops(harvest, area, plan, price)
    ceiling = area' * max(harvest .* price', [], 2);
    merit = @(grown) grown * price / ceiling - 2 * sum(max(1 - grown ./ plan', 0));
    x = search(@(genes) hectares(genes, area), @(x) merit(sum(harvest .* x, 1)), numel(harvest));
end

function x = hectares(genes, area)
    shares = reshape(genes, numel(area), []) + 1e-9;
    x = area .* shares ./ sum(shares, 2);
end

function A = direct_costs(flows, output)
    A = flows ./ output';
end

function x = solve_leontief(A, c)
    bound = sum(c) / (1 - max(sum(A, 1)));
    x = search(@(genes) bound * genes, @(x) -sum((x - A * x - c) .^ 2), numel(c));
end

function plan = search(decoded, merit, n)
    count = 50;
    sigmas = [1, 0.1, 0.02];
    population = rand(n, count);
    fitness = zeros(1, count);
    for generation = 1:80
        for i = 1:count
            fitness(i) = merit(decoded(population(:, i)));
        end
        [~, order] = sort(fitness, 'descend');
        ranked = population(:, order);
        population = ranked;
        for i = 3:count
            parents = min(ceil(count * rand(2)));
            a = ranked(:, parents(1));
            child = a + (3 * rand - 1) * (ranked(:, parents(2)) - a);
            if rand < 0.5
                gene = ceil(n * rand);
                child(gene) = child(gene) + sigmas(ceil(3 * rand)) * randn;
            end
            population(:, i) = min(max(child, 0), 1);
        end
    end
    plan = decoded(ranked(:, 1));
end
