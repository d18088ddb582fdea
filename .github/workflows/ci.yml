name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    container:
      image: debian:12
      # The scripted machines need user and mount namespaces, which Docker's profiles forbid.
      options: --security-opt seccomp=unconfined --security-opt apparmor=unconfined --cap-add SYS_ADMIN
    steps:
      - name: Install what the checkout and micromamba need
        run: apt-get update -qq && apt-get install -qq --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - name: Test and lint
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          .ci/run
