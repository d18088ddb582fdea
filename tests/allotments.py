"""The variables that `run` is given and that it sets."""

import json

MASKS = (
    "ZE_AFFINITY_MASK",
    "CUDA_VISIBLE_DEVICES",
    "ROCR_VISIBLE_DEVICES",
    "HIP_VISIBLE_DEVICES",
    "GPU_DEVICE_ORDINAL",
    "ONEAPI_DEVICE_SELECTOR",
)


def masks_in(output):
    pairs = (line.partition("=") for line in output.splitlines())
    return {key: value for key, _, value in pairs if key in MASKS}


def allotting(*ids):
    groups = {f"CTEST_RESOURCE_GROUP_{n}_GPUS": f"id:{id},slots:1" for n, id in enumerate(ids)}
    return {"CTEST_RESOURCE_GROUP_COUNT": str(len(ids)), **groups}


def resource_ids(machine, *options, **more):
    listing = machine.run("list", "--format", "ctest", *options, **more).stdout
    return [gpu["id"] for gpu in json.loads(listing)["local"][0]["gpus"]]
