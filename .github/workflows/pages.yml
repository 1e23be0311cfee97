name: Publish to GitHub Pages

# Only when someone asks. docs/guide/browser.md says how.
on: workflow_dispatch

permissions: {}

concurrency: pages

jobs:
  # This one runs the project's code, and so may not publish.
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python tools/dev.py release --web
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v5
