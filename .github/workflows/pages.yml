# Publishes the site. In the repository's settings, first set Pages > Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  schedule:
    # This renews the stock of daily mazes, and the cache, which GitHub drops after 7 days without use.
    # GitHub switches it off in a fork, and after 60 days without activity: see docs/hosting.md.
    - cron: "17 3 * * 1,4"
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    env:
      NUMPY_WHEEL: ${{ vars.NUMPY_WHEEL }} # the address of a wheel, should the index and the cache both lack it
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - id: pages
        uses: actions/configure-pages@v6
      - name: Keep the runtime, since numpy's release candidate may be deleted
        uses: actions/cache@v6
        with:
          path: ~/.cache/perfect-maze/*.archive
          key: runtime-${{ hashFiles('maze/site/**') }}
          restore-keys: runtime-
      - run: pip install .
      - if: vars.NUMPY_WHEEL
        run: curl --fail --location --output "$RUNNER_TEMP/numpy.whl" "$NUMPY_WHEEL"
      - run: maze build build/site --base "$BASE" ${NUMPY_WHEEL:+--numpy-wheel "$RUNNER_TEMP/numpy.whl"}
        env:
          BASE: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site
      - id: deploy
        uses: actions/deploy-pages@v5
