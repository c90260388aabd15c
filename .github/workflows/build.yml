name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  # Also makes the Linux and Windows packages that are released, and tests them, the latter under Wine.
  linux:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # ThreadSanitizer must be able to turn address randomization off.
      options: --init --security-opt seccomp=unconfined
    env:
      XDG_CACHE_HOME: /var/cache
    steps:
      - run: apt-get update && apt-get install -y ca-certificates git
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: /var/cache/refract
          key: libraries-${{ hashFiles('packaging/libraries/*', 'packaging/*/toolchain.cmake') }}
      - run: .ci/run
      - run: scripts/check-linux
      - run: scripts/check-windows
      - run: scripts/sanitize
      - run: scripts/package sources
      - uses: actions/upload-artifact@v4
        with:
          name: release-linux-windows
          path: dist/*

  # The oldest system that the scripts are meant for, with SDL 2.0.20.
  ubuntu:
    runs-on: ubuntu-latest
    container: ubuntu:22.04
    steps:
      - run: apt-get update && apt-get install -y ca-certificates git
      - uses: actions/checkout@v4
      - run: scripts/test

  macos:
    needs: linux
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test
      - uses: actions/download-artifact@v4
        with:
          name: release-linux-windows
          path: ${{ runner.temp }}
      - run: |
          export REFRACT_LIBRARY_SOURCES=$RUNNER_TEMP/sources
          mkdir "$REFRACT_LIBRARY_SOURCES"
          tar -xf "$RUNNER_TEMP/refract-library-sources.tar.gz" -C "$REFRACT_LIBRARY_SOURCES"
          scripts/package macos
      - uses: actions/upload-artifact@v4
        with:
          name: release-macos
          path: dist/*

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v4
      # Here nobody is there to answer winget's questions.
      - run: winget install --exact --source winget --id mlocati.GetText --accept-source-agreements --accept-package-agreements
      - run: |
          $env:Path += ';' + (('Machine', 'User' | ForEach-Object { [Environment]::GetEnvironmentVariable('Path', $_) }) -join ';')
          $env:VCPKG_ROOT = $env:VCPKG_INSTALLATION_ROOT
          scripts/test.cmd
      - run: cpack --config build/CPackConfig.cmake -C Release -G ZIP -B dist
      - uses: actions/upload-artifact@v4
        with:
          name: visual-studio
          path: dist/*.zip

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [linux, ubuntu, macos, windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          merge-multiple: true
          path: dist
      - name: Check that the tag is the version that was built
        run: test -f "dist/refract-${GITHUB_REF_NAME#v}-windows-x64.zip"
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
