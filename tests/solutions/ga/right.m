clear; clc

function [best, fitness, history] = standartga(cht, qpop, initpopfun, mutfun, recfun, fitfun, ...
        rangfun, selfun, newgen, terminationcond, fitgoal, pmut, precom)
    ranked = rangfun(initpopfun(cht, qpop), fitfun);
    [best, fitness] = ranked{1, :};
    history = fitness;
    for generation = 1:terminationcond
        if fitness >= fitgoal
            break
        end
        children = {};
        while numel(children) < qpop
            pair = selfun(ranked, 2);
            if rand < precom
                [pair{1}, pair{2}] = recfun(pair{1}, pair{2});
            end
            children = [children, pair];
        end
        for i = 1:numel(children)
            if rand < pmut
                children{i} = mutfun(children{i});
            end
        end
        ranked = rangfun(newgen(ranked, children), fitfun);
        if ranked{1, 2} > fitness
            [best, fitness] = ranked{1, :};
        end
        history(end + 1) = fitness;
    end
end

function [best, fitness, history] = mobilga(qpop, initpopfun, accumfun, cutfun, splicefun, ...
        fitfun, rangfun, selfun, newgen, terminationcond, fitgoal, pcut, psplice)
    ranked = rangfun(accumfun(initpopfun(qpop)), @(chromo) fitfun(chromo));
    [best, fitness] = ranked{1, :};
    history = fitness;
    while numel(history) <= terminationcond && fitness < fitgoal
        children = {};
        while numel(children) < qpop
            couple = selfun(ranked, 2);
            first = pieces(couple{1}, cutfun, pcut);
            second = pieces(couple{2}, cutfun, pcut);
            if rand() < psplice
                children{end + 1} = splicefun(first{1}, second{end});
                first(1) = [];
                second(end) = [];
            end
            children = [children, first, second];
        end
        ranked = rangfun(newgen(ranked, children), fitfun);
        if ranked{1, 2} > fitness
            [best, fitness] = ranked{1, :};
        end
        history = [history; fitness];
    end
end

function parts = pieces(parent, cutfun, pcut)
    parts = {parent};
    if size(parent, 1) >= 2 && rand < pcut
        [parts{1:2}] = cutfun(parent);
    end
end

function [best, fitness, history] = evolution_strategy(fitfun, x0, sigma, mu, lam, generations)
    points = x0;
    values = fitfun(x0);
    history = values;
    for generation = 1:generations
        parents = numel(values);
        successes = 0;
        for i = 1:lam
            parent = randi(parents);
            points(:, end + 1) = points(:, parent) + sigma * randn(size(x0));
            values(end + 1) = fitfun(points(:, end));
            successes = successes + (values(end) > values(parent));
        end
        [values, order] = sort(values, 'descend');
        points = points(:, order(1:min(mu, end)));
        values = values(1:min(mu, end));
        if successes > lam / 5, sigma = sigma * 1.2; else, sigma = sigma * 0.8; end
        history(generation + 1) = values(1);
    end
    best = points(:, 1);
    fitness = values(1);
end
