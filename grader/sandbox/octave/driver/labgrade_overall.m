function varargout = labgrade_overall(name, x, varargin)
  % MATLAB's options 'all', 'omitnan', 'includenan' and 'linear' of sum, max and their like.
  place = 1 + any(strcmp(name, {'max', 'min', 'std', 'var'}));  % of the dimension
  if numel(varargin) >= place && isequal(varargin{place}, [1, 2])
    if ~ismatrix(x)
      labgrade_lacking();
    end
    varargin{place} = 'all';
  end
  options = {'all', 'omitnan', 'includenan', 'linear'};
  given = cellfun(@(option) any(strcmp(varargin, option)), options);
  if given(1)
    x = x(:);
    varargin{strcmp(varargin, 'all')} = 1;
  end
  for option = options(given)
    varargin(strcmp(varargin, option{1})) = [];
  end
  is_extreme = any(strcmp(name, {'max', 'min'}));  % these two omit NaN unasked
  if given(2 + is_extreme) && any(cellfun(@(each) any(isnan(each(:))), [{x}, varargin]))
    if ~strcmp(name, 'sum')
      labgrade_lacking();
    end
    x(isnan(x)) = 0;
  end
  [varargout{1:max(nargout, 1)}] = feval(name, x, varargin{:});
  if given(4) && nargout > 1
    along = [varargin(2:end), {find([size(x) ~= 1, true], 1)}];
    places = cell(1, max(ndims(x), along{1}));
    found = varargout{2};
    [places{:}] = ind2sub(size(found), reshape(1:numel(found), size(found)));
    places{along{1}} = found;
    varargout{2} = sub2ind(size(x), places{:});
  end
end
