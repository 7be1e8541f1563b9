function labgrade_serve()
  % The child's side of the conversation in octave/channel.py.
  mlock();
  crash_dumps_octave_core(false);
  confirm_recursive_rmdir(false);
  silent_functions(true);  % a missing semicolon then costs no time
  warning('off', 'all');
  if exist('optimize_diagonal_matrix')
    optimize_diagonal_matrix(false);  % or eye(n) would not broadcast
  end
  __mfile_encoding__('utf-8');
  home = pwd();
  labgrade_send({'ready'});
  while true
    request = labgrade_receive();
    switch request{1}
      case 'install'
        install(home, request{2:end});
      case 'load'
        [gate, folder] = request{2:3};
        if isfolder(folder)
          cd(folder);
        end
        reseed(0);
        labgrade_script('begin', request{4});
        feval(gate);
        labgrade_send({'loaded'});
      case 'run'
        [gate, room] = request{2:3};
        for call = request{4}
          answer(gate, room, call{1}{:});
        end
    end
  end
end

function install(home, folder, files, outworn)
  if ~isempty(outworn)
    rmpath([home filesep outworn]);
    rmdir([home filesep outworn], 's');
  end
  folder = [home filesep folder];
  for file = files
    [name, text] = file{1}{:};
    place = [folder filesep name];
    parent = place(1:find(place == '/' | place == filesep, 1, 'last') - 1);
    if exist(parent, 'dir') ~= 7
      mkdir(parent);
    end
    stream = fopen(place, 'wb');
    fwrite(stream, text);
    fclose(stream);
  end
  addpath(folder);
end

function answer(gate, room, name, turns, outputs, seed, repeats, watched)
  try
    reseed(seed);
    if watched
      before = generators();
    end
    work = feval(gate, name);
    results = cell(1, repeats);
    for turn = 1:repeats
      given = turns{mod(turn - 1, numel(turns)) + 1};
      result = cell(1, outputs);
      if outputs
        [result{:}] = work(given{:});
      else
        work(given{:});
      end
      results{turn} = result;
    end
    labgrade_send({'returned', results, watched && any(before ~= generators())}, room);
  catch problem
    labgrade_send([{'failed'}, labgrade_problem(problem)]);
  end
end

function reseed(seed)
  % Octave has a generator for each distribution, and equal states would make them draw alike.
  rand('state', [seed, 1]);
  randn('state', [seed, 2]);
  rande('state', [seed, 3]);
  randg('state', [seed, 4]);
  randp('state', [seed, 5]);
end

function states = generators()
  states = [rand('state'); randn('state'); rande('state'); double(typecast(rand('seed'), 'uint32'))'];
end
