function result = labgrade_script(action, argument)
  % Hands out top-level statements one by one. They are kept here, where `clear all` cannot reach.
  persistent statements = {};
  persistent turn = 0;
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
  end
end
