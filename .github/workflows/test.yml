name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    # Debian, because Ubuntu has no package of Firefox ESR or Chromium. This image has Python 3.11 and make too.
    runs-on: ubuntu-latest
    container: node:22-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends python3-venv
      - name: Install the programs that the tests use, and run make test
        run: .ci/run
        env:
          HOME: /root # Firefox refuses a home that another user owns
