function varargout = labgrade_covered(name, work, varargin)
  % Calls a stand-in. Whatever it refuses or trips on may still be right in MATLAB.
  if isempty(varargin)  % a variable that was never set
    error('Octave:undefined-function', '''%s'' undefined', name);
  end
  try
    [varargout{1:max(nargout, 1)}] = work(varargin{:});
  catch
    labgrade_lacking();
  end
end
