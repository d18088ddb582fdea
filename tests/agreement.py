"""Holds the C API's answers about a machine against the command's."""

from .workspace import BUILD

EXPRESSIONS = ("pvc", "arch >= sm_80", "amd_gpu && fp64", "memory >= 16G", "known_ip_zero", "cpu")
SOURCE_BITS = {"level_zero": 1, "opencl": 2, "cuda": 4, "nvml": 8, "kernel": 16, "hip": 32}
STATUS_TEXTS = {
    "ok": "ok",
    "absent": "the runtime is not loaded or not initialised",
    "no_device": "no device",
    **dict.fromkeys(("error", "crashed", "timed_out"), "driver error"),
}
TRUTHS = {False: "0", True: "1", None: "2"}
ANSWER_OF_EXIT = {
    0: "ok\t1",
    1: "ok\t0",
    77: "ok\t2",
    99: "driver error\t2",
    2: "bad argument\t2",
}
DEVICE_KEYS = ("arch", "type", "name", "pci", "uuid", "kernel_driver", "identified_by", "obstacle")


def ask_library(machine, subject):
    """The machine's own lines, and its devices with their views and tiles."""
    result = machine.execute(BUILD / "tests/print_inventory", subject, *EXPRESSIONS)
    assert result.returncode == 0, result.stderr
    answers = current = {}
    devices = []
    for line in result.stdout.splitlines():
        key, _, value = line.partition("\t")
        if key == "device":
            devices.append(current := {"view": [], "tile": []})
        elif key in ("view", "tile"):
            devices[-1][key].append(current := {})
        else:
            current[key] = value
    return answers, devices


def sizes(entry):
    return {key: None if entry[key] == "-1" else int(entry[key]) for key in ("total", "free")}


def assert_same_device(case, library, command):
    for key in DEVICE_KEYS:
        case.assertEqual(library.get(key), command[key], key)
    for key in ("usable", "accessible"):
        case.assertEqual(library[key], TRUTHS[command[key]], key)
    for key, value in command["properties"].items():
        case.assertEqual(library.get(key), None if value is None else str(value), key)
    case.assertEqual(
        [(view["id"], view.get("driver")) for view in library["view"]],
        [(view["id"], view["driver"]) for view in command["views"]],
    )
    pairs = zip([library, *library["tile"]], [command, *command["tiles"]], strict=True)
    for ours, theirs in pairs:
        case.expect_fields(theirs["memory"], **sizes(ours))


def assert_agreement(case, machine, record=None):
    """About a record, or else about the machine itself. Gives what `list --json` says."""
    source = ("--from", record) if record else ()
    answers, devices = ask_library(machine, record or "scan")
    listing = machine.json("list", *source)
    case.assertEqual(
        {key: value for key, value in answers.items() if key.startswith("source ")},
        {f"source {SOURCE_BITS[s['name']]}": STATUS_TEXTS[s["status"]] for s in listing["sources"]},
    )
    for library, command in zip(devices, listing["devices"], strict=True):
        assert_same_device(case, library, command)
    for expression in EXPRESSIONS:
        checked = machine.run("check", expression, *source)
        answer, _, reason = answers[expression].rpartition("\t")
        case.assertEqual(answer, ANSWER_OF_EXIT[checked.returncode], expression)
        if record:  # a live check may stop early, and so name another cause
            case.assertIn(reason, checked.stderr)
    flags = machine.run("arch", "--for", "sycl", *source).stdout
    case.assertEqual(answers["flags"], flags.strip())
    return listing
