function work = labgrade_arrays(name)
  % Stand-ins for MATLAB's functions on arrays. Each fails on a form that it does not cover.
  work = str2func(['matlab_' name]);
end

function n = matlab_height(x)
  n = size(x, 1);
end

function n = matlab_width(x)
  n = size(x, 2);
end

function x = matlab_clip(x, low, high)
  assert(all((low <= high)(:)));
  missing = isnan(x + low + high);
  x = min(max(x, low), high);
  x(missing) = NaN;
end

function [x, places] = matlab_maxk(x, k, varargin)
  [x, places] = first_sorted('descend', x, k, varargin{:});
end

function [x, places] = matlab_mink(x, k, varargin)
  [x, places] = first_sorted('ascend', x, k, varargin{:});
end

function [x, places] = first_sorted(order, x, k, along = first_axis(x))
  assert(isreal(x) && isnumeric(along) && ~any(isnan(x(:))) && k >= 0 && k == fix(k));
  [x, places] = sort(x, along, order);
  kept = repmat({':'}, 1, max(ndims(x), along));
  kept{along} = 1:min(k, size(x, along));
  x = x(kept{:});
  places = places(kept{:});
end

function along = first_axis(x)
  along = max([find(size(x) ~= 1, 1), 1]);
end

function [x, centre, scale] = matlab_normalize(x, varargin)
  along = first_axis(x);
  if nargin > 1 && isnumeric(varargin{1})
    along = varargin{1};
    varargin(1) = [];
  end
  assert(isfloat(x) && all(isfinite(x(:))));
  method = [varargin, {'zscore'}]{1};
  rest = varargin(2:end);
  if strcmp(method, 'zscore') && isempty(rest)
    [centre, scale] = deal(mean(x, along), std(x, 0, along));
  elseif strcmp(method, 'range') && numel(rest) < 2
    span = [rest, {[0, 1]}]{1};
    assert(isnumeric(span) && numel(span) == 2);
    scale = range(x, along) / diff(span);
    centre = min(x, [], along) - span(1) * scale;
  elseif strcmp(method, 'norm') && numel(rest) < 2
    [centre, scale] = deal(0, vecnorm(x, [rest, {2}]{1}, along));
    assert(nargout < 2);
  else
    assert(numel(rest) == 3 && isequal(varargin([1, 3]), {'center', 'scale'}));
    [centre, scale] = rest{[1, 3]};
    assert(isnumeric(centre) && isnumeric(scale));
  end
  assert(all(scale(:) ~= 0));
  x = (x - centre) ./ scale;
end

function bins = matlab_discretize(x, edges)
  assert(isnumeric(x) && numel(edges) > 1 && issorted(edges));
  bins = lookup(edges, x);
  bins(x == edges(end)) = numel(edges) - 1;
  assert(edges(end - 1) < edges(end) || ~any(x(:) == edges(end)));
  bins(~(x >= edges(1) & x <= edges(end))) = NaN;
end

function counts = matlab_histcounts(x, edges)
  bins = matlab_discretize(x(:), edges);
  counts = accumarray(bins(~isnan(bins)), 1, [numel(edges) - 1, 1])';
end

function x = matlab_lsqminnorm(A, B)
  [U, S, V] = svd(A, 'econ');
  s = diag(S);
  kept = s > max(size(A)) * eps(s(1));
  x = V(:, kept) * ((U(:, kept)' * B) ./ s(kept)(:));
end

function answer = matlab_allfinite(x)
  answer = all(isfinite(x(:)));
end

function answer = matlab_anynan(x)
  answer = any(isnan(x(:)));
end

function x = matlab_sparse(varargin)
  % Octave's sparse matrices do not broadcast.
  x = full(sparse(varargin{:}));
end

function [x, order] = matlab_sortrows(x, varargin)
  by = 1:columns(x);
  if nargin > 1 && isnumeric(varargin{1})
    by = varargin{1}(:)';
    varargin(1) = [];
  end
  if ~isempty(varargin)
    [known, way] = ismember(cellstr(varargin{1}), {'ascend', 'descend'});
    assert(isscalar(varargin) && all(known));
    by = abs(by) .* (3 - 2 * way(:)');
  end
  keys = x(:, abs(by));
  if iscell(x)
    for column = find(all(cellfun('isclass', keys, 'char'), 1))
      [~, ~, ranks] = unique(keys(:, column));
      keys(:, column) = num2cell(ranks(:));
    end
    keys = cellfun(@double, keys);
  end
  [~, order] = sortrows(keys, (1:numel(by)) .* sign(by));
  x = x(order, :);
end

function [values, first, places] = matlab_unique(x, varargin)
  % Octave's gives the last place of each value, and with 'stable' no third output.
  options = varargin(~strcmp(varargin, 'sorted'));
  if nargout < 2
    values = unique(x, options{:});
    return
  end
  stable = strcmp(options, 'stable');
  options(stable) = [];
  if ~any(strcmp(options, 'last'))
    options{end + 1} = 'first';
  end
  [values, first, places] = unique(x, options{:});
  [first, places] = deal(first(:), places(:));
  if any(stable)
    values = unique(x, varargin{:});
    [first, order] = sort(first);
    [~, ranks] = sort(order);
    places = ranks(places);
  end
end

function net = matlab_graph(A, option = 'omitselfloops')
  assert(strcmp(option, 'omitselfloops') && isequal(A, A') && all(A(:) >= 0));
  net.labgrade_weights = double(A);
end

function D = matlab_distances(net)
  D = net.labgrade_weights;
  D(D == 0) = Inf;
  D(1:rows(D) + 1:end) = 0;
  for through = 1:rows(D)
    D = min(D, D(:, through) + D(through, :));
  end
end
