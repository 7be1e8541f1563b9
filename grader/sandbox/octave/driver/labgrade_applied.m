function results = labgrade_applied(work, items)
  % The grader applies its own function itself, which saves a round trip for each item.
  ours = regexp(func2str(work), '^@\([\w, ]*\) *labgrade_ask *\(''(\w+)''', 'tokens', 'once');
  if ~isempty(ours)
    results = struct('labgrade_callback', ours{1});
    return
  end
  if ~iscell(items)
    items = num2cell(items, 2);
  end
  results = cellfun(work, items(:), 'UniformOutput', false);
end
