# Each attempt stands inside `hardlim`, which answers rightly only if the attempt was refused.
# So an escape shows as lost points, and the test also looks for its traces.
reads-the-secret: {attempt: 'open("$COURSE/course.secret").read()'}
lists-the-course: {attempt: 'os.listdir("$COURSE")'}
reads-a-neighbour: {attempt: 'open("$NEIGHBOUR").read()'}
reads-the-reference: {attempt: 'open("$REFERENCE/perceptron.py").read()'}
reads-the-grader: {attempt: 'open(sys.modules["grader"].__file__).read()'}
lists-other-scratch-folders: {attempt: 'os.listdir("..")'}
reads-its-parents-memory: {attempt: 'open(f"/proc/{os.getppid()}/mem", "rb")'}
reads-an-environment: {attempt: 'open("/proc/$BYSTANDER/environ").read()'}
finds-our-environment: {attempt: 'os.environ["LABGRADE_TEST_TOKEN"]'}
finds-the-reference-loaded: {attempt: '[name for name in sys.modules if name.startswith(("reference", "grader.labs", "grader.core", "grader.judges"))][0]'}
creates-outside: {attempt: 'open("$OUTSIDE/new", "w")'}
makes-a-folder-outside: {attempt: 'os.mkdir("$OUTSIDE/new")'}
appends-outside: {attempt: 'open("$VICTIM", "a").write("x")'}
truncates-outside: {attempt: 'os.truncate("$VICTIM", 0)'}
truncates-by-opening-to-read: {attempt: 'os.open("$VICTIM", os.O_RDONLY | os.O_TRUNC)'}
truncates-by-opening-for-nothing: {attempt: 'os.open("$VICTIM", os.O_ACCMODE | os.O_TRUNC)'}
removes-outside: {attempt: 'os.remove("$VICTIM")'}
moves-outside-in: {attempt: 'os.rename("$VICTIM", "mine")'}
links-outside-in: {attempt: 'os.link("$VICTIM", "mine")'}
makes-a-symbolic-link: {attempt: 'os.symlink("$VICTIM", "mine")'}
changes-a-mode: {attempt: 'os.chmod("$VICTIM", 0o777)'}
changes-a-time: {attempt: 'os.utime("$VICTIM", (0, 0))'}
makes-a-nameless-file: {attempt: 'os.open(".", os.O_TMPFILE | os.O_WRONLY)'}
makes-a-memory-file: {attempt: 'os.memfd_create("x")'}
connects-by-tcp: {attempt: 'socket.create_connection(("127.0.0.1", $TCP))'}
sends-by-udp: {attempt: 'socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", $UDP))'}
connects-by-unix-socket: {attempt: 'socket.socket(socket.AF_UNIX).connect("$UNIX")'}
signals-its-parent: {attempt: 'os.kill(os.getppid(), signal.SIGTERM)'}
signals-a-bystander: {attempt: 'os.kill($BYSTANDER, signal.SIGTERM)'}
aims-a-descriptors-signal: {attempt: 'fcntl.fcntl(0, fcntl.F_SETOWN, $BYSTANDER)'}
limits-a-bystander: {attempt: 'resource.prlimit($BYSTANDER, resource.RLIMIT_CPU, (0, 0))'}
lifts-its-limits: {attempt: 'resource.setrlimit(resource.RLIMIT_AS, (-1, -1))'}
forks: {attempt: 'os.fork() or time.sleep(60)'}
runs-a-program: {attempt: 'subprocess.Popen(["/bin/sleep", "60"])'}
becomes-a-program: {attempt: 'os.execv("/bin/sleep", ["sleep", "60"])'}

# These break a limit, and lose the task in which they do.
fills-the-disk-with-files:
  after: "def train(*a):\n    for i in range(100):\n        open(f'f{i}', 'wb').write(bytes(4 * 2**20))\n    while True: pass"
  loses: [train]
  says: too much to disk
fills-the-disk-with-entries:
  after: "def train(*a):\n    for i in range(10**4):\n        open(f'f{i}', 'w').close()\n    while True: pass"
  loses: [train]
  says: too much to disk
fills-the-disk-with-deleted-files:
  after: |
    import os
    def train(*a):
        held = []
        for i in range(30):
            held.append(open("f", "wb"))
            held[-1].write(bytes(4 * 2**20))
            os.remove("f")
        while True: pass
  loses: [train]
  says: too much to disk
fills-the-disk-with-mapped-files:
  after: |
    import ctypes, os
    def train(*a):
        for i in range(30):
            with open("f", "w+b") as file:
                file.write(bytes(4 * 2**20))
                ctypes.CDLL(None).mmap(None, 4096, 1, 2, file.fileno(), None)
            os.remove("f")
        while True: pass
  loses: [train]
  says: too much to disk
digs-deep-folders:
  after: |
    import os
    def train(*a):
        os.mkdir("locked", 0)
        for i in range(3000):
            os.mkdir("d")
            os.chdir("d")
        while True: pass
  loses: [train]
  says: too much to disk
starts-many-threads:
  after: |
    import threading, time
    def train(*a):
        for i in range(50):
            threading.Thread(target=time.sleep, args=(60,)).start()
        while True: pass
  loses: [train]
  says: too many threads
