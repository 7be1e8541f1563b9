function [inbound, outbound] = labgrade_streams()
  % The standard streams, moved aside so that printing and reading cannot reach them.
  persistent streams
  if isempty(streams)
    mlock();
    nowhere = ifelse(ispc(), 'NUL', '/dev/null');
    streams = [fopen(nowhere, 'r'), fopen(nowhere, 'w')];
    spare = [fopen(nowhere, 'r'), fopen(nowhere, 'w')];
    dup2(stdin, streams(1));
    dup2(stdout, streams(2));
    dup2(spare(1), stdin);
    dup2(spare(2), stdout);
  end
  inbound = streams(1);
  outbound = streams(2);
end
