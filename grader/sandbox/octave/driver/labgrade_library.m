function varargout = labgrade_library(name, varargin)
  % Octave's own function, for a stand-in that has taken its name.
  [varargout{1:nargout}] = feval(name, varargin{:});
end
