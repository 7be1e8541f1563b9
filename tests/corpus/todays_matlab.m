% Model-written. The right values are worked out by hand from MATLAB's documentation.
function count = f()
    count = 0;
    A = [1 5 3; 4 2 9];
    same([height(A), width(A)], [2 3]);
    same(clip([-1 0.5 NaN 2], 0, 1), [0 0.5 NaN 1]);
    same(outputs(2, @() maxk([1 7 3 7], 3)), {[7 7 3], [2 4 3]});
    same(mink(A, 2, 2), [1 3; 2 4]);
    same(outputs(3, @() normalize([1 2 3])), {[-1 0 1], 2, 1});
    same(normalize(A, 2, 'range', [-1 1]), [-1 1 0; -3/7 -1 1]);
    same(normalize([3; 4], 'norm'), [0.6; 0.8]);
    same(normalize([3 5], 'center', 1, 'scale', 2), [1 2]);
    same(discretize([-1 0 1 2 3], [0 1 2]), [NaN 1 2 2 NaN]);
    same(histcounts([0 1 2 3], [0 1 2]), [1 2]);
    same(lsqminnorm([1 1; 1 1], [2; 2]), [1; 1]);
    same([allfinite([1 Inf]), anynan([1 NaN])], [false true]);
    same(sparse([1 2], [1 2], 1) .* [2; 3] + eye(2) .* [1; 1], [3 0; 0 4]);
    same(sortrows({[1 0], 1; [0 1], 3; [1 1], 3}, 2, 'descend'), {[0 1], 3; [1 1], 3; [1 0], 1});
    same(sortrows({'b', 1; 'a', 1}), {'a', 1; 'b', 1});
    same(sortrows([1 2; 1 3; 0 5], [1 2], {'ascend', 'descend'}), [0 5; 1 3; 1 2]);
    same(outputs(3, @() unique([3 1 3 2])), {[1 2 3], [2; 4; 1], [3; 1; 3; 2]});
    same(outputs(3, @() unique([3 1 3 2], 'stable')), {[3 1 2], [1; 2; 4], [1; 2; 1; 3]});
    same(distances(graph([0 1 0; 1 0 2; 0 2 0])), [0 1 3; 1 0 2; 3 2 0]);
    same(sum([1 NaN; 2 3], 2, 'omitnan'), [1; 5]);
    same(outputs(2, @() max(A, [], 1, 'linear')), {[4 5 9], [2 3 6]});
    same(outputs(2, @() min(A, [], 'all', 'linear')), {1, 1});
    same([sum(A, [1 2]), max(A, [], [1, 2]), max(0, [1 2])], [24 9 1 2]);
    same(sort(randsample(4, 4)), (1:4)');
    same(randsample([5 6 7], 3, true, [0 1 0]), [6 6 6]);
    same([normrnd(2, 0, 1, 2), unifrnd(3, 3), unidrnd(1, 1, 2)], [2 2 3 1 1]);
    same(squareform(pdist([0 0; 3 4; 0 4])), [0 5 4; 5 0 3; 4 3 0]);
    same([pdist2([0 0], [3 4], 'cityblock'), dist([0 0], [3; 4])], [7 5]);
    same([immse([1 2], [1 4]), sumsqr([1 2]), rms([2 -2]), rmse([1 1], [4 4])], [2 5 2 3]);
    same(contains({'abc', 'x'}, ["b", "q"]), [true false]);
    same([matches('ab', ["ab" "c"]), strlength("їх")], [1 2]);
    same(append(strip(' a '), replace('aaa', 'aa', 'b')), 'aba');

    same(cellfun(@(x) x, {1}, UniformOutput=false), {1});
    same(scaled(2, By=3) + scaled(2) + scaled(1, 'By', 5), 31);
    kind = "rbf";
    same([(kind == "rbf"), (kind ~= 'grnn'), (kind == "fbr")], [true true false]);
    same(1 + 2 + "x" + 1 + 2 * 2 + pi + ...
        true, '3x143.1416true');
    same(term(1) + term(2), 'x1x2');
    same(suffixed("a"), 'a1');
    net.kind = "pnn";
    same(net.kind == 'grnn', false);
    same(any(kind == ["pnn", "rbf"]), true);
    terms = [];
    names = ["a", "b"];
    for name = names
        terms = [terms, sprintf("%s1", name)];
        record.(name) = 1;
    end
    same(strjoin(terms, " + "), 'a1 + b1');
    same(record.(names(2)), 1);
    same(dec2bin(2) - '0', [1 0]);

    disp("A: " + A); disp(table(A)), plot(A, LineWidth=2)
    if count < 0, else fprintf("%s\n", datetime), end

    function same(found, right)
        assert(found, right, 1e-12);
        count = count + 1;
    end
end

function found = outputs(count, work)
    [found{1:count}] = work();
end

function y = scaled(x, options)
    arguments
        x
        options.By (1,1) double = 10
    end
    y = x * options.By;
end

function text = term(place)
    text = "x" + place;
end

function text = suffixed(text)
    text = text + 1;
end
