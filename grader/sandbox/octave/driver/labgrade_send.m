function labgrade_send(message, room)
  % Eight digits of length, and then a MAT-file in base64, which Windows' text streams leave alone.
  if nargin > 1 && sizeof(message) > room
    error('labgrade:tooLarge', 'too large');
  end
  try
    bytes = save('-v6', '-', 'message');
    if ~isempty(strfind(bytes, 'containers.Map'))
      error('a Map is saved without its contents');
    end
  catch
    message = only_data(message);
    bytes = save('-v6', '-', 'message');
  end
  if nargin > 1 && numel(bytes) > room
    error('labgrade:tooLarge', 'too large');
  end
  text = base64_encode(uint8(bytes));
  [~, outbound] = labgrade_streams();
  fwrite(outbound, [sprintf('%08d', numel(text)), text]);
  fflush(outbound);
end

function value = only_data(value)
  if iscell(value)
    value = cellfun(@only_data, value, 'UniformOutput', false);
  elseif isstruct(value)
    value = cell2struct(only_data(struct2cell(value)), fieldnames(value), 1);
  elseif isa(value, 'containers.Map')
    value = struct('labgrade_keys', {keys(value)}, 'labgrade_values', {only_data(values(value))});
  elseif ~(isnumeric(value) || islogical(value) || ischar(value))
    value = struct('labgrade_opaque', class(value));
  end
end
