name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-latest
            stages: lint rust browsers e2e
          - os: macos-latest
            stages: rust e2e
          - os: windows-latest
            stages: rust e2e
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: mamba-org/setup-micromamba@v2
      - run: npm install --global pnpm@10
      - run: rustup target add wasm32-unknown-unknown
      - run: npm test -- ${{ matrix.stages }}
