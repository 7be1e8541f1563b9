function parts = labgrade_problem(problem)
  % An error as data: its identifier, its message, and the files and lines that it passed.
  frames = problem.stack;
  parts = {problem.identifier, problem.message(1:min(end, 2000)), {frames.file}, {frames.line}};
end
