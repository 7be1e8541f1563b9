"""The engine's side of a MATLAB submission. It is loaded only when there is one."""
