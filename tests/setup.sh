# shellcheck shell=sh
# Installs what is missing. Other scripts source this from the repository's root.
ARCHQUERY_TOOLS=${ARCHQUERY_TOOLS:-$PWD/build-tools}
export ARCHQUERY_TOOLS

conda=$(command -v micromamba || command -v mamba || command -v conda || true)

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

from_debian() {
    missing=
    for package; do
        [ "$(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    as_root apt-get update -qq
    # shellcheck disable=SC2086
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $missing
}

# from_release RELEASE FOLDER PACKAGE... only unpacks them, so no service starts and no driver is
# installed.
from_release() {
    release=$1 folder=$ARCHQUERY_TOOLS/$2
    shift 2
    [ -d "$folder" ] || tests/unpack-debian "$release" "$folder" "$@"
}

from_conda_forge() {
    folder=$ARCHQUERY_TOOLS/$1
    shift
    [ ! -d "$folder" ] || return 0
    [ -n "$conda" ] || { echo "$*: install micromamba, mamba or conda first" >&2; exit 1; }
    mkdir -p "$ARCHQUERY_TOOLS"
    # These tools write to the home folder, which may be read-only.
    home=${HOME:-}
    [ -w "$home" ] || home=$ARCHQUERY_TOOLS
    HOME=$home "$conda" create -qy -p "$folder" --override-channels -c conda-forge "$@" ||
        { rm -rf "$folder"; echo "$*: $conda failed" >&2; exit 1; }
}

# What builds and tests the Python package.
python_tools() {
    from_conda_forge wheel python=3.12 pip scikit-build-core auditwheel patchelf pytest pytest-xdist \
        sysroot_linux-64=2.17
}
