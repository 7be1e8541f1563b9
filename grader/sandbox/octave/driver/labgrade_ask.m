function varargout = labgrade_ask(name, varargin)
  % Calls a function that lives on the grader's side.
  labgrade_send({'ask', name, varargin, nargout});
  reply = labgrade_receive();
  if ischar(reply)
    error('labgrade:refused', '%s', reply);
  end
  varargout = reply;
end
