function [text, status] = __makeinfo__(text, varargin)
  % Octave's own starts a program to lay out an error's help text, and so fails with another error.
  status = 0;
end
