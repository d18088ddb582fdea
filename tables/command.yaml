# The command line. The parser, --help, shell completion and docs/archquery.1 all follow this table.
#
# Keys of an option:
#   name, letter   --name and -l
#   sets           The member of `struct options` that becomes true, or gets the value as text
#   parser         Instead of `sets`: a function of src/cli/option_values.h that reads the value
#   value          What follows it; see below
#   repeats        It may be given more than once
#   general        Every verb accepts it, but shows it only if the verb lists it
#   says           Its usual wording
#
# Keys of a value, and of a verb's `arguments`:
#   name           Its placeholder in the help
#   kind           text, path, word, words (between commas), expression or command
#   list           The list of `archquery --choices` that has its words
#   words          Or else the words themselves
#
# Keys of a verb, whose C function is verb_NAME:
#   summary               Its line in `archquery --help`
#   about                 The sentences at the top of its own help
#   examples              What each command is for, and the command. The tests run them
#   usage                 What may follow "archquery NAME", or "archquery" in the overview
#   options               Those that it takes: each `usual`, another wording, or `says` and `value`
#   statuses              Its exit statuses: each `usual` or another wording
#   explains_expressions  Its help lists the words of expressions
#   always_answers        It prints a whole answer even where its exit status is not 0
#
# A wording is one line or a list of lines. Completion shows only the first. Help in a pipe is not
# wrapped, so keep each line short. {features}, {known_platforms} and {masks} are lists from the
# other tables.

# `archquery --help`, which is also the verb `help`.
overview:
  name: help
  summary: Show the examples and options of a verb
  about:
    - archquery tells which architecture each Intel, NVIDIA or AMD GPU is.
    - It also gives compiler flags, checks binaries and decides which tests can run.
  examples:
    Show the GPUs of this machine: archquery
    Compile for them: nvcc $(archquery arch --for nvcc) main.cu
    See whether a program has code for them: archquery fits build/my_test
    Run a test only on a suitable GPU: archquery run --requires 'arch >= sm_80' -- build/my_test
  usage: ["[VERB] [OPTIONS]"]
  arguments: {name: VERB, kind: word, list: verb}
  options: {version: usual, choices: usual}
  statuses: {0: usual, 1: usual, 2: usual, 77: usual, 99: usual}

# The man page's description goes on with this.
details:
  - It asks Level Zero, OpenCL, CUDA, HIP, NVML and the kernel.
  - Drivers run in child processes under a deadline.
  - Only answers go to standard output.

options:
  - name: all
    sets: all
    says: Also take the GPUs that you have no access to

  - name: anonymous
    sets: anonymous
    says: [Leave out the host name and folders, "UUIDs are replaced, so the record can be published"]

  - name: arch
    sets: arch
    value: {name: "NAME,...", kind: words, list: name}
    says: Check for these architectures, not for this machine

  - name: built-for
    sets: built_for
    value: {name: LIST, kind: words, list: name}
    says: Check these targets instead of a file

  - name: by
    sets: by
    value: {name: LABEL, kind: text}
    says: With --from DIR, group the machines by this label

  - name: choices
    sets: choices
    value: {name: LIST, kind: word, list: list}
    general: yes
    says: Print every word of one kind, for scripts and completion

  - name: count
    parser: parse_count
    value: {name: N, kind: text}
    says: Require N such GPUs instead of one

  - name: dry-run
    sets: dry_run
    says: Print the decision as JSON, and run nothing

  - name: for
    parser: parse_tool
    value: {name: TOOL, kind: word, list: tool}
    says: Print the flags that this build tool needs

  - name: format
    parser: parse_format
    value: {name: FORMAT, kind: word, words: [text, json]}
    says: Print in this format

  - name: from
    sets: from
    value: {name: FILE|DIR, kind: path}
    says:
      - Use a record, or a folder of them, not this machine
      - Make one with `archquery record`; - is standard input

  - name: help
    letter: h
    sets: help
    general: yes
    says: Show this help

  - name: in-ctest
    sets: in_ctest
    says: Share the scan of this ctest run; archquery_add_test passes it

  - name: json
    parser: choose_json
    says: Short for --format json

  - name: label
    parser: parse_label
    value: {name: KEY=VALUE, kind: text}
    repeats: yes
    says: Add a label for `list --by`; you may give several

  - name: output
    letter: o
    sets: output
    value: {name: FILE, kind: path}
    says: Write the answer to FILE, replacing it in one step

  - name: ptx
    parser: parse_ptx
    value: {name: WHICH, kind: word, words: [none, newest, all]}
    says: With --for, which NVIDIA targets also get PTX

  - name: reason
    sets: reason
    value: {name: TEXT, kind: text}
    says: Say why the command is expected to fail

  - name: requires
    parser: parse_requires
    value: {name: EXPR, kind: expression}
    says: Skip the command unless a usable GPU satisfies EXPR

  - name: select
    parser: parse_select
    value: {name: SELECTOR, kind: text}
    says: ["Take only these devices, such as cuda:gpu:0", The syntax of ONEAPI_DEVICE_SELECTOR also works]

  - name: sources
    parser: parse_sources
    value: {name: LIST, kind: words, list: source}
    general: yes
    says: Ask only these sources; join them with commas

  - name: specific
    sets: specific
    says: With --for, take NVIDIA's "a" targets, such as sm_90a

  - name: strict
    sets: request.is_strict
    says: Also need a usable GPU, even if EXPR is about a CPU

  - name: syntax-only
    sets: syntax_only
    says: Only check the spelling of options and expressions

  - name: timeout
    parser: parse_timeout
    value: {name: SECONDS, kind: text}
    general: yes
    says: [Wait this long for the drivers, "The default is ARCHQUERY_TIMEOUT, or else 60"]

  - name: tool-version
    parser: parse_tool_version
    value: {name: V, kind: text}
    says: ["With --for, the tool's version, such as 12.8", "If that version cannot build for a GPU, exit 1"]

  - name: verbose
    letter: v
    sets: verbose
    says: Show more about each device

  - name: version
    sets: version
    general: yes
    says: Show the version

  - name: where
    parser: parse_where
    value: {name: EXPR, kind: expression}
    says: [Take only the devices that satisfy EXPR, See `archquery help check` for the words]

  - name: xfail
    parser: parse_xfail
    value: {name: EXPR, kind: expression}
    says: Expect the command to fail where EXPR is true

statuses:
  0: Done, or true
  1: False, not found, changed, or a test passed that was expected to fail
  2: Bad usage or input, or the output cannot be written
  77: archquery cannot tell, or a test was skipped or failed as expected
  99: A driver crashed, failed or timed out, and that affects the answer

# The first is the default.
verbs:
  - name: list
    summary: Show each device and its architecture
    about:
      - Show each device, its architecture, its memory, and the runtimes that offer it.
      - For a folder of records, show a summary and the machines that stand out.
    examples:
      Show the devices of this machine: archquery list
      Leave out integrated GPUs: archquery list --where '!integrated'
      Give a script every fact: archquery list --json
      Summarise a folder of records, for each value of the label "pool": archquery list --from fleet --by pool
    usage: ["[OPTIONS]"]
    options:
      format:
        says: Print in this format
        value: {name: FORMAT, kind: word, list: format}
      json: usual
      verbose: usual
      where: usual
      select: usual
      from: usual
      by: usual
      sources: usual
      timeout: usual
      output: usual
    statuses:
      0: Done, even if there is no GPU
      1: With --format github, no machine has a GPU
      2: usual
      99: A driver crashed or timed out; what was found is still printed
    always_answers: yes

  - name: arch
    summary: Print the GPUs' architectures, or compiler flags for them
    about:
      - Print the architectures of this machine's GPUs, or the flags to build for them.
      - Give names to build for GPUs that are not here.
    examples:
      Print the architectures of this machine's GPUs: archquery arch
      Compile for them: icpx -fsycl $(archquery arch --for sycl) main.cpp
      Leave out an integrated GPU: archquery arch --for sycl --where '!integrated'
      Get CMAKE_CUDA_ARCHITECTURES for GPUs that are not here: archquery arch H100 'RTX 4090' --for cmake-cuda
    usage: ["[OPTIONS]", "NAME... [OPTIONS]"]
    arguments: {name: NAME, kind: words, list: name}
    options:
      for: usual
      tool-version: usual
      specific: usual
      ptx: usual
      all: usual
      where: usual
      select: usual
      from: usual
      sources: usual
      strict: Exit 77 if --sources leaves out a driver that matters
      timeout: usual
      format: usual
      json: Print the names, the flags and a status as JSON
      output: usual
    statuses:
      0: Done
      1: There is no GPU, or the tool cannot build for it
      2: Bad usage, an unknown name, or more GPUs than the tool takes
      77: The architecture of a GPU is unknown
      99: usual

  - name: lookup
    summary: Show what is known about an architecture or a product
    about:
      - Show an architecture's features, its products and each tool's name for it.
      - A key is an architecture, a family, a product, an IP version or a PCI id.
    examples:
      Find the architecture of a product: archquery lookup 'RTX 4090'
      Identify a PCI id from lspci -nn: archquery lookup 8086:e20b
      List a family: archquery lookup cdna
      List every architecture: archquery lookup
    usage: ["[NAME...] [OPTIONS]"]
    arguments: {name: NAME, kind: words, list: name}
    options: {format: usual, json: usual, output: usual}
    statuses:
      0: Found
      1: A PCI id or a version is not in archquery's tables
      2: Bad usage, an unknown name, or a name with several meanings
      77: A PCI id only suggests an architecture

  - name: inspect
    summary: List the GPU targets in programs and libraries
    about:
      - List the GPU targets that programs, libraries and object files were built for.
      - Folders are searched. The files are only read, and no driver is started.
    examples:
      See what a program was built for: archquery inspect build/my_test
      Search a whole folder, and print JSON: archquery inspect build --json
    usage: ["PATH... [OPTIONS]"]
    arguments: {name: PATH, kind: path}
    options: {format: usual, json: usual, output: usual}
    statuses:
      0: There is GPU code
      1: There is no GPU code
      2: Bad usage, or a file is missing or corrupt
      77: There may be GPU code that archquery cannot read
    always_answers: yes

  - name: fits
    summary: Tell whether a program has code for a GPU
    about:
      - Tell whether programs and libraries have code for each GPU of this machine.
      - The verdict is native, jit (the driver compiles it), partial, none or unknown.
    examples:
      Check a program against this machine's GPUs: archquery fits build/my_test
      Check a folder against GPUs that are not here: archquery fits build --arch sm_80,sm_90
      Check a list of targets, such as the one that PyTorch prints: archquery fits --built-for sm_80,compute_90
    usage: ["PATH... [OPTIONS]", "--built-for LIST [OPTIONS]"]
    arguments: {name: PATH, kind: path}
    options:
      arch: usual
      built-for: usual
      strict: Also fail if only part of a file has code for a GPU
      all: Also check the GPUs that you have no access to
      where: usual
      select: usual
      from: usual
      sources: usual
      timeout: usual
      format: usual
      json: usual
      output: usual
    statuses:
      0: Each verdict is native, jit or partial
      1: A verdict is none, or with --strict it is partial
      2: Bad usage, or a file is missing or corrupt
      77: A verdict is unknown, or no file has GPU code
      99: usual
    always_answers: yes

  - name: check
    summary: Exit 0 if a usable GPU meets a condition
    about:
      - Exit 0 if a usable GPU satisfies an expression, and otherwise say why not.
    examples:
      Test for a recent NVIDIA GPU with enough memory: archquery check 'arch >= sm_80 && memory >= 16GB'
      Test for two GPUs that are not integrated: archquery check --count 2 '!integrated'
      For a folder of records, print the machines that fail: archquery check --from fleet 'memory >= 64GB'
    usage: ["EXPR [OPTIONS]"]
    arguments: {name: EXPR, kind: expression}
    explains_expressions: yes
    options:
      count: usual
      where: Take only the devices that satisfy EXPR
      select: usual
      from:
        - Use a record, or a folder of them, not this machine
        - With a folder, print the machines that fail
      strict: usual
      syntax-only: usual
      sources: usual
      timeout: usual
      output: usual
    statuses:
      0: "True"
      1: "False"
      2: usual
      77: archquery cannot tell
      99: A driver's fault or a file permission may be hiding a matching GPU
    always_answers: yes

  - name: run
    summary: Run a test on a suitable GPU, or skip it
    about:
      - Run a test on a suitable GPU, skip it if there is none, or expect it to fail.
      - Other GPUs are hidden from the test, where the drivers allow that.
    examples:
      Skip a test unless a GPU has double precision: archquery run --requires fp64 -- build/my_test
      Expect it to fail on one family: archquery run --xfail xe2 --reason 'driver bug' -- build/my_test
      See what would happen, without running anything: archquery run --requires 'memory >= 40GB' --dry-run
    usage: ["[OPTIONS] -- COMMAND [ARGUMENT...]"]
    arguments: {name: COMMAND, kind: command}
    explains_expressions: yes
    options:
      requires: usual
      xfail: usual
      reason: usual
      count: usual
      where: Take only the devices that satisfy EXPR
      select: usual
      from:
        says: Decide by a record instead of this machine
        value: {name: FILE, kind: path}
      strict: Fail instead of skipping if there is no usable GPU
      dry-run: usual
      in-ctest: usual
      syntax-only: usual
      sources: usual
      timeout: usual
    statuses:
      any: The command's own status, if it ran and was not expected to fail
      1: It passed but was expected to fail (XPASS), or --strict found no GPU
      2: Bad usage, or the conditions must say which runtime the test uses
      77: It was skipped (SKIP), or it failed as expected (XFAIL)
      99: It cannot start, or a driver's fault may be hiding a suitable GPU

  - name: doctor
    summary: Explain why a GPU is missing or unusable
    about:
      - Explain why a GPU is missing, unusable or unknown, and what to do about it.
      - It needs no root, and changes nothing.
    examples:
      Examine this machine: archquery doctor
      Fail a CI job if there is any problem: archquery doctor --strict
      Examine another machine from its record: archquery doctor --from fleet/pvc-03.record
    usage: ["[OPTIONS]"]
    options:
      strict: Exit 1 if there is any problem
      where: usual
      select: usual
      from: usual
      sources: usual
      timeout: usual
      format: usual
      json: usual
      output: usual
    statuses:
      0: Done, even if there are problems
      1: With --strict, there is a problem
      2: usual
      99: A driver crashed or timed out
    always_answers: yes

  - name: record
    summary: Save this machine's facts, to use them elsewhere
    about:
      - Print what the drivers and the kernel say about this machine's devices.
      - Other verbs read such a record with --from, and `diff` compares two.
    examples:
      Add this machine to a folder of records: archquery record --label pool=ci -o "fleet/$(uname -n).record"
      Make a record for a public bug report: archquery record --anonymous -o report.record
    usage: ["[OPTIONS]"]
    options:
      output: usual
      label: usual
      anonymous: usual
      from:
        says: Copy this record, to label it or make it anonymous
        value: {name: FILE, kind: path}
      sources: usual
      timeout: usual
    statuses:
      0: Done; a driver's fault is written into the record
      2: usual

  - name: diff
    summary: Show what changed between two records
    about:
      - Show which GPUs and drivers changed between two records, or two folders of them.
    examples:
      Compare two machines: archquery diff fleet/pvc-01.record fleet/pvc-03.record
      See what changed in a fleet since last week: archquery diff last-week fleet
    usage: ["OLD NEW [OPTIONS]"]
    arguments: {name: PATH, kind: path}
    options: {format: usual, json: usual, output: usual}
    statuses:
      0: Nothing changed
      1: Something changed
      2: usual
    always_answers: yes

# Completion offers the `words`. A row without `says` shows them.
expressions:
  about: Join words with !, &&, || and parentheses, and put the whole in quotes.
  rows:
    - title: Architecture
      says: sm_90, gfx942, pvc, 8.6, or a product such as RTX 4090
    - title: Family
      says: hopper, cdna, xe2, or a vendor such as nvidia_gpu
    - title: Runtime
      words: level_zero, opencl, cuda, hip
    - title: Device type
      words: gpu, cpu, acc, npu
    - title: System
      words: linux, windows, wsl, macos, freebsd
    - title: Feature
      words: "{features}"
    - title: Sub-group
      says: sg_16, sg_32 and so on, for a size that the GPU supports
    - title: Comparison
      words: arch, memory, compute_units, driver
      says:
        - arch >= sm_80, memory >= 16GB, compute_units >= 100
        - driver >= 550, or the version of a runtime, as in cuda >= 12.8
        - Vendors have no order, so arch >= sm_80 is false on an AMD GPU
    - title: Other
      words: unknown, ip_zero, {known_platforms}
      says:
        - "unknown: archquery cannot name the device"
        - "ip_zero: Intel's driver reported no IP version"
        - "{known_platforms}: Intel drivers known to be too old"

# Each is in the man page, and in the help of its `verbs`.
variables:
  - name: ARCHQUERY_ARCHS
    verbs: [arch]
    says: Names that `arch --for` uses instead of this machine.

  - name: ARCHQUERY_FROM
    verbs: [arch]
    says: Records that `arch --for` uses instead of this machine.

  - name: ARCHQUERY_STRICT
    verbs: [check, run]
    says: If it is 1, check and run fail where there is no usable GPU.

  - name: ARCHQUERY_SUITE
    verbs: [check, run]
    says:
      - A folder in which check and run keep what the drivers said, so that a whole test suite asks them once.
      - Make a new, empty folder for each run of the suite.
      - archquery_add_test needs none. The value off keeps its tests from sharing a scan.
  - name: ARCHQUERY_CTEST_SUITE
    says: The same folder for run --in-ctest. Only archquery_add_test sets it.

  - name: ARCHQUERY_TIMEOUT
    says: The default of --timeout.

  - name: NO_COLOR
    says: If it is set and not empty, colour is turned off.

  - name: ONEAPI_DEVICE_SELECTOR
    says: check, run and `arch --for sycl` take only the devices that it selects.

  - name: "{masks}"
    says:
      - A GPU that one of these hides does not count for arch, check or run.
      - run may change them to hide more GPUs from its command.

  - name: ROCM_PATH
    says: Where to look for HIP if it is not on the library path, before /opt/rocm.
