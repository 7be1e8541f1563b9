function work = labgrade_statistics(name)
  % Stand-ins for samples, distances and errors. Each fails on a form that it does not cover.
  work = str2func(['matlab_' name]);
end

function drawn = matlab_randsample(population, k, replacing = false, weights = [])
  assert(isvector(population) && ~isstruct(population));
  if isscalar(population)
    population = (1:population)';
  end
  n = numel(population);
  if ~isempty(weights)
    assert(replacing && numel(weights) == n && all(weights >= 0) && any(weights > 0));
    edges = cumsum(weights(:));
    places = lookup([0; edges(1:end - 1)], rand(k, 1) * edges(end));
  elseif replacing
    places = ceil(n * rand(k, 1));
  else
    places = randperm(n, k)';
  end
  drawn = population(places);
end

function x = matlab_normrnd(centre, spread, varargin)
  assert(all(spread(:) >= 0));
  x = centre + spread .* randn(size_of(centre + spread, varargin){:});
end

function x = matlab_unifrnd(low, high, varargin)
  assert(all((low <= high)(:)));
  x = low + (high - low) .* rand(size_of(low + high, varargin){:});
end

function x = matlab_unidrnd(top, varargin)
  assert(all(top(:) >= 1 & top(:) == fix(top(:))));
  x = ceil(top .* rand(size_of(top, varargin){:}));
end

function sizes = size_of(parameters, sizes)
  if isempty(sizes)
    sizes = {size(parameters)};
  end
  assert(isscalar(parameters) || size_equal(parameters, zeros(sizes{:})));
end

function D = matlab_pdist2(A, B, metric = 'euclidean')
  assert(columns(A) == columns(B));
  gaps = permute(A, [1, 3, 2]) - permute(B, [3, 1, 2]);
  if strcmp(metric, 'euclidean')
    D = sqrt(sumsq(gaps, 3));
  elseif strcmp(metric, 'squaredeuclidean')
    D = sumsq(gaps, 3);
  else
    assert(strcmp(metric, 'cityblock'));
    D = sum(abs(gaps), 3);
  end
end

function d = matlab_pdist(A, varargin)
  D = matlab_pdist2(A, A, varargin{:});
  d = D(tril(true(size(D)), -1))(:)';
end

function D = matlab_squareform(d)
  assert(isvector(d));
  D = zeros(ceil(sqrt(2 * numel(d))) + isempty(d));
  D(tril(true(size(D)), -1)) = d;
  D = D + D';
end

function D = matlab_dist(W, P)
  if nargin == 1
    [W, P] = deal(W', W);
  end
  D = matlab_pdist2(W, P');
end

function e = matlab_immse(A, B)
  assert(size_equal(A, B));
  e = meansq(A(:) - B(:));
end

function s = matlab_sumsqr(x)
  s = sumsq(x(isfinite(x))(:));
end

function r = matlab_rms(x, varargin)
  r = sqrt(labgrade_overall('mean', abs(x) .^ 2, varargin{:}));
end

function r = matlab_rmse(A, B, varargin)
  r = matlab_rms(A - B, varargin{:});
end
