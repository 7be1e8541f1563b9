function message = labgrade_receive()
  % Eight digits of length, and then an expression.
  inbound = labgrade_streams();
  header = fread(inbound, [1, 8], '*char');
  if numel(header) < 8
    exit(0, 'force');
  end
  message = eval(fread(inbound, [1, str2double(header)], '*char'));
end
