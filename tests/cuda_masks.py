"""Values of CUDA_VISIBLE_DEVICES that were tried on a real driver."""

from .case import table
from .workspace import BUILD, ROOT, write


def cuda_masks(uuid):
    """Each value, with what the driver made of it: `shown`, `hidden` or `fails`."""
    names = {"uuid": uuid, "UUID": uuid.upper(), "digits": uuid.replace("-", "")}
    return [(row["value"][1:-1].format(**names), row["result"]) for row in table("cuda-masks.tsv")]


def result_by_model(workspace, record, value):
    predictor = BUILD / "tests/predict_gpus"
    if not predictor.exists():  # a plain build has no test programs
        predictor = workspace.root / "predict_gpus"
    if not predictor.exists():
        sources = (ROOT / "tests/c/predict_gpus.c", BUILD / "libarchquery.a")
        includes = (f"-I{ROOT}/src", f"-I{ROOT}/include")
        workspace.execute("cc", *includes, *sources, "-o", predictor, check=True)
    path = write(workspace.root / "unmasked", record)
    result = workspace.execute(predictor, path, "cuda", env={"CUDA_VISIBLE_DEVICES": value})
    assert result.returncode == 0
    if result.stderr:
        return "fails"
    return "shown" if result.stdout else "hidden"
