function work = labgrade_texts(name)
  % Stand-ins for text. A "string" is a row of characters here, and an array of them a cell array.
  work = str2func(['matlab_' name]);
end

function text = matlab_string(x)
  if iscellstr(x) || (ischar(x) && rows(x) < 2)
    text = x;
  elseif islogical(x)
    assert(isscalar(x));
    text = ifelse(x, 'true', 'false');
  else
    assert(isreal(x) && ~ischar(x) && isscalar(x) && ~isnan(x));
    text = num2str(x);
  end
end

function total = matlab_labgrade_plus(total, varargin)
  % A sum of which the first or the second term was written as a "string".
  for term = varargin
    if ischar(total) || ischar(term{1})
      total = [matlab_string(total), matlab_string(term{1})];
      assert(ischar(total));
    else
      total = total + term{1};
    end
  end
end

function same = matlab_labgrade_same(a, b)
  if isnumeric(a) && isnumeric(b)
    same = a == b;
  else
    same = strcmp(as_cells(a), as_cells(b));
  end
end

function list = matlab_labgrade_list(list)
  % What "strings" are appended to.
  if isnumeric(list) && isempty(list)
    list = {};
  end
end

function found = matlab_contains(texts, patterns)
  found = false(size(as_cells(texts)));
  for pattern = as_cells(patterns)(:)'
    found |= isempty(pattern{1}) | ~cellfun('isempty', strfind(as_cells(texts), pattern{1}));
  end
end

function found = matlab_matches(texts, patterns)
  found = ismember(as_cells(texts), as_cells(patterns));
end

function n = matlab_strlength(texts)
  n = cellfun(@(text) numel(unicode2native(text, 'utf-16le')) / 2, as_cells(texts));
end

function text = matlab_append(varargin)
  assert(iscellstr(varargin));
  text = [varargin{:}];
end

function text = matlab_replace(text, old, new)
  assert(ischar(old) && ischar(new));
  text = strrep(text, old, new, 'overlaps', false);
end

function text = matlab_strip(text)
  text = strtrim(text);
end

function texts = as_cells(texts)
  % Unlike cellstr, it keeps trailing spaces.
  if ischar(texts)
    texts = {texts};
  end
  assert(iscellstr(texts) && all(cellfun('size', texts(:), 1) < 2));
end
