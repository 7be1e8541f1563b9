function labgrade_lacking()
  % For a form of a call that may be right in MATLAB, and that no stand-in covers.
  error('labgrade:lacking', 'lacking');
end
