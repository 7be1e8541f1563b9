rng('shuffle');

function bits = encode(value, len, cod)
    if cod == 1
        value = bitxor(value, bitshift(value, -1));
    end
    bits = dec2bin(value, len) - '0';
end

function value = decode(chromo, cod)
    if cod == 1
        chromo = mod(cumsum(chromo), 2);
    end
    value = 0;
    for bit = chromo
        value = 2 * value + bit;
    end
end

function chromo = chromoint(len, top)
    chromo = zeros(1, len);
    for i = 1:len
        chromo(i) = randi([0, top]);
    end
end

function chromo = chromobin(len, ~)
    chromo = rand(len, 1) < 0.5;
end

function chromo = chromolist(len, top)
    chromo = [randperm(len); chromoint(len, top)]';
end

function population = init_population(make, cht, count)
    population = cell(count, 1);
    for i = 1:count
        population{i} = make(cht);
    end
end

function chromo = mutation_int(chromo, top)
    i = randi(length(chromo));
    chromo(i) = top - chromo(i);
end

function chromo = Mutationbin(chromo)
    chromo = uint8(mutation_int(chromo, 1));
end

function chromo = mutation_list(chromo, top)
    chromo(:, 2) = mutation_int(chromo(:, 2)', top);
end

function [a, b] = recombination_bin(c1, c2)
    point = randi(length(c1) - 1);
    a = [c1(1:point), c2(point + 1:end)];
    b = [c2(1:point), c1(point + 1:end)];
end

function varargout = recombination_int(varargin)
    [varargout{1:nargout}] = recombination_bin(varargin{:});
end

function children = recombination_binm(chromos, parents, sons)
    n = length(chromos{1});
    children = cell(1, sons);
    for son = 1:sons
        edges = [0, sort(randperm(n - 1, parents - 1)), n];
        for piece = 1:parents
            genes = edges(piece) + 1:edges(piece + 1);
            children{son}(genes) = chromos{randi(parents)}(genes);
        end
    end
end

function children = recombination_intm(chromos, parents, sons)
    children = cell2mat(recombination_binm(chromos, parents, sons)');
end

function ranked = rang(population, fitfun)
    [fitness, order] = sort(cellfun(fitfun, population), 'descend');
    ranked = [population(order); num2cell(fitness)]';
end

function chosen = selection(ranked, count)
    widths = [ranked{:, 2}];
    if ~any(widths)
        widths(:) = 1;
    end
    edges = cumsum(widths) / sum(widths);
    chosen = {};
    for i = 1:count
        chosen{end + 1} = ranked{find(rand < edges, 1), 1};
    end
end

function population = new_generation(ranked, children, elite)
    population = [ranked(1:elite, 1)', children(1:size(ranked, 1) - elite)];
end

function population = init_population_m(make, count)
    for i = 1:count
        whole = make();
        n = size(whole, 1);
        population{i} = whole(randperm(n, randi(n - 1)), :);
    end
end

function [head, tail] = cut(chromo)
    point = randi(size(chromo, 1) - 1);
    head = chromo(1:point, :);
    tail = chromo(point + 1:end, :);
end

function chromo = splice(c1, c2)
    chromo = [c1; c2];
end

function values = express(chromo, template)
    values = template;
    for i = size(chromo, 1):-1:1
        values(chromo(i, 1)) = chromo(i, 2);
    end
end

function population = accumulate_pop(population, q)
    for turn = 1:q
        old = population;
        for i = 1:numel(old)
            piece = old{randi(numel(old))};
            if size(piece, 1) > 1
                piece = cut(piece);
            end
            population{i} = splice(old{i}, piece);
        end
    end
end
