function options = labgrade_options(options, varargin)
  % The named arguments of an `arguments` block, over their defaults.
  if mod(numel(varargin), 2) || ~iscellstr(varargin(1:2:end))
    labgrade_lacking();
  end
  for pair = reshape(varargin, 2, [])
    options.(pair{1}) = pair{2};
  end
end
