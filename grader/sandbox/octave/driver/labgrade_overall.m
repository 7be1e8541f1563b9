function varargout = labgrade_overall(name, x, varargin)
  % MATLAB's option 'all', as in sum(x, 'all') and max(x, [], 'all'), which Octave 7 lacks.
  overall = strcmp(varargin, 'all');
  if any(overall)
    x = x(:);
    varargin{overall} = 1;
  end
  [varargout{1:max(nargout, 1)}] = feval(name, x, varargin{:});
end
