function result = labgrade_script(action, argument, value)
  % Hands out top-level statements one by one. They are kept here, where `clear all` cannot reach.
  persistent statements = {};
  persistent turn = 0;
  persistent handles = struct();
  mlock();
  result = [];
  switch action
    case 'begin'
      statements = argument;
    case 'next'
      turn = turn + 1;
      result = turn <= numel(statements);
      if result
        labgrade_send({'step', turn});
      end
    case 'statement'
      result = statements{turn};
    case 'failed'
      labgrade_send([{'note'}, labgrade_problem(argument)]);
    case 'keep'
      handles.(argument) = value;
    case 'handle'
      if isfield(handles, argument)
        result = handles.(argument);
      end
  end
end
