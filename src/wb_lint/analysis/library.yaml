# What the libraries of Python and JavaScript do. Each entry is a list of names, separated by spaces.

# Other spellings of one thing.
aliases:
  stdin: sys.stdin stdin.buffer process.stdin Bun.stdin Deno.stdin stdin.readable sys.__stdin__
  stdout: sys.stdout stdout.buffer process.stdout Bun.stdout Deno.stdout sys.__stdout__
  stderr: sys.stderr stderr.buffer process.stderr Bun.stderr Deno.stderr sys.__stderr__
  env: os.environ process.env Bun.env Deno.env
  argv: sys.argv process.argv Bun.argv
  fs: fs.promises fs/promises fs-extra fs.default
  path: path.posix path/posix path.default
  process: globalThis.process process.default
  child_process: child_process.default
  fetch: node-fetch undici.fetch globalThis.fetch fetch.default
  json: orjson ujson simplejson

# A kind of call, and the functions of that kind.
calls:
  exit: sys.exit exit quit process.exit Deno.exit
  exit_at_once: os._exit
  print: print console.log console.info console.debug stdout.write click.echo
  print_error: >-
    console.error console.warn stderr.write traceback.print_exc logging.error logging.exception logging.warning
    logging.critical logger.error logger.exception logger.warning logger.critical warnings.warn
  parser: argparse.ArgumentParser
  add_argument: parser.add_argument
  parse_arguments: parser.parse_args
  log_to: logging.basicConfig
  log: logging.debug logging.info logger.debug logger.info
  to_json: json.dumps JSON.stringify
  dump_json: json.dump
  parse_json: json.loads JSON.parse
  load_json: json.load stdin.json stream/consumers.json
  read_input: stdin.read stdin.read1 stdin.readline stdin.readlines input os.read
  read_into: fs.readSync
  buffer: Buffer.alloc Buffer.allocUnsafe
  buffer_text: buffer.toString buffer.subarray buffer.slice
  read_stream: stdin.text stdin.toArray stream/consumers.text stream/consumers.buffer get-stdin
  stream: stdin.setEncoding stdin.resume stdin.stream readline.createInterface io.TextIOWrapper
  listen: stdin.on stdin.once stdin.addListener lines.on lines.once
  read_file: fs.readFileSync fs.readFile Deno.readTextFile Deno.readTextFileSync
  open: open io.open os.fdopen codecs.open fs.createWriteStream fs.openSync logging.FileHandler
  write_handle: file.write file.writelines file.end
  write_to: >-
    os.write fs.writeSync Bun.write fs.writeFileSync fs.writeFile fs.appendFileSync fs.appendFile Deno.writeTextFile
    Deno.writeTextFileSync
  change_files: >-
    os.mkdir os.makedirs os.remove os.unlink os.rename os.replace shutil.copy shutil.copy2 shutil.copyfile
    shutil.move shutil.rmtree fs.mkdirSync fs.mkdir fs.rmSync fs.rm fs.unlinkSync fs.unlink fs.renameSync fs.rename
    fs.copyFileSync fs.copyFile sqlite3.connect
  exists: os.path.exists os.path.isfile os.path.isdir fs.existsSync <file-test>
  join_path: os.path.join path.join path.resolve pathlib.Path pathlib.PurePath
  folder_of: os.path.dirname path.dirname
  url: URL
  same: >-
    str String bytes os.path.abspath os.path.realpath os.path.normpath os.path.expanduser os.fspath path.normalize
    fs.realpathSync url.fileURLToPath url.pathToFileURL Object.freeze Promise.resolve util.promisify asyncio.run
    Error TypeError Buffer.from list tuple set frozenset Set Array.from sorted Response bool Boolean int Number
    parseInt float bytearray textwrap.dedent re.compile RegExp urllib.request.Request
  whole: Buffer.concat repr
  mapping: dict Object.assign
  collect: <collect>
  any: any
  length: len Buffer.byteLength
  type_of: typeof
  is_instance: isinstance
  is_integer: Number.isInteger
  search: re.search re.match re.fullmatch re.findall re.finditer fnmatch.fnmatch
  text: re.sub
  variable: os.getenv env.get
  folder: >-
    os.getcwd process.cwd pathlib.Path.cwd os.homedir pathlib.Path.home os.tmpdir tempfile.gettempdir tempfile.mkdtemp
  unmodelled: >-
    eval exec Function vm.runInThisContext vm.runInNewContext super atexit.register os.abort process.abort
    Promise.reject
  which: shutil.which Bun.which which.sync
  require: require importlib.import_module __import__
  search_path: sys.path.insert sys.path.append
  run_path: runpy.run_path
  on_event: signal.signal process.on process.once
  alarm: signal.alarm signal.setitimer
  timer: setTimeout timers.setTimeout threading.Timer
  other_limit: >-
    threading.Thread multiprocessing.Process executor.submit asyncio.to_thread limit.addEventListener select.select
    socket.setdefaulttimeout
  clear_timer: clearTimeout
  settle: stdin.destroy stdin.pause stdin.unref lines.close controller.abort
  abort_after: AbortSignal.timeout
  promise: Promise
  resolve: resolve
  reject: reject
  race: Promise.race asyncio.wait_for
  sleep: time.sleep asyncio.sleep timers/promises.setTimeout timers/promises.scheduler.wait Bun.sleep Atomics.wait
  spawn: >-
    subprocess.run subprocess.call subprocess.check_call subprocess.check_output subprocess.getoutput
    subprocess.Popen os.system os.popen os.execv os.execvp child_process.spawnSync child_process.execSync
    child_process.execFileSync child_process.spawn child_process.exec child_process.execFile child_process.fork
    Bun.spawn Bun.spawnSync asyncio.create_subprocess_exec asyncio.create_subprocess_shell
  await_child: child.wait child.communicate child.on child.once
  enter_child: child.__enter__
  release_child: child.unref
  kill: os.killpg process.kill child.kill child.terminate
  network: >-
    urllib.request.urlopen requests.get requests.post requests.put requests.patch requests.delete requests.head
    requests.request httpx.get httpx.post httpx.put httpx.request socket.create_connection
    http.client.HTTPConnection http.client.HTTPSConnection smtplib.SMTP smtplib.SMTP_SSL urllib.request.urlretrieve
    fetch http.get http.request https.get https.request net.connect net.createConnection axios axios.get
    axios.post got got.post client.get client.post client.put client.request client.connect
    client.messages.create client.chat.completions.create client.responses.create
  client: >-
    requests.Session httpx.Client httpx.AsyncClient aiohttp.ClientSession socket.socket urllib3.PoolManager
    anthropic.Anthropic anthropic.AsyncAnthropic openai.OpenAI openai.AsyncOpenAI @anthropic-ai/sdk openai
    @anthropic-ai/sdk.Anthropic
  set_limit: request.setTimeout client.settimeout
  notify: node-notifier.notify plyer.notification.notify

# What a function gives, under the name that its methods have in `calls`.
handles:
  logger: logging.getLogger
  require: module.createRequire
  executor: concurrent.futures.ThreadPoolExecutor
  controller: AbortController

# Decorators that leave a function or a class as it is, and methods that leave a value so. Any other decorator is a gap.
plain_decorators: >-
  staticmethod classmethod wraps cache lru_cache dataclass abstractmethod override overload final unique total_ordering
  runtime_checkable setter
keeping_methods: decode encode toString resolve absolute expanduser as_posix __enter__ copy valueOf

# Parts of a name or an address that give a network call another effect.
billable: anthropic openai generativelanguage.googleapis.com openrouter.ai elevenlabs.io
notify: hooks.slack.com slack.com/api discord.com/api ntfy.sh api.telegram.org api.pushover.net smtplib

node_modules: >-
  fs path os util url child_process crypto readline http https net stream events timers module process assert
  buffer zlib tty vm perf_hooks string_decoder worker_threads

# Names that need no import. In JavaScript, so does any that does not begin with a small letter.
python_globals: exit quit help WindowsError PythonFinalizationError
commonjs_names: require module exports __dirname __filename
node_globals: >-
  arguments async await let undefined yield document window location
  atob btoa clearImmediate clearInterval clearTimeout console crypto decodeURI decodeURIComponent encodeURI
  encodeURIComponent escape eval fetch global globalThis isFinite isNaN localStorage navigator parseFloat parseInt
  performance process queueMicrotask sessionStorage setImmediate setInterval setTimeout structuredClone this unescape
# A function that uses one of these with no import of it is entered even by a quick walk.
often_forgotten: re os sys json fs shlex fnmatch subprocess

# The programs and functions that take all that is left of standard input.
whole_readers: cat jq json.load stdin.read fs.readFileSync

# A quick walk enters a function that has one of these words, or uses a module other than a quiet one.
telling: >-
  exit _exit quit SystemExit exitCode stdin argv import __import__ fetch system popen child_process https http net execv
  execvp killpg setTimeout __dirname __file__ self this global nonlocal eval abort Blocked BLOCKED blocked Denied DENIED
  denied
telling_of_verdicts: print console stdout stderr throw raise
quiet_modules: >-
  fs path os sys re json pathlib crypto util url math datetime hashlib collections itertools functools string typing
  fnmatch glob shlex textwrap base64 uuid random tempfile contextlib dataclasses enum io stat fcntl errno logging
  logger difflib unicodedata
